//! A scroll bar on a machine's screen, described so that the mouse can drag its thumb.

use super::geometry::Rect;

/// In the screen's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScrollBar {
    pub track: Rect,
    pub thumb: Rect,
    /// Where a press begins a drag.
    pub grip: Rect,
    /// The row that is at the top of the view.
    pub row: usize,
    /// The same, when it is scrolled all the way down.
    pub last_row: usize,
}

impl ScrollBar {
    /// The row that would be at the top if the thumb's upper edge were at `y`.
    pub fn row_at(&self, y: i32) -> usize {
        let travel = (self.track.height - self.thumb.height).max(1);
        let moved = (y - self.track.y).clamp(0, travel);
        (moved as usize * self.last_row + travel as usize / 2) / travel as usize
    }
}
