//! Where a display is in a picture, and so where each of its pixels is.

use crate::common::{Point, Rect};

/// How a picture's display is turned. Where several would do, the first is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    None,
    Clockwise,
    Anticlockwise,
}

impl Turn {
    pub const ALL: [Self; 3] = [Self::None, Self::Clockwise, Self::Anticlockwise];

    /// A width and height after the turn.
    pub(super) fn size_of(self, size: Point) -> Point {
        match self {
            Self::None => size,
            Self::Clockwise | Self::Anticlockwise => Point::new(size.y, size.x),
        }
    }

    /// Where the turn takes a pixel of an area, whose size is then `turned_size`. The pixel may be
    /// outside the area.
    pub(super) fn cell_of(self, pixel: Point, turned_size: Point) -> Point {
        match self {
            Self::None => pixel,
            Self::Clockwise => Point::new(turned_size.x - 1 - pixel.y, pixel.x),
            Self::Anticlockwise => Point::new(pixel.y, turned_size.y - 1 - pixel.x),
        }
    }
}

/// All of it is in the picture's pixels.
#[derive(Clone, Copy)]
pub struct Placement {
    pub active: Rect,
    /// Where the border ends, if that is known.
    pub frame: Option<Rect>,
    pub turn: Turn,
    /// The width and the height of the lines between an LCD's pixels.
    pub grid_line: Point,
}

/// A pixel is counted from the corner of the active area, whose `size` is in the machine's pixels.
impl Placement {
    /// The block that shows a pixel. The scale must be whole.
    pub fn block_of(self, pixel: Point, size: Point) -> Rect {
        let cells = self.turn.size_of(size);
        let cell = self.turn.cell_of(pixel, cells);
        let across = self.active.width / cells.x;
        let down = self.active.height / cells.y;
        Rect::new(
            self.active.x + cell.x * across,
            self.active.y + cell.y * down,
            across - self.grid_line.x,
            down - self.grid_line.y,
        )
    }

    /// The middle of a pixel, at any scale. Its neighbours blur it the least there.
    pub fn middle_of(self, pixel: Point, size: Point) -> Point {
        let cells = self.turn.size_of(size);
        let cell = self.turn.cell_of(pixel, cells);
        let right = ((2 * cell.x + 1) * self.active.width).div_euclid(2 * cells.x);
        let down = ((2 * cell.y + 1) * self.active.height).div_euclid(2 * cells.y);
        self.active.corner().moved(right, down)
    }
}
