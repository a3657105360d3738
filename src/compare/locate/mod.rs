//! Finds a machine's display in two pictures, and reads its colour indices.
//!
//! A picture is usually someone's screenshot of an emulator. The display in it may be enlarged, in
//! a window, on its side, in other colours, or have more or less border than ours. We want the
//! machine's pixels back, so that one wrong pixel is reported as exactly one.
//!
//! # Where is the display?
//!
//! Each picture is read by the first of these ways that works. The first rests on facts. The other
//! two are guesses, and say so with a [`Doubt`].
//!
//! 1. [`outlines`]: the picture, or a box in it, has the size of a [`known`] layout at a whole scale.
//! 2. [`search`]: the drawing shows a whole scale, and the display is put where it holds the most.
//! 3. [`smooth`]: a JPEG or a smoothly scaled picture is sampled between its longest edges.
//!
//! Each gives a [`DisplayReading`], which is upright and of the machine's size, but still has the picture's
//! colours. [`unfit`] keeps the guesses from reading a picture that cannot hold the display.
//!
//! # Which colour is which?
//!
//! [`indices`] decides that for both readings together.
//!
//! # Terms
//!
//! | Term | Meaning |
//! |---|---|
//! | active area | The display without a TV's border. The *frame* includes the border |
//! | block | The rectangle of the picture that one of the machine's pixels was enlarged to |
//! | corner | A point between four pixels at which an edge turns or ends |
//! | hint | The reading of the other picture |
//!
//! One picture does not always hold the answer: a few black words on a white page could be anywhere
//! in an LCD. In a sharp picture the hint only chooses among places that fit equally well, so it
//! cannot move the display to hide a changed pixel.

mod colour;
mod doubt;
mod found;
mod grid;
mod histogram;
mod indices;
mod known;
mod outlines;
mod placement;
mod reading;
mod search;
mod smooth;
mod target;
#[cfg(test)]
mod tests;
mod unfit;

pub use self::doubt::Doubt;
pub use self::found::{FoundDisplay, NotFound, STRAY, UNSEEN};
use self::grid::ColourGrid;
use self::known::Known;
pub use self::placement::Turn;
use self::reading::DisplayReading;
use self::target::SearchTarget;
pub use self::unfit::is_screenshot_of;
use crate::capture::read::InputImage;
use crate::common::Raster;

/// A smooth reading replaces a searched one only if it is this many times closer to the hint. One
/// that is just a little closer has probably blurred a real difference away.
const FAR_CLOSER: usize = 4;
/// A reading is not a chance match if it differs from the hint at no more than one pixel in this
/// many. Two unrelated screens of text differ at one in five or ten.
const PIXELS_PER_MISMATCH: usize = 50;

/// Finds the display in two pictures. `rasters` has one for each TV standard, or one for an LCD. An
/// error has the place in `pictures` of the one that it is about.
pub fn find_both(
    pictures: [&InputImage; 2],
    rasters: &[Raster],
) -> Result<[FoundDisplay; 2], (usize, NotFound)> {
    let known = Known::of(rasters);
    let target = SearchTarget::new(rasters, &known);
    let [a, b] = pictures;
    // The smaller picture is more likely to be a bare display, which needs no hint.
    let [in_a, in_b] = if a.image.len() <= b.image.len() {
        read_in_order(a, b, target)
    } else {
        let [in_b, in_a] = read_in_order(b, a, target);
        [in_a, in_b]
    };
    let in_a = in_a.map_err(|cause| (0, cause))?;
    let mut in_b = in_b.map_err(|cause| (1, cause))?;
    let [for_a, for_b] = indices::assign(&in_a, &mut in_b, target);
    Ok([
        FoundDisplay::new(&in_a, for_a, rasters),
        FoundDisplay::new(&in_b, for_b, rasters),
    ])
}

fn read_in_order(
    first: &InputImage,
    second: &InputImage,
    target: SearchTarget,
) -> [Result<DisplayReading, NotFound>; 2] {
    let mut in_first = read(first, target);
    // A picture can tell nothing new about itself.
    if first == second {
        return [in_first.clone(), in_first];
    }
    let in_second = read(second, target.with_hint(in_first.as_ref().ok()));
    // Only a hint can tell which way a display was turned.
    let is_sure = |found: &DisplayReading| found.doubt.is_none() && found.turn == Turn::None;
    let first_is_sure = in_first.as_ref().is_ok_and(is_sure);
    if !first_is_sure && in_second.is_ok() {
        in_first = read(first, target.with_hint(in_second.as_ref().ok()));
    }
    [in_first, in_second]
}

fn read(image: &InputImage, target: SearchTarget) -> Result<DisplayReading, NotFound> {
    // A strip has few pixels for its length, and the searches keep tables as long as each side.
    let (width, height) = image.image.dimensions();
    if !smooth::has_room(width.min(height), target) {
        return Err(NotFound::TooSmall);
    }
    let picture = ColourGrid::of(&image.image);
    if image.is_lossy {
        return smooth::read(&picture, target).ok_or(NotFound::NothingFits);
    }
    if let Some(outlined) = outlines::read(&picture, target) {
        return Ok(outlined);
    }
    let searched = match search::read(&picture, target) {
        Some(found) if is_like_hint(&found, target) => return Ok(found),
        other => other,
    };
    if unfit::is_too_small(&picture, target) {
        return Err(NotFound::TooSmall);
    }
    // Either the displays really differ, or the flat parts of a smooth picture passed for blocks.
    let mismatch = searched.as_ref().map(|found| found.mismatch(target.hint));
    let is_far_closer = |smooth: &DisplayReading| {
        mismatch.is_none_or(|count| smooth.mismatch(target.hint) * FAR_CLOSER < count)
    };
    let smooth = smooth::read(&picture, target).filter(is_far_closer);
    smooth.or(searched).ok_or(NotFound::NothingFits)
}

/// It is true if there is no hint.
fn is_like_hint(reading: &DisplayReading, target: SearchTarget) -> bool {
    reading.mismatch(target.hint) * PIXELS_PER_MISMATCH <= target.pixel_count()
}
