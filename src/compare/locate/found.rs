//! A display that has been found, and any doubts about it.

use super::colour::{ColourMatch, OUTSIDE};
use super::doubt::Doubt;
use super::placement::Turn;
use super::reading::DisplayReading;
use crate::common::{Frame, Raster, Rect};

/// The index of a pixel that the picture does not show, such as a border that was cropped. It
/// matches any other.
pub const UNSEEN: u8 = 254;
/// The index of a pixel that is not all one colour in the picture.
pub const STRAY: u8 = 255;

/// A display that has been read from a picture.
#[derive(Clone, Debug)]
pub struct FoundDisplay {
    /// The machine's colour indices, upright and at its own size.
    pub frame: Frame,
    /// Which of the machine's rasters the frame has.
    pub raster: usize,
    /// Where in the picture its active area was.
    pub place: Rect,
    pub turn: Turn,
    /// The colours that it uses.
    pub colours: Vec<ColourMatch>,
    /// Why the reading may be wrong. It is empty if nothing was guessed.
    pub doubts: Vec<Doubt>,
}

/// Why no display was read from a picture.
#[derive(Clone, Copy, Debug)]
pub enum NotFound {
    NothingFits,
    TooSmall,
}

/// The machine's index for each colour of a reading.
pub(super) struct Indices {
    pub colours: Vec<ColourMatch>,
    pub doubt: Option<Doubt>,
}

impl FoundDisplay {
    /// Puts a reading in the first raster that holds all of it.
    pub(super) fn new(reading: &DisplayReading, indices: Indices, rasters: &[Raster]) -> Self {
        let frame_of = |raster: &Raster| {
            let left = reading.active.x - raster.active.x;
            let top = reading.active.y - raster.active.y;
            Rect::new(left, top, raster.size.x, raster.size.y)
        };
        let seen = reading.seen();
        let holds_all = |raster| frame_of(raster).overlap(seen) == seen;
        let raster = rasters.iter().position(holds_all).unwrap_or_default();
        let area = frame_of(&rasters[raster]);
        let frame = Frame::from_fn(area.width, area.height, |at| {
            let colour = reading.pixels.get(at.moved(area.x, area.y));
            match indices.colours.iter().find(|each| each.colour == colour) {
                Some(matched) => matched.index,
                None if colour == OUTSIDE => UNSEEN,
                None => STRAY,
            }
        });
        Self {
            frame,
            raster,
            place: reading.place,
            turn: reading.turn,
            colours: indices.colours,
            doubts: reading.doubt.into_iter().chain(indices.doubt).collect(),
        }
    }

    pub fn is_approximate(&self) -> bool {
        self.doubts.contains(&Doubt::Smoothed)
    }

    /// The frame as another of the machine's rasters would hold it, so that a PAL picture lines up
    /// with an NTSC one.
    pub fn frame_in(&self, rasters: &[Raster], raster: usize) -> Frame {
        let own = &rasters[self.raster];
        let wanted = &rasters[raster];
        let right = own.active.x - wanted.active.x;
        let down = own.active.y - wanted.active.y;
        Frame::from_fn(wanted.size.x, wanted.size.y, |at| {
            let source = at.moved(right, down);
            if self.frame.bounds().contains(source) {
                self.frame.get(source)
            } else {
                UNSEEN
            }
        })
    }
}
