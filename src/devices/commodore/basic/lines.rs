//! The lines of a program that is held as bytes, such as a file or a disk's directory.
//!
//! Each line has the address of the next, its number, its bytes and a zero. Two more zeros end the
//! program.

use crate::devices::commodore::model::Mode;

pub const LAST_LINE: u16 = 63999;
/// The link, the number and the zero.
pub const LINE_OVERHEAD: usize = 5;
pub const END_MARK: [u8; 2] = [0, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    pub number: u16,
    pub bytes: &'a [u8],
}

/// Returns the whole lines, and what is left after them and the end mark. As after LOAD, a link
/// only says whether there is a line.
pub fn split(program: &[u8]) -> (Vec<Line<'_>>, &[u8]) {
    let mut lines = Vec::new();
    let mut rest = program;
    while let [_, 1..=u8::MAX, low, high, after @ ..] = rest
        && let Some(length) = after.iter().position(|&byte| byte == 0)
    {
        lines.push(Line {
            number: u16::from_le_bytes([*low, *high]),
            bytes: &after[..length],
        });
        rest = &after[length + 1..];
    }
    match rest {
        [_, 0, after_end @ ..] => (lines, after_end),
        [0] => (lines, &[]),
        _ => (lines, rest),
    }
}

/// The memory that a line with these bytes takes.
pub fn line_size(bytes: &[u8]) -> usize {
    LINE_OVERHEAD + bytes.len()
}

/// Links lines that fit in memory into a program, for this mode's start address.
pub fn link(lines: &[Line], mode: Mode) -> Vec<u8> {
    let mut program = Vec::new();
    let mut next = mode.program_start();
    for line in lines {
        next += line_size(line.bytes) as u16;
        program.extend(next.to_le_bytes());
        program.extend(line.number.to_le_bytes());
        program.extend(line.bytes);
        program.push(0);
    }
    program.extend(END_MARK);
    program
}
