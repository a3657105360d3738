//! Tells the titles at the top of a listing from its first program line.

use super::line::{split_number, starts_with_keyword};
use crate::devices::pc1211::basic::LAST_LINE;
use crate::devices::pc1211::basic::token::Keyword;

/// No statement has so many letters in a row, unless it has a keyword, an `=` or a quote.
const SHORTEST_WORD: usize = 3;

/// What a line is, if no program line comes before it.
#[derive(Debug, PartialEq)]
pub enum Opening {
    Title,
    /// `21 QUESTIONS`: it could be typed and stored, but would be an error to run.
    TitleOrProgramLine,
    ProgramLine,
    /// A statement that has lost its number.
    Unnumbered,
}

impl Opening {
    /// `code` is in capitals, and has no comment.
    pub fn of(code: &str) -> Self {
        let (digits, rest) = split_number(code);
        if digits.is_empty() {
            // A row of `=` is an underline, and no assignment.
            let has_assignment = code.split(|c| c != '=').any(|signs| signs == "=");
            if has_assignment || starts_with_keyword(code) {
                return Self::Unnumbered;
            }
            return Self::Title;
        }

        let statements = rest.trim_start_matches([' ', ':']);
        if statements.contains(['=', '"']) || Keyword::split_from(statements).is_some() {
            return Self::ProgramLine;
        }
        let is_line_number = matches!(digits.parse(), Ok(1..=LAST_LINE));
        match rest.chars().next() {
            _ if !is_line_number => Self::Title,
            Some(' ') if has_word(statements) => Self::TitleOrProgramLine,
            Some(' ' | ':') | None => Self::ProgramLine,
            // The digits are part of a word or a date, as in `3D MAZE`.
            Some(_) => Self::Title,
        }
    }
}

fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_uppercase())
        .any(|letters| letters.len() >= SHORTEST_WORD)
}

/// The name in a title that starts with `PROGRAM` and has quotes.
pub fn name_in(title: &str) -> Option<&str> {
    title.strip_prefix("PROGRAM")?.split('"').nth(1)
}

/// Whether the title is just `PROGRAM "NAME"`, so that nothing in it is skipped.
pub fn is_only_name(title: &str) -> bool {
    let pieces: Vec<&str> = title.split('"').map(str::trim).collect();
    matches!(pieces[..], ["PROGRAM", _, ""])
}
