//! The exact search, for a display that was enlarged by whole numbers. The parent module explains
//! the method.
//!
//! This file runs the search, and chooses among the windows that share the best score.

mod axis;
mod evidence;
mod lattice;
mod placement;
mod read;
mod search;
mod summed_area;

use self::placement::DisplayPlacement;
use self::read::Border;
use self::search::BestFit;
use crate::common::{Point, Rect};
use crate::compare::locate::found::FoundDisplay;
use crate::compare::locate::grid::ColourGrid;
use crate::compare::locate::target::SearchTarget;
use crate::compare::locate::turn::Turn;

/// On a nearly blank page, thousands of windows can tie. Each is checked against at most this many
/// of the hint's edges.
const MAX_HINT_EDGES: usize = 400;
/// Then this many are read in full: enough for each turn, which the edges of a symmetrical picture
/// cannot tell apart.
const SHORTLIST: usize = Turn::ALL.len();

pub fn find(picture: &ColourGrid, target: SearchTarget) -> Option<FoundDisplay> {
    if let Some(placement) = as_bare_screenshot(picture, target) {
        return read::read(picture, target, placement, Border::Whole);
    }
    let size = Point::new(picture.width, picture.height);
    let known = super::known::Known::of(target.rasters);
    if let Some(frame) = known
        .frames
        .iter()
        .find(|frame| frame.width == size.x && frame.height == size.y && size.x != size.y)
    {
        let active = target.rasters[0].active;
        let placement = DisplayPlacement {
            window: Rect::new(-frame.x, -frame.y, active.width, active.height),
            turn: Turn::None,
            raster: target.rasters.len() - 1,
        };
        return read::read(picture, target, placement, Border::Whole);
    }
    search::read_best_fit(picture, target, |fit| {
        shortlist(fit, target)
            .into_iter()
            .filter_map(|placement| read_placement(fit, target, placement))
            .min_by_key(|found| target.differences_from_hint(found))
    })
}

/// A picture of exactly the frame's size needs no search, unless it is square: then it could have
/// been turned.
fn as_bare_screenshot(picture: &ColourGrid, target: SearchTarget) -> Option<DisplayPlacement> {
    if picture.width == picture.height {
        return None;
    }
    let size = Point::new(picture.width, picture.height);
    let raster = target
        .rasters
        .iter()
        .position(|raster| raster.size == size)?;
    Some(DisplayPlacement {
        window: target.rasters[raster].active,
        turn: Turn::None,
        raster,
    })
}

/// The tied placements that are worth reading. Upright ones are preferred, and then those near the
/// picture's middle.
fn shortlist(best: &BestFit, target: SearchTarget) -> Vec<DisplayPlacement> {
    let blocks = &best.evidence.blocks;
    let middle = blocks.bounds().centre();
    let mut placements = best.placements.clone();
    placements.sort_by_key(|placement| {
        let centre = placement.window.centre();
        let off_centre = (centre.x - middle.x).abs() + (centre.y - middle.y).abs();
        (placement.turn, off_centre)
    });
    let Some(hint) = target.hint else {
        placements.truncate(1);
        return placements;
    };
    let edges = sample_edges(hint, target.rasters[hint.raster].active);
    placements.sort_by_cached_key(|&placement| count_missing_edges(blocks, placement, &edges));
    placements.truncate(SHORTLIST);
    placements
}

/// An even sample of the hint's pixels that differ from the one to their left, counted from the
/// active area's corner.
fn sample_edges(hint: &FoundDisplay, active: Rect) -> Vec<Point> {
    let mut edges = Vec::new();
    for at in active.points() {
        if at.x > active.x && hint.frame.get(at) != hint.frame.get(at.moved(-1, 0)) {
            edges.push(at.moved(-active.x, -active.y));
        }
    }
    let interval = edges.len() / MAX_HINT_EDGES + 1;
    edges.into_iter().step_by(interval).collect()
}

fn count_missing_edges(blocks: &ColourGrid, placement: DisplayPlacement, edges: &[Point]) -> usize {
    let colour = |pixel| blocks.get(placement.block_of(pixel));
    let is_missing = |&&pixel: &&Point| colour(pixel) == colour(pixel.moved(-1, 0));
    edges.iter().filter(is_missing).count()
}

fn read_placement(
    best: &BestFit,
    target: SearchTarget,
    placement: DisplayPlacement,
) -> Option<FoundDisplay> {
    let evidence = &best.evidence;
    let border = if evidence.is_outlined_all_round(placement.frame(target.rasters)) {
        Border::Whole
    } else {
        Border::Unknown
    };
    let mut found = read::read(&evidence.blocks, target, placement, border)?;
    found.place = best.lattice.pixels_of(placement.window);
    let place_is_certain = best.placements.len() == 1 && evidence.outline(placement.window) > 0;
    found.is_certain &= place_is_certain;
    Some(found)
}
