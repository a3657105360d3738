//! The reserved keys as text: a title such as `RESERVED "NAME"`, and then a line such as `A:LOG`
//! for each key.

use super::error::ListingError;
use super::line::{in_capitals, read_tokens, split_comment};
use super::notation;
use super::write::spell;
use crate::common::text::{AtLine, Warnings};
use crate::devices::pc1211::keyboard::is_reservable;
use crate::devices::pc1211::reserve::ReservedKeys;

const TITLE: &str = "RESERVED";

#[derive(Debug, Default)]
pub struct KeyListing {
    pub name: Option<String>,
    pub keys: ReservedKeys,
}

impl KeyListing {
    /// Whether the text starts with the title, and has no program line.
    pub fn is_in(text: &str) -> bool {
        let mut lines = lines_of(text).map(|(_, code)| code);
        let is_numbered = |code: String| code.starts_with(|c: char| c.is_ascii_digit());
        lines.next().is_some_and(|first| is_title(&first)) && !lines.any(is_numbered)
    }

    pub fn read(text: &str, warnings: &mut Warnings) -> Result<Self, AtLine<ListingError>> {
        let mut lines = lines_of(text);
        let (_, title) = lines.next().unwrap_or_default();
        let mut listing = Self {
            name: title.split('"').nth(1).map(str::to_owned),
            keys: ReservedKeys::default(),
        };
        for (line, code) in lines {
            let at_line = |error| AtLine { line, error };
            let (key, text) = split_key(&code).ok_or(at_line(ListingError::NoKey))?;
            if !listing.keys.text(key).is_empty() {
                warnings.at_line(line, "this text replaces an earlier one for the same key");
            }
            let tokens = read_tokens(text).map_err(at_line)?;
            let stored = listing.keys.store(key, tokens);
            stored.map_err(|_| at_line(ListingError::ReserveFull))?;
        }
        Ok(listing)
    }

    pub fn write(&self) -> String {
        let name = self.name.as_deref().unwrap_or_default();
        let mut text = format!("{TITLE} \"{name}\"\n");
        for (key, tokens) in self.keys.texts() {
            text += &format!("{key}:{}\n", spell(tokens));
        }
        notation::encode_special_characters(text)
    }
}

/// The lines that have more than a comment, in capitals, each with its place in the file.
fn lines_of(text: &str) -> impl Iterator<Item = (usize, String)> {
    let lines = text.lines().map(|line| in_capitals(split_comment(line).0));
    (1..).zip(lines).filter(|(_, code)| !code.is_empty())
}

fn is_title(code: &str) -> bool {
    let name = code.strip_prefix(TITLE).map(str::trim_start);
    name.is_some_and(|name| name.is_empty() || name.starts_with('"'))
}

/// The space key is written as a space, which has been trimmed, or as SPC.
fn split_key(code: &str) -> Option<(char, &str)> {
    let (name, text) = code.split_once(':')?;
    let key = match name.trim_end() {
        "" | "SPC" => ' ',
        name => name.parse().ok()?,
    };
    is_reservable(key).then_some((key, text))
}
