//! Scores a window of blocks by how much it looks like the display.
//!
//! | What is counted | Points for each | Why |
//! |---|---|---|
//! | The picture's corners that lie where its blocks meet | 1 | The true lattice explains the most of them |
//! | *Drawing*: corners between blocks of the display's colours | 1 | This is its text and graphics, and not a grid's lines |
//! | Edges along its sides | 1 | The display ends there |
//! | *Misfits*: blocks that are mixed, or of a third colour on an LCD | −6 | A display cannot show them |
//!
//! A changed pixel adds corners like any other. So a window that leaves it out scores less than the
//! true one.

use super::lattice::Lattice;
use super::summed_area::SummedArea;
use crate::common::{DisplayKind, Point, Rect};
use crate::compare::locate::colour::{Colour, MIXED};
use crate::compare::locate::grid::{ColourGrid, allowed_gaps};
use crate::compare::locate::histogram::commonest;

/// More than the four corners that one block can bring, so that it never pays to take a misfit in.
const MISFIT_COST: i32 = 6;
/// One block in this many may be a misfit. On the HP 48 that is 12×14, the size of a mouse pointer.
const BLOCKS_PER_MISFIT: i32 = 50;
/// A window needs more drawing than a plain box has, unless it is outlined.
const BOX_CORNERS: i32 = 4;
/// How many blocks around the window should be free of drawing: the gap between two letters.
const MARGIN: i32 = 2;
/// The margin may have a corner for every so many blocks of the window's outline, which allows for a
/// label nearby. With more, the window has cut through a larger drawing.
const OUTLINE_PER_MARGIN_CORNER: i32 = 8;
/// An LCD's colours are chosen from at most so many corners, to bound the memory that noise takes.
const MAX_COLOUR_SAMPLES: usize = 4_000_000;

/// A picture on one lattice, with tables that count each kind of evidence in any rectangle. A corner
/// is marked at the block to its lower right, and an edge at the block to its right or below it.
pub struct Evidence {
    pub blocks: ColourGrid,
    corners: SummedArea,
    drawing: SummedArea,
    misfits: SummedArea,
    upright_edges: SummedArea,
    level_edges: SummedArea,
}

impl Evidence {
    pub fn new(
        picture: &ColourGrid,
        corners: &[Point],
        lattice: Lattice,
        display: DisplayKind,
    ) -> Self {
        let blocks = lattice.shrink(picture);
        let only_colours = match display {
            DisplayKind::Lcd => ink_and_paper(&blocks),
            DisplayKind::Tv => None,
        };
        let fits = |colour: Colour| match only_colours {
            Some([one, other]) => colour == one || colour == other,
            None => colour != MIXED,
        };
        let size = Point::new(blocks.width + 1, blocks.height + 1);
        let changes = |at: Point, right, down| blocks.get(at) != blocks.get(at.moved(right, down));
        Self {
            corners: SummedArea::of_marks(size, |mark| {
                let nodes = corners.iter().filter_map(|&at| lattice.node_at(at));
                nodes.for_each(mark);
            }),
            drawing: SummedArea::of_marks(size, |mark| {
                blocks.visit_corners(|corner| {
                    if corner.is_drawn() && corner.around.into_iter().all(fits) {
                        mark(corner.at);
                    }
                });
            }),
            misfits: SummedArea::of_test(size, |at| !fits(blocks.get(at))),
            upright_edges: SummedArea::of_test(size, |at| changes(at, -1, 0)),
            level_edges: SummedArea::of_test(size, |at| changes(at, 0, -1)),
            blocks,
        }
    }

    /// Returns `None` if the window cannot be the display.
    pub fn score(&self, window: Rect) -> Option<i32> {
        let corners = self.corners_in(window);
        if corners == 0 {
            return None;
        }
        let misfits = self.misfits_in(window);
        if misfits * BLOCKS_PER_MISFIT > window.width * window.height {
            return None;
        }
        let nodes = nodes_of(window);
        let drawing = self.drawing.within(nodes);
        let in_margin = self.drawing.within(nodes.grown(MARGIN)) - drawing;
        if in_margin * OUTLINE_PER_MARGIN_CORNER > perimeter(window) {
            return None;
        }
        let outline = self.outline(window);
        if outline < perimeter(window) && self.drawing.within(nodes.grown(-1)) <= BOX_CORNERS {
            return None;
        }
        Some(corners + drawing + outline - MISFIT_COST * misfits)
    }

    pub fn corners_in(&self, window: Rect) -> i32 {
        self.corners.within(nodes_of(window))
    }

    pub fn misfits_in(&self, window: Rect) -> i32 {
        self.misfits.within(window)
    }

    /// Whether all four sides are edges, but for some gaps.
    pub fn is_outlined(&self, window: Rect) -> bool {
        self.opposite_sides(window).iter().all(|&length| length > 0)
    }

    fn outline(&self, window: Rect) -> i32 {
        self.opposite_sides(window).iter().sum()
    }

    /// The length of edge along the upright sides, and along the level ones. Sides count in pairs,
    /// because any long line makes one, but two that are just the display's size apart are no chance.
    /// A picture can be cut anywhere, so its own edge pairs only with its opposite edge.
    fn opposite_sides(&self, window: Rect) -> [i32; 2] {
        let column = |x| Rect::new(x, window.y, 1, window.height);
        let row = |y| Rect::new(window.x, y, window.width, 1);
        let pair = |edges: &SummedArea, one: Rect, other: Rect| {
            let length = one.width * one.height;
            let weaker = edges.within(one).min(edges.within(other));
            let is_edge = length - weaker <= allowed_gaps(length);
            if is_edge { 2 * weaker } else { 0 }
        };
        let mut upright = pair(
            &self.upright_edges,
            column(window.x),
            column(window.right()),
        );
        if (window.x == 0) != (window.right() == self.blocks.width) {
            upright = 0;
        }
        let mut level = pair(&self.level_edges, row(window.y), row(window.bottom()));
        if (window.y == 0) != (window.bottom() == self.blocks.height) {
            level = 0;
        }
        [upright, level]
    }
}

fn perimeter(window: Rect) -> i32 {
    2 * (window.width + window.height)
}

/// The points where a window's blocks meet, and those along its sides.
fn nodes_of(window: Rect) -> Rect {
    Rect::new(window.x, window.y, window.width + 1, window.height + 1)
}

/// An LCD's two colours, in either order: those that meet at the most corners. The commonest
/// colours will not do, because the desktop may be larger than the display.
fn ink_and_paper(blocks: &ColourGrid) -> Option<[Colour; 2]> {
    let mut pairs = Vec::new();
    blocks.visit_corners(|corner| {
        if corner.is_drawn() && pairs.len() < MAX_COLOUR_SAMPLES {
            pairs.push(corner.extremes());
        }
    });
    commonest(pairs)
}
