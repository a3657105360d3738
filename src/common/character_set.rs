//! A machine's glyphs with their names, for reading its text back from a picture.

use super::font::Font;
use super::frame::Frame;
use super::geometry::{Point, Rect};

pub struct CharacterSet {
    /// The width and height of a cell. Each glyph stands in the top left corner of one.
    pub cell: Point,
    /// The rows of the display that can be in this set, if its cells are not the raster's.
    pub area: Option<Rect>,
    /// Index 0 is the paper.
    pub glyphs: Vec<(char, Frame)>,
}

impl CharacterSet {
    pub fn of_font(font: &Font, cell: Point) -> Self {
        Self {
            cell,
            area: None,
            glyphs: font.all_glyphs(),
        }
    }
}
