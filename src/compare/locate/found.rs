//! The result of a search.

use super::colour::ColourMatch;
use super::turn::Turn;
use crate::common::{Frame, Raster, Rect};

/// The index of a pixel that the picture does not show, such as a border that was cropped. It
/// matches any other.
pub const UNSEEN: u8 = 254;
/// The index of a pixel that is none of the machine's colours, or is not all one colour. It differs
/// even from itself.
pub const STRAY: u8 = 255;

/// A display that has been read from a picture.
#[derive(Clone, Debug)]
pub struct FoundDisplay {
    /// The machine's colour indices, upright and at its own size.
    pub frame: Frame,
    /// Which of the machine's rasters the frame has.
    pub raster: usize,
    /// Where in the picture it was. An exact search leaves a TV's border out of this.
    pub place: Rect,
    pub turn: Turn,
    /// The colours that it uses.
    pub colours: Vec<ColourMatch>,
    pub is_approximate: bool,
    /// Whether there was only one way to read it, so that a hint could not change the result.
    pub is_certain: bool,
}

impl FoundDisplay {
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

    pub(super) fn uses_index(&self, index: u8) -> bool {
        self.colours.iter().any(|used| used.index == index)
    }
}
