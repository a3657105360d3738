//! Which part of the paper beside the machine is shown.
//!
//! A roll shows its newest lines, and a sheet the line that was marked last. Once the user has
//! scrolled, it stays there until they next use the machine.

use crate::engine::paper::Paper;
use crate::frontend::wheel::{ROWS_PER_NOTCH, Wheel};
use crate::render::scene::{PaperView, Scroll, ScrollTo};

/// A finger that is on the paper. Lengths are in the window's pixels.
#[derive(Clone, Copy)]
struct Drag {
    y: f32,
    row_height: f32,
}

#[derive(Default)]
pub struct PaperScroll {
    chosen: Option<ScrollTo>,
    last_marked_line: usize,
    was_roll: bool,
    wheel: Wheel,
    drag: Option<Drag>,
}

impl PaperScroll {
    pub fn scroll_to(&mut self, to: ScrollTo) {
        self.chosen = Some(to);
    }

    /// Returns the whole rows to move by, positive towards the end of the paper.
    pub fn turn_wheel(&mut self, notches: f32) -> isize {
        self.wheel.turn(notches, ROWS_PER_NOTCH)
    }

    pub fn start_drag(&mut self, y: f32, row_height: f32) {
        self.drag = Some(Drag { y, row_height });
    }

    /// Returns the turn of the wheel that keeps the paper under the finger, during a drag.
    pub fn drag_to(&mut self, y: f32) -> Option<f32> {
        let drag = self.drag.as_mut()?;
        let rows = (y - drag.y) / drag.row_height;
        drag.y = y;
        Some(rows / ROWS_PER_NOTCH)
    }

    pub fn end_drag(&mut self) {
        self.drag = None;
    }

    pub fn follow_machine(&mut self) {
        self.chosen = None;
    }

    pub fn view(&mut self, paper: Paper) -> PaperView {
        // A script or an undo can change the paper too.
        if paper.is_roll() != self.was_roll {
            self.follow_machine();
        }
        self.was_roll = paper.is_roll();
        if let Some(mark) = paper.mark() {
            self.last_marked_line = mark.line;
        }
        let scroll = match self.chosen {
            Some(ScrollTo::Row(row)) => Scroll::FromRow(row),
            Some(ScrollTo::End) => Scroll::End,
            None if paper.is_roll() => Scroll::End,
            None => Scroll::Showing(self.last_marked_line),
        };
        PaperView { paper, scroll }
    }
}
