//! Where one merged program ends in a listing, and the next begins.
//!
//! Other tools write merged programs one after another, with nothing between them. So in a file
//! that repeats a line number, a labelled line where the numbers start again begins a program.
//! Where that would not find them all, we write [`MERGE_MARK`] before each.

use std::collections::BTreeSet;

use crate::devices::pc1211::basic::token::{self, Token};
use crate::devices::pc1211::basic::{LineNumber, Program, is_labelled};

/// To other tools it is a comment.
pub const MERGE_MARK: &str = "' [MERGE]";

pub fn is_merge_mark(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case(MERGE_MARK)
}

/// Says of each line of a listing, in turn, whether it begins another program without a mark.
pub struct MergeRule {
    repeats_a_number: bool,
    previous: Option<LineNumber>,
    /// Each labelled line so far, by its number and its label.
    labelled: BTreeSet<(LineNumber, String)>,
}

impl MergeRule {
    pub fn for_numbers(mut numbers: impl Iterator<Item = LineNumber>) -> Self {
        let mut seen = BTreeSet::new();
        Self {
            repeats_a_number: !numbers.all(|number| seen.insert(number)),
            previous: None,
            labelled: BTreeSet::new(),
        }
    }

    pub fn begins_program(&mut self, number: LineNumber, tokens: &[Token]) -> bool {
        let starts_again = Some(number) <= self.previous;
        self.previous = Some(number);
        if !is_labelled(tokens) {
            return false;
        }
        // With the same number and label it is a correction: as a program, nothing could start it.
        let is_new = self.labelled.insert((number, label_of(tokens)));
        self.repeats_a_number && starts_again && is_new
    }
}

fn label_of(tokens: &[Token]) -> String {
    let line = token::shown(tokens);
    line.split('"').nth(1).unwrap_or_default().to_owned()
}

/// Whether the program's lines alone would not read back as the same parts.
pub fn needs_marks(program: &Program) -> bool {
    let mut rule = MergeRule::for_numbers(program.lines().map(|(id, _)| id.number));
    let mut part = 0;
    for (id, tokens) in program.lines() {
        if rule.begins_program(id.number, tokens) {
            part += 1;
        }
        if id.part != part {
            return true;
        }
    }
    false
}
