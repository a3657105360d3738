//! The pen on a form.

use crate::common::{Point, Rect};

/// A pen that is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// Where it came down.
    pub from: Point,
    /// Where it is now.
    pub at: Point,
}

impl Pen {
    /// Whether it came down in the area, and is there now.
    pub fn is_within(self, area: Rect) -> bool {
        area.contains(self.from) && area.contains(self.at)
    }
}

/// Whether the pen has slid off the top left of the screen, as it does when the window loses the
/// focus.
pub fn is_cancelled(at: Point) -> bool {
    at.x < 0 && at.y < 0
}
