//! The chosen row of a long list, and the part of the list that is shown.

use crate::frontend::wheel::{ROWS_PER_NOTCH, Wheel};

/// How many rows are shown at once.
pub const SHOWN_ROWS: usize = 18;

/// The chosen row is always among those that are shown.
#[derive(Default)]
pub struct ListCursor {
    count: usize,
    chosen: usize,
    first_shown: usize,
    wheel: Wheel,
}

impl ListCursor {
    pub fn new(count: usize, chosen: usize) -> Self {
        let mut cursor = Self {
            count,
            ..Self::default()
        };
        cursor.scroll_to(chosen.saturating_sub(SHOWN_ROWS / 2));
        cursor.go_to(chosen);
        cursor
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn first_shown(&self) -> usize {
        self.first_shown
    }

    /// A row past the end is the last one.
    pub fn go_to(&mut self, row: usize) {
        self.chosen = row.min(self.count.saturating_sub(1));
        let least = self.chosen.saturating_sub(SHOWN_ROWS - 1);
        self.first_shown = self.first_shown.clamp(least, self.chosen);
    }

    pub fn go_up(&mut self, rows: usize) {
        self.go_to(self.chosen.saturating_sub(rows));
    }

    pub fn go_down(&mut self, rows: usize) {
        self.go_to(self.chosen + rows);
    }

    pub fn scroll_to(&mut self, row: usize) {
        self.first_shown = row.min(self.count.saturating_sub(SHOWN_ROWS));
        let last_shown = self.first_shown + SHOWN_ROWS - 1;
        self.chosen = self.chosen.clamp(self.first_shown, last_shown);
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        let rows = self.wheel.turn(notches, ROWS_PER_NOTCH);
        self.scroll_to(self.first_shown.saturating_add_signed(rows));
    }
}
