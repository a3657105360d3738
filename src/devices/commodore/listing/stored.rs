//! The limits on a stored program, and what a listing cannot hold.

use crate::devices::commodore::basic::lines::{
    END_MARK, LAST_LINE, LINE_OVERHEAD, Line, line_size, split,
};
use crate::devices::commodore::model::Mode;

/// The firmware works out a line's whole size in one byte when it links the lines. LIST needs only
/// to reach the zero, so it can show one byte more.
pub const LONGEST_LINE: usize = u8::MAX as usize - LINE_OVERHEAD;

/// Something in a program that would not come back from its listing.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    /// Usually machine code or data.
    #[error("the program has {0} bytes after its last line")]
    BytesAfterEnd(usize),
    #[error("line {0} does not have a higher number than the line before it")]
    OutOfOrder(u16),
    #[error("line {0} has a number above {LAST_LINE}")]
    NumberTooLarge(u16),
    #[error("line {0} has nothing in it")]
    EmptyLine(u16),
    #[error("line {0} takes more than {LONGEST_LINE} bytes")]
    LineTooLong(u16),
    #[error("the program takes more than BASIC's {0} bytes")]
    TooBig(usize),
}

/// The most bytes that a program can have.
pub fn capacity(mode: Mode) -> usize {
    usize::from(mode.memory_top() - mode.program_start())
}

/// Everything that a listing of this program would lose. If there is nothing, the listing reads
/// back as the same lines, byte for byte.
pub fn losses(program: &[u8], mode: Mode) -> Vec<Loss> {
    let (lines, after_end) = split(program);
    let mut losses = Vec::new();
    let mut previous = None;
    let mut size = END_MARK.len();
    for Line { number, bytes } in lines {
        if number > LAST_LINE {
            losses.push(Loss::NumberTooLarge(number));
        } else if Some(number) <= previous {
            losses.push(Loss::OutOfOrder(number));
        } else if bytes.is_empty() {
            losses.push(Loss::EmptyLine(number));
        } else if bytes.len() > LONGEST_LINE {
            losses.push(Loss::LineTooLong(number));
        }
        previous = Some(number);
        size += line_size(bytes);
    }
    if size > capacity(mode) {
        losses.push(Loss::TooBig(capacity(mode)));
    }
    if !after_end.is_empty() {
        losses.push(Loss::BytesAfterEnd(after_end.len()));
    }
    losses
}
