//! A summed-area table, which counts the marks in any rectangle with four look-ups.
//!
//! Each entry is the number of marks above it and to its left. The entries at a rectangle's corners
//! are then enough: take the bottom right, subtract the bottom left and the top right, and add back
//! the top left.

use crate::common::{Point, Rect};

pub struct SummedArea {
    bounds: Rect,
    /// There is an extra row of zeros above, and an extra column to the left.
    totals: Vec<i32>,
}

impl SummedArea {
    /// `make_marks` is given a function that marks a point. A point can be marked more than once, and
    /// one that is out of bounds is ignored.
    pub fn of_marks(size: Point, make_marks: impl FnOnce(&mut dyn FnMut(Point))) -> Self {
        let bounds = Rect::new(0, 0, size.x, size.y);
        let row_length = size.x as usize + 1;
        let mut totals = vec![0; row_length * (size.y as usize + 1)];
        make_marks(&mut |at| {
            if bounds.contains(at) {
                totals[offset(bounds, at.x + 1, at.y + 1)] += 1;
            }
        });
        for start in (row_length..totals.len()).step_by(row_length) {
            let two_rows = &mut totals[start - row_length..start + row_length];
            let (row_above, row) = two_rows.split_at_mut(row_length);
            let mut row_so_far = 0;
            for (entry, above) in row.iter_mut().zip(row_above) {
                row_so_far += *entry;
                *entry = row_so_far + *above;
            }
        }
        Self { bounds, totals }
    }

    /// Marks each point that passes a test.
    pub fn of_test(size: Point, is_marked: impl Fn(Point) -> bool) -> Self {
        Self::of_marks(size, |mark| {
            let points = Rect::new(0, 0, size.x, size.y).points();
            points.filter(|&at| is_marked(at)).for_each(mark);
        })
    }

    /// The number of marks in an area, which may reach out of bounds.
    pub fn within(&self, area: Rect) -> i32 {
        let left = area.x.clamp(0, self.bounds.width);
        let right = area.right().clamp(0, self.bounds.width);
        let top = area.y.clamp(0, self.bounds.height);
        let bottom = area.bottom().clamp(0, self.bounds.height);
        let total = |x, y| self.totals[offset(self.bounds, x, y)];
        total(right, bottom) - total(left, bottom) - total(right, top) + total(left, top)
    }
}

fn offset(bounds: Rect, column: i32, row: i32) -> usize {
    row as usize * (bounds.width as usize + 1) + column as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rectangle_holds_as_many_marks_as_a_plain_count_finds() {
        let points = [(0, 0), (2, 1), (2, 1), (3, 2), (1, 2)].map(|(x, y)| Point::new(x, y));
        let table =
            SummedArea::of_marks(Point::new(4, 3), |mark| points.into_iter().for_each(mark));
        for corner in Rect::new(-2, -2, 8, 7).points() {
            for size in Rect::new(0, 0, 7, 6).points() {
                let area = Rect::new(corner.x, corner.y, size.x, size.y);
                let expected = points.iter().filter(|&&at| area.contains(at)).count();
                assert_eq!(table.within(area), expected as i32, "{area:?}");
            }
        }
    }
}
