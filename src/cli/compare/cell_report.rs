//! What `--cells` adds to a report. The fields' names and order are those of `--json`.

use std::fmt;

use serde::Serialize;

use crate::common::text::listed;
use crate::compare::cells::{CellComparison, CellDifference, Change};

/// In the text. The JSON has all of them.
const MAX_LISTED_CELLS: usize = 40;

#[derive(Serialize)]
pub struct CellsReport {
    border_differs: bool,
    unreadable_cells: usize,
    cells: Vec<CellReport>,
}

#[derive(Serialize)]
struct CellReport {
    row: usize,
    column: usize,
    /// Null if it cannot be read.
    ours: Option<char>,
    theirs: Option<char>,
    changes: Vec<ChangeReport>,
}

#[derive(Clone, Copy, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
enum ChangeReport {
    #[strum(to_string = "another character")]
    Character,
    #[strum(to_string = "reversed")]
    Reversed,
    #[strum(to_string = "other colours")]
    Colour,
}

impl CellsReport {
    pub fn new(compared: &CellComparison) -> Self {
        Self {
            border_differs: compared.border_differs,
            unreadable_cells: compared.unreadable,
            cells: compared.differences.iter().map(CellReport::new).collect(),
        }
    }
}

/// Each line starts with its line break, to follow the rest of the report.
impl fmt::Display for CellsReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.border_differs {
            write!(f, "\n  the border")?;
        }
        for cell in self.cells.iter().take(MAX_LISTED_CELLS) {
            write!(f, "\n  {cell}")?;
        }
        let unlisted = self.cells.len().saturating_sub(MAX_LISTED_CELLS);
        if unlisted > 0 {
            write!(f, "\n  and {unlisted} more, which --json lists")?;
        }
        match self.unreadable_cells {
            0 => Ok(()),
            1 => write!(f, "\n1 unreadable cell counts as the same."),
            count => write!(f, "\n{count} unreadable cells count as the same."),
        }
    }
}

impl CellReport {
    fn new(difference: &CellDifference) -> Self {
        let [ours, theirs] = difference.characters;
        let changes = difference.changes.iter().map(|change| match change {
            Change::Character => ChangeReport::Character,
            Change::Reversed => ChangeReport::Reversed,
            Change::Colour => ChangeReport::Colour,
        });
        Self {
            row: difference.row,
            column: difference.column,
            ours,
            theirs,
            changes: changes.collect(),
        }
    }
}

impl fmt::Display for CellReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [ours, theirs] = [self.ours, self.theirs].map(|character| match character {
            None => "unreadable".to_owned(),
            Some(' ') => "blank".to_owned(),
            Some(character) => format!("\"{character}\""),
        });
        write!(f, "row {}, column {}: ", self.row, self.column)?;
        write!(
            f,
            "ours {ours}, theirs {theirs} ({})",
            listed(&self.changes)
        )
    }
}
