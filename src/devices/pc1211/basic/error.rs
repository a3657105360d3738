//! The errors that the machine shows as a number and a row of dots.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum BasicError {
    /// Also overflow, division by zero, a function's domain and the wrong kind of variable.
    Syntax = 1,
    NoSuchLine = 2,
    Nesting = 3,
    Memory = 4,
    Tape = 5,
    Format = 6,
}

pub type Result<T> = std::result::Result<T, BasicError>;

impl BasicError {
    /// The number on the display, and in Sharp's manual.
    pub fn code(self) -> u8 {
        self as u8
    }
}
