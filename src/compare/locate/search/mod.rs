//! Looks for a display that was enlarged by whole numbers, but has no outline of a known size.
//!
//! It rests on corners. Text and graphics are full of them, and they all lie where blocks meet.
//! Window frames and plain backgrounds have hardly any. Title bars and icons have some, but those
//! pay no attention to the blocks.
//!
//! 1. The corners suggest some ways to divide the picture into blocks ([`lattice`]).
//! 2. On each, a window of the display's size slides over the blocks, and is scored ([`evidence`]).
//! 3. The best window is read. The hint chooses among any that tie.

mod axis;
mod evidence;
mod lattice;
mod summed_area;

use self::evidence::Evidence;
use self::lattice::Lattice;
use super::doubt::Doubt;
use super::grid::ColourGrid;
use super::placement::Turn;
use super::reading::{DisplayReading, MAX_COLOURS, SPECK_BLOCKS};
use super::target::SearchTarget;
use crate::common::{Point, Rect};

/// The corners of a short word. Chance does not put so many on one lattice.
pub const CONVINCING_CORNERS: usize = 60;
/// More than every window that could hold one letter. Only a pattern that repeats all over a large
/// picture has more ties, and then any of them will do.
const MAX_TIES: usize = 200_000;
/// Each window that ties is checked against at most this many of the hint's edges, to bound the time.
const MAX_HINT_EDGES: usize = 400;

pub fn read(picture: &ColourGrid, target: SearchTarget) -> Option<DisplayReading> {
    let corners = picture.sharp_corners();
    // A display with less than a word on it need only have most of the picture's corners.
    let convincing = CONVINCING_CORNERS.min(corners.len().div_ceil(2));
    let mut best_score = 0;
    let mut best = None;
    for lattice in Lattice::candidates(picture, &corners, convincing, target) {
        let evidence = Evidence::new(picture, &corners, lattice, target.raster.display);
        let (score, ties) = best_windows(&evidence, target);
        if score <= best_score {
            continue;
        }
        let Some(reading) = read_closest(picture, lattice, &evidence, &ties, target) else {
            continue;
        };
        best_score = score;
        best = Some(reading);
        // The lattices that are left are finer, and would only show a part of the same display.
        let area = ties[0].area;
        let is_clean = evidence.misfits_in(area) <= SPECK_BLOCKS as i32;
        if is_clean && evidence.corners_in(area) >= convincing as i32 && !lattice.fits_anything() {
            break;
        }
    }
    best
}

/// Some blocks that might be the active area.
#[derive(Clone, Copy)]
struct Window {
    area: Rect,
    turn: Turn,
}

/// The best score, and the windows that have it. It is 0 if none could be the display.
fn best_windows(evidence: &Evidence, target: SearchTarget) -> (i32, Vec<Window>) {
    let mut best_score = 0;
    let mut ties = Vec::new();
    for turn in Turn::ALL {
        let size = turn.size_of(target.size());
        for y in 0..=evidence.blocks.height - size.y {
            for x in 0..=evidence.blocks.width - size.x {
                let area = Rect::new(x, y, size.x, size.y);
                let Some(score) = evidence.score(area) else {
                    continue;
                };
                if score > best_score {
                    best_score = score;
                    ties.clear();
                }
                if score == best_score && ties.len() < MAX_TIES {
                    ties.push(Window { area, turn });
                }
            }
        }
    }
    (best_score, ties)
}

/// Reads the window that is most like the hint, or else the one nearest to the picture's middle.
fn read_closest(
    picture: &ColourGrid,
    lattice: Lattice,
    evidence: &Evidence,
    ties: &[Window],
    target: SearchTarget,
) -> Option<DisplayReading> {
    let edges = target.hint.map(sample_edges).unwrap_or_default();
    let middle = evidence.blocks.bounds().centre();
    let mut readings = Vec::new();
    let mut is_sure = true;
    for turn in Turn::ALL {
        let windows: Vec<_> = ties.iter().filter(|tie| tie.turn == turn).collect();
        let closest = windows.iter().min_by_key(|window| {
            let centre = window.area.centre();
            let off_centre = (centre.x - middle.x).abs() + (centre.y - middle.y).abs();
            (window.missing_edges(&evidence.blocks, &edges), off_centre)
        });
        if let Some(window) = closest {
            is_sure &= windows.len() == 1 && evidence.is_outlined(window.area);
            let placement = lattice.placement(window.area, turn);
            readings.push(DisplayReading::of_blocks(picture, placement, target.raster));
        }
    }
    let mut reading = DisplayReading::closest(readings, target.hint)?;
    if !is_sure {
        reading.doubt = Some(Doubt::Place);
    }
    let colours = reading.colours();
    let is_known = !target.known.palettes_with(&colours).is_empty();
    (is_known || colours.len() <= MAX_COLOURS).then_some(reading)
}

/// An even sample of the pixels that differ from the one to their right, counted from the active
/// area's corner.
fn sample_edges(hint: &DisplayReading) -> Vec<Point> {
    let mut edges = Vec::new();
    for at in hint.active.points() {
        let [to_the_right, _] = hint.edges_at(at);
        if to_the_right {
            edges.push(at.moved(-hint.active.x, -hint.active.y));
        }
    }
    let interval = edges.len() / MAX_HINT_EDGES + 1;
    edges.into_iter().step_by(interval).collect()
}

impl Window {
    fn missing_edges(self, blocks: &ColourGrid, edges: &[Point]) -> usize {
        let size = Point::new(self.area.width, self.area.height);
        let colour = |pixel| {
            let cell = self.turn.cell_of(pixel, size);
            blocks.get(cell.moved(self.area.x, self.area.y))
        };
        let is_missing = |&&pixel: &&Point| colour(pixel) == colour(pixel.moved(1, 0));
        edges.iter().filter(is_missing).count()
    }
}
