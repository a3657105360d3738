//! Reading at the text pointer. Outside strings, spaces mean nothing.

use super::context::Interpreter;
use super::error::{BasicError, Outcome, require};
use super::lines::LAST_LINE;
use super::number::Number;
use super::pace;
use crate::devices::clock::Cycles;
pub use crate::devices::commodore::petscii::QUOTE;
use crate::devices::memory::Memory;

pub const END_OF_LINE: u8 = 0;

pub fn ends_statement(byte: u8) -> bool {
    byte == END_OF_LINE || byte == b':'
}

/// The bytes from an address on. They stop short of the last address, so that a search for the end
/// of a line ends whatever memory holds.
#[derive(Clone)]
pub struct TextBytes<'a> {
    pub memory: &'a Memory,
    pub address: u16,
}

impl Iterator for TextBytes<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let address = self.address;
        self.address = address.checked_add(1)?;
        Some(self.memory.read(address))
    }
}

/// How long it takes to read these characters as a number.
pub fn time_to_read(characters: impl Iterator<Item = u8>) -> Cycles {
    let mut time = Cycles::default();
    let mut digit = pace::DIGIT;
    for character in characters {
        time += pace::BYTE;
        match character {
            b'0'..=b'9' => time += digit,
            b'.' => digit = pace::DIGIT + pace::DECIMAL,
            b'E' => digit = pace::DIGIT,
            _ => {}
        }
    }
    time
}

impl Interpreter<'_> {
    pub fn bytes_from(&self, address: u16) -> TextBytes<'_> {
        TextBytes {
            memory: &self.board.ram,
            address,
        }
    }

    /// The byte at the text pointer, even if it is a space.
    #[inline]
    pub fn byte_here(&self) -> u8 {
        self.byte_at(self.text)
    }

    /// As in [`TextBytes`], the last address ends a line.
    #[inline]
    fn byte_at(&self, address: u16) -> u8 {
        match address {
            u16::MAX => END_OF_LINE,
            _ => self.board.ram.read(address),
        }
    }

    #[inline]
    pub fn skip_byte(&mut self) {
        self.text = self.text.saturating_add(1);
        self.spend(pace::BYTE);
    }

    /// Skips any spaces, and returns the byte that the text pointer is then at.
    #[inline]
    pub fn current(&mut self) -> u8 {
        loop {
            match self.byte_here() {
                b' ' => self.skip_byte(),
                byte => return byte,
            }
        }
    }

    /// Moves on to the next byte that is not a space, and returns it.
    #[inline]
    pub fn advance(&mut self) -> u8 {
        self.skip_byte();
        self.current()
    }

    /// Passes this byte if it comes next.
    #[inline]
    pub fn accept(&mut self, byte: u8) -> bool {
        let is_next = self.current() == byte;
        if is_next {
            self.advance();
        }
        is_next
    }

    #[inline]
    pub fn expect(&mut self, byte: u8) -> Outcome {
        require(self.accept(byte), BasicError::Syntax)
    }

    pub fn is_at_end(&mut self) -> bool {
        ends_statement(self.current())
    }

    pub fn expect_end(&mut self) -> Outcome {
        require(self.is_at_end(), BasicError::Syntax)
    }

    /// Moves to the next colon outside quotes, or to the end of the line.
    pub fn skip_statement(&mut self) {
        let mut is_quoted = false;
        loop {
            match self.byte_here() {
                END_OF_LINE => return,
                b':' if !is_quoted => return,
                QUOTE => is_quoted = !is_quoted,
                _ => {}
            }
            self.skip_byte();
        }
    }

    pub fn skip_line(&mut self) {
        while self.byte_here() != END_OF_LINE {
            self.skip_byte();
        }
    }

    /// From the end of a line, moves to the byte before the next line's text. Returns that line's
    /// number, or nothing at the end of the program.
    #[inline]
    pub fn enter_next_line(&mut self) -> Option<u16> {
        let before_text = self.text.checked_add(4)?;
        let link_high = self.board.ram.read(self.text + 2);
        if link_high == 0 {
            return None;
        }
        self.text = before_text;
        Some(self.word(before_text - 1))
    }

    /// Reads any digits as the number of a line. None at all is 0.
    pub fn line_number(&mut self) -> Outcome<u16> {
        let mut number = 0;
        while let digit @ b'0'..=b'9' = self.current() {
            number = number * 10 + u32::from(digit - b'0');
            require(number <= u32::from(LAST_LINE), BasicError::Syntax)?;
            self.spend(pace::LINE_NUMBER_DIGIT);
            self.skip_byte();
        }
        Ok(number as u16)
    }

    #[inline]
    pub fn number_literal(&mut self) -> Outcome<Number> {
        match self.small_whole_number() {
            Some(whole) => Ok(Number::from_int(whole)),
            None => self.any_number(),
        }
    }

    #[inline(never)]
    fn any_number(&mut self) -> Outcome<Number> {
        let mut bytes = self.bytes_from(self.text);
        let number = Number::read(&mut bytes)?;
        let end = bytes.address;
        let characters = self.board.ram.read_bytes(self.text, end - self.text);
        let time = time_to_read(characters);
        self.spend(time);
        self.text = end;
        Ok(number)
    }

    /// Most numbers in a program are whole, and small enough to be read exactly. This takes such a
    /// number in one pass, and leaves any other unread.
    #[inline]
    fn small_whole_number(&mut self) -> Option<i32> {
        let mut whole = 0_i32;
        let mut digits = 0;
        let mut end = self.text;
        loop {
            match self.byte_at(end) {
                digit @ b'0'..=b'9' => {
                    whole = whole.checked_mul(10)?.checked_add((digit - b'0').into())?;
                    digits += 1;
                }
                b' ' => {}
                b'.' | b'E' => return None,
                // In DATA and INPUT, a sign may come first.
                _ if digits == 0 => return None,
                _ => break,
            }
            end += 1;
        }
        self.spend(pace::BYTE * (end - self.text).into() + pace::DIGIT * digits);
        self.text = end;
        Some(whole)
    }
}
