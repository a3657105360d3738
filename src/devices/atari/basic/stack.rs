//! The stack of FOR and GOSUB, which is in RAM above the arrays.
//!
//! A frame ends with four bytes: the token of a loop's variable (0 for a GOSUB), a line's number,
//! and the offset of the token of the statement that made it. Under those, a loop has its limit and
//! its step. A frame holds no address, so lines can be changed while the program is stopped.

use super::addresses::{RUNSTK, TOPRSTK};
use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::variables::NUMBER_LENGTH;
use crate::devices::atari::language::number::Number;
use crate::devices::atari::language::token::Statement;

const GOSUB_MARK: u8 = 0;
/// The bytes that end every frame, and are the whole of a GOSUB's.
const TAIL_LENGTH: u16 = 4;
const LOOP_LENGTH: u16 = TAIL_LENGTH + 2 * NUMBER_LENGTH as u16;

#[derive(Clone, Copy)]
pub struct Frame {
    /// Its first byte.
    pub start: u16,
    /// The first byte above it.
    end: u16,
    mark: u8,
    line: u16,
    token_offset: u8,
}

impl Frame {
    pub fn is_gosub(self) -> bool {
        self.mark == GOSUB_MARK
    }

    fn is_loop_on(self, variable_token: u8) -> bool {
        self.mark == variable_token
    }

    pub fn limit_address(self) -> u16 {
        self.start
    }

    pub fn step_address(self) -> u16 {
        self.start.wrapping_add(NUMBER_LENGTH.into())
    }
}

impl Interpreter<'_> {
    /// From the newest to the oldest.
    fn frames(&self) -> impl Iterator<Item = Frame> {
        let mut end = self.word(TOPRSTK);
        std::iter::from_fn(move || {
            let frame = self.frame_below(end)?;
            end = frame.start;
            Some(frame)
        })
    }

    fn frame_below(&self, end: u16) -> Option<Frame> {
        if end <= self.word(RUNSTK) {
            return None;
        }
        let tail = end.checked_sub(TAIL_LENGTH)?;
        let [mark, low, high, token_offset] = self.board.ram.read_array(tail);
        let start = match mark {
            GOSUB_MARK => tail,
            _ => end.checked_sub(LOOP_LENGTH)?,
        };
        Some(Frame {
            start,
            end,
            mark,
            line: u16::from_le_bytes([low, high]),
            token_offset,
        })
    }

    /// A loop that was opened before the last GOSUB is out of reach.
    pub fn find_loop(&self, variable_token: u8) -> Option<Frame> {
        let mut loops = self.frames().take_while(|frame| !frame.is_gosub());
        loops.find(|frame| frame.is_loop_on(variable_token))
    }

    /// Takes the newest frame off. Its bytes stay where they are until the next push.
    pub fn pop_frame(&mut self) -> Option<Frame> {
        let frame = self.frames().next()?;
        self.set_top(frame.start);
        Some(frame)
    }

    /// Takes frames off, down to this variable's loop. A GOSUB ends the search, and is lost too.
    pub fn pop_loop(&mut self, variable_token: u8) -> Outcome<Frame> {
        while let Some(frame) = self.pop_frame()
            && !frame.is_gosub()
        {
            if frame.is_loop_on(variable_token) {
                return Ok(frame);
            }
        }
        Err(BasicError::NextWithoutFor.into())
    }

    /// Undoes the last pop.
    pub fn put_back(&mut self, frame: Frame) {
        self.set_top(frame.end);
    }

    /// `token_offset` is where the statement's token is in the line that is running.
    pub fn push_gosub(&mut self, token_offset: u8) -> Outcome {
        self.require_room(TAIL_LENGTH.into())?;
        self.finish_frame(self.word(TOPRSTK), GOSUB_MARK, token_offset);
        Ok(())
    }

    pub fn push_loop(
        &mut self,
        variable_token: u8,
        limit: Number,
        step: Number,
        token_offset: u8,
    ) -> Outcome {
        self.require_room(LOOP_LENGTH.into())?;
        let start = self.word(TOPRSTK);
        self.store(start, limit.to_bytes().into_iter().chain(step.to_bytes()));
        let tail = start + (LOOP_LENGTH - TAIL_LENGTH);
        self.finish_frame(tail, variable_token, token_offset);
        Ok(())
    }

    fn finish_frame(&mut self, tail: u16, mark: u8, token_offset: u8) {
        let [low, high] = self.current_line().number.to_le_bytes();
        self.store(tail, [mark, low, high, token_offset]);
        self.set_top(tail + TAIL_LENGTH);
    }

    /// Goes on after the statement that made the frame, if that is still there.
    pub fn go_back_to(&mut self, frame: Frame) -> Outcome {
        let line = self.find_line(frame.line);
        let ram = &self.board.ram;
        let is_still_there = match Statement::from_repr(line.byte(ram, frame.token_offset)) {
            Some(Statement::Gosub | Statement::On) => frame.is_gosub(),
            Some(Statement::For) => !frame.is_gosub(),
            _ => false,
        };
        let is_found = line.number == frame.line && is_still_there;
        require(is_found, BasicError::LineIsGone)?;
        // The byte before a statement's token is the offset of the next statement.
        let next = line.byte(ram, frame.token_offset.wrapping_sub(1));
        self.go_on_at(line, next);
        Ok(())
    }
}
