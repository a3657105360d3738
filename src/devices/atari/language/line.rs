//! The layout of a tokenised line, and a walk through its tokens.
//!
//! A line is its number (two bytes), its length, and its statements. A statement is the offset of
//! the next one from the start of the line, its own token, and its operands.

use super::number::Number;
use super::token::{FIRST_VARIABLE, NUMBER, Operator, STRING, Statement};
use crate::devices::atari::atascii::END_OF_LINE;

/// The number that a typed command is stored under.
pub const COMMAND_LINE: u16 = 32768;
/// The offset of a line's length.
pub const LENGTH_OFFSET: u8 = 2;
/// The offset of a line's first statement.
pub const FIRST_STATEMENT: u8 = 3;
/// A statement's operands come after its offset and its token.
pub const BEFORE_OPERANDS: u8 = 2;

pub fn number_of(line: &[u8]) -> Option<u16> {
    line.first_chunk().copied().map(u16::from_le_bytes)
}

/// The line that `lines` starts with, or `None` if its length is impossible.
pub fn first_of(lines: &[u8]) -> Option<&[u8]> {
    let length = *lines.get(usize::from(LENGTH_OFFSET))?;
    if length <= FIRST_STATEMENT {
        return None;
    }
    lines.get(..usize::from(length))
}

#[derive(Clone, Copy, Debug)]
pub enum Item<'a> {
    Statement(Statement),
    /// What follows REM, DATA or a syntax error, with its end of line.
    RawText(&'a [u8]),
    Number(Number),
    String(&'a [u8]),
    Variable(usize),
    Operator(Operator),
}

#[derive(Clone, Copy, Debug)]
pub enum LineError {
    /// An offset or a constant reaches outside its line or its statement.
    Broken,
    UnknownStatement(u8),
    UnknownOperand(u8),
}

/// Visits the items of a line in order, up to the first error.
pub fn walk<'a>(line: &'a [u8], mut visit: impl FnMut(Item<'a>)) -> Result<(), LineError> {
    let mut start = usize::from(FIRST_STATEMENT);
    while let Some(&end) = line.get(start) {
        let end = usize::from(end);
        let Some(&[_, token, ref operands @ ..]) = line.get(start..end) else {
            return Err(LineError::Broken);
        };
        let statement = Statement::from_repr(token).ok_or(LineError::UnknownStatement(token))?;
        visit(Item::Statement(statement));
        if statement.has_raw_text() {
            visit(Item::RawText(operands));
        } else {
            let mut rest = operands;
            while let Some(&token) = rest.split_off_first() {
                visit(take_operand(token, &mut rest)?);
            }
        }
        start = end;
    }
    Ok(())
}

/// Takes the bytes that belong to `token` off `rest`.
fn take_operand<'a>(token: u8, rest: &mut &'a [u8]) -> Result<Item<'a>, LineError> {
    match token {
        NUMBER => {
            let (bytes, after) = rest.split_first_chunk().ok_or(LineError::Broken)?;
            *rest = after;
            Ok(Item::Number(Number::from_bytes(*bytes)))
        }
        STRING => {
            let length = usize::from(*rest.split_off_first().ok_or(LineError::Broken)?);
            let text = rest.split_off(..length).ok_or(LineError::Broken)?;
            Ok(Item::String(text))
        }
        FIRST_VARIABLE.. => Ok(Item::Variable(usize::from(token - FIRST_VARIABLE))),
        _ => Operator::from_repr(token)
            .map(Item::Operator)
            .ok_or(LineError::UnknownOperand(token)),
    }
}

/// The line that is stored for text that failed the syntax check, or `None` if it is too long.
pub fn refused(number: u16, text: &[u8]) -> Option<Vec<u8>> {
    let length = usize::from(FIRST_STATEMENT + BEFORE_OPERANDS) + text.len() + 1;
    let length = u8::try_from(length).ok()?;
    let mut line = number.to_le_bytes().to_vec();
    // The line's length is also the offset of the end of its one statement.
    line.extend([length, length, Statement::SyntaxError as u8]);
    line.extend(text);
    line.push(END_OF_LINE);
    Some(line)
}
