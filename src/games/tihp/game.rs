//! The computer, and the notes that its player keeps beside it.
//!
//! The BASIC program knows nothing of the plan. So the notes are kept by watching it after every
//! step: our own listing here, and any other in `loaded.rs`.

use std::sync::Arc;

use super::dice::Dice;
use super::loaded::{LoadedProgram, computer_with};
use super::trail::Trail;
use crate::common::{Millis, Rng};
use crate::devices::pc1211::{Pc1211, Waiting};
use crate::devices::{Context, Machine};
use crate::rules::castle::Castle;

pub const OWN_LISTING: &str = asset!("listings/tihp.bas");
// The variables of our own listing.
const CURRENT_ROOM: char = 'B';
const WANTED_ROOM: char = 'F';
const MESSAGE_COUNT: char = 'M';

#[derive(Clone, Debug)]
pub struct Tihp {
    pub computer: Pc1211,
    /// The listing that takes the place of our own.
    pub loaded: Option<LoadedProgram>,
    /// Shared between the many copies that undo keeps.
    pub castle: Arc<Castle>,
    pub trail: Trail,
    /// The program's count of moves when the trail last grew, or 0 if the trail is empty.
    pub moves: u32,
    /// Whether the program will next stop to ask for a room. It does that and shows the room's
    /// number by turns.
    pub asks_next: bool,
}

impl Tihp {
    pub fn new(computer: Pc1211, castle: Castle) -> Self {
        Self {
            computer,
            loaded: None,
            castle: Arc::new(castle),
            trail: Trail::default(),
            moves: 0,
            asks_next: false,
        }
    }

    /// Runs this listing in place of ours. It is only for a game that has not begun.
    pub fn start_with(&mut self, loaded: LoadedProgram) {
        let mut computer = computer_with(loaded.program());
        // The PC-1211 has no random numbers.
        computer.run(&mut Context::new(Millis::ZERO, &mut Rng::new(0)));
        self.computer = computer;
        self.loaded = Some(loaded);
    }

    pub fn update_notes(&mut self) {
        if self.loaded.is_some() {
            self.follow_messages();
        } else {
            self.follow_count();
        }
        if !self.computer.busy() {
            self.asks_next = self.computer.waiting() == Waiting::Enter;
        }
    }

    fn follow_messages(&mut self) {
        let Some(loaded) = &mut self.loaded else {
            return;
        };
        let verdict = loaded.new_verdict(&self.computer);
        let wanted_room = loaded.wanted_room();
        if loaded.is_before_first_move(&self.computer) {
            self.trail = Trail::default();
            self.moves = 0;
        } else if let Some(opened) = verdict {
            let wanted = self.whole_variable(wanted_room);
            self.trail.add(wanted, opened, &self.castle);
            self.moves = self.moves.saturating_add(1);
        }
    }

    /// Adds to the trail when the program's count of moves goes up. A lower count means that it has
    /// been run again.
    fn follow_count(&mut self) {
        let moves = self.moves_in_program();
        if moves < self.moves {
            self.trail = Trail::default();
            self.moves = 0;
        } else if moves > self.moves {
            let variables = &self.computer.basic().variables;
            let opened = variables.named(CURRENT_ROOM) == variables.named(WANTED_ROOM);
            let wanted = self.whole_variable(WANTED_ROOM);
            self.trail.add(wanted, opened, &self.castle);
            self.moves = moves;
        }
    }

    /// Whether the program's die has been thrown once for each try on the trail, as far as can be
    /// told. In the middle of a move it may be one throw ahead.
    pub fn dice_match_trail(&self) -> bool {
        let tries = self.trail.attempts().len();
        let Some(loaded) = &self.loaded else {
            return self.moves as usize == tries;
        };
        let is_between_moves = match self.computer.waiting() {
            Waiting::Input => true,
            Waiting::Enter => self.computer.is_giving_output(),
            Waiting::Running | Waiting::Command => false,
        };
        !is_between_moves || loaded.seed(&self.computer) == Dice::after(tries).seed()
    }

    /// Whether a PRINT waits for ENTER before each question. On paper it does not.
    pub fn waits_before_asking(&self) -> bool {
        let loaded = self.loaded.as_ref();
        loaded.is_none_or(LoadedProgram::prints_before_asking) && !self.computer.prints_on_paper()
    }

    /// Our listing shows a message after each move, and one more before the first.
    pub fn moves_in_program(&self) -> u32 {
        let messages = self.whole_variable(MESSAGE_COUNT).unwrap_or(0);
        messages.saturating_sub(1)
    }

    fn whole_variable(&self, letter: char) -> Option<u32> {
        let number = self.computer.basic().variables.named(letter)?;
        number.whole()?.try_into().ok()
    }
}
