//! The program's lines in RAM, and the commands that start afresh.
//!
//! A line has the address of the next, its number, its text and a 0. A link whose high byte is 0
//! ends the program.

use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::pace;
use super::scanner::END_OF_LINE;
use super::state::{Continuation, Task};
use super::value::move_bytes;
use crate::devices::commodore::kernal::channels;

/// The offsets in a line.
const NUMBER: u16 = 2;
pub const TEXT: u16 = 4;
/// More than fit in memory. A search that passes this many is in a loop of poked links.
const MOST_LINES: usize = 1 << 14;
/// Any link that is not the end will do for a new line, until the lines are linked again.
const SOME_LINK: u16 = 0x0101;

#[derive(Clone, Copy)]
pub struct Line {
    pub number: u16,
    pub next: u16,
}

impl Interpreter<'_> {
    /// Returns nothing at the end of the program.
    #[inline]
    pub fn line_at(&self, address: u16) -> Option<Line> {
        let next = self.word(address);
        let number = self.word(address.wrapping_add(NUMBER));
        (next >> 8 != 0).then_some(Line { number, next })
    }

    /// Returns the address of the first line from `start` that has at least this number, or else
    /// of the end of the program.
    pub fn seek_line(&mut self, start: u16, number: u16) -> u16 {
        let mut address = start;
        for _ in 0..MOST_LINES {
            match self.line_at(address) {
                Some(line) if line.number < number => address = line.next,
                _ => break,
            }
            self.spend(pace::LINE_PASSED);
        }
        address
    }

    /// Returns the address of the byte before a line, which ends the line before it.
    #[inline]
    pub fn before_line(&mut self, start: u16, number: u16) -> Outcome<u16> {
        let address = self.seek_line(start, number);
        let is_found = self
            .line_at(address)
            .is_some_and(|line| line.number == number);
        require(is_found, BasicError::UndefinedStatement)?;
        Ok(address.wrapping_sub(1))
    }

    pub fn program_start(&self) -> u16 {
        self.word(self.at.program)
    }

    pub fn before_program(&self) -> u16 {
        self.program_start().wrapping_sub(1)
    }

    /// Adds or replaces a line, or deletes it if there is no text.
    pub fn store_line(&mut self, number: u16, text: &[u8]) -> Outcome {
        let address = self.seek_line(self.program_start(), number);
        let old_line = self.line_at(address).filter(|line| line.number == number);
        let rest = old_line.map_or(address, |line| line.next);
        let rest_length = self.word(self.at.program_end).saturating_sub(rest);

        let mut line = Vec::new();
        if !text.is_empty() {
            line.extend(SOME_LINK.to_le_bytes());
            line.extend(number.to_le_bytes());
            line.extend(text);
            line.push(END_OF_LINE);
        }
        let end = usize::from(address) + line.len() + usize::from(rest_length);
        let end = u16::try_from(end).map_err(|_| BasicError::OutOfMemory)?;
        let fits = end <= self.word(self.at.program_limit);
        require(fits || text.is_empty(), BasicError::OutOfMemory)?;

        move_bytes(&mut self.board.ram, rest, end - rest_length, rest_length);
        self.board.ram.write_bytes(address, line);
        self.basic.passed_over.clear();
        self.adopt_program(end);
        Ok(())
    }

    /// Links a program that has changed and now ends at this address, and clears the variables.
    pub fn adopt_program(&mut self, end: u16) {
        self.set_word(self.at.program_end, end);
        self.link_lines();
        self.clear();
    }

    /// Makes each link point past its line's text. As in the real one, the first byte of the text
    /// is never taken for its end.
    pub fn link_lines(&mut self) {
        let mut address = self.program_start();
        while self.line_at(address).is_some() {
            let mut bytes = self.bytes_from(address.saturating_add(TEXT + 1));
            if !bytes.any(|byte| byte == END_OF_LINE) {
                return;
            }
            let next = bytes.address;
            self.set_word(address, next);
            address = next;
        }
    }

    /// NEW.
    pub fn erase_program(&mut self) {
        let start = self.program_start();
        self.set_word(start, 0);
        self.set_word(self.at.program_end, start.wrapping_add(2));
        self.basic.passed_over.clear();
        self.text = self.before_program();
        self.clear();
    }

    /// RUN, with no line number.
    pub fn start_program(&mut self) {
        channels::set_messages(self.board, false);
        self.text = self.before_program();
        self.clear();
        self.basic.task = Task::Run;
    }

    /// CLR.
    pub fn clear(&mut self) {
        let variables = self.word(self.at.variables);
        self.set_word(self.at.arrays, variables);
        self.set_word(self.at.free_space, variables);
        self.set_word(self.at.strings, self.word(self.at.strings_end));
        channels::forget_all(self.board);
        self.restore_data();
        self.reset_stack();
        if self.is_v7() {
            self.clear_trap();
        }
    }

    /// RESTORE.
    pub fn restore_data(&mut self) {
        self.set_word(self.at.data_text, self.before_program());
    }

    /// Drops every loop and subroutine, and forbids CONT.
    pub fn reset_stack(&mut self) {
        self.basic.stack_used = 0;
        self.basic.continuation = Continuation::Plain;
        self.board.ram.write(self.at.text_for_cont + 1, 0);
    }
}
