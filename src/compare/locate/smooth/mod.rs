//! Reads a JPEG or a smoothly scaled picture, as well as it can be read.
//!
//! Such a picture has no blocks and no sharp corners, but it does still have long edges.
//!
//! 1. Each rectangle that they make ([`lines`]) is taken for each known layout of about its shape.
//! 2. Those guesses are ranked by how well they follow the hint ([`agreement`]), and then by size.
//! 3. The best few are nudged into line with the hint.
//! 4. The first that looks like a display is sampled, in the nearest of its [`colours`].

mod agreement;
mod colours;
mod lines;

use std::cmp::Reverse;

use self::agreement::{UNRELATED, disagreement, sample_pixels};
use super::colour::{Colour, OUTSIDE};
use super::doubt::Doubt;
use super::grid::ColourGrid;
use super::histogram::histogram;
use super::placement::{Placement, Turn};
use super::reading::DisplayReading;
use super::target::SearchTarget;
use crate::common::{DisplayKind, OrderByKey, Point, Rect};

/// A display that was shrunk to this scale or less has lost too many of its pixels to be read.
const MIN_SCALE: f32 = 0.6;
/// An LCD's pixels are square, so its two scales differ only by a careless crop.
const MAX_LCD_STRETCH: f32 = 1.15;
/// A TV's are not. Those of an 80-column screen are more than twice as tall as they are wide.
const MAX_TV_STRETCH: f32 = 2.8;
/// How many of the best guesses are read before giving up. Among hundreds, some patch of any
/// picture would pass.
const MAX_ATTEMPTS: usize = 6;
/// A nudge must remove one part in this many of the disagreement. Less may be the luck of the sample.
const LEAST_GAIN: u32 = 30;
/// A display's background covers one part in this many, or more. Noise and photographs have none.
const LEAST_BACKGROUND: usize = 4;

/// Whether the smallest display that can be read would fit across a picture's shorter side.
pub fn has_room(shorter_side: u32, target: SearchTarget) -> bool {
    let size = target.size();
    shorter_side as f32 / size.x.min(size.y) as f32 > MIN_SCALE
}

pub fn read(picture: &ColourGrid, target: SearchTarget) -> Option<DisplayReading> {
    let rank = |&guess: &Placement| {
        let outer = guess.frame.unwrap_or(guess.active);
        let area = outer.width * outer.height;
        (disagreement(picture, guess, target), Reverse(area))
    };
    let mut guesses = guesses(picture, target);
    guesses.order_by_key(rank);
    guesses.truncate(MAX_ATTEMPTS);
    for guess in &mut guesses {
        *guess = nudged(picture, *guess, target);
    }
    guesses.order_by_key(rank);
    let mut guesses = guesses.into_iter();
    guesses.find_map(|guess| read_at(picture, guess, target))
}

/// Every guess of a likely shape. Those whose pixels are nearest to square come first.
fn guesses(picture: &ColourGrid, target: SearchTarget) -> Vec<Placement> {
    let mut guesses = Vec::new();
    for frame in lines::rectangles(picture) {
        for layout in &target.known.layouts {
            guesses.push(layout.filling(frame, Turn::None));
            if target.raster.display == DisplayKind::Lcd {
                guesses.push(layout.filling(frame, Turn::Clockwise));
                guesses.push(layout.filling(frame, Turn::Anticlockwise));
            }
        }
        if target.raster.display == DisplayKind::Lcd
            && let Some(guess) = below_annunciators(frame, target)
        {
            guesses.push(guess);
        }
    }
    guesses.retain(|&guess| has_likely_shape(guess, target));
    guesses.sort_by(|&a, &b| stretch(a, target).total_cmp(&stretch(b, target)));
    guesses
}

/// An LCD's glass may have a row of annunciators above the pixels. Emulators give it any height.
fn below_annunciators(glass: Rect, target: SearchTarget) -> Option<Placement> {
    let height = glass.width * target.size().y / target.size().x;
    (height < glass.height && glass.height < 2 * height).then_some(Placement {
        active: Rect::new(glass.x, glass.bottom() - height, glass.width, height),
        frame: Some(glass),
        turn: Turn::None,
        grid_line: Point::default(),
    })
}

fn has_likely_shape(guess: Placement, target: SearchTarget) -> bool {
    let [across, down] = scales(guess, target);
    let max_stretch = match target.raster.display {
        DisplayKind::Lcd => MAX_LCD_STRETCH,
        DisplayKind::Tv => MAX_TV_STRETCH,
    };
    // Whole scales are no accident, whatever the stretch.
    let is_whole = across.fract() == 0.0 && down.fract() == 0.0;
    across.min(down) > MIN_SCALE && (is_whole || stretch(guess, target) < max_stretch)
}

fn scales(guess: Placement, target: SearchTarget) -> [f32; 2] {
    let size = guess.turn.size_of(target.size());
    let across = guess.active.width as f32 / size.x as f32;
    let down = guess.active.height as f32 / size.y as f32;
    [across, down]
}

fn stretch(guess: Placement, target: SearchTarget) -> f32 {
    let [across, down] = scales(guess, target);
    across.max(down) / across.min(down)
}

/// Moves the sides for as long as that improves the agreement, in steps that shrink from two of the
/// machine's pixels to one of the picture's. A blurred edge is not found exactly, and an LCD's glass
/// has a margin.
fn nudged(picture: &ColourGrid, mut guess: Placement, target: SearchTarget) -> Placement {
    let mut least = disagreement(picture, guess, target);
    if least == UNRELATED {
        return guess;
    }
    let [scale, _] = scales(guess, target);
    let mut step = (2.0 * scale) as i32;
    while step > 0 {
        let moved = neighbours(guess.active, step).map(|active| Placement { active, ..guess });
        let scored = moved
            .filter(|&moved| has_likely_shape(moved, target))
            .map(|moved| (disagreement(picture, moved, target), moved));
        match scored.min_by_key(|&(score, _)| score) {
            Some((score, moved)) if score < least - least / LEAST_GAIN => {
                least = score;
                guess = moved;
            }
            _ => step /= 2,
        }
    }
    guess
}

/// The area with one side moved, or two opposite sides.
fn neighbours(area: Rect, step: i32) -> impl Iterator<Item = Rect> {
    let moves = [-step, 0, step];
    let pairs = moves
        .into_iter()
        .flat_map(move |start| moves.map(|end| (start, end)));
    pairs.flat_map(move |(start, end)| {
        [
            Rect::new(
                area.x + start,
                area.y,
                area.width + end - start,
                area.height,
            ),
            Rect::new(
                area.x,
                area.y + start,
                area.width,
                area.height + end - start,
            ),
        ]
    })
}

/// Returns `None` if what is there does not look like the machine's display.
fn read_at(picture: &ColourGrid, guess: Placement, target: SearchTarget) -> Option<DisplayReading> {
    let size = target.size();
    let frame = guess.frame.unwrap_or(guess.active);
    // The border's outermost pixels are blurred with whatever is around the display.
    let [across, down] = scales(guess, target);
    let inner = frame.grown(-(across.max(down).ceil() as i32));
    let shown = inner.joined(guess.active).overlap(picture.bounds());
    let points = sample_pixels(size).map(|pixel| guess.middle_of(pixel, size));
    let samples: Vec<Colour> = points.map(|at| picture.get(at)).collect();
    let true_colours = colours::choose(&samples, target)?;

    let mut reading = DisplayReading::new(target.raster, guess, |pixel| {
        let at = guess.middle_of(pixel, size);
        if shown.contains(at) {
            colours::nearest(&true_colours, picture.get(at))
        } else {
            OUTSIDE
        }
    });
    reading.place = guess.active.overlap(picture.bounds());
    reading.doubt = Some(Doubt::Smoothed);

    // A patch of one colour could be anything, so it is not taken for a blank display.
    let counts = histogram(reading.active.points().map(|at| reading.pixels.get(at)));
    let [background, _drawing, ..] = counts[..] else {
        return None;
    };
    (background.count * LEAST_BACKGROUND >= target.pixel_count()).then_some(reading)
}
