//! From a drawing's own units to pixels, and back.

use crate::common::{Point, Rect, RectF};
use crate::devices::case::Case;

/// Where a drawing lies on the canvas, and how large it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The pixel on which the drawing's origin lies.
    pub origin: [f32; 2],
    /// Pixels for each of the drawing's units.
    pub scale: f32,
    /// Whether the drawing is given a quarter turn clockwise about its origin.
    pub turned: bool,
}

impl Placement {
    /// Enlarges a drawing, and leaves its origin in the canvas's top left corner.
    pub const fn scaled(scale: f32) -> Self {
        Self {
            origin: [0.0, 0.0],
            scale,
            turned: false,
        }
    }

    /// Puts `part` of a case in the middle of the stage.
    ///
    /// It is then moved by less than a pixel, so that the screen's corner lies on a whole pixel and
    /// its picture is sharp.
    pub fn centred(case: &Case, part: RectF, scale: f32, turned: bool, stage: RectF) -> Self {
        let unmoved = Self {
            origin: [0.0, 0.0],
            scale,
            turned,
        };
        let [stage_x, stage_y] = stage.centre();
        let [part_x, part_y] = unmoved.point(part.centre());
        let [corner_x, corner_y] = unmoved.point([case.screen.x, case.screen.y]);

        let moved_corner_x = (stage_x - part_x + corner_x).round();
        let moved_corner_y = (stage_y - part_y + corner_y).round();
        Self {
            origin: [moved_corner_x - corner_x, moved_corner_y - corner_y],
            ..unmoved
        }
    }

    /// Where a point of the drawing lies on the canvas.
    pub fn point(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [origin_x, origin_y] = self.origin;
        let [right, down] = if self.turned { [-y, x] } else { [x, y] };
        [origin_x + right * self.scale, origin_y + down * self.scale]
    }

    /// The point of the drawing that lies at a point of the canvas. This undoes [`Self::point`].
    pub fn unplace(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [origin_x, origin_y] = self.origin;
        let right = (x - origin_x) / self.scale;
        let down = (y - origin_y) / self.scale;
        if self.turned {
            [down, -right]
        } else {
            [right, down]
        }
    }

    /// Where an area of the drawing lies on the canvas, with each edge rounded to the nearest
    /// pixel.
    pub fn pixels(self, area: RectF) -> Rect {
        let first = self.nearest_pixel([area.x, area.y]);
        let opposite = self.nearest_pixel([area.right(), area.bottom()]);
        // After a turn, the first corner is no longer the top left one.
        let left = first.x.min(opposite.x);
        let top = first.y.min(opposite.y);
        let width = (opposite.x - first.x).abs();
        let height = (opposite.y - first.y).abs();
        Rect::new(left, top, width, height)
    }

    fn nearest_pixel(self, point: [f32; 2]) -> Point {
        let [x, y] = self.point(point);
        Point::new(x.round() as i32, y.round() as i32)
    }
}

/// A width and a height, swapped if the thing is turned.
pub fn turned_size([width, height]: [f32; 2], turned: bool) -> [f32; 2] {
    if turned {
        [height, width]
    } else {
        [width, height]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placed_point_can_be_found_again() {
        for turned in [false, true] {
            let place = Placement {
                origin: [500.0, 20.0],
                scale: 3.0,
                turned,
            };
            let point = [8.0, 32.0];
            assert_eq!(place.unplace(place.point(point)), point);
        }
    }
}
