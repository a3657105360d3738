//! What can cut a statement short.

use crate::devices::atari::io_error::IoError;
use crate::devices::atari::language::number::NumberError;
use crate::devices::atari::language::syntax::EntryError;

/// By the number that is printed after `ERROR-`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BasicError {
    NoMemory = 2,
    BadValue = 3,
    TooManyVariables = 4,
    BadSubstring = 5,
    OutOfData = 6,
    Over32767 = 7,
    NotANumber = 8,
    BadDimension = 9,
    Overflow = 11,
    NoSuchLine = 12,
    NextWithoutFor = 13,
    LineTooLong = 14,
    LineIsGone = 15,
    ReturnWithoutGosub = 16,
    /// A line that failed the syntax check, or tokens that a POKE has spoiled.
    BadLine = 17,
    BadVal = 18,
    TooBigToLoad = 19,
    BadChannel = 20,
    NotSaveFile = 21,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    /// The number of a [`BasicError`] or an [`IoError`].
    Error(u8),
    /// STOP or the BREAK key, which TRAP does not catch.
    Stop,
    /// USR has called this address.
    Call(u16),
    /// POKE has pointed the interrupt vector at this address into RAM.
    Vector(u16),
}

pub type Outcome<T = ()> = Result<T, Halt>;

#[inline]
pub fn require(condition: bool, error: BasicError) -> Outcome {
    if condition { Ok(()) } else { Err(error.into()) }
}

impl From<BasicError> for Halt {
    fn from(error: BasicError) -> Self {
        Self::Error(error as u8)
    }
}

impl From<IoError> for Halt {
    fn from(error: IoError) -> Self {
        match error {
            IoError::Break => Self::Stop,
            _ => Self::Error(error.number()),
        }
    }
}

impl From<NumberError> for Halt {
    fn from(error: NumberError) -> Self {
        Self::from(match error {
            NumberError::BadValue => BasicError::BadValue,
            NumberError::Overflow => BasicError::Overflow,
        })
    }
}

impl From<EntryError> for Halt {
    fn from(error: EntryError) -> Self {
        Self::from(match error {
            EntryError::BadValue => BasicError::BadValue,
            EntryError::TooManyVariables => BasicError::TooManyVariables,
            EntryError::TooLong => BasicError::LineTooLong,
        })
    }
}
