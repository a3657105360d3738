//! Where two pictures differ.

use image::RgbImage;

use super::locate::{STRAY, UNSEEN};
use super::regions::{self, Region};
use crate::common::{Frame, Point, Rect};

// The values of a mask.
const SAME: u8 = 0;
const DIFFERENT: u8 = 1;

pub struct Comparison {
    /// 1 at each pixel that differs, or that is in a cell that does. 0 elsewhere.
    pub mask: Frame,
    /// How many pixels or cells differ.
    pub different: usize,
    /// How many were compared.
    pub total: usize,
}

/// Whether two colour indices count as a difference. [`UNSEEN`] matches anything, and [`STRAY`]
/// nothing else.
pub fn differ(a: u8, b: u8) -> bool {
    if a == UNSEEN || b == UNSEEN {
        return false;
    }
    a != b || a == STRAY
}

impl Comparison {
    /// Compares colours, with the pictures' top left corners together. A pixel that only one has is
    /// a difference.
    pub fn exact(a: &RgbImage, b: &RgbImage) -> Self {
        let width = a.width().max(b.width());
        let height = a.height().max(b.height());
        Self::pixel_by_pixel(width as i32, height as i32, |at| {
            let x = at.x as u32;
            let y = at.y as u32;
            a.get_pixel_checked(x, y) != b.get_pixel_checked(x, y)
        })
    }

    /// Compares the colour indices of two frames of the same size.
    pub fn of_pixels(a: &Frame, b: &Frame) -> Self {
        Self::pixel_by_pixel(a.width(), a.height(), |at| differ(a.get(at), b.get(at)))
    }

    /// Compares what lies outside the active area, as one cell that counts only if it differs.
    pub(super) fn of_border(a: &Frame, b: &Frame, active: Rect) -> Self {
        let mut mask = Self::of_pixels(a, b).mask;
        mask.fill(active, SAME);
        let different = usize::from(mask.pixels().contains(&DIFFERENT));
        Self {
            mask,
            different,
            total: different,
        }
    }

    pub(super) fn add_different_cell(&mut self, cell: Rect) {
        self.different += 1;
        self.mask.fill(cell, DIFFERENT);
    }

    pub fn differs_at(&self, at: Point) -> bool {
        self.mask.get(at) == DIFFERENT
    }

    /// The differences in clusters, the largest first.
    pub fn regions(&self) -> Vec<Region> {
        let pixels = self.mask.bounds().points();
        regions::cluster(pixels.filter(|&at| self.differs_at(at)))
    }

    fn pixel_by_pixel(width: i32, height: i32, differs: impl Fn(Point) -> bool) -> Self {
        let mask = Frame::from_fn(
            width,
            height,
            |at| if differs(at) { DIFFERENT } else { SAME },
        );
        let pixels = mask.pixels();
        Self {
            different: pixels.iter().filter(|&&pixel| pixel == DIFFERENT).count(),
            total: pixels.len(),
            mask,
        }
    }
}
