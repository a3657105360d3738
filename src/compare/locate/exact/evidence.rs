//! Scores a window of blocks by how much it looks like the display.
//!
//! | What is counted | Points for each | Why |
//! |---|---|---|
//! | The picture's corners that lie on the window's nodes | 1 | The true lattice explains the most of them |
//! | *Drawing*: sharp corners between blocks of the display's colours | 1 | This is its text and graphics |
//! | Edges along the window's sides | 1 | The display ends there |
//! | Edges along the sides of a TV's whole frame | 1 | The border ends there, and that tells PAL from NTSC |
//! | *Misfits*: blocks that are mixed, or of a third colour on an LCD | −6 | A display cannot show them |
//! | *Spill*: drawing just outside the window | −2 | The window has cut through the text |
//!
//! A changed pixel adds corners like any other. So a window that leaves it out scores less than the
//! true one.

use super::lattice::Lattice;
use super::placement::DisplayPlacement;
use super::summed_area::{Marks, SummedArea};
use crate::common::{DisplayKind, Point, Raster, Rect};
use crate::compare::locate::census::{census, commonest};
use crate::compare::locate::colour::{Colour, MIXED, OUTSIDE};
use crate::compare::locate::fraction::Fraction;
use crate::compare::locate::grid::ColourGrid;
use crate::compare::locate::turn::Turn;

/// More than the four corners that one block can bring, so that it never pays to take a misfit in.
const MISFIT_COST: i32 = 6;
/// As much as the corner would have earned inside the window.
const SPILL_COST: i32 = 2;
/// How many blocks outside the window are searched for spill: enough to cross the gap between two
/// letters.
const SPILL_REACH: i32 = 2;
/// The share of a window's blocks that may be misfits. This leaves room for a mouse pointer.
const MAX_MISFITS: Fraction<i32> = Fraction::new(1, 50);
/// The most spill, as a share of the window's width plus its height. With more, it is part of a
/// larger drawing.
const MAX_SPILL: Fraction<i32> = Fraction::new(1, 4);
/// A window without a perfect outline needs this much drawing inside it: more than the four corners
/// of a plain box.
const MIN_DRAWING: i32 = 6;
/// The share of a side that must be an edge. There are gaps where ink touches a surround of the
/// same colour.
const NEARLY_WHOLE_SIDE: Fraction<i32> = Fraction::new(7, 8);
/// An LCD's colours are chosen from at most so many corners or blocks. That is all of them in any
/// screenshot but the very largest, and it bounds the memory that noise takes.
const MAX_COLOUR_SAMPLES: usize = 4_000_000;

/// A picture on one lattice, with tables that count each kind of evidence in any rectangle.
pub struct Evidence {
    pub blocks: ColourGrid,
    /// Marked at nodes.
    corners: SummedArea,
    /// Marked at nodes.
    drawing: SummedArea,
    misfits: SummedArea,
    /// Marked at the block to the right of the edge.
    vertical_edges: SummedArea,
    /// Marked at the block below the edge.
    horizontal_edges: SummedArea,
}

pub struct Scored {
    pub score: i32,
    pub placement: DisplayPlacement,
}

impl Evidence {
    /// `corners` are the picture's sharp corners.
    pub fn new(
        picture: &ColourGrid,
        corners: &[Point],
        lattice: Lattice,
        display: DisplayKind,
    ) -> Self {
        let blocks = lattice.shrink(picture);
        let allowed = match display {
            DisplayKind::Lcd => AllowedColours::Only(ink_and_paper(&blocks)),
            DisplayKind::Tv => AllowedColours::Any,
        };
        Self {
            corners: tabulate_corners(&blocks, corners, lattice),
            drawing: tabulate_drawing(&blocks, allowed),
            misfits: tabulate_misfits(&blocks, allowed),
            vertical_edges: tabulate_vertical_edges(&blocks),
            horizontal_edges: tabulate_horizontal_edges(&blocks),
            blocks,
        }
    }

    /// Scores a window, with the raster whose frame fits best around it. Returns `None` if it
    /// cannot be the display.
    pub fn score(&self, window: Rect, turn: Turn, rasters: &[Raster]) -> Option<Scored> {
        let corners = self.corners_in(window);
        // Nothing shows where a blank display is, unless it fills the picture.
        if corners == 0 && window != self.blocks.bounds() {
            return None;
        }
        let misfits = self.misfits_in(window);
        if are_too_many_misfits(misfits, window.width * window.height) {
            return None;
        }
        let nodes = nodes_of(window);
        let drawing = self.drawing.within(nodes);
        let spill = self.drawing.within(nodes.grown(SPILL_REACH)) - drawing;
        if Fraction::new(spill, window.width + window.height) > MAX_SPILL {
            return None;
        }
        let outline = self.outline(window);
        let perimeter = 2 * (window.width + window.height);
        if outline < perimeter && self.drawing.within(nodes.grown(-1)) < MIN_DRAWING {
            return None;
        }
        let mut scored = self.best_frame(window, turn, rasters);
        scored.score += corners + drawing + outline;
        scored.score -= MISFIT_COST * misfits + SPILL_COST * spill;
        Some(scored)
    }

    /// The raster whose whole frame has the longest outline, with that length as its score. The
    /// first wins a tie.
    fn best_frame(&self, window: Rect, turn: Turn, rasters: &[Raster]) -> Scored {
        let with_raster = |raster| DisplayPlacement {
            window,
            turn,
            raster,
        };
        let mut best = Scored {
            score: 0,
            placement: with_raster(0),
        };
        for (index, raster) in rasters.iter().enumerate() {
            if raster.has_border() {
                let placement = with_raster(index);
                let score = self.outline(placement.frame(rasters));
                if score > best.score {
                    best = Scored { score, placement };
                }
            }
        }
        best
    }

    /// The picture's corners that are on the nodes inside an area or along its sides.
    pub fn corners_in(&self, area: Rect) -> i32 {
        self.corners.within(nodes_of(area))
    }

    pub fn misfits_in(&self, area: Rect) -> i32 {
        self.misfits.within(area)
    }

    /// How much of an area's perimeter is an edge. Sides count in opposite pairs, because any long
    /// line makes one side, but two that are just the display's size apart are unlikely to be
    /// chance.
    pub fn outline(&self, area: Rect) -> i32 {
        let column = |x| Rect::new(x, area.y, 1, area.height);
        let left = self.vertical_edges.within(column(area.x));
        let right = self.vertical_edges.within(column(area.right()));
        let row = |y| Rect::new(area.x, y, area.width, 1);
        let top = self.horizontal_edges.within(row(area.y));
        let bottom = self.horizontal_edges.within(row(area.bottom()));
        score_opposite_sides(left, right, area.height)
            + score_opposite_sides(top, bottom, area.width)
    }

    /// Whether the outline is longer than any three sides, so that all four must have a part in it.
    pub fn is_outlined_all_round(&self, area: Rect) -> bool {
        let three_sides = area.width + area.height + area.width.max(area.height);
        self.outline(area) > three_sides
    }
}

pub fn are_too_many_misfits(misfits: i32, blocks_in_window: i32) -> bool {
    Fraction::new(misfits, blocks_in_window) > MAX_MISFITS
}

/// Both sides count as the weaker one does, and only if that is nearly whole.
fn score_opposite_sides(one: i32, other: i32, length: i32) -> i32 {
    let weaker = one.min(other);
    if Fraction::new(weaker, length) >= NEARLY_WHOLE_SIDE {
        2 * weaker
    } else {
        0
    }
}

/// There is one more node than there are blocks, each way.
fn nodes_of(blocks: Rect) -> Rect {
    Rect::new(blocks.x, blocks.y, blocks.width + 1, blocks.height + 1)
}

/// The colours that a block of the display can have.
#[derive(Clone, Copy)]
enum AllowedColours {
    Only([Colour; 2]),
    Any,
}

impl AllowedColours {
    fn contains(self, colour: Colour) -> bool {
        match self {
            Self::Only([one, other]) => colour == one || colour == other,
            Self::Any => colour != MIXED,
        }
    }
}

/// An LCD's two colours, in either order: those that meet at the most corners. The commonest
/// colours will not do, because the desktop may be larger than the display. They are used only if
/// there are no corners at all.
fn ink_and_paper(blocks: &ColourGrid) -> [Colour; 2] {
    let mut pairs = Vec::new();
    blocks.visit_corners(|corner| {
        let is_wanted = corner.is_sharp() && !corner.around.contains(&MIXED);
        if is_wanted && pairs.len() < MAX_COLOUR_SAMPLES {
            pairs.push(corner.extremes());
        }
    });
    if let Some(pair) = commonest(pairs) {
        return pair;
    }
    let colours = blocks.cells.iter().copied().filter(|&cell| cell != MIXED);
    let counts = census(colours.take(MAX_COLOUR_SAMPLES));
    // No block is `OUTSIDE`, so it can stand in for a colour that is missing.
    let colour_ranked = |rank: usize| counts.get(rank).map_or(OUTSIDE, |counted| counted.value);
    [colour_ranked(0), colour_ranked(1)]
}

fn no_marks(blocks: &ColourGrid) -> Marks {
    let nodes = nodes_of(blocks.bounds());
    Marks::new(nodes.width, nodes.height)
}

fn tabulate_corners(blocks: &ColourGrid, corners: &[Point], lattice: Lattice) -> SummedArea {
    let mut marks = no_marks(blocks);
    for &corner in corners {
        if let Some(node) = lattice.node_at(corner) {
            marks.add(node);
        }
    }
    marks.into_table()
}

fn tabulate_drawing(blocks: &ColourGrid, allowed: AllowedColours) -> SummedArea {
    let mut marks = no_marks(blocks);
    blocks.visit_corners(|corner| {
        let is_allowed = corner.around.iter().all(|&colour| allowed.contains(colour));
        if is_allowed && corner.is_sharp() {
            marks.add(corner.at);
        }
    });
    marks.into_table()
}

fn tabulate_misfits(blocks: &ColourGrid, allowed: AllowedColours) -> SummedArea {
    let mut marks = no_marks(blocks);
    for y in 0..blocks.height {
        for (x, &colour) in (0..).zip(blocks.row(y)) {
            if !allowed.contains(colour) {
                marks.add(Point::new(x, y));
            }
        }
    }
    marks.into_table()
}

/// The picture's own sides count as edges, because it may have been cropped to the display.
fn tabulate_vertical_edges(blocks: &ColourGrid) -> SummedArea {
    let mut marks = no_marks(blocks);
    for y in 0..blocks.height {
        marks.add(Point::new(0, y));
        marks.add(Point::new(blocks.width, y));
        for (x, neighbours) in (1..).zip(blocks.row(y).windows(2)) {
            if neighbours[0] != neighbours[1] {
                marks.add(Point::new(x, y));
            }
        }
    }
    marks.into_table()
}

/// The picture's top and bottom count too.
fn tabulate_horizontal_edges(blocks: &ColourGrid) -> SummedArea {
    let mut marks = no_marks(blocks);
    for x in 0..blocks.width {
        marks.add(Point::new(x, 0));
        marks.add(Point::new(x, blocks.height));
    }
    for y in 1..blocks.height {
        let columns = blocks.row(y - 1).iter().zip(blocks.row(y));
        for (x, (above, below)) in (0..).zip(columns) {
            if above != below {
                marks.add(Point::new(x, y));
            }
        }
    }
    marks.into_table()
}
