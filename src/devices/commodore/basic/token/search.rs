//! Finds the keyword for a token, and the token for a keyword.

use super::table::{
    FUNCTION_PREFIX, STATEMENT_PREFIX, Table, VERSION_2, VERSION_7, extra_function, extra_statement,
};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::petscii::SHIFTED;

/// A keyword found in typed text.
pub struct Match {
    pub prefix: Option<u8>,
    pub token: u8,
    /// How many characters of the text it takes.
    pub length: usize,
}

/// Each table with its prefix. BASIC 7.0 tries its two-byte tokens first, which is why DOPEN is not
/// DO and PEN, and why P SHIFT-O is POT there and not POKE.
fn tables(mode: Mode) -> &'static [(Option<u8>, Table)] {
    match mode {
        Mode::C64 => &[(None, VERSION_2)],
        Mode::C128 => &[
            (Some(STATEMENT_PREFIX), extra_statement::ALL),
            (Some(FUNCTION_PREFIX), extra_function::ALL),
            (None, VERSION_2),
            (None, VERSION_7),
        ],
    }
}

/// Returns the keyword whose token starts these bytes, and how many bytes the token takes.
pub fn keyword(bytes: &[u8], mode: Mode) -> Option<(&'static str, usize)> {
    tables(mode).iter().find_map(|&(prefix, table)| {
        let prefix = prefix.as_slice();
        let wanted = *bytes.strip_prefix(prefix)?.first()?;
        let (_, spelling) = table.iter().find(|&&(token, _)| token == wanted)?;
        Some((*spelling, prefix.len() + 1))
    })
}

/// Returns the first keyword, in the firmware's order, that this PETSCII text starts with.
pub fn first_match(text: &[u8], mode: Mode) -> Option<Match> {
    if !may_start_keyword(*text.first()?) {
        return None;
    }
    tables(mode).iter().find_map(|&(prefix, table)| {
        table.iter().find_map(|&(token, spelling)| {
            let length = typed_length(text, spelling.as_bytes())?;
            Some(Match {
                prefix,
                token,
                length,
            })
        })
    })
}

/// Spares a search of the tables at each digit, space and bracket.
fn may_start_keyword(character: u8) -> bool {
    matches!(
        character,
        b'A'..=b'Z' | b'+' | b'-' | b'*' | b'/' | b'^' | b'>' | b'=' | b'<'
    )
}

/// How many characters at the start of the text spell this keyword, in full or abbreviated.
fn typed_length(text: &[u8], spelling: &[u8]) -> Option<usize> {
    for (index, &wanted) in spelling.iter().enumerate() {
        let typed = *text.get(index)?;
        if typed != wanted {
            let is_inside = index > 0 && index + 1 < spelling.len();
            let is_abbreviation = is_inside && typed == wanted | SHIFTED;
            return is_abbreviation.then_some(index + 1);
        }
    }
    Some(spelling.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_keyword_is_ruled_out_by_its_first_character() {
        for (_, table) in tables(Mode::C128) {
            for (_, spelling) in *table {
                assert!(may_start_keyword(spelling.as_bytes()[0]), "{spelling}");
            }
        }
    }
}
