//! Everything that one step works with.

use super::addresses::Addresses;
use super::state::{Basic, Step};
use super::value::Descriptor;
use crate::common::Rng;
use crate::devices::clock::Cycles;
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::memory::Memory;

/// How many strings an expression can work on at once.
pub const TEMPORARIES: usize = 3;
/// The high byte of the line's number while a typed command runs.
const TYPED: u8 = 255;

/// BASIC and the machine that it runs on. Its own fields mean nothing once the step is over.
pub struct Interpreter<'a> {
    pub basic: &'a mut Basic,
    pub board: &'a mut Motherboard,
    /// Only a step has one, as nothing else evaluates an expression.
    pub rng: Option<&'a mut Rng>,
    pub at: &'static Addresses,
    /// The text pointer. It is put back in RAM at the end, and for PEEK and POKE.
    pub text: u16,
    /// The first byte of the statement, which may follow a THEN.
    pub statement: u16,
    /// How many bytes of the processor's stack the real interpreter would be using for the
    /// expressions that are open. It bounds our own recursion too.
    pub depth: u16,
    pub temporaries: [Descriptor; TEMPORARIES],
    pub temporaries_used: u8,
    pub started_at: Cycles,
    pub step: Step,
}

impl<'a> Interpreter<'a> {
    /// Does some work, and returns what the machine has to know of it.
    #[inline]
    pub fn with(
        basic: &'a mut Basic,
        board: &'a mut Motherboard,
        rng: Option<&'a mut Rng>,
        work: impl FnOnce(&mut Self),
    ) -> Step {
        let at = Addresses::of(board.mode);
        let text = board.ram.read_word(at.text);
        let started_at = board.clock;
        let mut interpreter = Self {
            basic,
            board,
            rng,
            at,
            text,
            statement: text,
            depth: 0,
            temporaries: Default::default(),
            temporaries_used: 0,
            started_at,
            step: Step::Worked,
        };
        work(&mut interpreter);
        interpreter.set_word(at.text, interpreter.text);
        interpreter.step
    }

    #[inline]
    pub fn is_v7(&self) -> bool {
        self.board.mode == Mode::C128
    }

    #[inline]
    pub fn spend(&mut self, work: Cycles) {
        self.board.spend(work);
    }

    #[inline]
    pub fn word(&self, address: u16) -> u16 {
        self.board.ram.read_word(address)
    }

    #[inline]
    pub fn set_word(&mut self, address: u16, value: u16) {
        self.board.ram.write_word(address, value);
    }

    /// The memory that holds the variables, the arrays and the strings.
    #[inline]
    pub fn data(&self) -> &Memory {
        match self.board.mode {
            Mode::C64 => &self.board.ram,
            Mode::C128 => &self.board.second_bank,
        }
    }

    #[inline]
    pub fn data_mut(&mut self) -> &mut Memory {
        match self.board.mode {
            Mode::C64 => &mut self.board.ram,
            Mode::C128 => &mut self.board.second_bank,
        }
    }

    /// The number of the line that is running, unless it is a typed command.
    #[inline]
    pub fn line(&self) -> Option<u16> {
        let is_typed = self.board.ram.read(self.at.line + 1) == TYPED;
        (!is_typed).then(|| self.word(self.at.line))
    }

    pub fn mark_line_as_typed(&mut self) {
        self.board.ram.write(self.at.line + 1, TYPED);
    }
}
