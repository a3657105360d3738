//! The game as the engine sees it: a machine that runs the program.

use super::play::Comp3;
use super::save::v4::SavedComp3;
use super::state::Comp3State;
use super::{panel, words};
use crate::devices::atari::Atari;
use crate::devices::{Context, Machine};
use crate::engine::panel::Panel;
use crate::engine::words::Words;
use crate::engine::{
    Coach, Document, Game, GameError, Launch, OldRecordings, Persistent, ReplaceReason, UndoKey,
};
use crate::rules::comp3::Comp3Code;

#[derive(Clone)]
pub struct Comp3Game {
    pub atari: Atari<Comp3>,
}

pub fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, GameError> {
    let secret = match &launch.setup {
        Some(setup) => setup.parse()?,
        None => Comp3Code::random(context.rng),
    };
    let atari = Atari::new(launch.tv, Comp3::new(secret), context.now);
    Ok(Box::new(Comp3Game { atari }))
}

impl Game for Comp3Game {
    fn machine(&self) -> &dyn Machine {
        &self.atari
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut self.atari
    }

    fn panel(&self) -> Panel {
        panel::of(&self.atari)
    }

    fn words(&self) -> Words {
        words::of(&self.atari)
    }

    fn state(&self) -> Document {
        Document::of(&Comp3State::of(self.atari.program()))
    }

    fn undo_key(&self) -> UndoKey {
        UndoKey::of(&(self.atari.program().turns(), self.atari.moves()))
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(&self.atari)
    }

    fn old_recordings(&self) -> Option<&dyn OldRecordings> {
        Some(self)
    }
}

impl Persistent for Comp3Game {
    fn save(&self) -> Document {
        Document::of(&SavedComp3::of(&self.atari))
    }

    /// The disk outlives a game. Anything on it was saved from BASIC.
    fn carry_over(&mut self, previous: &dyn Game, reason: ReplaceReason) -> bool {
        if reason == ReplaceReason::NewGame
            && let Some(previous) = previous.downcast::<Self>()
        {
            self.atari.keep_disk_of(&previous.atari);
            return true;
        }
        false
    }
}
