//! PRINT and LIST on paper, a row at each wake.

use super::activity::{Activity, Work};
use super::basic::{LineId, PAPER_COLUMNS};
use super::printer::{ROW_TIME, listed_rows};
use super::system::System;
use crate::devices::Context;

const PASSED_OVER: &str =
    "After one press of ON, PRINT and LIST use the display. Press ON twice to use the printer.";

impl System {
    /// Why nothing comes out of a printer that is switched on.
    pub fn printer_note(&self) -> Option<&'static str> {
        self.printer.is_passed_over().then_some(PASSED_OVER)
    }

    /// Call this when PRINT or LIST goes to the display.
    pub fn report_unused_printer(&self, context: &mut Context) {
        if let Some(note) = self.printer_note() {
            context.note(note.to_owned());
        }
    }

    /// Prints as much of the text as fits in a row.
    pub fn print_row(&mut self, text: &str, context: &Context) -> Activity {
        let row: String = text.chars().take(PAPER_COLUMNS).collect();
        let rest = text[row.len()..].to_owned();
        self.printer.paper.print(&row);
        Activity::Working {
            work: Work::PrintingOnPaper { rest },
            until: context.now + ROW_TIME,
        }
    }

    /// Prints the row of the listing that follows the first `rows_done` of this line.
    pub fn list_row(&mut self, line: LineId, rows_done: usize, context: &Context) -> Activity {
        if !self.printer.is_in_use() {
            return Activity::Prompt;
        }
        let program = self.basic.program();
        let rows = listed_rows(line.number, program.line(line));
        let Some(row) = rows.get(rows_done) else {
            return match program.line_after(line) {
                Some(next) => self.list_row(next, 0, context),
                None => Activity::Prompt,
            };
        };
        self.printer.paper.print(row);
        let rows_done = rows_done + 1;
        Activity::Working {
            work: Work::ListingOnPaper { line, rows_done },
            until: context.now + ROW_TIME,
        }
    }
}
