//! Writes a program as a listing.

use super::file::{Form, ListingFile, character_of};
use super::names::{INVERSE_MARK, graphic_of, name_of, private_of};
use super::notation::{BACKQUOTE, Notation, hex_code};
use super::strings::Typed;
use crate::common::text::Warnings;
use crate::devices::atari::atascii::{CLEAR, DIAMOND, END_OF_LINE, INVERSE, SPADE};
use crate::devices::atari::language::lister::list_line;
use crate::devices::atari::language::names::Names;
use crate::devices::atari::language::program::Tokenised;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// As LIST writes it to a disk. A quote or a line end that was poked into a string spoils it.
    Atascii,
    /// Plain text for a PC, with braces for whatever ASCII lacks.
    Text,
}

impl Style {
    pub fn of(listing: &[u8]) -> Self {
        match ListingFile::decode(listing, &mut Warnings::default()).form {
            Form::Atascii => Self::Atascii,
            Form::Raw(_) | Form::Text(_) => Self::Text,
        }
    }
}

pub fn write(program: &Tokenised, style: Style) -> Vec<u8> {
    let names = program.names();
    let mut bytes = Vec::new();
    for line in program.each_line() {
        match style {
            Style::Atascii => {
                bytes.extend(list_line(line, &names));
                bytes.push(END_OF_LINE);
            }
            Style::Text => {
                bytes.extend(spell(line, &names, Notation::Braces).bytes());
                bytes.push(b'\n');
            }
        }
    }
    bytes
}

/// A whole line, with its number. Braces serve for whatever the notation has no way to write.
pub fn spell(line: &[u8], names: &Names, notation: Notation) -> String {
    if notation == Notation::Atascii {
        return list_line(line, names)
            .into_iter()
            .map(character_of)
            .collect();
    }
    let typed = Typed::listed(line, names);
    let text = without_last_space(typed.text(), line);
    let kept = kept_length(text);
    let mut row = String::new();
    let mut index = 0;
    while index < text.len() {
        let (piece, length) = match typed.hidden_at(index) {
            Some(code) => (format!("{{{code}}}"), 1),
            None if index >= kept => in_braces(&text[index..]),
            None => first_piece(&text[index..], notation),
        };
        row += &piece;
        index += length;
    }
    row
}

/// How much of the text comes before the spaces at its end, which the reader would drop.
fn kept_length(text: &[u8]) -> usize {
    text.iter()
        .rposition(|&code| code != b' ')
        .map_or(0, |last| last + 1)
}

/// LIST puts a space after a statement's name even if nothing follows it.
fn without_last_space<'a>(text: &'a [u8], line: &[u8]) -> &'a [u8] {
    if line.ends_with(&[b' ', END_OF_LINE]) {
        return text;
    }
    &text[..kept_length(text)]
}

/// Spells the start of the text, and returns how many characters that took.
fn first_piece(text: &[u8], notation: Notation) -> (String, usize) {
    let code = text[0];
    let starts_hex_code = || {
        str::from_utf8(&text[1..text.len().min(3)])
            .ok()
            .and_then(hex_code)
    };
    let piece = match (code, notation) {
        (b'\\', Notation::Hex) => Some(r"\\".to_owned()),
        (b'\\', _) if starts_hex_code().is_some() => None,
        _ if is_ascii_too(code) => Some(char::from(code).to_string()),
        (_, Notation::Hex) => Some(format!("\\{code:02X}")),
        (_, Notation::PrivateUse) => Some(private_of(code).to_string()),
        (_, Notation::Unicode) => in_unicode(code),
        (b'\n' | b'\r' | b'\t' | SPADE, _) => None,
        (_, Notation::Raw) => Some(character_of(code).to_string()),
        _ => None,
    };
    piece.map_or_else(|| in_braces(text), |piece| (piece, 1))
}

fn is_ascii_too(code: u8) -> bool {
    matches!(code, b' '..CLEAR) && code != DIAMOND && code != SPADE
}

fn in_unicode(code: u8) -> Option<String> {
    if let Some(graphic) = graphic_of(code) {
        return Some(graphic.to_string());
    }
    let plain = code & !INVERSE;
    let character = match plain {
        b'"' => return None,
        _ if is_ascii_too(plain) => char::from(plain),
        _ => graphic_of(plain)?,
    };
    Some(format!("{BACKQUOTE}{character}"))
}

fn in_braces(text: &[u8]) -> (String, usize) {
    let is_inverse_text = |code: &&u8| {
        let plain = **code ^ INVERSE;
        is_ascii_too(plain) && !matches!(plain, b'"' | b'\\')
    };
    let inverse = text.iter().take_while(is_inverse_text);
    let inverse: String = inverse.map(|code| char::from(code ^ INVERSE)).collect();
    if !inverse.is_empty() {
        return (format!("{{{INVERSE_MARK}{inverse}}}"), inverse.len());
    }
    let code = text[0];
    let count = text.iter().take_while(|&&next| next == code).count();
    let piece = match (name_of(code), count) {
        (Some(name), 1) => format!("{{{name}}}"),
        (Some(name), _) if code == b' ' => format!("{{{count} {name}S}}"),
        (Some(name), _) => format!("{{{count} {name}}}"),
        (None, 1) => format!("{{{code}}}"),
        (None, _) => format!("{{{code}*{count}}}"),
    };
    (piece, count)
}
