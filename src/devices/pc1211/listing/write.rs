//! Writing tokens as text that reads back as the same tokens.
//!
//! Memory holds no spaces, so the variables `T` and `O` side by side would read back as the keyword
//! TO. A space is written wherever that could happen.

use super::merged::{MERGE_MARK, needs_marks};
use super::notation::{self, SQUARE_ROOT, is_digit};
use super::title::Opening;
use crate::devices::pc1211::basic::token::{Keyword, QUOTE, Token};
use crate::devices::pc1211::basic::{LineId, Program};

/// Returns the program as a listing file.
pub fn write(program: &Program) -> String {
    let has_marks = needs_marks(program);
    let mut listing = String::new();
    let mut part = 0;
    for (id, _) in program.lines() {
        if has_marks && id.part != part {
            listing += MERGE_MARK;
            listing.push('\n');
        }
        part = id.part;
        listing += &write_line(program, id);
        listing.push('\n');
    }
    listing
}

/// Returns one line of a listing, with no line end.
pub fn write_line(program: &Program, id: LineId) -> String {
    let number = id.number;
    let mut statements = spell(program.line(id));
    // Editors strip spaces from the ends of lines, so an open quote that ends in one is closed.
    if statements.ends_with(' ') {
        statements.push('"');
    }
    let mut line = format!("{number} {statements}");
    // A first line that is no statement would look like a title, but for a colon.
    if program.first_line() == Some(id) && Opening::of(&line) != Opening::ProgramLine {
        line = format!("{number}:{statements}");
    }
    notation::encode_special_characters(line)
}

/// Returns text from which `tokenise` makes exactly these tokens again, provided that it made them
/// in the first place.
pub fn spell(tokens: &[Token]) -> String {
    // Whether a character needs a space after it depends on the text that follows, so this works
    // from the end.
    let mut text = String::new();
    let quote_count = tokens.iter().filter(|&&token| token == QUOTE).count();
    let mut in_quotes = quote_count % 2 == 1;
    for &token in tokens.iter().rev() {
        if !text.is_empty() && !in_quotes && needs_space(token, &text) {
            text.insert(0, ' ');
        }
        match token {
            Token::Char(character) => text.insert(0, character),
            Token::Keyword(keyword) => text.insert_str(0, keyword.spelling()),
        }
        if token == QUOTE {
            in_quotes = !in_quotes;
        }
    }
    text
}

/// Whether a space goes between a token and the text that follows it outside quotes.
fn needs_space(token: Token, following: &str) -> bool {
    match token {
        Token::Keyword(keyword) => keyword.is_word(),
        Token::Char(character) => {
            // The second kind of space is only for the human reader.
            would_merge(character, following) || ends_operand(character) && starts_word(following)
        }
    }
}

/// Whether the character and the text after it would be read as a keyword, as √ or as a number with
/// an exponent.
fn would_merge(character: char, following: &str) -> bool {
    let joined = format!("{character}{following}");
    let makes_word = Keyword::split_from(&joined).is_some() || joined.starts_with(SQUARE_ROOT);
    let makes_exponent = is_digit(character) && notation::mark_exponents(&joined) != joined;
    makes_word || makes_exponent
}

fn ends_operand(character: char) -> bool {
    matches!(character, 'A'..='Z' | '0'..='9' | '"' | ')' | '$')
}

fn starts_word(text: &str) -> bool {
    Keyword::split_from(text).is_some_and(|(keyword, _)| keyword.is_word())
}
