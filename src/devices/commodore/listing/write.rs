//! Writes a program as a listing in petcat's style.
//!
//! A byte is written as `{$xx}` wherever its ordinary spelling would be read back as something
//! else. That happens only in lines that could not have been typed.

use super::names::petcat_name;
use super::style::Style;
use crate::common::text::COMMENT_MARK;
use crate::devices::commodore::basic::lines::{self, Line};
use crate::devices::commodore::basic::token::{self, Cruncher, TextKind, keyword};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::petscii::{PI, SHIFTED, SPACE};

/// DIRECTORY. Nothing further on can change how text is crunched.
const LONGEST_KEYWORD: usize = 9;

/// A keyword's token, or one other byte.
struct Unit<'a> {
    bytes: &'a [u8],
    kind: TextKind,
    keyword: Option<&'static str>,
}

/// Returns a listing of a program's whole lines. See [`super::losses`] for what it cannot hold.
pub fn write(program: &[u8], mode: Mode) -> String {
    let (lines, _) = lines::split(program);
    let style = style_for(&lines, mode);
    let mut text = header(&style) + "\n";
    for line in lines {
        text += &format!("{:5} {}\n", line.number, spell(line.bytes, &style));
    }
    text
}

/// A program for both modes is listed as a C128's, so that its BASIC 7.0 words can be read.
pub fn style_for(lines: &[Line], mode: Mode) -> Style {
    let is_basic_7 = |unit: &Unit| unit.keyword.is_some() && unit.bytes[0] > token::GO;
    let uses_basic_7 = |line: &Line| units(line.bytes, Mode::C128).iter().any(is_basic_7);
    if lines.iter().any(uses_basic_7) {
        return Style::petcat(Mode::C128);
    }
    Style::petcat(mode)
}

pub fn header(style: &Style) -> String {
    let address = style.dialect.program_start();
    format!("{COMMENT_MARK}program =={address:04x}==")
}

/// Spells a line's bytes as they must be written in a file of this style.
///
/// It works from right to left, because whether letters would be crunched depends on what follows.
pub fn spell(bytes: &[u8], style: &Style) -> String {
    let units = units(bytes, style.dialect);
    let mut spellings = Vec::new();
    // What the reader will crunch together with the unit: all up to the next brace.
    let mut following = Vec::new();
    for (index, unit) in units.iter().enumerate().rev() {
        let is_trimmed = index == 0 || (index + 1 == units.len() && !style.is_exact());
        let spelling = if unit.bytes == [SPACE] && is_trimmed {
            None
        } else if unit.kind == TextKind::Code {
            spell_code(unit, &mut following, style)
        } else {
            spell_text(unit.bytes[0], unit.kind, style)
        };
        if spelling.is_none() || unit.kind != TextKind::Code {
            following.clear();
        }
        spellings.push(spelling.unwrap_or_else(|| in_hex(unit.bytes)));
    }
    spellings.reverse();
    spellings.concat()
}

fn units(bytes: &[u8], dialect: Mode) -> Vec<Unit<'_>> {
    let mut units = Vec::new();
    let mut kind = TextKind::Code;
    let mut rest = bytes;
    while let Some(&first) = rest.first() {
        let found = keyword(rest, dialect).filter(|_| kind == TextKind::Code);
        let (bytes, after) = rest.split_at(found.map_or(1, |(_, length)| length));
        units.push(Unit {
            bytes,
            kind,
            keyword: found.map(|(spelling, _)| spelling),
        });
        kind = kind.after(first);
        rest = after;
    }
    units
}

/// Puts a unit's text before what follows it, and returns the text if it crunches back to the unit.
fn spell_code(unit: &Unit, following: &mut Vec<u8>, style: &Style) -> Option<String> {
    let text = match (unit.keyword, unit.bytes[0]) {
        (Some(keyword), _) => keyword.to_owned(),
        (None, byte @ (SPACE..=b'_' | PI)) => plain_character(byte).to_string(),
        _ => return None,
    };
    following.splice(
        ..0,
        unit.keyword
            .map_or(unit.bytes, str::as_bytes)
            .iter()
            .copied(),
    );
    following.truncate(LONGEST_KEYWORD);
    let mut cruncher = Cruncher::new(style.dialect);
    let taken = cruncher.take(following);
    if taken != text.len() || cruncher.stored() != unit.bytes {
        return None;
    }
    if style.has_capital_keywords {
        return Some(text);
    }
    Some(text.to_ascii_lowercase())
}

fn spell_text(byte: u8, kind: TextKind, style: &Style) -> Option<String> {
    let has_both_cases = style.shifts_capitals_in(kind);
    // Outside quotes a small letter changes nothing, so it can match the keywords.
    let is_unquoted = matches!(kind, TextKind::Data | TextKind::Remark);
    let is_in_small_letters = has_both_cases || (is_unquoted && !style.has_capital_keywords);
    let unshifted = byte & !SHIFTED;
    let character = match byte {
        b'A'..=b'Z' if is_in_small_letters => char::from(byte.to_ascii_lowercase()),
        SPACE..=b'_' | PI => plain_character(byte),
        _ if unshifted.is_ascii_uppercase() && has_both_cases => char::from(unshifted),
        _ if kind.keeps_everything() => return Some(format!("{{{}}}", petcat_name(byte)?)),
        _ => return None,
    };
    Some(character.to_string())
}

fn plain_character(byte: u8) -> char {
    if byte == PI { '~' } else { char::from(byte) }
}

fn in_hex(bytes: &[u8]) -> String {
    bytes
        .iter()
        .map(|byte| format!("{{${byte:02x}}}"))
        .collect()
}
