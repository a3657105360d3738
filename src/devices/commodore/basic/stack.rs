//! The frames of FOR, GOSUB and DO, and the room that they leave for expressions.
//!
//! V2 keeps all of it on the processor's stack, so each limits the other. 7.0 has two pages for
//! the frames alone. A frame starts with its statement's token, and ends with the place to go to.

use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::number::Number;
use super::token;
use super::value::read_number;

/// The offsets in a FOR's frame.
const VARIABLE: u16 = 1;
const STEP: u16 = 3;
const STEP_SIGN: u16 = 8;
const LIMIT: u16 = 9;
const FOR_SIZE: u16 = 18;
/// The line's number and the text pointer.
const PLACE_SIZE: u16 = 4;
/// V2's GOSUB has the processor's own return address too.
const V2_CALL_SIZE: u16 = 7;
const V7_CALL_SIZE: u16 = 5;

/// With this many bytes in use, V2 has no room for a FOR, for a GOSUB, or for an expression.
const FULL_FOR_LOOP: u16 = 169;
const FULL_FOR_CALL: u16 = 179;
const FULL_FOR_EXPRESSION: u16 = 180;
/// The most bytes that frames can take, which is in 7.0.
pub const LARGEST_STACK: u16 = 511;

/// A frame in RAM.
#[derive(Clone, Copy)]
pub struct Frame {
    pub token: u8,
    address: u16,
    size: u16,
}

/// A FOR loop's variable, limit and step.
pub struct ForLoop {
    /// The address of the variable's value.
    pub variable: u16,
    pub limit: Number,
    pub step: Number,
}

impl Interpreter<'_> {
    /// Does some work with this many more bytes of the processor's stack in use.
    pub fn deeper<T>(&mut self, bytes: u16, work: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += bytes;
        let result = work(self);
        self.depth -= bytes;
        result
    }

    #[inline]
    pub fn require_room_for_expression(&self) -> Outcome {
        if self.is_v7() {
            let has_room = self.depth < FULL_FOR_EXPRESSION;
            return require(has_room, BasicError::FormulaTooComplex);
        }
        let has_room = self.basic.stack_used + self.depth < FULL_FOR_EXPRESSION;
        require(has_room, BasicError::OutOfMemory)
    }

    pub fn push_loop(&mut self, for_loop: &ForLoop) -> Outcome {
        let step = for_loop.step.to_bytes()?;
        let limit = for_loop.limit.to_bytes()?;
        let frame = self.push(token::FOR, FOR_SIZE, FULL_FOR_LOOP)?;
        let ram = &mut self.board.ram;
        ram.write_word(frame + VARIABLE, for_loop.variable);
        ram.write_bytes(frame + STEP, step);
        ram.write(frame + STEP_SIGN, for_loop.step.sign() as u8);
        ram.write_bytes(frame + LIMIT, limit);
        Ok(())
    }

    /// Pushes the frame of a GOSUB or a DO.
    pub fn push_call(&mut self, token: u8) -> Outcome {
        self.push(token, self.call_size(), FULL_FOR_CALL)?;
        Ok(())
    }

    /// Makes a frame that leads back to the text pointer, and returns its address.
    fn push(&mut self, token: u8, size: u16, full_in_v2: u16) -> Outcome<u16> {
        let has_room = if self.is_v7() {
            self.basic.stack_used + size <= LARGEST_STACK
        } else {
            self.basic.stack_used < full_in_v2
        };
        require(has_room, BasicError::OutOfMemory)?;
        self.basic.stack_used += size;
        let address = self.at.stack_end - self.basic.stack_used;
        let place = address + size - PLACE_SIZE;
        self.board.ram.write(address, token);
        self.set_word(place, self.word(self.at.line));
        self.set_word(place + 2, self.text);
        Ok(address)
    }

    fn call_size(&self) -> u16 {
        if self.is_v7() {
            V7_CALL_SIZE
        } else {
            V2_CALL_SIZE
        }
    }

    /// The frames, from the newest.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        let end = self.at.stack_end;
        let mut address = end.saturating_sub(self.basic.stack_used);
        std::iter::from_fn(move || {
            let token = self.board.ram.read(address);
            let size = match token {
                token::FOR => FOR_SIZE,
                _ => self.call_size(),
            };
            let frame = Frame {
                token,
                address,
                size,
            };
            address += size;
            (address <= end).then_some(frame)
        })
    }

    /// Finds the loop on this variable, or the newest. It never looks past a GOSUB.
    pub fn find_loop(&self, variable: Option<u16>) -> Option<Frame> {
        let is_wanted = |frame: &Frame| {
            variable.is_none_or(|variable| variable == self.word(frame.address + VARIABLE))
        };
        let own = self
            .frames()
            .take_while(|frame| frame.token != token::GOSUB);
        own.filter(|frame| frame.token == token::FOR)
            .find(is_wanted)
    }

    pub fn read_loop(&self, frame: Frame) -> ForLoop {
        ForLoop {
            variable: self.word(frame.address + VARIABLE),
            limit: read_number(&self.board.ram, frame.address + LIMIT),
            step: read_number(&self.board.ram, frame.address + STEP),
        }
    }

    /// Drops the frames that are newer than this one.
    pub fn unwind_to(&mut self, frame: Frame) {
        self.basic.stack_used = self.at.stack_end - frame.address;
    }

    /// Drops this frame, and those that are newer.
    pub fn pop(&mut self, frame: Frame) {
        self.basic.stack_used = self.at.stack_end - frame.address - frame.size;
    }

    pub fn go_back_to(&mut self, frame: Frame) {
        let place = frame.address + frame.size - PLACE_SIZE;
        self.set_word(self.at.line, self.word(place));
        self.text = self.word(place + 2);
    }
}

impl ForLoop {
    /// With a step of 0, the loop ends when the variable equals the limit.
    pub fn is_over_at(&self, value: Number) -> bool {
        let past_limit = self.limit.compare(value).reverse();
        past_limit == self.step.sign()
    }
}
