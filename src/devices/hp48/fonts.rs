//! The three fonts.

use std::sync::LazyLock;

use super::lcd::{CHARACTER_CELL, WIDTH};
use crate::common::{CharacterSet, Font, Point, Rect};

/// The blank pixels between two characters.
const GAP: i32 = 1;

pub const LARGE_CELL: Point = Point::new(6, 10);
/// The four rows of the large font, which hold the stack and the command line.
pub const LARGE_ROWS: Rect = Rect::new(0, 16, WIDTH, 4 * LARGE_CELL.y);

/// Of variable width, with capitals 5 high.
pub static SMALL: LazyLock<Font> =
    LazyLock::new(|| Font::parse(asset!("fonts/hp48-small.txt"), GAP));

/// 5×7 in a cell of 6×8.
pub static MEDIUM: LazyLock<Font> =
    LazyLock::new(|| Font::parse(asset!("fonts/hp48-medium.txt"), GAP));

/// 5×9 in a cell of 6×10.
pub static LARGE: LazyLock<Font> =
    LazyLock::new(|| Font::parse(asset!("fonts/hp48-large.txt"), GAP));

pub(super) fn character_sets() -> Vec<CharacterSet> {
    let large = CharacterSet {
        area: Some(LARGE_ROWS),
        ..CharacterSet::of_font(&LARGE, LARGE_CELL)
    };
    vec![CharacterSet::of_font(&MEDIUM, CHARACTER_CELL), large]
}
