//! Reads pasted text a line at a time, into the ATASCII that types it.
//!
//! Unlike a file it may have commands between its program lines, and one bad line does not spoil
//! the others.

use super::error::ListingError;
use super::line::{type_answer, type_row};
use super::notation::Notation;
use super::rows::{Kind, Row, rows};
use super::strings::Typed;
use crate::common::text::{TYPOGRAPHY_WARNING, split_number};
use crate::devices::atari::language::names::Names;
use crate::devices::atari::language::syntax::{self, COMMAND_LINE, Entry};
use crate::devices::typing::{PastedLine, TypedText};

/// A line that is longer than this cannot be made to fit, so no time is spent on it.
const LONGEST_TO_ABBREVIATE: usize = 400;

pub fn notation_of(text: &str) -> Notation {
    let rows: Vec<Row> = rows(text).collect();
    Notation::of_text(&rows)
}

/// Reads a line for the READY prompt. Returns nothing for a comment. Unless it `starts_line`, it
/// goes on from something that has been typed already.
pub fn read_line(
    line: PastedLine,
    starts_line: bool,
    notation: Notation,
) -> Result<Option<TypedText>, ListingError> {
    let is_whole = starts_line && line.is_entered();
    if is_whole && rows(line.text).all(|row| row.kind == Kind::Comment) {
        return Ok(None);
    }
    let (typed, warnings) = type_row(line.text, notation)?;
    let mut codes = codes_of(&typed)?;
    let text = line.plain_text();
    // The spaces around part of a line matter.
    if !starts_line {
        codes.splice(..0, vec![b' '; text.len() - text.trim_start().len()]);
    }
    if !line.is_entered() {
        let words = text.trim_start();
        codes.extend(vec![b' '; words.len() - words.trim_end().len()]);
    }

    let (digits, statements) = split_number(text.trim());
    let number = digits.parse().ok().filter(|&number| number < COMMAND_LINE);
    let mut losses = warnings.into_iter();
    Ok(Some(TypedText {
        codes,
        is_basic: is_whole,
        loss: losses.find(|warning| warning != TYPOGRAPHY_WARNING),
        program_line: number.filter(|_| is_whole && !statements.is_empty()),
    }))
}

/// Reads text that is not BASIC, and so keeps its small letters.
pub fn read_answer(text: &str, notation: Notation) -> Result<TypedText, ListingError> {
    let typed = type_answer(text, notation)?;
    codes_of(&typed).map(TypedText::answer)
}

fn codes_of(typed: &Typed) -> Result<Vec<u8>, ListingError> {
    let text = typed.text();
    match (0..text.len()).find_map(|index| typed.hidden_at(index)) {
        Some(code) => Err(ListingError::NotTypable(code)),
        None => Ok(text.to_vec()),
    }
}

/// Shortens a line until it fits, as owners did with one that was too long for the editor: `POK.`
/// for POKE, and no spaces. A change counts only if BASIC would still store the same line.
pub fn abbreviated(mut line: Vec<u8>, room: usize) -> Vec<u8> {
    let Some(stored) = tokens_of(&line).filter(|_| line.len() <= LONGEST_TO_ABBREVIATE) else {
        return line;
    };
    let mut start = 0;
    while start < line.len() && line.len() > room {
        let mut shorter = shorter_at(&line, start).into_iter();
        match shorter.find(|shorter| tokens_of(shorter).as_ref() == Some(&stored)) {
            Some(shorter) => line = shorter,
            None => start += 1,
        }
    }
    line
}

/// The line without the space at `start`, or with each short form of the word that starts there.
fn shorter_at(line: &[u8], start: usize) -> Vec<Vec<u8>> {
    let (before, rest) = line.split_at(start);
    if let Some(after) = rest.strip_prefix(b" ") {
        return vec![[before, after].concat()];
    }
    if before.last().is_some_and(u8::is_ascii_uppercase) {
        return Vec::new();
    }
    let (word, after) = rest.split_at(rest.iter().take_while(|c| c.is_ascii_uppercase()).count());
    (1..word.len().saturating_sub(1))
        .map(|kept| [before, &word[..kept], b".", after].concat())
        .collect()
}

fn tokens_of(line: &[u8]) -> Option<Vec<u8>> {
    match syntax::tokenise(line, &mut Names::default()) {
        Ok(Entry::Line(tokens)) => Some(tokens),
        _ => None,
    }
}
