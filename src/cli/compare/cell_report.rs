//! What `--cells` adds to a report. The fields' names and order are those of `--json`.

use std::fmt;

use serde::Serialize;

use crate::common::text::listed;
use crate::compare::cells::{CellComparison, CellDifference, Change, UnreadableCell};

/// In the text. The JSON has all of them.
const MAX_LISTED_CELLS: usize = 40;

#[derive(Clone, Serialize)]
pub struct CellsReport {
    border_differs: bool,
    unreadable_cells: usize,
    cells: Vec<CellReport>,
    unreadable: Vec<UnreadableReport>,
}

#[derive(Clone, Serialize)]
struct UnreadableReport {
    row: usize,
    column: usize,
    /// Null if neither picture has one of our characters there.
    character: Option<char>,
}

#[derive(Clone, Serialize)]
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
            unreadable_cells: compared.unreadable.len(),
            cells: compared.differences.iter().map(CellReport::new).collect(),
            unreadable: compared
                .unreadable
                .iter()
                .map(UnreadableReport::new)
                .collect(),
        }
    }

    pub fn has_unreadable_cells(&self) -> bool {
        !self.unreadable.is_empty()
    }
}

/// Each line starts with its line break, to follow the rest of the report.
impl fmt::Display for CellsReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.border_differs {
            write!(f, "\n  the border")?;
        }
        write_list(f, &self.cells)?;
        match self.unreadable_cells {
            0 => {}
            1 => write!(
                f,
                "\n1 cell has other pixels but is unreadable, so check it by eye:"
            )?,
            count => write!(
                f,
                "\n{count} cells have other pixels but are unreadable, so check them by eye:"
            )?,
        }
        write_list(f, &self.unreadable)
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, cells: &[impl fmt::Display]) -> fmt::Result {
    for cell in cells.iter().take(MAX_LISTED_CELLS) {
        write!(f, "\n  {cell}")?;
    }
    let unlisted = cells.len().saturating_sub(MAX_LISTED_CELLS);
    if unlisted > 0 {
        write!(f, "\n  and {unlisted} more, which --json lists")?;
    }
    Ok(())
}

impl UnreadableReport {
    fn new(cell: &UnreadableCell) -> Self {
        Self {
            row: cell.row,
            column: cell.column,
            character: cell.character,
        }
    }
}

impl fmt::Display for UnreadableReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}: ", self.row, self.column)?;
        match self.character {
            Some(character) => write!(f, "taken for \"{character}\" in another font"),
            None => write!(f, "no character that we know"),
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
