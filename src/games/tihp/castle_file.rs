//! Reads a castle from text: a row of room numbers on each line, as an editor or a spreadsheet
//! saves it.

use crate::common::text::{AtLine, Warnings, excerpt, plain};
use crate::rules::castle::{Castle, CastleError, LARGEST_ROOM, Room, Square};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// What may stand around a cell.
const PADDING: [char; 3] = [' ', '"', '\''];
/// The ways to write a square with no room.
const NO_ROOM: [&str; 3] = ["", ".", "-"];
/// After `#`, these are a spreadsheet's errors. They are bad cells, and must not pass for comments.
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!", "NULL!"];

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CastleFileError {
    #[error("{0:?} is not a room; write a whole number from 1 to {LARGEST_ROOM}, or . for no room")]
    NotARoom(String),
    #[error(transparent)]
    Castle(#[from] CastleError),
}

pub fn read(text: &str, warnings: &mut Warnings) -> Result<Castle, AtLine<CastleFileError>> {
    let mut rows = Vec::new();
    let mut line_of_row = Vec::new();
    for (line, text) in (1..).zip(plain(text).lines()) {
        let cells = split_cells(without_comment(text));
        let is_blank = cells.iter().all(|cell| cell.is_empty());
        if is_blank {
            continue;
        }
        if rows.is_empty() && is_heading(&cells) {
            warnings.at_line(line, "this line is skipped as a title");
            continue;
        }
        let row = read_row(&cells, rows.len()).map_err(|error| AtLine { line, error })?;
        rows.push(row);
        line_of_row.push(line);
    }

    Castle::from_rows(&rows).map_err(|error| {
        // An error of the whole plan is reported at its first row.
        let row = match error {
            CastleError::Scattered { row, .. } => row,
            _ => 0,
        };
        AtLine {
            line: line_of_row.get(row).copied().unwrap_or(1),
            error: error.into(),
        }
    })
}

fn without_comment(line: &str) -> &str {
    let Some((cells, rest)) = line.split_once('#') else {
        return line;
    };
    let is_error = SPREADSHEET_ERRORS.iter().any(|name| rest.starts_with(name));
    if is_error { line } else { cells }
}

/// Commas, semicolons and tabs can have an empty cell between them. Spaces cannot.
fn split_cells(line: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    for field in line.split(SEPARATORS) {
        let field = field.trim_matches(PADDING);
        if field.is_empty() {
            cells.push(field);
        } else {
            cells.extend(field.split_whitespace());
        }
    }
    cells
}

/// A title, or a spreadsheet's column names: it starts with a word, and at least half of it is
/// words.
fn is_heading(cells: &[&str]) -> bool {
    let is_word = |cell: &str| read_cell(cell).is_err();
    let mut filled = cells.to_vec();
    filled.retain(|cell| !cell.is_empty());

    let has_letters = filled.iter().any(|cell| cell.contains(char::is_alphabetic));
    let starts_with_word = filled.first().is_some_and(|cell| is_word(cell));
    let words = filled.iter().filter(|cell| is_word(cell)).count();
    has_letters && starts_with_word && 2 * words >= filled.len()
}

fn read_row(cells: &[&str], row: usize) -> Result<Vec<Option<Room>>, CastleFileError> {
    let mut rooms = Vec::new();
    for (column, cell) in cells.iter().enumerate() {
        let room = read_cell(cell)?;
        // Checked as we go, so that the first mistake in the file is the one that is reported.
        let square = Square { column, row };
        if room.is_some() && !square.fits_on_a_plan() {
            return Err(CastleError::TooLarge.into());
        }
        rooms.push(room);
    }
    Ok(rooms)
}

fn read_cell(cell: &str) -> Result<Option<Room>, CastleFileError> {
    if NO_ROOM.contains(&cell) {
        return Ok(None);
    }
    // A spreadsheet may write 11 as 11.00 or 1.1E+01.
    if let Ok(number) = cell.parse::<f64>()
        && number.fract() == 0.0
        && (1.0..=f64::from(LARGEST_ROOM)).contains(&number)
    {
        return Ok(Some(number as Room));
    }
    Err(CastleFileError::NotARoom(excerpt(cell)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Castle, AtLine<CastleFileError>> {
        super::read(text, &mut Warnings::default())
    }

    #[track_caller]
    fn assert_refused(text: &str, line: usize, error: impl Into<CastleFileError>) {
        let error = error.into();
        assert_eq!(read(text), Err(AtLine { line, error }));
    }

    #[test]
    fn a_spreadsheets_export_is_the_same_castle() {
        let rows = [[None, Some(11), Some(7)], [Some(5), Some(5), Some(99)]];
        for text in [
            ". 11 7\n5 5 99\n",
            ",11,7\n5,5,99",
            "sep=;\nMy castle 2;;\n;\"11\";7.0;\n;;\n\n5; 5; 9.9E+01",
            "A\tB\tC\n\t11\t7\n5\t5\t99 # out",
        ] {
            assert_eq!(read(text).unwrap().rows(), rows, "{text}");
        }
    }

    #[test]
    fn a_cell_that_is_no_number_is_neither_a_comment_nor_a_heading() {
        for (text, cell) in [
            ("11,99,#REF!,7", "#REF!"),
            ("11 1O 99", "1O"),
            ("l2 11 99", "l2"),
        ] {
            assert_refused(text, 1, CastleFileError::NotARoom(cell.to_owned()));
        }
    }

    #[test]
    fn a_castle_needs_a_way_from_the_start_to_the_exit() {
        assert_refused("12 99", 1, CastleError::NoStart);
        assert_refused("11 98", 1, CastleError::NoExit);
        assert_refused("11 .\n. 99", 1, CastleError::NoPath);
    }

    #[test]
    fn a_room_in_two_pieces_is_reported_at_the_line_of_the_second() {
        let scattered = CastleError::Scattered { room: 5, row: 1 };
        assert_refused("5 11\n\n99 5", 3, scattered);
    }

    #[test]
    fn a_castle_that_is_too_large_is_reported_at_the_line_that_goes_over() {
        assert!(read(&format!("11\n{}", "99\n".repeat(39))).is_ok());
        let too_tall = format!("11\n{}", "99\n".repeat(40));
        assert_refused(&too_tall, 41, CastleError::TooLarge);
    }
}
