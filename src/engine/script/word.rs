//! Splits a script into words, and passes over its comments.
//!
//! The text is as the user wrote it. Curly quotes delimit as straight ones do, but what is between
//! them is left alone, because it may be a file name or a save.

use crate::common::text::{plain, plain_character};

/// The steps whose argument is kept character for character.
const VERBATIM_VERBS: [&str; 2] = ["shot", "restore"];

/// A step as it is written: something bare, something in quotes, or `verb:` and either of those.
pub struct Word {
    pub verb: Option<String>,
    /// It has been made plain, unless it is a file name or a save.
    pub text: String,
    pub is_quoted: bool,
    /// In bytes, with any quotes.
    pub length: usize,
}

impl Word {
    /// Reads the word at the start of `script`. Returns `None` if it has a quote that is not closed.
    pub fn read(script: &str) -> Option<Self> {
        let ends_bare_part = |c: char| c.is_whitespace() || c == '#' || is_quote(c);
        let (bare, rest) = script.split_at(script.find(ends_bare_part).unwrap_or(script.len()));
        let (verb, argument) = match bare.split_once(':') {
            Some((verb, argument)) => (Some(plain(verb)), argument),
            None => (None, bare),
        };
        let is_verbatim = verb.as_deref().is_some_and(takes_verbatim_text);

        let is_quoted = argument.chars().all(is_invisible) && rest.starts_with(is_quote);
        let (text, after) = match (is_quoted, is_verbatim) {
            (false, _) => (argument.to_owned(), rest),
            (true, false) => read_quoted(rest, is_quote)?,
            // Between straight quotes, a curly one is part of the name.
            (true, true) => {
                read_quoted(rest, |c| c == '"').or_else(|| read_quoted(rest, is_quote))?
            }
        };
        Some(Self {
            verb,
            text: if is_verbatim { text } else { plain(&text) },
            is_quoted,
            length: script.len() - after.len(),
        })
    }
}

/// Returns the offset of the first word, and how many lines end before it.
pub fn find_word(script: &str) -> Option<(usize, usize)> {
    let mut line_ends = 0;
    let mut in_comment = false;
    for (offset, character) in script.char_indices() {
        if character == '\n' {
            line_ends += 1;
            in_comment = false;
        } else if character == '#' {
            in_comment = true;
        } else if !in_comment && !character.is_whitespace() && !is_invisible(character) {
            return Some((offset, line_ends));
        }
    }
    None
}

fn takes_verbatim_text(verb: &str) -> bool {
    VERBATIM_VERBS
        .iter()
        .any(|verbatim| verbatim.eq_ignore_ascii_case(verb))
}

fn is_quote(character: char) -> bool {
    plain_character(character) == Some('"')
}

fn is_invisible(character: char) -> bool {
    plain_character(character).is_none()
}

/// Reads from an opening quote to its closing one, where two together stand for a quote. Returns
/// the text, and what follows it.
fn read_quoted(script: &str, is_quote: impl Fn(char) -> bool) -> Option<(String, &str)> {
    let mut rest = script.strip_prefix(&is_quote)?;
    let mut quoted = String::new();
    loop {
        let end = rest.find(|c| c == '\n' || is_quote(c))?;
        quoted.push_str(&rest[..end]);
        rest = rest[end..].strip_prefix(&is_quote)?;
        let Some(after_second_quote) = rest.strip_prefix(&is_quote) else {
            return Some((quoted, rest));
        };
        quoted.push('"');
        rest = after_second_quote;
    }
}
