//! Finds the rectangles that a picture's long straight edges make.
//!
//! Smoothing destroys corners, but the sides of a display still show: the colour changes there
//! along the whole of a row or a column. So each boundary between two rows or columns gets a
//! strength, which is the sum of the changes across it, and the strongest are taken for possible
//! sides.

use std::cmp::Reverse;

use crate::common::{OrderByKey, Point, Rect};
use crate::compare::locate::colour::{Colour, squared_distance};
use crate::compare::locate::grid::ColourGrid;

/// A change of colour up to this distance is taken for JPEG noise or a gradient.
const MAX_NOISE: u32 = 15;
/// A change counts for no more than this, so that a long faint edge beats a short bright one.
const MAX_STEP: u32 = 60;
/// A boundary is measured at one pixel in this many, which is enough for a long edge.
const SAMPLING_INTERVAL: usize = 2;
/// How many of the strongest lines are kept each way: two each for a window, a border and an active
/// area.
const STRONGEST_LINES: usize = 6;
/// Smoothing spreads an edge over a few pixels, so lines no further apart than this are the same
/// one.
const BLUR_WIDTH: i32 = 2;
/// A line is strong if the strongest is less than this many times stronger. An LCD's grid makes lines
/// that are much alike.
const STRONG_RATIO: u64 = 3;

/// A boundary between two rows or two columns.
struct Line {
    position: i32,
    strength: u64,
}

/// The stretch between two lines.
struct Span {
    start: i32,
    length: i32,
}

/// Every rectangle whose sides are likely lines.
pub fn rectangles(picture: &ColourGrid) -> Vec<Rect> {
    let colour = |x, y| picture.get(Point::new(x, y));
    let vertical = measure_lines(picture.width, picture.height, colour);
    let horizontal = measure_lines(picture.height, picture.width, |y, x| colour(x, y));
    let spans_across = spans(&likely_sides(&vertical, picture.width));
    let spans_down = spans(&likely_sides(&horizontal, picture.height));

    let mut rectangles = Vec::new();
    for across in &spans_across {
        for down in &spans_down {
            rectangles.push(Rect::new(
                across.start,
                down.start,
                across.length,
                down.length,
            ));
        }
    }
    rectangles
}

/// The lines that cross one axis, the strongest first. `colour` takes a position on the axis, and
/// one along the line.
fn measure_lines(
    axis_length: i32,
    line_length: i32,
    colour: impl Fn(i32, i32) -> Colour,
) -> Vec<Line> {
    let mut lines = Vec::new();
    for position in 1..axis_length {
        let mut strength = 0;
        for along in (0..line_length).step_by(SAMPLING_INTERVAL) {
            let squared = squared_distance(colour(position - 1, along), colour(position, along));
            if squared > MAX_NOISE.pow(2) {
                strength += u64::from(squared.min(MAX_STEP.pow(2)).isqrt());
            }
        }
        if strength > 0 {
            lines.push(Line { position, strength });
        }
    }
    lines.order_by_key(|line| Reverse(line.strength));
    lines
}

/// The positions at which the display might start or end, in order.
fn likely_sides(strongest_first: &[Line], axis_length: i32) -> Vec<i32> {
    // The picture may have been cropped to the display.
    let mut sides = vec![0, axis_length];
    let wanted = sides.len() + STRONGEST_LINES;
    for line in strongest_first {
        let is_distinct = |side: &i32| (side - line.position).abs() > BLUR_WIDTH;
        if sides.len() < wanted && sides.iter().all(is_distinct) {
            sides.push(line.position);
        }
    }
    // A grid drawn on the display can be stronger than the display's own sides, but those are
    // further out.
    let strong = strong_positions(strongest_first);
    if let Some(&first) = strong.iter().min()
        && let Some(&last) = strong.iter().max()
    {
        sides.extend([first, last]);
    }
    sides.sort_unstable();
    sides.dedup();
    sides
}

fn strong_positions(strongest_first: &[Line]) -> Vec<i32> {
    let Some(strongest) = strongest_first.first() else {
        return Vec::new();
    };
    strongest_first
        .iter()
        .filter(|line| line.strength * STRONG_RATIO > strongest.strength)
        .map(|line| line.position)
        .collect()
}

/// The span from each position to each later one.
fn spans(positions: &[i32]) -> Vec<Span> {
    let mut spans = Vec::new();
    for (index, &start) in positions.iter().enumerate() {
        for &end in &positions[index + 1..] {
            let length = end - start;
            spans.push(Span { start, length });
        }
    }
    spans
}
