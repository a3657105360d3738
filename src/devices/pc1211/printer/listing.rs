//! How LIST lays a program line out on paper.

use crate::devices::pc1211::basic::token::{self, Token};
use crate::devices::pc1211::basic::{LineNumber, PAPER_COLUMNS};

/// Three digits and a colon. The rest of a long line is indented as far.
const MARGIN: usize = 4;

/// The rows of one program line. A keyword is never split between two.
pub fn listed_rows(number: LineNumber, tokens: &[Token]) -> Vec<String> {
    let mut rows = Vec::new();
    let mut row = format!("{number:3}:");
    for &token in tokens {
        if row.chars().count() + token.width() > PAPER_COLUMNS {
            rows.push(row);
            row = " ".repeat(MARGIN);
        }
        row += &token::shown(&[token]);
    }
    rows.push(row);
    rows
}
