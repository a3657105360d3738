//! Writing a changed program into the listing that it came from, and keeping the rest of that as
//! its author wrote it.

use std::collections::{BTreeMap, BTreeSet};

use super::line::{COMMENT_MARK, ProgramLine, in_capitals, split_comment};
use super::merged::{MERGE_MARK, is_merge_mark};
use super::read::Listing;
use super::write::{write, write_line};
use crate::common::text::Warnings;
use crate::devices::pc1211::basic::{LineId, Program};

/// A line of the file, and the program line that it holds.
struct Row {
    text: String,
    id: Option<LineId>,
}

/// Returns a listing of the program. If `old` is a listing, the result has its titles, comments,
/// blank lines and unchanged lines, in their places.
pub fn update(old: &str, program: &Program) -> String {
    let Some(listing) = read_quietly(old) else {
        return write(program);
    };
    if listing.program == *program {
        return old.to_owned();
    }

    let mut rows = revise_lines(old, &listing, program);
    add_new_lines(&mut rows, program);

    // How a line is read can depend on those around it, so each result is checked.
    let holds_program = |text: &str| read_quietly(text).is_some_and(|new| new.program == *program);
    let revised = join(&rows);
    if holds_program(&revised) {
        return revised;
    }
    let marked = join(&with_merge_marks(rows));
    if holds_program(&marked) {
        return marked;
    }
    all_comments(old, &listing) + &write(program)
}

fn read_quietly(text: &str) -> Option<Listing> {
    Listing::read(text, &mut Warnings::default()).ok()
}

fn join(rows: &[Row]) -> String {
    rows.iter().flat_map(|row| [&row.text, "\n"]).collect()
}

/// Rewrites the lines that have changed, and drops those that were deleted. Their comments stay.
fn revise_lines(old: &str, listing: &Listing, program: &Program) -> Vec<Row> {
    // Where a number is repeated, it is the last line that counts.
    let counted: BTreeMap<LineId, usize> =
        listing.ids.iter().map(|(&line, &id)| (id, line)).collect();

    let mut rows = Vec::new();
    for (line, written) in (1..).zip(old.lines()) {
        let id = listing.ids.get(&line).copied();
        let Some(changed) = id.filter(|&id| listing.program.line(id) != program.line(id)) else {
            let text = written.to_owned();
            rows.push(Row { text, id });
            continue;
        };
        if program.has_line(changed) && counted.get(&changed) == Some(&line) {
            rows.extend(rewritten(written, changed, program));
        } else if let Some(comment) = comment_row(written) {
            rows.push(comment);
        }
    }
    rows
}

/// The new line with the old one's indent and comment. An open quote or a REM would swallow the
/// comment, which then goes above.
fn rewritten(written: &str, id: LineId, program: &Program) -> Vec<Row> {
    let (code, _) = split_comment(written);
    let indent = &code[..code.len() - code.trim_start().len()];
    let spaced_comment = &written[code.trim_end().len()..];
    let new_code = write_line(program, id);

    let text = format!("{indent}{new_code}{spaced_comment}");
    let read_back = ProgramLine::read(split_comment(&text).0);
    let keeps_tokens = read_back.is_ok_and(|line| line.tokens == program.line(id));
    let id = Some(id);
    if keeps_tokens {
        return vec![Row { text, id }];
    }
    let mut rows = Vec::from_iter(comment_row(written));
    let text = format!("{indent}{new_code}");
    rows.push(Row { text, id });
    rows
}

fn comment_row(written: &str) -> Option<Row> {
    let (_, comment) = split_comment(written);
    let text = comment.to_owned();
    (!text.is_empty()).then_some(Row { text, id: None })
}

fn add_new_lines(rows: &mut Vec<Row>, program: &Program) {
    let in_file: BTreeSet<LineId> = rows.iter().filter_map(|row| row.id).collect();
    for (id, _) in program.lines() {
        if !in_file.contains(&id) {
            let text = write_line(program, id);
            let place = place_for(id, rows, program);
            rows.insert(place, Row { text, id: Some(id) });
        }
    }
}

/// A new line goes straight after the one before it, since a comment belongs to the line below. A
/// new first line goes before the others of its program.
fn place_for(id: LineId, rows: &[Row], program: &Program) -> usize {
    let previous = program.line_before(id).filter(|line| line.part == id.part);
    if previous.is_some()
        && let Some(index) = rows.iter().rposition(|row| row.id == previous)
    {
        return index + 1;
    }
    let is_not_earlier = |row: &Row| row.id.is_some_and(|other| other.part >= id.part);
    rows.iter().position(is_not_earlier).unwrap_or(rows.len())
}

/// Leaves one mark before each merged program, and no others.
fn with_merge_marks(rows: Vec<Row>) -> Vec<Row> {
    let mut marked = Vec::new();
    let mut part = 0;
    for row in rows {
        if let Some(id) = row.id
            && id.part != part
        {
            part = id.part;
            let text = MERGE_MARK.to_owned();
            marked.push(Row { text, id: None });
        }
        if !is_merge_mark(&row.text) {
            marked.push(row);
        }
    }
    marked
}

/// The file's titles and comments, all as comment lines. This is the last resort, for a file whose
/// order of lines cannot hold the new program.
fn all_comments(old: &str, listing: &Listing) -> String {
    let mut comments = String::new();
    for (line, written) in (1..).zip(old.lines()) {
        let (code, comment) = split_comment(written);
        let is_title = !listing.ids.contains_key(&line) && !in_capitals(code).is_empty();
        if is_title {
            comments += &format!("{COMMENT_MARK} {written}\n");
        } else if !comment.is_empty() {
            comments += &format!("{comment}\n");
        }
    }
    comments
}
