//! Plans that are drawn with spaces, where a blank may stand for a square with no room:
//!
//! ```text
//! 11 13
//!    17 99
//! ```
//!
//! Read in order, the 17 would slide under the 11. So where a row has a blank that another row has
//! a whole cell in, the cells are placed by where they stand, provided that they line up.

use std::collections::BTreeSet;

use crate::common::text::Warnings;
use crate::rules::castle::Room;

/// Where a cell stands in its line: its first character, and the one after its last.
type Span = (usize, usize);

/// Moves the rooms to their columns. `written` has the line and the text of each row.
pub fn align(rows: &mut [Vec<Option<Room>>], written: &[(usize, &str)], warnings: &mut Warnings) {
    let has_only_spaces = |text: &str| !text.trim_end().contains([',', ';', '\t', '"', '\'']);
    if !written.iter().all(|(_, text)| has_only_spaces(text)) {
        return;
    }
    let spans: Vec<Vec<Span>> = written.iter().map(|(_, text)| spans_in(text)).collect();
    let all_spans: BTreeSet<Span> = spans.iter().flatten().copied().collect();
    let Some(row_with_blank) = spans.iter().position(|row| has_blank(row, &all_spans)) else {
        return;
    };
    let (line, _) = written[row_with_blank];

    let Some(starts) = column_starts(&all_spans) else {
        let message = "the rows do not line up, so the wide space in this one is not read as a \
                       square; write . for no room";
        warnings.at_line(line, message);
        return;
    };
    let message = "the rows are read by their columns, with a blank as no room; write . to say so";
    warnings.at_line(line, message);
    for (row, row_spans) in rows.iter_mut().zip(&spans) {
        let mut placed = Vec::new();
        for (&room, &(start, _)) in row.iter().zip(row_spans) {
            let columns_so_far = starts.partition_point(|&column| column <= start);
            placed.resize(columns_so_far - 1, None);
            placed.push(room);
        }
        *row = placed;
    }
}

fn spans_in(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut start = 0;
    for word in text.trim_end().split(' ') {
        if !word.is_empty() {
            spans.push((start, start + word.len()));
        }
        start += word.len() + 1;
    }
    spans
}

/// Whether some cell of the plan would fit before one of this row's, with spaces to part them.
fn has_blank(row: &[Span], all_spans: &BTreeSet<Span>) -> bool {
    let mut first_free = 0;
    for &(start, end) in row {
        let mut starting_in_gap = all_spans.range((first_free, 0)..(start, 0));
        if starting_in_gap.any(|&(_, other_end)| other_end < start) {
            return true;
        }
        first_free = end + 1;
    }
    false
}

/// Where each column begins. Returns `None` unless the cells that overlap share their left edge or
/// their right one.
fn column_starts(all_spans: &BTreeSet<Span>) -> Option<Vec<usize>> {
    let mut starts = Vec::new();
    let mut spans = all_spans.iter().copied().peekable();
    while let Some(first) = spans.next() {
        let (start, mut end) = first;
        let mut column = vec![first];
        while let Some(next) = spans.next_if(|&(next_start, _)| next_start < end) {
            end = end.max(next.1);
            column.push(next);
        }
        let shares_left_edge = column.iter().all(|&(left, _)| left == start);
        let shares_right_edge = column.iter().all(|&(_, right)| right == end);
        if !shares_left_edge && !shares_right_edge {
            return None;
        }
        starts.push(start);
    }
    Some(starts)
}
