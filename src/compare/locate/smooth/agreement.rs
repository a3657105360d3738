//! Measures how well a guess follows the hint, in any palette.
//!
//! Where the guess is right, the pixels that have one colour in the hint all have about one
//! brightness in the picture, whatever that is. Where it is wrong, they vary as much as any pixels
//! do. So the measure is the variation within the hint's colours, as a share of the variation overall.

use crate::common::Point;
use crate::compare::locate::colour::{Colour, brightness};
use crate::compare::locate::grid::ColourGrid;
use crate::compare::locate::placement::{Placement, Turn};
use crate::compare::locate::target::SearchTarget;

/// The disagreement of a guess that has nothing to do with the hint.
pub const UNRELATED: u32 = 10_000;
/// Two screens that only share a title bar or a dark corner can leave as little as this unexplained.
/// One screen in two fonts leaves less.
const CHANCE_SHARE: f64 = 0.8;
/// Few pictures are turned, so a turn must explain most of the variation.
const CHANCE_SHARE_IF_TURNED: f64 = 0.5;
/// A guess is judged by this many pixels, because there can be thousands of guesses.
const MAX_SAMPLES: i32 = 2500;
/// The samples are this many pixels apart, wrapping round. It is a prime, so they do not line up
/// with the text.
const SAMPLE_STRIDE: i32 = 7919;

/// Some pixels that are spread all over an active area of this size.
pub fn sample_pixels(size: Point) -> impl Iterator<Item = Point> {
    let pixels = size.x * size.y;
    (0..MAX_SAMPLES.min(pixels)).map(move |sample| {
        let offset = sample * SAMPLE_STRIDE % pixels;
        Point::new(offset % size.x, offset / size.x)
    })
}

/// From 0, if the hint explains all the variation in brightness, to [`UNRELATED`].
pub fn disagreement(picture: &ColourGrid, guess: Placement, target: SearchTarget) -> u32 {
    let Some(hint) = target.hint else {
        return UNRELATED;
    };
    let size = target.size();
    let mut by_colour: Vec<(Colour, Spread)> = Vec::new();
    let mut overall = Spread::default();
    for pixel in sample_pixels(size) {
        let level = f64::from(brightness(picture.get(guess.middle_of(pixel, size))));
        let colour = hint.pixels.get(pixel.moved(hint.active.x, hint.active.y));
        match by_colour.iter_mut().find(|(known, _)| *known == colour) {
            Some((_, spread)) => *spread = spread.with(level),
            None => by_colour.push((colour, Spread::default().with(level))),
        }
        overall = overall.with(level);
    }
    let within_colours: f64 = by_colour.iter().map(|(_, spread)| spread.variation()).sum();
    // The ones make a plain patch, which has no variation, disagree fully.
    let share = (within_colours + 1.0) / (overall.variation() + 1.0);
    let chance = match guess.turn {
        Turn::None => CHANCE_SHARE,
        Turn::Clockwise | Turn::Anticlockwise => CHANCE_SHARE_IF_TURNED,
    };
    if share >= chance {
        return UNRELATED;
    }
    (share * f64::from(UNRELATED)) as u32
}

/// Running totals, from which the variation of some values can be worked out.
#[derive(Clone, Copy, Default)]
struct Spread {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Spread {
    fn with(self, value: f64) -> Self {
        Self {
            count: self.count + 1.0,
            sum: self.sum + value,
            sum_of_squares: self.sum_of_squares + value * value,
        }
    }

    /// The sum of the squared distances from the mean.
    fn variation(self) -> f64 {
        self.sum_of_squares - self.sum * self.sum / self.count
    }
}
