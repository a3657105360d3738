//! Paper with lines of dot-matrix type on it. What they say is the game's business.

use std::sync::Arc;

use crate::common::{Action, Font, SharedList};

#[derive(Clone, Debug, PartialEq)]
pub struct Paper {
    pub kind: PaperKind,
    /// From the top. A long roll is shared with the machine, and not copied for each key.
    pub lines: SharedList<Arc<str>>,
    pub typeface: Typeface,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PaperKind {
    Roll(Roll),
    Sheet(Sheet),
}

/// Narrow paper that comes out of a printer. Its last line is at the print head.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    /// The characters that a line has room for.
    pub columns: usize,
    /// What is written on the printer, from the top.
    pub maker: &'static str,
    pub model: &'static str,
    /// What a click on the printer's switch does.
    pub switch: Action,
}

/// Wide paper, on which a long line is wrapped.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub heading: String,
    /// The characters by which the rest of a wrapped line is indented.
    pub indent: usize,
    pub mark: Option<LineMark>,
}

/// A line that stands out, and is kept in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineMark {
    /// Its index in [`Paper::lines`].
    pub line: usize,
    pub state: LineState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineState {
    Edited,
    Running,
    Failed,
}

/// A font of 5×7 dots.
#[derive(Clone, Copy, Debug)]
pub struct Typeface(pub &'static Font);

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Paper {
    pub fn is_roll(&self) -> bool {
        matches!(self.kind, PaperKind::Roll(_))
    }

    pub fn mark(&self) -> Option<LineMark> {
        match &self.kind {
            PaperKind::Roll(_) => None,
            PaperKind::Sheet(sheet) => sheet.mark,
        }
    }
}
