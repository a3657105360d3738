//! Splits a row into cells, and reads the number in each.
//!
//! A comma can separate cells, mark decimals or group thousands, and a point can do the last two.
//! The rest of the file usually shows which. Where the reading could be wrong, it is reported.

use crate::common::text::excerpt;
use crate::rules::castle::{EXIT, LARGEST_ROOM, Room, START};

/// These always separate cells. A spreadsheet uses one of them where its numbers have commas.
const SURE_SEPARATORS: [char; 2] = [';', '\t'];
/// What may stand around a cell.
const PADDING: [char; 3] = [' ', '"', '\''];
/// The ways to write a square with no room.
const NO_ROOM: [&str; 3] = ["", ".", "-"];
const DECIMAL_MARKS: [char; 2] = ['.', ','];
const GROUP_MARKS: [char; 4] = [',', '.', ' ', '\''];
const DIGITS_PER_GROUP: usize = 3;

pub enum Cell {
    NoRoom,
    Room(Room),
}

/// How one file writes its cells.
#[derive(Clone, Copy)]
pub struct Notation {
    /// Otherwise a comma separates cells only where it cannot be part of a number.
    commas_separate: bool,
    /// Whether `5.000` is 5, and not 5000.
    has_three_decimals: bool,
}

pub struct SplitRow<'a> {
    pub cells: Vec<&'a str>,
    /// A message for each thing in it that could have meant something else.
    pub doubts: Vec<String>,
}

impl Notation {
    /// The lines have no comments.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        // A title says nothing about it. The only letter in a number is an exponent's.
        let is_of_a_word = |c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'E');
        let lines = lines.filter(|line| !line.contains(is_of_a_word));
        let has = |text: &str| lines.clone().any(|line| line.contains(text));
        // Every castle has these two rooms, so they show how its numbers are written.
        let has_three_decimals = DECIMAL_MARKS
            .iter()
            .any(|mark| has(&format!("{START}{mark}000")) && has(&format!("{EXIT}{mark}000")));
        let has_sure_separator = |line: &str| line.trim().contains(SURE_SEPARATORS);
        Self {
            commas_separate: !lines.clone().any(has_sure_separator),
            has_three_decimals,
        }
    }

    /// Commas, semicolons and tabs can have an empty cell between them. Spaces cannot.
    pub fn split(self, line: &str) -> SplitRow<'_> {
        let fields = self.fields(line);
        let is_delimited = line.trim().contains([',', ';', '\t', '"']);
        let has_several_fields = fields.iter().filter(|field| !field.is_empty()).count() > 1;

        let mut cells = Vec::new();
        let mut doubts = Vec::new();
        for field in fields {
            if is_delimited && self.read(field).is_some() {
                cells.push(field);
                continue;
            }
            if has_several_fields && field.contains(',') {
                doubts.push(format!("{:?} is read as several cells", excerpt(field)));
            }
            for piece in field.split(',') {
                push_words(piece, &mut cells);
            }
        }
        if let Some(doubt) = self.doubt_about_thousands(&cells) {
            doubts.push(doubt);
        }
        SplitRow { cells, doubts }
    }

    /// The text between the separators that are outside quotes.
    fn fields(self, line: &str) -> Vec<&str> {
        let mut in_quotes = false;
        let separates = |character| {
            if character == '"' {
                in_quotes = !in_quotes;
            }
            let is_comma = character == ',' && self.commas_separate;
            SURE_SEPARATORS.contains(&character) || (is_comma && !in_quotes)
        };
        let fields = line.split(separates);
        fields.map(|field| field.trim_matches(PADDING)).collect()
    }

    /// Returns `None` for what is not a cell. A spreadsheet may write 11 as `11.00`, `11,00` or
    /// `1.1E+01`.
    pub fn read(self, cell: &str) -> Option<Cell> {
        if NO_ROOM.contains(&cell) {
            return Some(Cell::NoRoom);
        }
        let digits = self.ungrouped(cell);
        let number: f64 = digits
            .unwrap_or_else(|| cell.replace(',', "."))
            .parse()
            .ok()?;
        let is_room = number.fract() == 0.0 && (1.0..=f64::from(LARGEST_ROOM)).contains(&number);
        is_room.then_some(Cell::Room(number as Room))
    }

    /// Returns the digits of a whole number that is grouped in thousands, such as `1,001.00`.
    fn ungrouped(self, cell: &str) -> Option<String> {
        let whole = match cell.rsplit_once(DECIMAL_MARKS) {
            Some((whole, "000")) if self.has_three_decimals => whole,
            Some((whole, "0" | "00")) => whole,
            _ => cell,
        };
        let mark = whole.chars().find(|c| GROUP_MARKS.contains(c))?;
        let (first, others) = whole.split_once(mark)?;
        let is_grouped = is_first_group(first) && others.split(mark).all(is_full_group);
        is_grouped.then(|| whole.replace(mark, ""))
    }

    /// One message is enough for a row.
    fn doubt_about_thousands(self, cells: &[&str]) -> Option<String> {
        for cell in cells {
            if let Some(digits) = self.ungrouped(cell) {
                let cell = excerpt(cell);
                return Some(format!("{cell:?} is read as room {digits}"));
            }
        }
        for pair in cells.windows(2) {
            if let &[first, second] = pair
                && is_first_group(first)
                && first.len() < DIGITS_PER_GROUP
                && is_full_group(second)
                && second.starts_with('0')
            {
                return Some(format!(
                    "{first} and {second} are read as two rooms; for one, write {first}{second}"
                ));
            }
        }
        None
    }
}

/// Adds a cell for each word, or an empty one if there are none.
fn push_words<'a>(text: &'a str, cells: &mut Vec<&'a str>) {
    let text = text.trim_matches(PADDING);
    if text.is_empty() {
        cells.push(text);
    }
    for word in text.split_whitespace() {
        cells.push(word.trim_matches(PADDING));
    }
}

fn is_first_group(text: &str) -> bool {
    (1..=DIGITS_PER_GROUP).contains(&text.len()) && is_digits(text) && !text.starts_with('0')
}

fn is_full_group(text: &str) -> bool {
    text.len() == DIGITS_PER_GROUP && is_digits(text)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
