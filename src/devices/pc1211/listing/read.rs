//! Reading a listing, however it was written.

use super::notation::{self, is_digit};
use crate::common::text::{AtLine, Warnings, plain};
use crate::devices::pc1211::basic::token::{self, Keyword};
use crate::devices::pc1211::basic::{Program, StoreError};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ListingError {
    #[error(transparent)]
    NotStored(#[from] StoreError),
    #[error(
        "the PC-1211 has no character {0:?}; it has capitals, digits and ! \" # $ % ¥ ? : , ; ( ) \
         * + - . / < = > ^ π √"
    )]
    Character(char),
    #[error("there is no numbered line in it, so it is not a BASIC listing")]
    Empty,
}

#[derive(Debug, Default)]
pub struct Listing {
    /// The name in a first line of the form `PROGRAM "NAME"`.
    pub name: Option<String>,
    pub program: Program,
}

impl Listing {
    /// Reads numbered lines. There may be blank lines, comments that start with `'`, and a title at
    /// the top.
    pub fn read(text: &str, warnings: &mut Warnings) -> Result<Self, AtLine<ListingError>> {
        let mut listing = Self::default();
        let mut title_line = None;
        let mut is_first = true;
        for (line, content) in (1..).zip(plain(text).lines()) {
            let content = content.trim_start();
            if content.is_empty() || content.starts_with('\'') {
                continue;
            }
            if is_first && is_title(content) {
                listing.name = name_in_title(content);
                title_line = Some(line);
                warnings.at_line(line, "this line is skipped as a title");
            } else if let Err(error) = listing.add_line(content) {
                return Err(AtLine { line, error });
            }
            is_first = false;
        }

        // A title and nothing else is more likely to be some other kind of file.
        if let Some(line) = title_line
            && listing.program.is_empty()
            && listing.name.is_none()
        {
            let error = ListingError::Empty;
            return Err(AtLine { line, error });
        }
        Ok(listing)
    }

    fn add_line(&mut self, line: &str) -> Result<(), ListingError> {
        self.program.enter(&as_typed(line)?)?;
        Ok(())
    }
}

/// Whether a first line is a heading, and not a statement that has lost its number.
fn is_title(line: &str) -> bool {
    let line = line.to_ascii_uppercase();
    let first_word = line.split([' ', '"']).next().unwrap_or_default();
    let is_keyword = matches!(Keyword::split_from(first_word), Some((_, "")));
    !line.starts_with(is_digit) && !line.contains('=') && !is_keyword
}

fn name_in_title(title: &str) -> Option<String> {
    let title = title.to_ascii_uppercase();
    let name = title.strip_prefix("PROGRAM")?.split('"').nth(1)?;
    Some(name.to_owned())
}

/// A line of a file as it would be typed on the machine.
fn as_typed(line: &str) -> Result<String, ListingError> {
    let line = line.trim_end().to_ascii_uppercase().replace('\t', " ");
    let line = notation::decode_special_characters(line);
    for character in line.chars() {
        if !token::is_on_keyboard(character) {
            return Err(ListingError::Character(character));
        }
    }

    // The number is set apart first, so that `10E1=2` does not start with an exponent.
    let digit_count = line.bytes().take_while(u8::is_ascii_digit).count();
    let (number, statements) = line.split_at(digit_count);
    let mut typed = format!("{number} ");
    let mut in_quotes = false;
    for part in statements.split_inclusive('"') {
        if in_quotes {
            typed += part;
        } else {
            typed += &notation::decode_handwritten(part);
        }
        in_quotes = !in_quotes;
    }
    Ok(typed)
}
