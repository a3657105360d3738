//! The game as the engine sees it: a computer, and nothing beside it.

use super::{panel, state};
use crate::devices::commodore::save::v3::SavedCommodore;
use crate::devices::commodore::{Commodore, Model, NoProgram};
use crate::devices::{Context, Machine};
use crate::engine::panel::Panel;
use crate::engine::{Document, Game, GameError, Launch, Media, Persistent, ReplaceReason, UndoKey};
use crate::games::computer_words::NO_SETUP;

#[derive(Clone, Debug)]
pub struct CommodoreBasic {
    pub computer: Commodore<NoProgram>,
}

pub fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, GameError> {
    if launch.setup.is_some() {
        return Err(NO_SETUP.into());
    }
    let computer = Commodore::new(Model::of(launch.device), launch.tv, NoProgram, context);
    Ok(Box::new(CommodoreBasic { computer }))
}

impl Game for CommodoreBasic {
    fn machine(&self) -> &dyn Machine {
        &self.computer
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut self.computer
    }

    fn panel(&self) -> Panel {
        panel::computer_panel(&self.computer)
    }

    fn state(&self) -> Document {
        state::of(&self.computer)
    }

    fn undo_key(&self) -> UndoKey {
        UndoKey::of(&self.computer.moves())
    }

    fn media(&self) -> Option<&dyn Media> {
        Some(&self.computer)
    }

    fn media_mut(&mut self) -> Option<&mut dyn Media> {
        Some(&mut self.computer)
    }
}

impl Persistent for CommodoreBasic {
    fn save(&self) -> Document {
        Document::of(&SavedCommodore::of(&self.computer))
    }

    /// A reset keeps what the user has typed in and saved. Undo does not, or no change could be
    /// taken back.
    fn carry_over(&mut self, previous: &dyn Game, reason: ReplaceReason) -> bool {
        if reason == ReplaceReason::NewGame
            && let Some(previous) = previous.downcast::<Self>()
        {
            self.computer.keep_disk_of(&previous.computer);
            self.computer.keep_program_of(&previous.computer);
            return true;
        }
        false
    }
}
