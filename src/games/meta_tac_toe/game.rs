//! The game as the engine sees it: a machine that runs the program.

use std::collections::BTreeMap;

use super::program::MetaTacToeProgram;
use super::save::v3::SavedMetaTacToe;
use super::{options, panel, state, words};
use crate::common::Millis;
use crate::devices::commodore::{Commodore, Model};
use crate::devices::{Context, Machine};
use crate::engine::panel::Panel;
use crate::engine::words::Words;
use crate::engine::{
    Coach, Document, Game, GameError, Launch, OldRecordings, Persistent, ReplaceReason, UndoKey,
};

#[derive(Clone, Debug)]
pub struct MetaTacToe {
    pub computer: Commodore<MetaTacToeProgram>,
}

pub fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, GameError> {
    if launch.setup.is_some() {
        return Err("it has no secret or deal; leave --setup out".into());
    }
    let program = MetaTacToeProgram::new(options::opponent(&launch.options)?);
    let computer = Commodore::new(Model::of(launch.device), launch.tv, program, context);
    Ok(Box::new(MetaTacToe { computer }))
}

impl Game for MetaTacToe {
    fn machine(&self) -> &dyn Machine {
        &self.computer
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut self.computer
    }

    fn panel(&self) -> Panel {
        panel::of(&self.computer)
    }

    fn words(&self) -> Words {
        words::of(&self.computer)
    }

    fn state(&self) -> Document {
        state::of(&self.computer)
    }

    fn undo_key(&self) -> UndoKey {
        UndoKey::of(&(self.computer.program().position(), self.computer.moves()))
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(&self.computer)
    }

    fn old_recordings(&self) -> Option<&dyn OldRecordings> {
        Some(self)
    }
}

impl Persistent for MetaTacToe {
    fn save(&self) -> Document {
        Document::of(&SavedMetaTacToe::of(&self.computer))
    }

    /// The disk outlives a game. Anything on it was saved from BASIC.
    fn carry_over(&mut self, previous: &dyn Game, reason: ReplaceReason) -> bool {
        if reason == ReplaceReason::NewGame
            && let Some(previous) = previous.downcast::<Self>()
        {
            self.computer.keep_disk_of(&previous.computer);
            return true;
        }
        false
    }

    fn apply_options(&mut self, options: &BTreeMap<String, String>, now: Millis) {
        if let Ok(Some(opponent)) = options::opponent(options) {
            self.computer.program_mut().set_opponent(opponent, now);
        }
    }
}
