//! Makes TOML again of a settings file whose quotes or spaces an editor has changed.

use toml::de::DeTable;

use crate::common::text::{Warnings, plain, plain_character};

/// Returns valid TOML as it is. Otherwise the lines that are not TOML are made plain, up to their
/// comments. So `"“"` stays a key's name, and `“h”` becomes one.
pub fn repaired(text: &str, warnings: &mut Warnings) -> String {
    if is_toml(text) {
        return text.to_owned();
    }
    let mut result = String::new();
    for (line, content) in (1..).zip(text.split_inclusive('\n')) {
        let (setting, comment) = content.split_at(comment_start(content));
        let plain_setting = plain(setting);
        if plain_setting == setting || is_toml(content) {
            result += content;
            continue;
        }
        let message = "curly quotes, long dashes and odd spaces are not TOML, and are read as plain \
                       ones here";
        warnings.at_line(line, message);
        result += &plain_setting;
        result += comment;
    }
    result
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

/// The offset of the first `#` outside quotes of any kind, or else the length of the line.
fn comment_start(line: &str) -> usize {
    let mut open_quote = None;
    let mut characters = line.char_indices();
    while let Some((offset, character)) = characters.next() {
        match (open_quote, plain_character(character)) {
            (None, Some('#')) => return offset,
            (None, Some(quote @ ('"' | '\''))) => open_quote = Some(quote),
            (Some('"'), Some('\\')) => {
                // What is escaped cannot close the quote.
                characters.next();
            }
            (Some(open), Some(quote)) if quote == open => open_quote = None,
            _ => {}
        }
    }
    line.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_not_toml_is_changed_and_reported() {
        let text = "# “Mine” – all\na = \"“\"\nb\u{A0}= [“#”, ‘x’] # it’s “b”\n";
        let mut warnings = Warnings::default();
        assert_eq!(
            repaired(text, &mut warnings),
            "# “Mine” – all\na = \"“\"\nb = [\"#\", 'x'] # it’s “b”\n"
        );
        assert_eq!(warnings.lines(), [3]);
    }
}
