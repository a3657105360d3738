//! A display that has been taken out of a picture, but is still in the picture's colours.

use super::colour::{Colour, MIXED, OUTSIDE, is_real};
use super::doubt::Doubt;
use super::grid::ColourGrid;
use super::histogram::{Counted, commonest, histogram};
use super::placement::{Placement, Turn};
use crate::common::{Point, Raster, Rect};

/// Twice as many as these machines usually show, which leaves room for a mouse pointer. Smoothing
/// makes hundreds.
pub const MAX_COLOURS: usize = 32;
/// One speck, smaller than a block, can lie across this many.
pub const SPECK_BLOCKS: usize = 4;
/// A line is still border if one pixel in this many has another colour. So a speck in the border is
/// a difference, and is not taken for the border's end.
const BORDER_PIXELS_PER_STRAY: usize = 10;
/// Few pictures are turned, so a turn must agree with the hint this many times better than none.
const TURN_PENALTY: usize = 2;

#[derive(Clone)]
pub struct DisplayReading {
    /// The raster's whole frame, upright. What the picture does not show is [`OUTSIDE`].
    pub pixels: ColourGrid,
    /// The active area in those pixels.
    pub active: Rect,
    /// Where it was in the picture.
    pub place: Rect,
    pub turn: Turn,
    /// Any doubt about where it is.
    pub doubt: Option<Doubt>,
}

impl DisplayReading {
    /// `colour_of` is given each pixel of the frame, counted from the active area's corner.
    pub fn new(
        raster: &Raster,
        placement: Placement,
        mut colour_of: impl FnMut(Point) -> Colour,
    ) -> Self {
        let Raster { size, active, .. } = *raster;
        let pixels = ColourGrid::from_fn(size.x, size.y, |at| {
            colour_of(at.moved(-active.x, -active.y))
        });
        Self {
            pixels,
            active,
            place: placement.active,
            turn: placement.turn,
            doubt: None,
        }
    }

    /// Reads a display that was enlarged by whole numbers.
    pub fn of_blocks(picture: &ColourGrid, placement: Placement, raster: &Raster) -> Self {
        let size = Point::new(raster.active.width, raster.active.height);
        let frame = placement.frame.unwrap_or(picture.bounds());
        let mut reading = Self::new(raster, placement, |pixel| {
            let block = placement.block_of(pixel, size);
            if frame.overlap(block) == block {
                picture.colour_of_block(block)
            } else {
                OUTSIDE
            }
        });
        if placement.frame.is_none() {
            reading.crop_to_border();
        }
        reading
    }

    /// The one that is most like the hint, or else the first.
    pub fn closest(readings: Vec<Self>, hint: Option<&Self>) -> Option<Self> {
        readings.into_iter().min_by_key(|reading| {
            let is_turned = reading.turn != Turn::None;
            reading.mismatch(hint) * if is_turned { TURN_PENALTY } else { 1 }
        })
    }

    /// The commonest first.
    pub fn colour_counts(&self) -> Vec<Counted<Colour>> {
        let cells = self.pixels.cells.iter().copied();
        histogram(cells.filter(|&colour| is_real(colour)))
    }

    pub fn colours(&self) -> Vec<Colour> {
        let counts = self.colour_counts();
        counts.iter().map(|counted| counted.value).collect()
    }

    /// How many blocks were not all one colour.
    pub fn mixed_count(&self) -> usize {
        let cells = self.pixels.cells.iter();
        cells.filter(|&&colour| colour == MIXED).count()
    }

    /// How much is drawn in the active area.
    pub fn corner_count(&self) -> usize {
        let inside = self.active.grown(-1);
        let mut count = 0;
        self.pixels.visit_corners(|corner| {
            if corner.is_drawn() && inside.contains(corner.at) {
                count += 1;
            }
        });
        count
    }

    /// How many pixels of the active area have an edge beside or below them in only one of the two
    /// readings. Edges are the same in any palette. It is 0 if there is no hint.
    pub fn mismatch(&self, hint: Option<&Self>) -> usize {
        let Some(hint) = hint else {
            return 0;
        };
        let differs = |&at: &Point| self.edges_at(at) != hint.edges_at(at);
        self.active.points().filter(differs).count()
    }

    /// Whether the colour changes to the right of a pixel, and below it, within the active area.
    pub fn edges_at(&self, at: Point) -> [bool; 2] {
        let colour = self.pixels.get(at);
        [at.moved(1, 0), at.moved(0, 1)]
            .map(|next| self.active.contains(next) && self.pixels.get(next) != colour)
    }

    /// The part of the frame that the picture shows.
    pub fn seen(&self) -> Rect {
        let points = self.pixels.bounds().points();
        Rect::around(points.filter(|&at| self.pixels.get(at) != OUTSIDE)).unwrap_or(self.active)
    }

    /// Keeps the lines around the active area for as long as they have the border's colour. What is
    /// beyond them belongs to the window.
    pub fn crop_to_border(&mut self) {
        let active = self.active;
        let ring = active.grown(1).points().filter(|&at| !active.contains(at));
        let colours = ring.map(|at| self.pixels.get(at));
        let Some(border) = commonest(colours.filter(|&colour| colour != OUTSIDE)) else {
            return;
        };
        let is_border = |line: Rect| {
            let strays = line.points().filter(|&at| self.pixels.get(at) != border);
            strays.count() * BORDER_PIXELS_PER_STRAY <= (line.width * line.height) as usize
        };
        let is_column = |&x: &i32| is_border(Rect::new(x, active.y, 1, active.height));
        let is_row = |&y: &i32| is_border(Rect::new(active.x, y, active.width, 1));
        let left = (0..active.x).rev().take_while(is_column).count() as i32;
        let right = (active.right()..).take_while(is_column).count() as i32;
        let top = (0..active.y).rev().take_while(is_row).count() as i32;
        let bottom = (active.bottom()..).take_while(is_row).count() as i32;
        let kept = Rect::new(
            active.x - left,
            active.y - top,
            left + active.width + right,
            top + active.height + bottom,
        );
        for (at, colour) in self.pixels.bounds().points().zip(&mut self.pixels.cells) {
            if !kept.contains(at) {
                *colour = OUTSIDE;
            }
        }
    }
}
