//! The 131×64 one-bit LCD: its memory, its annunciators and its contrast.

use crate::common::{Frame, Point, Raster, Rect, Rgb};

pub const WIDTH: i32 = 131;
pub const HEIGHT: i32 = 64;
pub const PAPER: u8 = 0;
pub const INK: u8 = 1;

const BOUNDS: Rect = Rect::new(0, 0, WIDTH, HEIGHT);
/// The cell of the medium font.
pub(super) const CHARACTER_CELL: Point = Point::new(6, 8);
/// Each row is padded to a whole byte.
const BYTES_PER_ROW: usize = (WIDTH as usize).div_ceil(8);

pub(super) fn raster() -> Raster {
    let size = Point::new(WIDTH, HEIGHT);
    Raster {
        emulators: asset!("emulators/hp48.toml"),
        ..Raster::lcd(size, CHARACTER_CELL, Contrast::NORMAL.palette())
    }
}

/// One bit for each pixel, with the lowest bit of a byte leftmost. It keeps its contents while the
/// calculator is off.
#[derive(Clone, Debug)]
pub struct DisplayMemory([[u8; BYTES_PER_ROW]; HEIGHT as usize]);

impl DisplayMemory {
    pub(super) const BLANK: Self = Self([[0; BYTES_PER_ROW]; HEIGHT as usize]);

    /// The `REPL` command: replaces an area with a picture. Any colour but [`PAPER`] is ink, and
    /// the edges clip it.
    pub fn paste(&mut self, corner: Point, picture: &Frame) {
        let area = Rect::new(corner.x, corner.y, picture.width(), picture.height());
        let visible = area.overlap(BOUNDS);
        for y in visible.y..visible.bottom() {
            let row = &mut self.0[y as usize];
            for x in visible.x..visible.right() {
                let is_ink = picture.get(Point::new(x - corner.x, y - corner.y)) != PAPER;
                let byte = &mut row[x as usize / 8];
                let bit = 1 << (x % 8);
                *byte = if is_ink { *byte | bit } else { *byte & !bit };
            }
        }
    }

    pub(super) fn frame(&self) -> Frame {
        Frame::from_fn(WIDTH, HEIGHT, |at| {
            let byte = self.0[at.y as usize][at.x as usize / 8];
            (byte >> (at.x % 8)) & 1
        })
    }
}

bitflags::bitflags! {
    /// The six signs above the pixels, by their names in the case.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Annunciators: u8 {
        const LEFT_SHIFT = 0x01;
        const RIGHT_SHIFT = 0x02;
        const ALPHA = 0x04;
        const ALERT = 0x08;
        const BUSY = 0x10;
        const IO = 0x20;
    }
}

impl Annunciators {
    pub(super) fn lamps(self) -> Vec<&'static str> {
        self.iter_names().map(|(name, _)| name).collect()
    }
}

/// The colour of the glass, and that of a fully driven pixel.
const GLASS: Rgb = Rgb::hex(0xA3B193);
const CRYSTAL: Rgb = Rgb::hex(0x0C1226);

// How far a pixel's colour is from the glass towards the crystal, in percent.
const NORMAL_INK: u8 = 92;
const INK_LOST_PER_LEVEL: u8 = 9;
const INK_GAINED_PER_LEVEL: u8 = 1;
const PAPER_GAINED_PER_LEVEL: u8 = 5;

/// The drive level of the display.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contrast(u8);

impl Contrast {
    pub const NORMAL: Self = Self(11);
    const LIGHTEST: u8 = 3;
    const DARKEST: u8 = 19;

    pub fn new(level: u8) -> Option<Self> {
        let is_in_range = (Self::LIGHTEST..=Self::DARKEST).contains(&level);
        is_in_range.then_some(Self(level))
    }

    pub fn level(self) -> u8 {
        self.0
    }

    pub fn darken(&mut self) {
        self.0 = (self.0 + 1).min(Self::DARKEST);
    }

    pub fn lighten(&mut self) {
        self.0 = (self.0 - 1).max(Self::LIGHTEST);
    }

    /// The colours of paper and ink. Too little drive fades the ink, and too much darkens the
    /// pixels that are off.
    pub fn palette(self) -> Vec<Rgb> {
        let levels_under = Self::NORMAL.0.saturating_sub(self.0);
        let levels_over = self.0.saturating_sub(Self::NORMAL.0);
        let paper = levels_over * PAPER_GAINED_PER_LEVEL;
        let ink =
            NORMAL_INK + levels_over * INK_GAINED_PER_LEVEL - levels_under * INK_LOST_PER_LEVEL;
        vec![GLASS.towards(CRYSTAL, paper), GLASS.towards(CRYSTAL, ink)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_picture_is_clipped_and_has_one_bit_for_each_pixel() {
        let mut display = DisplayMemory::BLANK;
        display.paste(Point::new(-9, -9), &Frame::from_fn(200, 200, |_| 7));
        assert_eq!(display.frame(), Frame::from_fn(131, 64, |_| INK));
    }

    #[test]
    fn pasting_replaces_its_own_area_and_leaves_the_rest() {
        let mut display = DisplayMemory::BLANK;
        display.paste(Point::new(6, 0), &Frame::from_fn(4, 1, |_| INK));
        display.paste(Point::new(7, 0), &Frame::new(2, 1));
        assert_eq!(display.frame().pixels()[5..11], [0, 1, 0, 0, 1, 0]);
    }
}
