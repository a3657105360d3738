//! The shape of a glyph, and measures of how alike two are.

use crate::common::{Point, Rect};

/// The blank pixels on each side: one for a shape to move into, and one more to be thickened.
const MARGIN: i32 = 2;
/// The highest cell is the HP's, with 10 rows.
const ROWS: usize = 10 + 2 * MARGIN as usize;
/// What a pixel adds to a distance if the other shape has no ink even next to it. A thicker stroke
/// has no such pixels, but another stroke has.
const LONE_PIXEL_COST: u32 = 2;
/// The least share of a cell's outline that paper covers. A triangle covers just over half.
const PAPER_OUTLINE_PERCENT: usize = 60;
/// The steps by which a shading of one or two pixels becomes its own reverse.
const SHADING_STEPS: [Point; 4] = [
    Point::new(1, 0),
    Point::new(2, 0),
    Point::new(0, 1),
    Point::new(0, 2),
];

/// Which pixels of a cell are ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    width: i32,
    height: i32,
    /// The lowest bit is leftmost.
    rows: [u16; ROWS],
}

impl Shape {
    pub fn from_fn(size: Point, is_ink: impl Fn(Point) -> bool) -> Self {
        let mut rows = [0; ROWS];
        for at in Rect::new(0, 0, size.x, size.y).points() {
            if is_ink(at) {
                rows[(at.y + MARGIN) as usize] |= 1 << (at.x + MARGIN);
            }
        }
        Self {
            width: size.x,
            height: size.y,
            rows,
        }
    }

    pub fn size(self) -> Point {
        Point::new(self.width, self.height)
    }

    pub fn area(self) -> u32 {
        (self.width * self.height) as u32
    }

    pub fn ink_count(self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub fn reversed(self) -> Self {
        Self::from_fn(self.size(), |at| !self.is_ink(at))
    }

    pub fn different_pixels(self, other: Self) -> u32 {
        let rows = self.rows.iter().zip(other.rows);
        rows.map(|(own, other)| (own ^ other).count_ones()).sum()
    }

    /// How unlike two glyphs are, in pixels. It forgives what changes from font to font: a shift of
    /// one pixel costs 1, and the weight of a stroke costs less than its place.
    pub fn distance(self, other: Self) -> u32 {
        let around_self = self.thickened();
        let mut least = u32::MAX;
        for step in Rect::new(-1, -1, 3, 3).points() {
            let moved = other.moved(step);
            let lone = self.ink_outside(moved.thickened()) + moved.ink_outside(around_self);
            let shift = step.x.unsigned_abs() + step.y.unsigned_abs();
            least = least.min(self.different_pixels(moved) + LONE_PIXEL_COST * lone + shift);
        }
        least
    }

    /// Whether its outline shows which colour is the paper, and that it is this shape's. In any
    /// font, letters leave a whole side blank so as not to touch, and little of the outline inked.
    pub fn has_paper_outline(self) -> bool {
        let sides = [
            Rect::new(0, 0, self.width, 1),
            Rect::new(0, self.height - 1, self.width, 1),
            Rect::new(0, 0, 1, self.height),
            Rect::new(self.width - 1, 0, 1, self.height),
        ];
        let is_all = |side: &Rect, ink| side.points().all(|at| self.is_ink(at) == ink);
        let outline = || sides.iter().flat_map(|side| side.points());
        let paper = outline().filter(|&at| !self.is_ink(at)).count();
        sides.iter().any(|side| is_all(side, false))
            && !sides.iter().any(|side| is_all(side, true))
            && paper * 100 >= outline().count() * PAPER_OUTLINE_PERCENT
    }

    /// Whether it is a chequer or stripes. Another font may start those a step later, which looks
    /// the same as reversing them.
    pub fn is_shading(self) -> bool {
        SHADING_STEPS.iter().any(|step| {
            let mut pixels = Rect::new(0, 0, self.width - step.x, self.height - step.y).points();
            pixels.all(|at| self.is_ink(at) != self.is_ink(at.moved(step.x, step.y)))
        })
    }

    fn is_ink(self, at: Point) -> bool {
        self.rows[(at.y + MARGIN) as usize] & 1 << (at.x + MARGIN) != 0
    }

    fn ink_outside(self, other: Self) -> u32 {
        let rows = self.rows.iter().zip(other.rows);
        rows.map(|(own, other)| (own & !other).count_ones()).sum()
    }

    /// By no more than a pixel each way, so that no ink leaves the margin.
    fn moved(mut self, step: Point) -> Self {
        self.rows
            .rotate_right(step.y.rem_euclid(ROWS as i32) as usize);
        for row in &mut self.rows {
            *row = row.rotate_left(step.x.rem_euclid(u16::BITS as i32) as u32);
        }
        self
    }

    fn thickened(self) -> Self {
        let above = self.moved(Point::new(0, -1)).rows;
        let below = self.moved(Point::new(0, 1)).rows;
        let mut thick = self;
        for (y, row) in thick.rows.iter_mut().enumerate() {
            *row |= *row << 1 | *row >> 1 | above[y] | below[y];
        }
        thick
    }
}
