//! The game as the engine sees it: a computer, and nothing beside it.

use super::{panel, state};
use crate::devices::atari::save::v4::SavedAtari;
use crate::devices::atari::{Atari, NoProgram};
use crate::devices::{Context, Machine};
use crate::engine::panel::Panel;
use crate::engine::{Document, Game, GameError, Launch, Media, Persistent, ReplaceReason, UndoKey};
use crate::games::computer_words::NO_SETUP;

#[derive(Clone, Debug)]
pub struct AtariBasic {
    pub atari: Atari<NoProgram>,
}

pub fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, GameError> {
    if launch.setup.is_some() {
        return Err(NO_SETUP.into());
    }
    let atari = Atari::new(launch.tv, NoProgram, context.now);
    Ok(Box::new(AtariBasic { atari }))
}

impl Game for AtariBasic {
    fn machine(&self) -> &dyn Machine {
        &self.atari
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut self.atari
    }

    fn panel(&self) -> Panel {
        panel::computer_panel(&self.atari)
    }

    fn state(&self) -> Document {
        state::of(&self.atari)
    }

    fn undo_key(&self) -> UndoKey {
        UndoKey::of(&self.atari.moves())
    }

    fn media(&self) -> Option<&dyn Media> {
        Some(&self.atari)
    }

    fn media_mut(&mut self) -> Option<&mut dyn Media> {
        Some(&mut self.atari)
    }
}

impl Persistent for AtariBasic {
    fn save(&self) -> Document {
        Document::of(&SavedAtari::of(&self.atari))
    }

    /// A reset keeps what the user has typed in and saved. Undo does not, or no change could be
    /// taken back.
    fn carry_over(&mut self, previous: &dyn Game, reason: ReplaceReason) -> bool {
        if reason == ReplaceReason::NewGame
            && let Some(previous) = previous.downcast::<Self>()
        {
            self.atari.keep_disk_of(&previous.atari);
            self.atari.keep_program_of(&previous.atari);
            return true;
        }
        false
    }
}
