//! Groups the pixels that differ into regions, so that a report can say where to look.
//!
//! The picture is divided into squares. Squares that hold such pixels and that touch, even at a
//! corner, are one region.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::common::{OrderByKey, Point, Rect};

/// About the size of a character, so that a changed word is one region.
const SQUARE_SIZE: i32 = 8;

pub struct Region {
    /// The smallest rectangle around the pixels.
    pub area: Rect,
    /// How many they are.
    pub pixels: usize,
}

impl Region {
    fn absorb(&mut self, other: Self) {
        self.area = self.area.joined(other.area);
        self.pixels += other.pixels;
    }
}

/// Squares sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Square {
    row: i32,
    column: i32,
}

impl Square {
    fn containing(pixel: Point) -> Self {
        Self {
            row: pixel.y / SQUARE_SIZE,
            column: pixel.x / SQUARE_SIZE,
        }
    }

    /// This square and the eight around it.
    fn neighbourhood(self) -> impl Iterator<Item = Self> {
        let around = Rect::new(self.column, self.row, 1, 1).grown(1);
        around.points().map(|at| Self {
            row: at.y,
            column: at.x,
        })
    }
}

/// The regions, the one with the most pixels first.
pub fn cluster(pixels: impl Iterator<Item = Point>) -> Vec<Region> {
    let mut squares = group_by_square(pixels);
    let mut regions = Vec::new();
    // A flood fill, which takes each square out of the map as it reaches it.
    while let Some((first, mut region)) = squares.pop_first() {
        let mut to_visit = vec![first];
        while let Some(square) = to_visit.pop() {
            for neighbour in square.neighbourhood() {
                if let Some(part) = squares.remove(&neighbour) {
                    region.absorb(part);
                    to_visit.push(neighbour);
                }
            }
        }
        regions.push(region);
    }
    regions.order_by_key(|region| Reverse(region.pixels));
    regions
}

fn group_by_square(pixels: impl Iterator<Item = Point>) -> BTreeMap<Square, Region> {
    let mut squares = BTreeMap::new();
    let mut pixels = pixels.peekable();
    let spot = |pixel: Point| Rect::new(pixel.x, pixel.y, 1, 1);
    while let Some(&first) = pixels.peek() {
        let square = Square::containing(first);
        let region = squares.entry(square).or_insert(Region {
            area: spot(first),
            pixels: 0,
        });
        // The next few pixels are often in the same square, and need no look-up.
        while let Some(pixel) = pixels.next_if(|&pixel| Square::containing(pixel) == square) {
            let area = spot(pixel);
            region.absorb(Region { area, pixels: 1 });
        }
    }
    squares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixels_in_squares_that_touch_are_one_region_and_the_largest_comes_first() {
        let pixels = [Point::new(0, 0), Point::new(16, 0), Point::new(31, 15)];
        let regions = cluster(pixels.into_iter());
        let areas: Vec<Rect> = regions.iter().map(|region| region.area).collect();
        assert_eq!(areas, [Rect::new(16, 0, 16, 16), Rect::new(0, 0, 1, 1)]);
    }
}
