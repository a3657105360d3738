//! The paper that has come out of the printer.

use std::sync::Arc;

use crate::common::SharedList;
use crate::devices::pc1211::basic::PAPER_COLUMNS;

#[derive(Clone, Debug, Default)]
pub struct Paper {
    kept: SharedList<Arc<str>>,
    printed: u64,
}

impl Paper {
    pub const COLUMNS: usize = PAPER_COLUMNS;
    /// How many lines are kept. Older ones are torn off.
    pub const KEPT_LINES: usize = 2000;

    /// Blank paper, from which this many lines have been torn off.
    pub(in crate::devices::pc1211) fn after(torn_off: u64) -> Self {
        Self {
            kept: SharedList::default(),
            printed: torn_off,
        }
    }

    /// How many lines have ever been printed, kept or not.
    pub fn printed(&self) -> u64 {
        self.printed
    }

    /// How many of the first lines are no longer kept.
    pub fn torn_off(&self) -> u64 {
        self.printed - self.kept.len() as u64
    }

    /// The same as [`Self::lines`], but cheap to clone.
    pub fn shared_lines(&self) -> &SharedList<Arc<str>> {
        &self.kept
    }

    /// The lines that are kept, oldest first. They have the display's characters, and no spaces at
    /// their ends.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines_after(0)
    }

    /// The lines that are kept, without the first `count` of all that were ever printed.
    pub fn lines_after(&self, count: u64) -> impl Iterator<Item = &str> {
        let unwanted = count.min(self.printed).saturating_sub(self.torn_off());
        let lines = self.kept.range(unwanted as usize..self.kept.len());
        lines.map(|line| &**line)
    }

    pub(in crate::devices::pc1211) fn print(&mut self, line: &str) {
        self.kept.push(line.trim_end().into());
        self.kept.keep_last(Self::KEPT_LINES);
        self.printed += 1;
    }
}
