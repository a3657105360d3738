//! Tells a file's program lines from its headers, comments and titles.

use super::error::ListingError;
use super::style::Tool;
use crate::common::text::{AtLine, COMMENT_MARK, excerpt, is_comment, plain, split_number};
use crate::devices::commodore::basic::lines::LAST_LINE;

/// A line of the file.
pub struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    pub written: &'a str,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    /// Or a blank line.
    Comment,
    /// It names the tool that wrote the file, and may say that the program is in BASIC 7.0.
    Header { tool: Tool, is_basic_7: bool },
    /// BasText's `stop tok64`.
    End,
    /// One of BasText's other lines around a program.
    Frame,
    /// Text before the first program line, or after BasText's last.
    Skipped,
    /// `code` is all that follows the number and its spaces, in plain characters.
    Program { number: u16, code: String },
}

/// How far through the file a row is.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Opening,
    Program,
    Ended,
}

pub fn rows(text: &str) -> Result<Vec<Row<'_>>, AtLine<ListingError>> {
    let mut rows = Vec::new();
    let mut stage = Stage::Opening;
    for (line, written) in (1..).zip(text.lines()) {
        let kind = classify(written, &mut stage).map_err(|error| AtLine { line, error })?;
        rows.push(Row {
            line,
            written,
            kind,
        });
    }
    Ok(rows)
}

fn classify(written: &str, stage: &mut Stage) -> Result<Kind, ListingError> {
    let text = plain(written).replace('\t', " ");
    let small = text.trim().to_ascii_lowercase();
    if let Some(header) = header(&small) {
        if *stage != Stage::Opening {
            return Err(ListingError::SecondProgram);
        }
        return Ok(header);
    }
    if small.starts_with("stop tok") {
        *stage = Stage::Ended;
        return Ok(Kind::End);
    }
    if small.starts_with("start bastext") || small.starts_with("(bastext") {
        return Ok(Kind::Frame);
    }
    if is_comment(&small) {
        return Ok(Kind::Comment);
    }
    let (digits, code) = split_number(text.trim_start());
    match *stage {
        Stage::Ended => Ok(Kind::Skipped),
        Stage::Opening if digits.is_empty() => Ok(Kind::Skipped),
        _ if digits.is_empty() => Err(ListingError::Unnumbered),
        _ => {
            *stage = Stage::Program;
            let number = digits.parse().ok().filter(|&number| number <= LAST_LINE);
            Ok(Kind::Program {
                number: number.ok_or_else(|| ListingError::LineNumber(excerpt(digits)))?,
                code: code.trim_start().to_owned(),
            })
        }
    }
}

/// Reads `;name ==0801==` or `start tok64 name`, in small letters.
fn header(text: &str) -> Option<Kind> {
    if let Some(version) = text.strip_prefix("start tok") {
        let (machine, _) = split_number(version);
        return matches!(machine, "64" | "128").then_some(Kind::Header {
            tool: Tool::BasText,
            is_basic_7: machine == "128",
        });
    }
    let inside = text.strip_prefix(COMMENT_MARK)?.strip_suffix("==")?;
    let (name, address) = inside.rsplit_once("==")?;
    let is_address = address.len() == 4 && address.bytes().all(|byte| byte.is_ascii_hexdigit());
    // Without a name, it is a comment such as `; ==1985==`.
    let has_name = name.chars().any(char::is_alphanumeric);
    (has_name && is_address).then_some(Kind::Header {
        tool: Tool::Petcat,
        // Not 4001: a C128's program is there above a bitmap, but so is many a C64's.
        is_basic_7: address == "1c01",
    })
}
