//! Finds a machine's display in a picture, and reads its colour indices.
//!
//! The picture is usually someone's screenshot of an emulator. The display in it may be enlarged,
//! by a different amount on each axis. It may be inside a window, turned on its side, drawn with
//! lines between its pixels, shown in other colours, or have more or less border than ours. All
//! that we know for sure is its size in the machine's pixels. We want those pixels back, so that
//! one wrong pixel is reported as exactly one.
//!
//! # Terms
//!
//! | Term | Meaning |
//! |---|---|
//! | active area | The display without a TV's border. The *frame* includes the border |
//! | block | The rectangle of the picture that one of the machine's pixels was enlarged to |
//! | lattice | A way to divide the whole picture into blocks: their size, and where the first one starts |
//! | corner | A point between four pixels at which an edge turns or ends |
//! | window | A rectangle of blocks that has the size of the active area, and might be it |
//! | hint | The display that this one is going to be compared with |
//!
//! # The exact search
//!
//! This is for pictures that were enlarged by whole numbers, without smoothing. It rests on
//! corners. A display's text and graphics are full of them, and they all lie where blocks meet.
//! Window frames and plain backgrounds have hardly any. Title bars and icons have some, but those
//! pay no attention to the blocks.
//!
//! 1. **List the corners** that are between just two colours, which are clearly different (`grid`).
//! 2. **Guess the scale** on each axis (`exact::axis`). If the display was enlarged three times,
//!    the x of each of its corners leaves the same remainder when divided by 3. So the scales at
//!    which the remainders are most uneven are the likely ones, and the commonest remainder says
//!    where the blocks start.
//! 3. **Pair the axes up into lattices**, and shrink the picture to one cell for each block
//!    (`exact::lattice`). On the right lattice, the display now has its true size.
//! 4. **Slide a window over the blocks**, upright and turned each way, and score every position
//!    (`exact::evidence`). It gains for the corners inside it and for edges along its sides. It
//!    loses for blocks that a display could not hold, and for corners just outside it, which mean
//!    that it has cut through the text. Summed-area tables make a score cost a few look-ups,
//!    whatever the window's size.
//! 5. **Keep the best window of any lattice** (`exact::search`). A picture that fits a scale of 4
//!    also fits 2 and 1, which are slower to search. So coarse lattices go first, and a convincing
//!    result ends the search early.
//! 6. **Read the window** (`exact::read`): find how much of a TV's border is there, and turn the
//!    colours into the machine's indices (`palette`).
//!
//! # The approximate search
//!
//! A JPEG, or a picture that was scaled smoothly, has no blocks and no sharp corners. It does still
//! have long edges.
//!
//! 1. **Find the strongest straight edges**, across and down (`approximate::lines`).
//! 2. **Take each rectangle that they make as a guess**, if it has about the display's shape
//!    (`approximate::guess`).
//! 3. **Rank the guesses** by how well their brightness follows the hint, and then by size
//!    (`approximate::rank`).
//! 4. **Read the best one that looks like a display** (`approximate::read`): sample the middle of
//!    each of the machine's pixels, and take the nearest of its colours (`approximate::colours`).
//!
//! The result is marked as approximate, and the report says so.
//!
//! # The hint
//!
//! Sometimes one picture does not hold the answer. A few black words on a white page could be
//! anywhere in an LCD whose edge cannot be seen, and an emulator's blue may lie between two of
//! ours. The hint then picks the reading that is most like the other display. In the exact search
//! it only chooses among windows with the same score, so it cannot move a window to hide a changed
//! pixel. The price is that a shift of everything on such a page goes unnoticed.
//!
//! # The thresholds
//!
//! They are rules of thumb, and none follows from theory. Each one says what it keeps in or out. If
//! you change one, run `tests/it/compare.rs`, which hides every machine's screen in a dozen ways.

mod approximate;
mod census;
mod colour;
mod exact;
mod found;
mod fraction;
mod grid;
mod known;
mod palette;
mod target;
mod turn;

pub use self::found::{FoundDisplay, STRAY, UNSEEN};
use self::fraction::Fraction;
use self::grid::ColourGrid;
pub use self::target::SearchTarget;
pub use self::turn::Turn;
use crate::capture::read::InputImage;
use crate::common::Raster;

/// An exact reading that differs from the hint in no more than this share of its pixels is not a
/// chance match.
const CLOSE_TO_HINT: Fraction<usize> = Fraction::new(1, 50);
/// An approximate reading replaces an exact one only if it has less than this share of its
/// differences from the hint.
const FAR_CLOSER: Fraction<usize> = Fraction::new(1, 4);

/// Finds the display in one picture.
pub fn find(image: &InputImage, target: SearchTarget) -> Option<FoundDisplay> {
    // A strip has few pixels for its length, and both searches keep tables as long as each side.
    let (width, height) = image.image.dimensions();
    if !approximate::has_room(width.min(height), target) {
        return None;
    }
    let picture = ColourGrid::of(&image.image);
    if image.is_lossy {
        return approximate::find(&picture, target);
    }
    let Some(exact) = exact::find(&picture, target) else {
        return approximate::find(&picture, target);
    };
    if exact.is_certain {
        return Some(exact);
    }
    let exact_differences = target.differences_from_hint(&exact);
    if Fraction::new(exact_differences, exact.frame.pixels().len()) <= CLOSE_TO_HINT {
        return Some(exact);
    }
    // Either the displays really differ, or the flat parts of a smooth picture have passed for
    // blocks.
    if let Some(approximate) = approximate::find(&picture, target) {
        let differences = target.differences_from_hint(&approximate);
        if Fraction::new(differences, exact_differences) < FAR_CLOSER {
            return Some(approximate);
        }
    }
    Some(exact)
}

/// Finds the display in two pictures, each with the other as its hint.
pub fn find_both([a, b]: [&InputImage; 2], rasters: &[Raster]) -> [Option<FoundDisplay>; 2] {
    // The smaller picture is quicker to search, and more likely to be a bare display that needs no
    // hint.
    if a.image.len() <= b.image.len() {
        find_in_order(a, b, rasters)
    } else {
        let [in_b, in_a] = find_in_order(b, a, rasters);
        [in_a, in_b]
    }
}

fn find_in_order(
    first: &InputImage,
    second: &InputImage,
    rasters: &[Raster],
) -> [Option<FoundDisplay>; 2] {
    let search = |image, hint: Option<&FoundDisplay>| find(image, SearchTarget { rasters, hint });
    let mut in_first = search(first, None);
    let in_second = search(second, in_first.as_ref());
    let first_is_certain = in_first.as_ref().is_some_and(|found| found.is_certain);
    if !first_is_certain && in_second.is_some() {
        in_first = search(first, in_second.as_ref());
    }
    [in_first, in_second]
}
