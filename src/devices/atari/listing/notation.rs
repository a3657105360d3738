//! How a file writes the characters that ASCII lacks. It is worked out once, from the whole file.
//!
//! Braces, Unicode's graphics and private-use characters cannot be mistaken, and are always read. A
//! backslash and a backquote are also characters of the Atari's, so they are marks only in a file
//! that uses them as nothing else.

use super::file::Form;
use super::names::{code_of_graphic, code_of_private};
use super::rows::{Kind, Row};
use super::scanner::{Place, places};
use crate::common::text::Warnings;

pub const BACKQUOTE: char = '`';
pub const BACKSLASH: char = '\\';

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    /// Every byte stands for itself, and nothing is tidied.
    Atascii,
    Raw,
    #[default]
    Braces,
    /// A backquote makes the next character inverse.
    Unicode,
    PrivateUse,
    /// `\A0` is a code, and `\\` a backslash.
    Hex,
}

/// The first line of the file that has each sign, outside its code.
#[derive(Default)]
struct Evidence {
    graphic: Option<usize>,
    private_use: Option<usize>,
    hex_code: Option<usize>,
    lone_backslash: Option<usize>,
    backquote: Option<usize>,
    /// One before something that would not be written so if it were inverse.
    lone_backquote: Option<usize>,
}

impl Notation {
    pub fn of(form: &Form, rows: &[Row], warnings: &mut Warnings) -> Self {
        match form {
            Form::Atascii => return Self::Atascii,
            Form::Raw(_) => return Self::Raw,
            Form::Text(_) => {}
        }
        let evidence = Evidence::of(rows);
        let notation = evidence.notation();
        evidence.warn_of_guesses(notation, warnings);
        notation
    }

    /// For text that is not from a file.
    pub fn of_text(rows: &[Row]) -> Self {
        Evidence::of(rows).notation()
    }
}

impl Evidence {
    fn of(rows: &[Row]) -> Self {
        let mut evidence = Self::default();
        for row in rows.iter().filter(|row| row.kind == Kind::Program) {
            evidence.add(row);
        }
        evidence
    }

    fn add(&mut self, row: &Row) {
        let mut is_escaped = false;
        for (index, character, place) in places(row.written) {
            if place == Place::Code || is_escaped {
                is_escaped = false;
                continue;
            }
            let after = &row.written[index + character.len_utf8()..];
            let sign = match character {
                BACKSLASH if hex_code(after).is_some() => &mut self.hex_code,
                BACKSLASH if after.starts_with(BACKSLASH) => {
                    is_escaped = true;
                    continue;
                }
                BACKSLASH if place != Place::Remark => &mut self.lone_backslash,
                BACKQUOTE if after.is_empty() || after.starts_with(['"', ' ', BACKQUOTE]) => {
                    &mut self.lone_backquote
                }
                BACKQUOTE => &mut self.backquote,
                _ if character.is_ascii() => continue,
                _ if code_of_graphic(character).is_some() => &mut self.graphic,
                _ if code_of_private(character).is_some() => &mut self.private_use,
                _ => continue,
            };
            sign.get_or_insert(row.line);
        }
    }

    fn notation(&self) -> Notation {
        if self.graphic.is_some() {
            Notation::Unicode
        } else if self.private_use.is_some() {
            Notation::PrivateUse
        } else if self.hex_code.is_some() && self.lone_backslash.is_none() {
            Notation::Hex
        } else if self.backquote.is_some() && self.lone_backquote.is_none() {
            Notation::Unicode
        } else {
            Notation::Braces
        }
    }

    /// A notation is on many lines, so it is reported only where it is first used.
    fn warn_of_guesses(&self, notation: Notation, warnings: &mut Warnings) {
        if self.graphic.is_some() || self.private_use.is_some() {
            return;
        }
        if let Some(line) = self.hex_code {
            let message = match self.lone_backslash {
                None => "a \\ and two hexadecimal digits are read as one character, here and \
                         below; for a backslash itself, write {92}"
                    .to_owned(),
                Some(other) => format!(
                    "a \\ and two hexadecimal digits are kept as three characters, because line \
                     {other} of the file has a \\ by itself; if they are codes, write that one as \\\\"
                ),
            };
            warnings.at_line(line, message);
        }
        if let Some(line) = self.backquote {
            let message = if notation == Notation::Unicode {
                "a ` is read as making the next character inverse, here and below; for a diamond, \
                 write {.}"
            } else {
                "a ` is read as a diamond, here and below; for inverse characters, write \
                 {INVERSE TEXT}"
            };
            warnings.at_line(line, message);
        }
    }
}

/// The code of the two hexadecimal digits, in capitals, that the text starts with.
pub fn hex_code(text: &str) -> Option<u8> {
    let digits = text.get(..2)?;
    let is_digit = |digit: u8| matches!(digit, b'0'..=b'9' | b'A'..=b'F');
    u8::from_str_radix(digits, 16)
        .ok()
        .filter(|_| digits.bytes().all(is_digit))
}
