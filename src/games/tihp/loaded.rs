//! A listing of the game that the user has loaded, such as the published one.
//!
//! Unlike ours, it need not count its moves. A move is noted when the program reports on the door,
//! and a new game when its die goes back to the beginning.

use std::sync::Arc;

use super::dice::Dice;
use super::trial::{self, Findings, NotTihp, paused_text};
use crate::devices::pc1211::Pc1211;
use crate::devices::pc1211::basic::Program;
use crate::devices::pc1211::basic::number::Number;
use crate::devices::pc1211::listing::Listing;

#[derive(Clone, Debug)]
pub struct LoadedProgram {
    /// A new game starts with this, whatever the user has done to the one in memory.
    program: Arc<Program>,
    findings: Arc<Findings>,
    first_seed: Option<Number>,
    /// Whether the last step left a message about a door on the display.
    was_showing_verdict: bool,
}

impl LoadedProgram {
    pub fn examine(program: Program) -> Result<Self, NotTihp> {
        let findings = trial::examine(computer_with(&program))?;
        Ok(Self {
            program: Arc::new(program),
            findings: Arc::new(findings),
            first_seed: Dice::after(0).seed(),
            was_showing_verdict: false,
        })
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn prints_before_asking(&self) -> bool {
        self.findings.prints_before_asking
    }

    /// The variable with the room that was last asked for.
    pub fn wanted_room(&self) -> char {
        self.findings.wanted_room
    }

    /// Call this after every step. Returns whether the door opened, if the program has just begun to
    /// show a message about one.
    pub fn new_verdict(&mut self, computer: &Pc1211) -> Option<bool> {
        let verdict = match paused_text(computer) {
            Some(text) if text == self.findings.opens => Some(true),
            Some(text) if text == self.findings.resists => Some(false),
            _ => None,
        };
        let is_new = !self.was_showing_verdict;
        self.was_showing_verdict = verdict.is_some();
        verdict.filter(|_| is_new)
    }

    /// Whether no die has been thrown for a move since the program was run, or its variables cleared.
    pub fn is_before_first_move(&self, computer: &Pc1211) -> bool {
        let seed = self.seed(computer);
        seed == Some(Number::ZERO) || seed == self.first_seed
    }

    pub fn seed(&self, computer: &Pc1211) -> Option<Number> {
        computer.basic().variables.named(self.findings.seed)
    }
}

/// A fresh computer with the program in its memory, and on its tape.
pub fn computer_with(program: &Program) -> Pc1211 {
    let mut listing = Listing::default();
    listing.program = program.clone();
    let mut computer = Pc1211::default();
    computer.load_listing(listing);
    computer
}
