//! Reads a castle from text: a row of room numbers on each line, as an editor or a spreadsheet
//! saves it.

mod cells;
mod columns;
#[cfg(test)]
mod tests;
mod title;
mod write;

use self::cells::{Cell, Notation};
pub use self::write::write;
use crate::common::text::{AtLine, Warnings, excerpt, plain};
use crate::devices::{Fit, Verdict};
use crate::rules::castle::{Castle, CastleError, EXIT, LARGEST_ROOM, Room, START, Square};

/// After `#`, these are a spreadsheet's errors. They are bad cells, and must not pass for comments.
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!", "NULL!"];
/// Starts a line that tells Excel which separator follows.
const SEPARATOR_HINT: &str = "sep=";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CastleFileError {
    #[error("{0:?} is not a room; write a whole number from 1 to {LARGEST_ROOM}, or . for no room")]
    NotARoom(String),
    #[error(transparent)]
    Castle(#[from] CastleError),
}

/// The rows of a file, and the line that each is on.
struct ParsedRows {
    rows: Vec<Vec<Option<Room>>>,
    lines: Vec<usize>,
}

pub fn read(text: &str, warnings: &mut Warnings) -> Result<Castle, AtLine<CastleFileError>> {
    let ParsedRows { rows, lines } = parse_rows(text, warnings)?;
    Castle::from_rows(&rows).map_err(|error| {
        // An error of the whole plan is reported at its first row.
        let row = match error {
            CastleError::Scattered { row, .. } => row,
            _ => 0,
        };
        AtLine {
            line: lines.get(row).copied().unwrap_or(1),
            error: error.into(),
        }
    })
}

/// For the editor, which takes a plan that is not a castle yet.
pub fn read_unfinished(
    text: &str,
    warnings: &mut Warnings,
) -> Result<Vec<Vec<Option<Room>>>, AtLine<CastleFileError>> {
    Ok(parse_rows(text, warnings)?.rows)
}

/// Each begins with its `#`.
pub fn comments(text: &str) -> Vec<String> {
    let mut comments = Vec::new();
    for line in text.lines() {
        let comment = line[without_comment(line).len()..].trim_end();
        if !comment.is_empty() {
            comments.push(comment.to_owned());
        }
    }
    comments
}

fn parse_rows(text: &str, warnings: &mut Warnings) -> Result<ParsedRows, AtLine<CastleFileError>> {
    let text = plain(text);
    let notation = Notation::of(text.lines().map(without_comment));
    let mut rows = Vec::new();
    let mut written_rows = Vec::new();
    let mut empty_row = None;
    for (line, whole) in (1..).zip(text.lines()) {
        let written = without_comment(whole);
        if hides_rooms(written, &whole[written.len()..], notation) {
            let message = "the numbers after # are skipped as a comment; write . for no room";
            warnings.at_line(line, message);
        }
        if written.trim().is_empty() || written.starts_with(SEPARATOR_HINT) {
            continue;
        }

        let split = notation.split(written);
        if split.cells.iter().all(|cell| cell.is_empty()) {
            if !rows.is_empty() {
                empty_row.get_or_insert(line);
            }
            continue;
        }
        if rows.is_empty() && title::is_title(&split.cells, notation) {
            let message = "this line is skipped as a title; start it with # to make it a comment";
            warnings.at_line(line, message);
            continue;
        }
        if let Some(empty_line) = empty_row.take() {
            let message = "this empty row is skipped, so the rows on either side of it touch";
            warnings.at_line(empty_line, message);
        }

        let row = read_row(&split.cells, rows.len(), notation);
        rows.push(row.map_err(|error| AtLine { line, error })?);
        written_rows.push((line, written));
        for doubt in split.doubts {
            warnings.at_line(line, doubt);
        }
    }
    columns::align(&mut rows, &written_rows, warnings);

    let lines = written_rows.iter().map(|&(line, _)| line).collect();
    Ok(ParsedRows { rows, lines })
}

/// A table of numbers that is no good as a castle is most likely meant as one.
pub fn fit(text: &str) -> Option<Fit> {
    if read(text, &mut Warnings::default()).is_ok() {
        return Some(Fit::FLAWLESS);
    }
    let characters = || text.lines().map(without_comment).flat_map(str::chars);
    let is_in_table = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,;".contains(c);
    let is_table = characters().all(is_in_table) && characters().any(|c| c.is_ascii_digit());
    (is_table || has_rooms_and_marks(text)).then_some(Fit::Text {
        faults: 1,
        verdict: Verdict::Refused,
    })
}

/// Whether it has the start and the exit, and besides numbers only single marks, such as `x` for a
/// wall.
fn has_rooms_and_marks(text: &str) -> bool {
    let rows = text.lines().map(without_comment);
    let cells = || {
        rows.clone()
            .flat_map(|row| row.split([' ', '\t', ',', ';']))
    };
    let has = |room: Room| cells().any(|cell| cell.parse() == Ok(room));
    let is_cell = |cell: &str| cell.chars().count() <= 1 || cell.parse::<Room>().is_ok();
    has(START) && has(EXIT) && cells().all(is_cell)
}

fn without_comment(line: &str) -> &str {
    let Some((cells, rest)) = line.split_once('#') else {
        return line;
    };
    let is_error = SPREADSHEET_ERRORS.iter().any(|name| rest.starts_with(name));
    if is_error { line } else { cells }
}

/// Whether a comment is more likely to be the rest of a row in which `#` stands for a wall. A row
/// that has been commented out as a whole is not.
fn hides_rooms(before: &str, comment: &str, notation: Notation) -> bool {
    let Some(rest) = comment.strip_prefix('#') else {
        return false;
    };
    if before.trim().is_empty() && !rest.contains('#') {
        return false;
    }
    let mut has_room = false;
    for cell in notation.split(rest).cells {
        match notation.read(cell) {
            Some(Cell::Room(_)) => has_room = true,
            None if cell != "#" => return false,
            _ => {}
        }
    }
    has_room
}

fn read_row(
    cells: &[&str],
    row: usize,
    notation: Notation,
) -> Result<Vec<Option<Room>>, CastleFileError> {
    let mut rooms = Vec::new();
    for (column, cell) in cells.iter().enumerate() {
        let room = match notation.read(cell) {
            Some(Cell::Room(room)) => Some(room),
            Some(Cell::NoRoom) => None,
            None => return Err(CastleFileError::NotARoom(excerpt(cell))),
        };
        // Checked as we go, so that the first mistake in the file is the one that is reported.
        let square = Square { column, row };
        if room.is_some() && !square.fits_on_a_plan() {
            return Err(CastleError::TooLarge.into());
        }
        rooms.push(room);
    }
    Ok(rooms)
}
