//! Finds the part of a display that a new picture changes.

use image::RgbImage;

use crate::common::Rect;

/// Resizing mixes a pixel with its neighbours, so a change reaches a little past its own pixels.
const MARGIN: i32 = 2;
const BYTES_PER_PIXEL: usize = 3;

/// The part of `target` that may differ between the two pictures, when each of them fills it.
pub fn reach(old: &RgbImage, new: &RgbImage, target: Rect) -> Option<Rect> {
    if old.dimensions() != new.dimensions() {
        return Some(target);
    }
    let pixels = difference(old, new)?.grown(MARGIN);
    let x = |column: i32| target.x + column * target.width / new.width() as i32;
    let y = |row: i32| target.y + row * target.height / new.height() as i32;
    let left = x(pixels.x);
    let top = y(pixels.y);
    let area = Rect::new(
        left,
        top,
        x(pixels.right()) - left,
        y(pixels.bottom()) - top,
    );
    Some(area.grown(MARGIN).overlap(target))
}

/// The smallest rectangle around the pixels that differ, in two pictures of one size.
fn difference(old: &RgbImage, new: &RgbImage) -> Option<Rect> {
    let row_length = new.width() as usize * BYTES_PER_PIXEL;
    let rows = old.chunks(row_length).zip(new.chunks(row_length));
    Rect::around_all(
        (0..)
            .zip(rows)
            .map(|(y, (old, new))| row_difference(y, old, new)),
    )
}

fn row_difference(y: i32, old: &[u8], new: &[u8]) -> Option<Rect> {
    // Most rows are the same, and this is far quicker than a search.
    if old == new {
        return None;
    }
    let differs = |(old, new): (&u8, &u8)| old != new;
    let first = old.iter().zip(new).position(differs)? / BYTES_PER_PIXEL;
    let last = old.iter().zip(new).rposition(differs)? / BYTES_PER_PIXEL;
    Some(Rect::new(first as i32, y, (last - first + 1) as i32, 1))
}
