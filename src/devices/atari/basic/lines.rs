//! The program's lines in RAM, and moving between them.
//!
//! They lie in order of their numbers. The typed command comes last, as line 32768.
//!
//! A line is found by walking from the first, as on the real machine. That needs no index to keep
//! in step with POKE, and cannot slow the model down: each line that is passed takes the machine's
//! time too, so a frame has room for fewer than 300.

use super::addresses::{LLNGTH, NXTSTD, STMCUR, STMTAB};
use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::pace;
use crate::devices::atari::language::line::{COMMAND_LINE, FIRST_STATEMENT, LENGTH_OFFSET};
use crate::devices::memory::Memory;

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub address: u16,
    pub number: u16,
    pub length: u8,
}

impl Line {
    #[inline]
    pub fn at(ram: &Memory, address: u16) -> Self {
        Self {
            address,
            number: ram.read_word(address),
            length: ram.read(address.wrapping_add(LENGTH_OFFSET.into())),
        }
    }

    pub fn first(ram: &Memory) -> Self {
        Self::at(ram, ram.read_word(STMTAB))
    }

    /// Returns the first line with this number or a higher one, and how many lie before it. If the
    /// lines have been spoiled, it returns the last that can be reached.
    pub fn search(ram: &Memory, number: u16) -> (Self, u64) {
        let mut line = Self::first(ram);
        let mut passed = 0;
        while line.number < number
            && let Some(next) = line.next(ram)
        {
            line = next;
            passed += 1;
        }
        (line, passed)
    }

    /// The typed command, which ends the program.
    pub fn command(ram: &Memory) -> Self {
        Self::search(ram, COMMAND_LINE).0
    }

    /// Returns `None` where the real machine would go round for ever. Programs set a length to 0
    /// on purpose, so that they cannot be listed.
    #[inline]
    pub fn next(self, ram: &Memory) -> Option<Self> {
        let address = self.address.checked_add(self.length.into())?;
        (self.length != 0).then(|| Self::at(ram, address))
    }

    pub fn is_command(self) -> bool {
        self.number >= COMMAND_LINE
    }

    pub fn byte(self, ram: &Memory, offset: u8) -> u8 {
        ram.read(self.address.wrapping_add(offset.into()))
    }

    pub fn bytes(self, ram: &Memory) -> Vec<u8> {
        ram.read_bytes(self.address, self.length.into()).collect()
    }

    /// The offset of each statement.
    pub fn statements(self, ram: &Memory) -> impl Iterator<Item = u8> {
        let after = move |&offset: &u8| Some(self.byte(ram, offset)).filter(|&next| next > offset);
        std::iter::successors(Some(FIRST_STATEMENT), after)
            .take_while(move |&offset| offset < self.length)
    }
}

impl Interpreter<'_> {
    #[inline]
    pub fn current_line(&self) -> Line {
        Line::at(&self.board.ram, self.word(STMCUR))
    }

    /// The first line with this number or a higher one.
    pub fn find_line(&mut self, number: u16) -> Line {
        let (line, passed) = Line::search(&self.board.ram, number);
        self.spend(pace::LINE_PASSED * passed);
        line
    }

    /// Makes the statement at `offset` in this line the next to run.
    #[inline]
    pub fn go_on_at(&mut self, line: Line, offset: u8) {
        self.set_word(STMCUR, line.address);
        self.set_byte(LLNGTH, line.length);
        self.set_byte(NXTSTD, offset);
    }

    pub fn go_to(&mut self, number: u16) -> Outcome {
        let line = self.find_line(number);
        require(line.number == number, BasicError::NoSuchLine)?;
        self.go_on_at(line, FIRST_STATEMENT);
        Ok(())
    }

    /// Goes to the start of the line that follows. If there is none, the program ends.
    pub fn go_on_after(&mut self, line: Line) -> Outcome {
        match line.next(&self.board.ram) {
            Some(next) if !line.is_command() && !next.is_command() => {
                self.go_on_at(next, FIRST_STATEMENT);
                Ok(())
            }
            _ => self.finish(),
        }
    }

    /// For when no line of the program is running, so that an error names none.
    pub fn leave_program(&mut self) {
        let command = Line::command(&self.board.ram);
        self.go_on_at(command, command.length);
    }
}
