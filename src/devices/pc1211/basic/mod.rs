//! The PC-1211's BASIC. Like the original, it runs a program straight from its tokens.

mod expression;
mod flow;
mod interpreter;
pub mod number;
mod print;
mod program;
mod reader;
mod statement;
pub mod token;
mod variables;

use serde::{Deserialize, Serialize};

pub use self::interpreter::{Effect, Interpreter, Position, Prompt};
pub use self::program::{LineNumber, NotStored, Program};
pub use self::reader::Reader;
pub use self::variables::{Value, Variables};

/// The cells of the display.
pub const WIDTH: usize = 24;

/// The machine's errors, by their codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Error {
    /// Also overflow, division by zero, a function's domain and the wrong kind of variable.
    Syntax = 1,
    NoSuchLine = 2,
    Nesting = 3,
    Memory = 4,
    Tape = 5,
    Format = 6,
}

pub type Result<T> = std::result::Result<T, Error>;
