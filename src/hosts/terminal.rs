//! Standard output and standard error.
//!
//! File names and files may hold control characters, which a terminal would obey. All our text
//! passes through here, and they are spelt out on the way.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

/// Prints a line. A reader that has gone away, as `head` does, is no error.
pub fn print(text: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{}", escaped(text)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

/// Tells the user something on standard error. If that fails, there is nowhere left to say so.
pub fn warn(text: impl Display) {
    writeln!(io::stderr(), "bygone: {}", escaped(text)).ok();
}

pub fn warn_of_all(warnings: Vec<String>) {
    for warning in warnings {
        warn(warning);
    }
}

/// Whether the bytes of a file can be sent to a terminal as they are.
pub fn is_plain_text(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| !text.replace("\r\n", "\n").contains(is_command))
}

/// Whether a terminal would do more with this character than lay out text.
pub fn is_command(character: char) -> bool {
    character.is_control() && character != '\n' && character != '\t'
}

/// Spells control characters as JSON does, so that JSON keeps its value.
fn escaped(text: impl Display) -> String {
    let mut result = String::new();
    for character in text.to_string().chars() {
        if is_command(character) {
            result += &format!("\\u{:04x}", u32::from(character));
        } else {
            result.push(character);
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out_and_layout_is_kept() {
        assert_eq!(escaped("é\u{1B}[2J\r\n\t"), "é\\u001b[2J\\u000d\n\t");
    }

    #[test]
    fn json_keeps_its_value() {
        let value = serde_json::Value::from("\u{1B}\u{7F}\u{9B}");
        let printed = escaped(&value);
        assert!(printed.is_ascii());
        assert_eq!(printed.parse::<serde_json::Value>().unwrap(), value);
    }

    #[test]
    fn a_file_with_windows_line_ends_is_text_and_a_picture_is_not() {
        assert!(is_plain_text("10 PRINT π\r\n".as_bytes()));
        assert!(!is_plain_text(b"10 PRINT \x1B[2J"));
        assert!(!is_plain_text(b"\x89PNG\r\n"));
    }
}
