//! Undoes what word processors and web pages do to typed commands.

const BYTE_ORDER_MARK: char = '\u{FEFF}';
const ZERO_WIDTH_SPACE: char = '\u{200B}';
const SOFT_HYPHEN: char = '\u{AD}';

/// Straightens curly quotes, shortens dashes, turns odd spaces into ordinary ones, and drops
/// invisible characters.
pub fn plain(text: &str) -> String {
    text.chars().filter_map(plain_character).collect()
}

/// Returns the character that was probably typed, or `None` for an invisible one.
pub fn plain_character(character: char) -> Option<char> {
    match character {
        BYTE_ORDER_MARK | ZERO_WIDTH_SPACE | SOFT_HYPHEN => None,
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '−' | '–' => Some('-'),
        '\t' | '\n' => Some(character),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typography_is_undone_and_letters_are_left_alone() {
        assert_eq!(plain("1\u{A0}“É”\u{200B}–‘x’\t\n"), "1 \"É\"-'x'\t\n");
    }
}
