//! Everything that one step works with, and the reading of a statement's tokens.

use super::addresses::{NXTSTD, STMCUR};
use super::error::{BasicError, Outcome, require};
use super::state::{Basic, Step};
use crate::common::Rng;
use crate::devices::atari::language::token::Operator;
use crate::devices::atari::motherboard::Motherboard;
use crate::devices::clock::Cycles;

/// BASIC and the machine that it runs on. Its own fields mean nothing once the step is over.
///
/// The order of the fields keeps `line` and `offset` apart. Side by side they are read as one word,
/// which stalls the processor after each change to `offset`, and costs a tenth of BASIC's speed.
#[repr(C)]
pub struct Interpreter<'a> {
    pub basic: &'a mut Basic,
    pub board: &'a mut Motherboard,
    /// The address of the line whose tokens are being read.
    pub line: u16,
    pub rng: &'a mut Rng,
    /// Where the next token is in that line.
    pub offset: u8,
    /// Where the statement ends. Nothing is read from there on, so even rubbish comes to an end.
    pub end: u8,
    /// Time that has been taken, but not yet added to the clock.
    work: Cycles,
    pub step: Step,
}

impl<'a> Interpreter<'a> {
    #[inline]
    pub fn new(basic: &'a mut Basic, board: &'a mut Motherboard, rng: &'a mut Rng) -> Self {
        Self {
            line: board.ram.read_word(STMCUR),
            offset: 0,
            end: board.ram.read(NXTSTD),
            basic,
            board,
            rng,
            work: Cycles::default(),
            step: Step::Worked,
        }
    }

    #[inline]
    pub fn spend(&mut self, work: Cycles) {
        self.work += work;
    }

    /// Brings the board's clock up to date: at the end of a step, and before a chip is told
    /// something that can be heard.
    #[inline]
    pub fn update_clock(&mut self) {
        self.board.spend(self.work);
        self.work = Cycles::default();
    }

    #[inline]
    pub fn byte(&self, address: u16) -> u8 {
        self.board.ram.read(address)
    }

    #[inline]
    pub fn set_byte(&mut self, address: u16, value: u8) {
        self.board.ram.write(address, value);
    }

    #[inline]
    pub fn word(&self, address: u16) -> u16 {
        self.board.ram.read_word(address)
    }

    #[inline]
    pub fn set_word(&mut self, address: u16, value: u16) {
        self.board.ram.write_word(address, value);
    }

    /// Stores at an address that came from a pointer, and so may be in ROM or in a chip.
    pub fn store(&mut self, start: u16, bytes: impl IntoIterator<Item = u8>) {
        let mut address = start;
        for byte in bytes {
            self.board.poke(address, byte);
            address = address.wrapping_add(1);
        }
    }

    #[inline]
    pub fn token_address(&self) -> u16 {
        self.line.wrapping_add(self.offset.into())
    }

    #[inline]
    pub fn token(&self) -> u8 {
        if self.offset < self.end {
            self.byte(self.token_address())
        } else {
            Operator::EndOfLine as u8
        }
    }

    #[inline]
    pub fn operator(&self) -> Option<Operator> {
        Operator::from_repr(self.token())
    }

    #[inline]
    pub fn skip(&mut self, count: u8) {
        self.offset = self.offset.saturating_add(count);
    }

    #[inline]
    pub fn take_token(&mut self) -> u8 {
        let token = self.token();
        self.skip(1);
        token
    }

    /// Moves past the operator, and returns true, if it comes next.
    #[inline]
    pub fn accept(&mut self, operator: Operator) -> bool {
        let is_next = self.token() == operator as u8;
        if is_next {
            self.skip(1);
        }
        is_next
    }

    #[inline]
    pub fn expect(&mut self, operator: Operator) -> Outcome {
        require(self.accept(operator), BasicError::BadLine)
    }

    /// Moves past the comma or semicolon between two of a statement's arguments.
    pub fn expect_separator(&mut self) -> Outcome {
        let is_found = self.accept(Operator::Comma) || self.accept(Operator::Semicolon);
        require(is_found, BasicError::BadLine)
    }

    #[inline]
    pub fn is_at_end(&self) -> bool {
        matches!(self.operator(), Some(Operator::Colon | Operator::EndOfLine))
    }
}
