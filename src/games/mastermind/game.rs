//! The game as the engine sees it: a machine that runs the program.

use super::board::{Board, random_secret};
use super::save::v4::SavedMastermind;
use super::state::MastermindState;
use super::{panel, words};
use crate::devices::hp48::Hp48;
use crate::devices::{Context, Machine};
use crate::engine::panel::Panel;
use crate::engine::words::Words;
use crate::engine::{
    Coach, Document, Game, GameError, Launch, OldRecordings, Persistent, ReplaceReason, UndoKey,
};
use crate::rules::mastermind::Row;

#[derive(Clone, Debug)]
pub struct Mastermind {
    pub calculator: Hp48<Board>,
}

pub fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, GameError> {
    let setup: Option<Row> = launch.setup.as_deref().map(str::parse).transpose()?;
    let calculator = Hp48::new(context.rng, |rand| {
        let secret = setup.unwrap_or_else(|| random_secret(rand));
        Board::new(secret)
    });
    Ok(Box::new(Mastermind { calculator }))
}

impl Game for Mastermind {
    fn machine(&self) -> &dyn Machine {
        &self.calculator
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut self.calculator
    }

    fn panel(&self) -> Panel {
        panel::of(&self.calculator)
    }

    fn words(&self) -> Words {
        words::of(&self.calculator)
    }

    fn state(&self) -> Document {
        Document::of(&MastermindState::of(&self.calculator))
    }

    /// A move is a guess, or a change to the stack, the variables or the modes.
    fn undo_key(&self) -> UndoKey {
        let round = &self.calculator.program().round;
        let memory = &self.calculator.stack_screen().memory;
        UndoKey::of(&(round, &memory.stack, &memory.variables, memory.modes))
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(&self.calculator)
    }

    fn old_recordings(&self) -> Option<&dyn OldRecordings> {
        Some(&self.calculator)
    }
}

impl Persistent for Mastermind {
    fn save(&self) -> Document {
        Document::of(&SavedMastermind::of(&self.calculator))
    }

    fn carry_over(&mut self, previous: &dyn Game, reason: ReplaceReason) -> bool {
        let Some(previous) = previous.downcast::<Self>() else {
            return false;
        };
        match reason {
            ReplaceReason::NewGame => self.calculator.keep_work_of(&previous.calculator),
            ReplaceReason::Return => self.calculator.add_variables_of(&previous.calculator),
            ReplaceReason::Undo => false,
        }
    }
}
