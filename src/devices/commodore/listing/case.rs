//! Guesses what the capitals in a listing's quotes mean, and reports a guess that may be wrong.

use super::line::CrunchedLine;
use super::style::{QuotedLetters, Style};
use crate::common::text::Warnings;
use crate::devices::commodore::basic::token::{CHR, POKE};
use crate::devices::commodore::petscii::SPACE;

/// The usual ways of choosing the lower-case set: a token, and the text after it.
const LOWER_CASE_SWITCHES: [(u8, &[u8]); 3] =
    [(CHR, b"(14)"), (POKE, b"53272,22"), (POKE, b"53272,23")];

/// What the lines of a file show of its use of case. Lines here are those of the file.
#[derive(Default)]
pub struct Evidence {
    letters: QuotedLetters,
    first_with_small: Option<usize>,
    first_with_doubtful_capital: Option<usize>,
    switches_to_lower_case: bool,
}

impl Evidence {
    pub fn add(&mut self, line: usize, code: &str, crunched: &CrunchedLine) {
        let letters = crunched.letters;
        self.letters.has_small |= letters.has_small;
        self.letters.has_capital |= letters.has_capital;
        if letters.has_small {
            self.first_with_small.get_or_insert(line);
        }
        if letters.has_capital && !tells_cases_apart(code) {
            self.first_with_doubtful_capital.get_or_insert(line);
        }
        self.switches_to_lower_case |= switches_to_lower_case(&crunched.bytes);
    }

    /// The tools that write a header or braces mean their capitals to be shifted, and so does a
    /// program that chooses the lower-case set. Someone who typed plain text may not.
    pub fn settle(&self, style: &mut Style, has_braces: bool, warnings: &mut Warnings) {
        style.settle_case(self.letters, has_braces);
        let is_meant = style.tool.is_some() || has_braces || self.switches_to_lower_case;
        if !is_meant
            && let Some(small) = self.first_with_small
            && let Some(capital) = self.first_with_doubtful_capital
        {
            let message = format!(
                "capitals in quotes are read as shifted letters, which show as graphics, because \
                 line {small} of the file has small letters in quotes; for plain letters, write \
                 all quoted text in the same case"
            );
            warnings.at_line(capital, message);
        }
    }
}

/// Whether a line's capitals are single letters, set beside a single small one, as in
/// `if k$="y" or k$="Y"`. That makes sense only if the two differ.
fn tells_cases_apart(code: &str) -> bool {
    let strings = || code.split('"').skip(1).step_by(2).map(str::as_bytes);
    let has_small_letter = strings().any(|text| matches!(text, [b'a'..=b'z']));
    let mut longer = strings().filter(|text| text.len() > 1);
    has_small_letter && !longer.any(|text| text.iter().any(u8::is_ascii_uppercase))
}

fn switches_to_lower_case(line: &[u8]) -> bool {
    let bytes: Vec<u8> = line.iter().copied().filter(|&byte| byte != SPACE).collect();
    LOWER_CASE_SWITCHES.iter().any(|&(token, text)| {
        let mut after_tokens = bytes.split(|&byte| byte == token).skip(1);
        after_tokens.any(|after| after.starts_with(text))
    })
}
