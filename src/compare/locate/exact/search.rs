//! Tries the lattices in turn, slides a window over each, and keeps the windows with the best
//! score.
//!
//! Trying everything would be slow: a lattice of single pixels has millions of windows. Two
//! shortcuts avoid that. A convincing result rules out the finer lattices, and windows are ruled
//! out a tile of positions at a time.

use super::evidence::{Evidence, are_too_many_misfits};
use super::lattice::Lattice;
use super::placement::DisplayPlacement;
use crate::common::{DisplayKind, Point, Raster, Rect};
use crate::compare::locate::fraction::Fraction;
use crate::compare::locate::grid::ColourGrid;
use crate::compare::locate::target::SearchTarget;
use crate::compare::locate::turn::Turn;

/// About what one small letter earns. Anything less is a speck, and not a display.
const MIN_SCORE: i32 = 12;
/// A window stands out if it has more than this share of the picture's corners.
const CONVINCING_SHARE: Fraction<usize> = Fraction::new(1, 2);
/// It also stands out if it has more corners than this, about a line of text, however busy the
/// desktop around it is.
const CONVINCING_CORNERS: usize = 150;
/// A convincing window may have this many misfits: one speck can spoil the four blocks that it
/// touches.
const MAX_CONVINCING_MISFITS: i32 = 4;
/// A convincing window with more than this share of the corners leaves too few for a rival on any
/// lattice.
const CONCLUSIVE_SHARE: Fraction<usize> = Fraction::new(3, 4);
/// The positions of a window are ruled out in squares of this many a side. It affects the speed,
/// and the order of ties.
const TILE_SIZE: i32 = 16;
/// More than every window that could hold one speck. Only a pattern that repeats all over a large
/// picture has more ties, and then any of them will do.
const MAX_TIES: usize = 500_000;

/// The placements that share the best score. They are all on one lattice.
pub struct BestFit {
    pub lattice: Lattice,
    pub evidence: Evidence,
    /// Never empty.
    pub placements: Vec<DisplayPlacement>,
    record: Record,
}

/// What a later lattice has to beat.
#[derive(Clone, Copy)]
struct Record {
    lattice: Lattice,
    score: i32,
    confidence: Confidence,
}

#[derive(Clone, Copy, PartialEq)]
enum Confidence {
    /// Any other lattice may do better.
    Doubtful,
    /// Finer lattices need not be tried.
    Convincing,
    /// No other lattice need be tried.
    Conclusive,
}

impl Record {
    fn rules_out(&self, lattice: Lattice) -> bool {
        match self.confidence {
            Confidence::Doubtful => false,
            Confidence::Convincing => self.lattice.is_coarser_than(lattice),
            Confidence::Conclusive => true,
        }
    }

    /// The score that another lattice needs to take over. A coarser one wins a tie.
    fn score_needed_by(&self, lattice: Lattice) -> i32 {
        if lattice.is_coarser_than(self.lattice) {
            self.score
        } else {
            self.score + 1
        }
    }
}

/// Returns what `read` makes of the best fit. Each fit is read as soon as it takes the lead, so that
/// only one lattice's evidence is in memory at a time: it can be six times the size of the picture.
pub fn read_best_fit<T>(
    picture: &ColourGrid,
    target: SearchTarget,
    read: impl Fn(&BestFit) -> Option<T>,
) -> Option<T> {
    let corners = picture.sharp_corners();
    let active = target.rasters[0].active;
    let shorter_side = active.width.min(active.height);

    let mut best: Option<Record> = None;
    let mut reading = None;
    for lattice in Lattice::candidates(picture, &corners, shorter_side) {
        // Only an LCD is drawn with lines between its pixels.
        if lattice.has_grid_lines() && target.display() == DisplayKind::Tv {
            continue;
        }
        let min_score = match &best {
            Some(best) if best.rules_out(lattice) => continue,
            Some(best) => best.score_needed_by(lattice),
            None => MIN_SCORE,
        };
        if let Some(better) = search_lattice(picture, &corners, lattice, target, min_score) {
            best = Some(better.record);
            reading = read(&better);
        }
    }
    reading
}

/// The best windows on one lattice, if any reaches `min_score`.
fn search_lattice(
    picture: &ColourGrid,
    corners: &[Point],
    lattice: Lattice,
    target: SearchTarget,
    min_score: i32,
) -> Option<BestFit> {
    let turns = turns_that_fit(target.rasters[0].active, lattice.blocks_in(picture));
    if turns.is_empty() || is_hopeless(picture, corners, lattice, target.rasters[0].active) {
        return None;
    }
    let evidence = Evidence::new(picture, corners, lattice, target.display());
    let mut leaders = Leaders {
        score: min_score,
        placements: Vec::new(),
    };
    for turn in turns {
        leaders.try_every_window(&evidence, turn, target.rasters);
    }
    let first = leaders.placements.first()?;
    Some(BestFit {
        record: Record {
            lattice,
            score: leaders.score,
            confidence: confidence(&evidence, lattice, first.window, corners.len()),
        },
        lattice,
        evidence,
        placements: leaders.placements,
    })
}

/// A window with no corners counts only if it fills the picture, so there is no need to tabulate a
/// larger picture that has none on this lattice.
fn is_hopeless(picture: &ColourGrid, corners: &[Point], lattice: Lattice, active: Rect) -> bool {
    let room = lattice.blocks_in(picture);
    let could_be_filled = Turn::ALL.iter().any(|turn| turn.size_of(active) == room);
    let is_off_lattice = |&corner: &Point| lattice.node_at(corner).is_none();
    !could_be_filled && corners.iter().all(is_off_lattice)
}

fn turns_that_fit(active: Rect, room: Point) -> Vec<Turn> {
    let fits = |turn: &Turn| {
        let size = turn.size_of(active);
        size.x <= room.x && size.y <= room.y
    };
    Turn::ALL.into_iter().filter(fits).collect()
}

/// The best score so far on one lattice, and every placement that has it.
struct Leaders {
    score: i32,
    placements: Vec<DisplayPlacement>,
}

impl Leaders {
    fn try_every_window(&mut self, evidence: &Evidence, turn: Turn, rasters: &[Raster]) {
        let size = turn.size_of(rasters[0].active);
        for tile in promising_tiles(evidence, size) {
            for position in tile.points() {
                let window = Rect::new(position.x, position.y, size.x, size.y);
                if let Some(scored) = evidence.score(window, turn, rasters) {
                    self.offer(scored.score, scored.placement);
                }
            }
        }
    }

    fn offer(&mut self, score: i32, placement: DisplayPlacement) {
        if score > self.score {
            self.score = score;
            self.placements.clear();
        }
        if score == self.score && self.placements.len() < MAX_TIES {
            self.placements.push(placement);
        }
    }
}

/// The positions for the top left of a window of this size, without the tiles in which no window
/// could score.
fn promising_tiles(evidence: &Evidence, size: Point) -> Vec<Rect> {
    let columns = evidence.blocks.width - size.x + 1;
    let rows = evidence.blocks.height - size.y + 1;
    let positions = Rect::new(0, 0, columns, rows);
    let fills_picture = columns == 1 && rows == 1;

    let mut tiles = Vec::new();
    for top in (0..rows).step_by(TILE_SIZE as usize) {
        for left in (0..columns).step_by(TILE_SIZE as usize) {
            let tile = Rect::new(left, top, TILE_SIZE, TILE_SIZE);
            let is_blank = evidence.corners_in(covered_by_any(tile, size)) == 0;
            if is_blank && !fills_picture {
                continue;
            }
            let misfits = evidence.misfits_in(covered_by_all(tile, size));
            if !are_too_many_misfits(misfits, size.x * size.y) {
                tiles.push(tile.overlap(positions));
            }
        }
    }
    tiles
}

/// The blocks that some window covers, of those that start in a tile.
fn covered_by_any(tile: Rect, size: Point) -> Rect {
    let width = size.x + tile.width - 1;
    let height = size.y + tile.height - 1;
    Rect::new(tile.x, tile.y, width, height)
}

/// Blocks that every one of those windows covers.
fn covered_by_all(tile: Rect, size: Point) -> Rect {
    let width = (size.x - tile.width).max(0);
    let height = (size.y - tile.height).max(0);
    Rect::new(tile.right(), tile.bottom(), width, height)
}

fn confidence(
    evidence: &Evidence,
    lattice: Lattice,
    window: Rect,
    all_corners: usize,
) -> Confidence {
    let corners = evidence.corners_in(window) as usize;
    let share = Fraction::new(corners, all_corners);
    let stands_out = share > CONVINCING_SHARE || corners > CONVINCING_CORNERS;
    let is_clean = evidence.misfits_in(window) <= MAX_CONVINCING_MISFITS;
    if !stands_out || !is_clean || lattice.skips_every_other_pixel() {
        Confidence::Doubtful
    } else if share > CONCLUSIVE_SHARE {
        Confidence::Conclusive
    } else {
        Confidence::Convincing
    }
}
