//! Reads a display whose outline has the size of a known layout, at a whole scale.
//!
//! The outline is the picture's own, or that of a box in it, as when the emulator's window was
//! captured. What the display shows plays no part in placing it, so a blank one is found too.

use std::cmp::Reverse;

use super::doubt::Doubt;
use super::grid::{ColourGrid, allowed_gaps};
use super::placement::Turn;
use super::reading::{DisplayReading, MAX_COLOURS, SPECK_BLOCKS};
use super::target::SearchTarget;
use crate::common::{OrderByKey, Point, Rect};

/// A mouse pointer spoils far fewer blocks than one for this many corners of a screen of text. The
/// wrong scale, or smoothing, spoils more blocks than it leaves corners.
const CORNERS_PER_MIXED_BLOCK: usize = 10;
/// The tallest pixels, of an 80-column screen, are shown 2 or 3 times as high as they are wide. A box
/// that would need more is a bar or a button.
const MAX_STRETCH: i32 = 3;
/// How many of the longest edges, and then of the largest boxes, are tried. A desktop has a few of
/// the right size by chance. Only a pattern has more, and these bound the time that it takes.
const MAX_EDGES: usize = 256;
const MAX_BOXES: usize = 8;

pub fn read(picture: &ColourGrid, target: SearchTarget) -> Option<DisplayReading> {
    if let Some(whole) = read_frame(picture, picture.bounds(), target) {
        return Some(whole);
    }
    let frames = boxes(picture, target).into_iter();
    let readings = frames.filter_map(|frame| read_frame(picture, frame, target));
    // An active area has as much drawing as the frame around it. The larger box is first, and wins.
    readings.min_by_key(|reading| Reverse(reading.corner_count()))
}

fn read_frame(picture: &ColourGrid, frame: Rect, target: SearchTarget) -> Option<DisplayReading> {
    let mut readings = Vec::new();
    for turn in Turn::ALL {
        for layout in &target.known.layouts {
            let size = turn.size_of(layout.size);
            if frame.width % size.x == 0 && frame.height % size.y == 0 {
                let placement = layout.filling(frame, turn);
                readings.push(DisplayReading::of_blocks(picture, placement, target.raster));
            }
        }
    }
    readings.retain(|reading| is_sharp(reading, target));
    let could_be_upright = readings.first()?.turn == Turn::None;
    let mut closest = DisplayReading::closest(readings, target.hint)?;
    if could_be_upright && closest.turn != Turn::None {
        closest.doubt = Some(Doubt::Turn);
    }
    Some(closest)
}

fn is_sharp(reading: &DisplayReading, target: SearchTarget) -> bool {
    let max_colours = MAX_COLOURS.max(target.known.palettes[0].len());
    let max_mixed = SPECK_BLOCKS + reading.corner_count() / CORNERS_PER_MIXED_BLOCK;
    reading.mixed_count() <= max_mixed && reading.colours().len() <= max_colours
}

/// The boxes that have a known size, the largest first. Each is hung from an edge of just its width,
/// or stood on one, and is kept if its other sides are edges too.
fn boxes(picture: &ColourGrid, target: SearchTarget) -> Vec<Rect> {
    let mut sizes = Vec::new();
    for layout in &target.known.layouts {
        sizes.extend([layout.size, Turn::Clockwise.size_of(layout.size)]);
    }
    let mut boxes = Vec::new();
    for edge in longest_edges(picture, &sizes) {
        for size in sizes.iter().filter(|size| edge.width % size.x == 0) {
            let across = edge.width / size.x;
            for down in (across + MAX_STRETCH - 1) / MAX_STRETCH..=across * MAX_STRETCH {
                let height = size.y * down;
                boxes.push(Rect { height, ..edge });
                boxes.push(Rect::new(edge.x, edge.y - height, edge.width, height));
            }
        }
    }
    boxes.retain(|&area| area != picture.bounds() && picture.bounds().overlap(area) == area);
    boxes.order_by_key(|area| {
        (
            Reverse(area.width * area.height),
            area.width,
            area.x,
            area.y,
        )
    });
    boxes.dedup();
    let outlined = boxes.into_iter().filter(|&area| is_outlined(picture, area));
    outlined.take(MAX_BOXES).collect()
}

/// The unbroken level edges whose length is a multiple of one of the widths. They have no height.
fn longest_edges(picture: &ColourGrid, sizes: &[Point]) -> Vec<Rect> {
    let mut edges = vec![
        Rect::new(0, 0, picture.width, 0),
        Rect::new(0, picture.height, picture.width, 0),
    ];
    for y in 1..picture.height {
        let above = picture.row(y - 1);
        let below = picture.row(y);
        if above == below {
            continue;
        }
        let changes = above.iter().zip(below).map(|(above, below)| above != below);
        let mut length = 0;
        for (x, is_edge) in (0..).zip(changes.chain([false])) {
            if is_edge {
                length += 1;
                continue;
            }
            if length > 0 && sizes.iter().any(|size| length % size.x == 0) {
                edges.push(Rect::new(x - length, y, length, 0));
            }
            length = 0;
        }
    }
    edges.order_by_key(|edge| Reverse(edge.width));
    edges.truncate(MAX_EDGES);
    edges
}

fn is_outlined(picture: &ColourGrid, area: Rect) -> bool {
    let is_edge = |side: Rect, right: i32, down: i32| {
        let is_gap = |&at: &Point| picture.get(at) == picture.get(at.moved(right, down));
        let allowed = allowed_gaps(side.width * side.height) as usize;
        side.points().filter(is_gap).nth(allowed).is_none()
    };
    let column = |x| Rect::new(x, area.y, 1, area.height);
    let row = |y| Rect::new(area.x, y, area.width, 1);
    is_edge(column(area.x), -1, 0)
        && is_edge(column(area.right() - 1), 1, 0)
        && is_edge(row(area.y), 0, -1)
        && is_edge(row(area.bottom() - 1), 0, 1)
}
