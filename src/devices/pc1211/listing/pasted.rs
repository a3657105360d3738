//! Reads pasted text a line at a time, into the characters that type it.

use super::error::ListingError;
use super::line;
use crate::common::text::split_number;
use crate::devices::pc1211::basic::token::Keyword;

#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    Comment,
    /// A program line, or LIST.
    ForProMode,
    /// A calculation, or a command that runs the program.
    ForRunMode,
    ForEitherMode,
    /// An empty line, an answer, or the rest of something that has been typed.
    Other,
}

pub struct TypedText {
    pub text: String,
    pub kind: LineKind,
    pub loss: Option<String>,
}

/// Unless it `starts_line`, it is an answer or goes on from something that has been typed.
pub fn read_line(written: &str, starts_line: bool) -> Result<TypedText, ListingError> {
    let (code, comment) = line::split_comment(written);
    let is_comment = starts_line && !comment.is_empty() && !line::looks_quoted(comment);
    let code = line::in_capitals(if is_comment { code } else { written });
    let kind = match code.as_str() {
        "" if is_comment => LineKind::Comment,
        "" => LineKind::Other,
        _ if starts_line => kind_of(&code),
        _ => LineKind::Other,
    };

    let (code, replaced) = line::fit_to_keyboard(code)?;
    let (number, statements) = split_number(&code);
    let text = match kind {
        // The number is set apart, so that `10E1=2` does not start with an exponent.
        LineKind::ForProMode => number.to_owned() + &line::statements_as_typed(statements),
        _ => line::statements_as_typed(&code),
    };
    let loss = line::replacement_warning(&replaced);
    Ok(TypedText { text, kind, loss })
}

fn kind_of(code: &str) -> LineKind {
    let (number, rest) = split_number(code);
    let statements = rest.trim_start_matches([' ', ':']);
    let keyword = Keyword::split_from(statements).map(|(keyword, _)| keyword);
    if number.is_empty() {
        return match keyword {
            Some(Keyword::List) => LineKind::ForProMode,
            Some(Keyword::New | Keyword::Mem | Keyword::Csave | Keyword::Cload) => {
                LineKind::ForEitherMode
            }
            _ => LineKind::ForRunMode,
        };
    }
    let is_assignment = statements.starts_with(char::is_alphabetic) && statements.contains('=');
    if keyword.is_some() || is_assignment || statements.starts_with('"') {
        LineKind::ForProMode
    } else if statements.is_empty() {
        // Under PRO it deletes a line.
        LineKind::ForEitherMode
    } else {
        LineKind::ForRunMode
    }
}
