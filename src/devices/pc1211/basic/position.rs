//! Places in the program.

pub type LineNumber = u16;

/// Which line. Memory can hold several programs that were merged from tape, each with its own
/// numbers, so a number is not enough. They sort in the order of memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId {
    /// Which of the merged programs, from 0.
    pub part: u16,
    pub number: LineNumber,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub line: LineId,
    /// How many of the line's tokens come before it.
    pub offset: usize,
}

impl Position {
    pub fn start_of(line: LineId) -> Self {
        Self { line, offset: 0 }
    }
}
