//! Finds the parts of a display that a new picture changes.

use image::RgbImage;

use crate::common::Rect;
use crate::render::Areas;

/// Resizing mixes a pixel with its neighbours, so a change reaches a little past its own pixels.
const MARGIN: i32 = 2;
const BYTES_PER_PIXEL: usize = 3;
/// Rows are compared in pieces of this many pixels, so that two sprites that are side by side do
/// not count as one wide change.
const PIECE_WIDTH: usize = 32;

/// The parts of `target` that may differ between the two pictures, when each of them fills it.
pub fn reach(old: &RgbImage, new: &RgbImage, target: Rect) -> Areas {
    if old.dimensions() != new.dimensions() {
        return target.into();
    }
    let mut changed = differences(old, new);
    // A picture is shrunk as a whole, however little of it is wanted.
    let is_shrunk = target.width < new.width() as i32 || target.height < new.height() as i32;
    if is_shrunk && let Some(all) = changed.iter().reduce(Rect::joined) {
        changed = all.into();
    }

    let x = |column: i32| target.x + column * target.width / new.width() as i32;
    let y = |row: i32| target.y + row * target.height / new.height() as i32;
    let mut areas = Areas::default();
    for pixels in changed.iter() {
        let left = x(pixels.x);
        let top = y(pixels.y);
        let width = x(pixels.right()) - left;
        let height = y(pixels.bottom()) - top;
        areas.add(Rect::new(left, top, width, height).grown(MARGIN));
    }
    areas.within(target)
}

/// The pixels that differ in two pictures of one size, and a margin around them.
fn differences(old: &RgbImage, new: &RgbImage) -> Areas {
    let row_length = new.width() as usize * BYTES_PER_PIXEL;
    let piece_length = PIECE_WIDTH * BYTES_PER_PIXEL;
    let rows = old.chunks(row_length).zip(new.chunks(row_length));

    let mut areas = Areas::default();
    for (y, (old_row, new_row)) in (0..).zip(rows) {
        if old_row == new_row {
            continue;
        }
        let pieces = old_row
            .chunks(piece_length)
            .zip(new_row.chunks(piece_length));
        for (x, (old_piece, new_piece)) in (0..).step_by(PIECE_WIDTH).zip(pieces) {
            if let Some([first, last]) = ends_of_difference(old_piece, new_piece) {
                areas.add(Rect::new(x + first, y, last - first + 1, 1).grown(MARGIN));
            }
        }
    }
    areas
}

/// The first and the last pixel that differ.
fn ends_of_difference(old: &[u8], new: &[u8]) -> Option<[i32; 2]> {
    // Most pieces are the same, and this is far quicker than a search.
    if old == new {
        return None;
    }
    let differs = |(old, new): (&u8, &u8)| old != new;
    let first = old.iter().zip(new).position(differs)?;
    let last = old.iter().zip(new).rposition(differs)?;
    Some([first, last].map(|byte| (byte / BYTES_PER_PIXEL) as i32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_changes_in_one_row_are_two_small_areas() {
        let old = RgbImage::new(200, 10);
        let mut new = old.clone();
        new.put_pixel(10, 5, image::Rgb([1, 1, 1]));
        new.put_pixel(190, 5, image::Rgb([1, 1, 1]));

        let areas = reach(&old, &new, Rect::new(0, 0, 400, 20));
        // Each is five of the picture's pixels, doubled, with two of ours on each side.
        let expected = [Rect::new(14, 4, 14, 14), Rect::new(374, 4, 14, 14)];
        assert_eq!(Vec::from_iter(areas.iter()), expected);
    }
}
