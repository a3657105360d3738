//! The approximate search, for a JPEG or a smoothly scaled picture. The parent module explains the
//! method.

mod colours;
mod guess;
mod lines;
mod rank;
mod read;

use crate::compare::locate::found::FoundDisplay;
use crate::compare::locate::grid::ColourGrid;
use crate::compare::locate::target::SearchTarget;

/// How many of the best guesses are read before giving up. Among hundreds, some patch of any
/// picture would pass.
const MAX_ATTEMPTS: usize = 6;

/// Whether the smallest display that can be read would fit across a picture's shorter side.
pub fn has_room(shorter_side: u32, target: SearchTarget) -> bool {
    let active = target.rasters[0].active;
    shorter_side as f32 / active.width.min(active.height) as f32 > guess::MIN_SCALE
}

pub fn find(picture: &ColourGrid, target: SearchTarget) -> Option<FoundDisplay> {
    let places = lines::rectangles(picture);
    let mut guesses = guess::plausible_guesses(&places, target);
    rank::sort_best_first(&mut guesses, picture, target);
    guesses
        .into_iter()
        .take(MAX_ATTEMPTS)
        .find_map(|guess| read::read(picture, target, guess))
}
