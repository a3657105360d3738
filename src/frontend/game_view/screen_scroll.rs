//! The mouse's wheel and a dragged thumb, for something on the machine's screen that scrolls.
//!
//! Both become presses of the machine's scroll keys. So the pen means on the machine what it has
//! always meant, and an old recording in which it slid along a scroll bar ends as it did.

use super::view::GameView;
use crate::common::{Action, Point};
use crate::engine::panel::Scrolling;

impl GameView {
    /// `rows` is positive towards the end. Returns false if nothing on the screen scrolls.
    pub fn scroll_screen(&mut self, rows: isize) -> bool {
        let Some(scrolling) = self.scrolling() else {
            return false;
        };
        let key = if rows < 0 {
            scrolling.up
        } else {
            scrolling.down
        };
        if rows != 0 {
            self.act(&Action::Press(vec![key; rows.unsigned_abs()]), None);
        }
        true
    }

    /// Begins a drag, if the mouse has come down on a scroll bar's grip. Beside the thumb, that
    /// brings the thumb's middle under the mouse.
    pub(super) fn grip_thumb(&mut self, at: Point) -> bool {
        let bar = self.scrolling().and_then(|scrolling| scrolling.bar);
        let Some(bar) = bar.filter(|bar| bar.grip.contains(at)) else {
            return false;
        };
        if (bar.thumb.y..bar.thumb.bottom()).contains(&at.y) {
            self.thumb_grip = Some(at.y - bar.thumb.y);
        } else {
            self.thumb_grip = Some(bar.thumb.height / 2);
            self.move_mouse(at);
        }
        true
    }

    /// The mouse is over this pixel of the screen, or in line with it.
    pub fn move_mouse(&mut self, to: Point) {
        let Some(grip) = self.thumb_grip else {
            self.runner.move_pen(to);
            return;
        };
        if let Some(bar) = self.scrolling().and_then(|scrolling| scrolling.bar) {
            self.scroll_screen(bar.row_at(to.y - grip) as isize - bar.row as isize);
        }
    }

    pub fn release_thumb(&mut self) {
        self.thumb_grip = None;
    }

    fn scrolling(&self) -> Option<Scrolling> {
        self.session().game().panel().scrolling
    }
}
