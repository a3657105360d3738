//! A guess at where the display is, and how to read its pixels from there.
//!
//! A rectangle of the picture might be the whole frame of any of the machine's rasters, or a TV's
//! active area without its border. Guesses of quite the wrong shape are dropped here, before any
//! pixel is looked at.

use crate::common::{DisplayKind, Point, Rect};
use crate::compare::locate::colour::Colour;
use crate::compare::locate::grid::ColourGrid;
use crate::compare::locate::target::SearchTarget;
use crate::compare::locate::turn::Turn;

/// A display that was shrunk to this scale or less has lost too many of its pixels to be read.
pub const MIN_SCALE: f32 = 0.6;
/// An LCD's pixels are square, so its two scales differ only by a careless crop.
const MAX_LCD_STRETCH: f32 = 1.15;
/// A TV's are not. Those of an 80-column screen are more than twice as tall as they are wide.
const MAX_TV_STRETCH: f32 = 2.8;
/// Scales this near to whole numbers are no accident, so they are accepted whatever the stretch.
const WHOLE_SCALE_TOLERANCE: f32 = 0.01;

/// A guess is judged by this many pixels, because there can be thousands of guesses.
const MAX_SAMPLES: i64 = 2500;
/// The samples are this many pixels apart, wrapping round. It is a prime, so they do not line up
/// with the text.
const SAMPLE_STRIDE: i64 = 7919;

/// A rectangle of the picture, taken for a part of a raster.
#[derive(Clone, Copy)]
pub struct Guess {
    /// In the picture's pixels.
    pub place: Rect,
    pub turn: Turn,
    pub raster: usize,
    /// In the raster's pixels: the whole frame, or the active area.
    pub part: Rect,
}

impl Guess {
    /// The picture's colour at the middle of one of the raster's pixels, where its neighbours blur
    /// it the least.
    pub fn colour_at(self, picture: &ColourGrid, pixel: Point) -> Colour {
        let size = self.turn.size_of(self.part);
        let within_part = pixel.moved(-self.part.x, -self.part.y);
        let cell = self
            .turn
            .cell_of(within_part, Rect::new(0, 0, size.x, size.y));
        let x = self.place.x + middle_of(cell.x, size.x, self.place.width);
        let y = self.place.y + middle_of(cell.y, size.y, self.place.height);
        picture.get(Point::new(x, y))
    }

    fn has_plausible_shape(self, display: DisplayKind) -> bool {
        let size = self.turn.size_of(self.part);
        let across = self.place.width as f32 / size.x as f32;
        let down = self.place.height as f32 / size.y as f32;
        if across.min(down) <= MIN_SCALE {
            return false;
        }
        let stretch = across.max(down) / across.min(down);
        let max_stretch = match display {
            DisplayKind::Lcd => MAX_LCD_STRETCH,
            DisplayKind::Tv => MAX_TV_STRETCH,
        };
        stretch < max_stretch || (is_whole(across) && is_whole(down))
    }
}

/// The middle of one of so many cells that share a length.
fn middle_of(cell: i32, cells: i32, length: i32) -> i32 {
    (2 * cell + 1) * length / (2 * cells)
}

fn is_whole(scale: f32) -> bool {
    (scale - scale.round()).abs() < WHOLE_SCALE_TOLERANCE
}

/// Every way to take one of the places for the display that has about the right shape.
pub fn plausible_guesses(places: &[Rect], target: SearchTarget) -> Vec<Guess> {
    let turns: &[Turn] = match target.display() {
        DisplayKind::Lcd => &Turn::ALL,
        DisplayKind::Tv => &[Turn::None],
    };
    let mut guesses = Vec::new();
    for &place in places {
        let mut add = |raster: usize, part: Rect| {
            for &turn in turns {
                let guess = Guess {
                    place,
                    turn,
                    raster,
                    part,
                };
                if guess.has_plausible_shape(target.display()) {
                    guesses.push(guess);
                }
            }
        };
        for (index, raster) in target.rasters.iter().enumerate() {
            add(index, Rect::new(0, 0, raster.size.x, raster.size.y));
        }
        // Without the border, all the rasters look the same.
        if target.rasters[0].has_border() {
            add(0, target.rasters[0].active);
        }
    }
    guesses
}

/// Some pixels that are spread all over the active area. They are the same pixels of it in every
/// raster.
pub fn sample_pixels(active: Rect) -> impl Iterator<Item = Point> {
    let pixels = i64::from(active.width * active.height);
    (0..MAX_SAMPLES.min(pixels)).map(move |sample| {
        let offset = (sample * SAMPLE_STRIDE % pixels) as i32;
        active
            .corner()
            .moved(offset % active.width, offset / active.width)
    })
}
