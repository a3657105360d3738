//! Writes a changed program into the listing that it came from, and keeps the rest of that as its
//! author wrote it.

use super::read::Listing;
use super::rows::{Kind, Row};
use super::style::Style;
use super::write::{header, spell, style_for, write};
use crate::common::text::{COMMENT_MARK, NewRow, Warnings, number_spaced_as, with_new_lines};
use crate::devices::commodore::basic::lines::{self, Line};
use crate::devices::commodore::model::Mode;

/// Returns a listing of the program. If `old` is a listing, the result has its titles, comments,
/// blank lines and unchanged lines, in their places.
pub fn update(old: &str, program: &[u8], mode: Mode) -> String {
    let Some(listing) = read_quietly(old, mode) else {
        return write(program, mode);
    };
    let (lines, _) = lines::split(program);
    if listing.lines() == lines {
        return old.to_owned();
    }
    if !lines.is_sorted_by(|first, second| first.number < second.number) {
        // No line has a place of its own, so the comments all go at the top.
        return restyled(&listing, &[], style_for(&lines, mode)) + &listed(&lines, mode);
    }
    // One new line can change how the whole file is read, so the result is checked.
    let revised = revised(&listing, &lines);
    if read_quietly(&revised, mode).is_some_and(|new| new.lines() == lines) {
        return revised;
    }
    restyled(&listing, &lines, style_for(&lines, mode))
}

fn read_quietly(text: &str, mode: Mode) -> Option<Listing<'_>> {
    Listing::read(text, mode, &mut Warnings::default()).ok()
}

fn listed(lines: &[Line], mode: Mode) -> String {
    let style = style_for(lines, mode);
    let rows = lines.iter().map(|line| program_row(line, None, &style));
    rows.map(|row| row.text + "\n").collect()
}

/// Keeps the file's style, and rewrites only the lines that have changed.
fn revised(listing: &Listing, lines: &[Line]) -> String {
    let rows = listing.rows.iter().filter_map(|row| {
        let text = row.written.to_owned();
        let Kind::Program { number, .. } = row.kind else {
            return Some(NewRow { text, number: None });
        };
        let old = listing.entries.get(&number)?;
        if old.bytes == find(lines, number).map_or(&[][..], |line| line.bytes) {
            let number = Some(number);
            return Some(NewRow { text, number });
        }
        rewritten(row, listing, lines, &listing.style)
    });
    joined(rows.collect(), lines, &listing.style, closing_rows(listing))
}

/// Rewrites every line in petcat's style, which can hold any line. The comments stay.
fn restyled(listing: &Listing, lines: &[Line], style: Style) -> String {
    let rows = listing.rows.iter().filter_map(|row| {
        let text = match row.kind {
            Kind::Program { .. } => return rewritten(row, listing, lines, &style),
            Kind::Header { .. } | Kind::Frame | Kind::End => return None,
            Kind::Comment => row.written.to_owned(),
            Kind::Skipped => format!("{COMMENT_MARK} {}", row.written),
        };
        Some(NewRow { text, number: None })
    });
    header(&style) + "\n" + &joined(rows.collect(), lines, &style, 0)
}

/// How many rows at the end of the file must stay below the program: BasText's closing lines.
fn closing_rows(listing: &Listing) -> usize {
    let end = listing.rows.iter().position(|row| row.kind == Kind::End);
    end.map_or(0, |index| listing.rows.len() - index)
}

fn find<'a>(lines: &'a [Line], number: u16) -> Option<&'a Line<'a>> {
    let index = lines.binary_search_by_key(&number, |line| line.number);
    lines.get(index.ok()?)
}

/// The row's new text. It has none if its line was deleted, or if a later row has the same number.
fn rewritten(row: &Row, listing: &Listing, lines: &[Line], style: &Style) -> Option<NewRow> {
    let Kind::Program { number, .. } = row.kind else {
        return None;
    };
    if listing.entries.get(&number)?.line != row.line {
        return None;
    }
    Some(program_row(find(lines, number)?, Some(row.written), style))
}

/// A line that replaces another keeps the spaces around its number.
fn program_row(line: &Line, old: Option<&str>, style: &Style) -> NewRow {
    let start = match old {
        Some(old) => number_spaced_as(old, line.number),
        None if style.is_exact() => format!("{:5} ", line.number),
        None => format!("{} ", line.number),
    };
    NewRow {
        text: start + &spell(line.bytes, style),
        number: Some(line.number),
    }
}

fn joined(rows: Vec<NewRow>, lines: &[Line], style: &Style, closing_rows: usize) -> String {
    let numbered = lines.iter().map(|line| (line.number, line));
    let new_row = |line| program_row(line, None, style).text;
    with_new_lines(&rows, numbered, closing_rows, new_row)
}
