//! One line of a listing: its comment, its number and its tokens.

use super::error::ListingError;
use super::notation::{self, is_digit};
use crate::common::text::{excerpt, plain, plain_character, split_number};
use crate::devices::pc1211::basic::token::{self, Keyword, Token};
use crate::devices::pc1211::basic::{LineNumber, parse_line};

pub const COMMENT_MARK: char = '\'';
/// Takes the place of a character that the machine lacks, in a REM.
const STAND_IN: char = '?';
/// The letters that people and scanners take for 1 and 0.
const LIKE_DIGITS: [char; 3] = ['I', 'L', 'O'];

pub struct ProgramLine {
    pub number: LineNumber,
    pub tokens: Vec<Token>,
    /// The characters of its REM that have become [`STAND_IN`].
    pub replaced: String,
}

impl ProgramLine {
    /// Reads a line that has no comment.
    pub fn read(code: &str) -> Result<Self, ListingError> {
        let code = in_capitals(code);
        check_number(&code)?;
        let (code, replaced) = fit_to_keyboard(code)?;
        let (number, tokens) = parse_line(&as_typed(&code))?;
        Ok(Self {
            number,
            tokens,
            replaced,
        })
    }
}

/// Reads text in capitals that has no line number and no comment.
pub fn read_tokens(code: &str) -> Result<Vec<Token>, ListingError> {
    match code.chars().find(|&c| !token::is_on_keyboard(c)) {
        Some(foreign) => Err(ListingError::Character(foreign)),
        None => Ok(token::tokenise(&statements_as_typed(code))),
    }
}

/// Splits a line at the `'` that starts its comment. The comment is empty if there is none.
pub fn split_comment(line: &str) -> (&str, &str) {
    let mut marks = marks_outside_quotes(line).peekable();
    // In a REM it may be an apostrophe, so there it must stand between spaces.
    let in_remark = marks
        .peek()
        .is_some_and(|&first| has_remark(&in_capitals(&line[..first])));
    let may_be_title = !line.trim_start().starts_with(is_digit);
    let is_apostrophe = |offset: usize| {
        (in_remark && !stands_alone(line, offset))
            || (may_be_title && line[..offset].ends_with(char::is_alphabetic))
    };
    let start = marks.find(|&offset| !is_apostrophe(offset));
    line.split_at(start.unwrap_or(line.len()))
}

/// Whether a comment is more likely to be text in single quotes, as in `PRINT 'HELLO'`.
pub fn looks_quoted(comment: &str) -> bool {
    let comment = plain(comment);
    let inside = comment.strip_prefix(COMMENT_MARK).unwrap_or_default();
    !inside.starts_with(char::is_whitespace) && inside.contains(COMMENT_MARK)
}

fn marks_outside_quotes(line: &str) -> impl Iterator<Item = usize> {
    let mut in_quotes = false;
    line.char_indices().filter_map(move |(offset, character)| {
        let character = plain_character(character)?;
        if character == '"' {
            in_quotes = !in_quotes;
        }
        (character == COMMENT_MARK && !in_quotes).then_some(offset)
    })
}

fn stands_alone(line: &str, offset: usize) -> bool {
    let (before, from_mark) = line.split_at(offset);
    let after = from_mark.chars().nth(1);
    before.ends_with(char::is_whitespace) && after.is_none_or(char::is_whitespace)
}

/// The text in the machine's own characters, as far as it has them, and with no spaces around it.
pub fn in_capitals(text: &str) -> String {
    let text = plain(text).trim().to_ascii_uppercase().replace('\t', " ");
    notation::decode_special_characters(text)
}

/// Whether the first word of a text in capitals is a keyword, and no more.
pub fn starts_with_keyword(text: &str) -> bool {
    let first_word = text.split([' ', '"']).next().unwrap_or_default();
    matches!(Keyword::split_from(first_word), Some((_, "")))
}

/// Refuses `L0 PRINT` and `2O END`, which would otherwise be a title and line 2.
pub fn check_number(code: &str) -> Result<(), ListingError> {
    let Some((number, statements)) = code.split_once([' ', ':']) else {
        return Ok(());
    };
    // A letter by itself is more likely to be a word, as in `I PRINT POEMS`.
    let is_mistyped = number.len() > 1
        && number.contains(LIKE_DIGITS)
        && number
            .chars()
            .all(|c| is_digit(c) || LIKE_DIGITS.contains(&c));
    let statements = statements.trim_start();
    let is_statement = starts_with_keyword(statements)
        || statements.starts_with('"')
        || (statements.starts_with(char::is_alphabetic) && statements.contains('='));
    if is_mistyped && is_statement {
        return Err(ListingError::LetterInNumber(excerpt(number)));
    }
    Ok(())
}

fn has_remark(code: &str) -> bool {
    token::tokenise(code).contains(&Keyword::Rem.into())
}

/// Returns the line in characters that the keyboard has, and those that were replaced. Only a REM
/// can lose some without changing what the program does.
pub fn fit_to_keyboard(code: String) -> Result<(String, String), ListingError> {
    let first_foreign = code
        .char_indices()
        .find(|&(_, c)| !token::is_on_keyboard(c));
    let Some((offset, foreign)) = first_foreign else {
        return Ok((code, String::new()));
    };
    if !has_remark(&code[..offset]) {
        return Err(ListingError::Character(foreign));
    }

    let mut fitted = String::new();
    let mut replaced = String::new();
    for character in code.chars() {
        if token::is_on_keyboard(character) {
            fitted.push(character);
        } else {
            fitted.push(STAND_IN);
            replaced.push(character);
        }
    }
    Ok((fitted, replaced))
}

/// The line as it would be typed on the machine.
fn as_typed(code: &str) -> String {
    // The number is set apart first, so that `10E1=2` does not start with an exponent.
    let (number, statements) = split_number(code);
    format!("{number} {}", statements_as_typed(statements))
}

pub fn statements_as_typed(statements: &str) -> String {
    let mut typed = String::new();
    let mut in_quotes = false;
    for part in statements.split_inclusive('"') {
        if in_quotes {
            typed += part;
        } else {
            typed += &notation::decode_handwritten(part);
        }
        in_quotes = !in_quotes;
    }
    typed
}

/// The warning for characters of a REM that have become [`STAND_IN`], if there are any.
pub fn replacement_warning(replaced: &str) -> Option<String> {
    if replaced.is_empty() {
        return None;
    }
    let replaced = excerpt(replaced);
    Some(format!(
        "the PC-1211 has no {replaced:?}, so the REM has {STAND_IN} instead"
    ))
}
