//! The bulge of a picture tube.
//!
//! It is done in two steps: each row is stretched about the middle, and then each column is. The
//! middle ones are stretched most, and the outermost not at all. So nothing is ever squeezed, each
//! step is simple to undo, and a picture can be drawn one step at a time.

use crate::common::Rect;

/// How much longer the middle row and the middle column are than the outermost.
const BULGE: [f32; 2] = [0.035, 0.05];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    pub across: Axis,
    pub down: Axis,
}

/// The glass along one direction. A place on it is from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    middle: f32,
    half_length: f32,
    bulge: f32,
}

impl Curve {
    /// It bulges no more than keeps a picture of this size on the glass.
    pub fn new(glass: Rect, [width, height]: [f32; 2]) -> Self {
        Self {
            across: Axis::new(glass.x, glass.width, width, BULGE[0]),
            down: Axis::new(glass.y, glass.height, height, BULGE[1]),
        }
    }

    /// Where a point of the flat picture is seen.
    pub fn bend(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let x = self.across.scaled(x, self.row_stretch(y));
        let y = self.down.scaled(y, self.column_stretch(x));
        [x, y]
    }

    /// Undoes [`Self::bend`].
    pub fn flatten(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let y = self.down.scaled(y, 1.0 / self.column_stretch(x));
        let x = self.across.scaled(x, 1.0 / self.row_stretch(y));
        [x, y]
    }

    pub fn row_stretch(self, flat_y: f32) -> f32 {
        self.across.stretch(self.down.place(flat_y))
    }

    pub fn column_stretch(self, x: f32) -> f32 {
        self.down.stretch(self.across.place(x))
    }
}

impl Axis {
    fn new(start: i32, length: i32, picture_length: f32, most_bulge: f32) -> Self {
        let length = length.max(1) as f32;
        Self {
            middle: start as f32 + length / 2.0,
            half_length: length / 2.0,
            bulge: (length / picture_length - 1.0).clamp(0.0, most_bulge),
        }
    }

    pub fn place(self, coordinate: f32) -> f32 {
        (coordinate - self.middle) / self.half_length
    }

    /// The place in the flat picture that is stretched just to the edge of the glass.
    pub fn last_place(self) -> f32 {
        1.0 / (1.0 + self.bulge)
    }

    pub fn scaled(self, coordinate: f32, factor: f32) -> f32 {
        self.middle + (coordinate - self.middle) * factor
    }

    fn stretch(self, other_place: f32) -> f32 {
        1.0 + self.bulge * (1.0 - other_place * other_place).max(0.0)
    }
}
