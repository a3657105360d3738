//! The line under the pins.

use std::fmt;

use crate::rules::tenpin::FoulError;

/// The result of the last tap on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableMessage {
    Strike,
    Spare,
    Foul(FoulError),
}

impl fmt::Display for TableMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strike => f.write_str("Strike!"),
            Self::Spare => f.write_str("Spare!"),
            Self::Foul(foul) => foul.fmt(f),
        }
    }
}
