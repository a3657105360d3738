//! Reads pasted text a line at a time, into the codes that type it.
//!
//! Unlike a file it may have commands between its program lines, and one bad line does not spoil
//! the others.

use super::case::Evidence;
use super::error::ListingError;
use super::line;
use super::pieces::{self, Piece};
use super::read::{self, Source};
use super::rows::{Kind, Row, rows};
use super::style::Style;
use crate::common::text::Warnings;
use crate::devices::commodore::basic::token::{Cruncher, TextKind, crunch};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::petscii::{SHIFTED, SPACE};
use crate::devices::typing::{PastedLine, TypedText};

/// The style of a text's program lines. `shows_small_letters` is whether the screen has them now.
pub fn style_of(text: &str, mode: Mode, shows_small_letters: bool) -> Style {
    let rows: Vec<Row> = text
        .lines()
        .filter_map(|written| rows(written).ok()?.pop())
        .collect();
    let sources: Vec<Source> = rows.iter().filter_map(Source::of).collect();
    settled_style(&rows, &sources, mode, shows_small_letters)
}

/// Where a file's reader warns that capitals in quotes may come out as graphics, the screen can
/// tell us whether they would.
fn settled_style(rows: &[Row], sources: &[Source], mode: Mode, shows_small_letters: bool) -> Style {
    let mut style = read::style_of(rows, sources, mode);
    let mut evidence = Evidence::default();
    for source in sources {
        if let Ok(crunched) = line::crunch(source.code, &style) {
            evidence.add(source.line, source.code, &crunched);
        }
    }
    let mut doubts = Warnings::default();
    evidence.settle(&mut style, read::has_braces(sources), &mut doubts);
    if doubts != Warnings::default() && !shows_small_letters {
        style.shifts_in_quotes = false;
    }
    style
}

/// Reads a line for the READY prompt. Returns nothing for a comment or a header. Unless it
/// `starts_line`, it goes on from something that has been typed already.
pub fn read_line(
    line: PastedLine,
    starts_line: bool,
    style: Option<Style>,
    mode: Mode,
    shows_small_letters: bool,
) -> Result<Option<TypedText>, ListingError> {
    let row = if starts_line && line.is_entered() {
        rows(line.text).map_err(|located| located.error)?.pop()
    } else {
        None
    };
    match (row.map(|row| row.kind), style) {
        (Some(Kind::Program { number, code }), Some(style)) => {
            read_program_line(number, &code, &style).map(Some)
        }
        (Some(Kind::Comment | Kind::Header { .. } | Kind::End | Kind::Frame), _) => Ok(None),
        _ => read_command(&line.plain_text(), mode, shows_small_letters).map(Some),
    }
}

fn read_program_line(number: u16, code: &str, style: &Style) -> Result<TypedText, ListingError> {
    let crunched = line::crunch(code, style)?;
    let mut codes = format!("{number} ").into_bytes();
    codes.extend(crunched.typed);
    Ok(TypedText {
        codes,
        is_basic: true,
        loss: crunched.losses.into_iter().next(),
        program_line: (!crunched.bytes.is_empty()).then_some(number),
    })
}

/// A command has a style of its own: RUN in capitals says nothing about the listing above it.
fn read_command(
    code: &str,
    mode: Mode,
    shows_small_letters: bool,
) -> Result<TypedText, ListingError> {
    let source = Source {
        line: 1,
        number: 0,
        code: code.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()),
    };
    let style = settled_style(&[], &[source], mode, shows_small_letters);
    let crunched = line::crunch(code, &style)?;
    let mut codes = crunched.typed;
    // More may be typed after it.
    codes.extend(vec![SPACE; code.len() - code.trim_end().len()]);
    Ok(TypedText {
        codes,
        is_basic: true,
        loss: crunched.losses.into_iter().next(),
        program_line: None,
    })
}

/// Reads text that is not BASIC. Its capitals are shifted only if that shows them as capitals.
pub fn read_answer(
    text: &str,
    mode: Mode,
    shows_small_letters: bool,
) -> Result<TypedText, ListingError> {
    let mut codes = Vec::new();
    for piece in pieces::split(text, &Style::petcat(mode))? {
        match piece {
            Piece::Text(text) if shows_small_letters => codes.extend(text),
            Piece::Text(text) => codes.extend(text.iter().map(|code| code & !SHIFTED)),
            Piece::Key(code) | Piece::Byte(code) => codes.push(code),
            Piece::Foreign(character) => return Err(ListingError::Character(character)),
        }
    }
    Ok(TypedText::answer(codes))
}

/// The same line in fewer characters, as owners typed one that was too long for the editor: `?`
/// for PRINT, `pO` for POKE, and no space after its number.
pub fn abbreviated(codes: &[u8], mode: Mode) -> Vec<u8> {
    let (number, mut rest) =
        codes.split_at(codes.iter().take_while(|c| c.is_ascii_digit()).count());
    let mut short = number.to_vec();
    if !number.is_empty() {
        rest = rest.strip_prefix(&[SPACE]).unwrap_or(rest);
    }
    let mut cruncher = Cruncher::new(mode);
    while !rest.is_empty() {
        let is_code = cruncher.kind() == TextKind::Code;
        let (word, after) = rest.split_at(cruncher.take(rest));
        if is_code {
            short.extend(shortest_spelling(word, mode));
        } else {
            short.extend(word);
        }
        rest = after;
    }
    short
}

fn shortest_spelling(word: &[u8], mode: Mode) -> Vec<u8> {
    let mut spellings = vec![b"?".to_vec()];
    for last in 1..word.len() {
        spellings.push([&word[..last], &[word[last] | SHIFTED]].concat());
    }
    spellings.retain(|spelling| spelling.len() < word.len());
    let means_the_same = |spelling: &Vec<u8>| crunch(spelling, mode) == crunch(word, mode);
    let shortest = spellings.into_iter().find(means_the_same);
    shortest.unwrap_or_else(|| word.to_vec())
}
