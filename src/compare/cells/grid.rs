//! Divides a display into character cells.
//!
//! The Atari can show any row of text at double width, or at double width and height. A picture
//! does not say which mode a row was in, so it is worked out from the pixels: a row is doubled if
//! they come in equal pairs in both frames.
//!
//! The HP's stack is in a larger font than its messages. Those rows get the larger cells if either
//! frame has one of the larger glyphs there.

use super::alphabet::Alphabet;
use super::shape::Shape;
use crate::common::{Frame, Point, Raster, Rect};

#[derive(Clone, Copy)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
    /// The display's edge may cut the last one of a row short.
    pub area: Rect,
    /// The size of its glyph, before any doubling.
    glyph_size: Point,
    /// How many pixels wide and high each of the glyph's is.
    scale: Point,
}

impl Cell {
    /// The glyph that is drawn here in the colour `ink`.
    pub fn shape(self, frame: &Frame, ink: u8) -> Shape {
        Shape::from_fn(self.glyph_size, |at| {
            let corner = self.area.corner();
            let pixel = corner.moved(at.x * self.scale.x, at.y * self.scale.y);
            self.area.contains(pixel) && frame.get(pixel) == ink
        })
    }
}

/// The cells of the active area, in reading order.
pub fn character_cells(frames: [&Frame; 2], raster: &Raster, alphabet: &Alphabet) -> Vec<Cell> {
    let mut special_areas = alphabet.special_areas.clone();
    special_areas.retain(|&(area, size)| {
        let has_text = |frame: &&Frame| has_text_of_size(frame, area, size, alphabet);
        frames.iter().any(has_text)
    });

    let active = raster.active;
    let mut cells = Vec::new();
    let mut start = active.corner();
    let mut row = 0;
    while start.y < active.bottom() {
        let special = special_areas.iter().find(|(area, _)| area.contains(start));
        let glyph_size = special.map_or(raster.cell, |&(_, size)| size);
        let scale = scale_of_row(frames, raster, start.y);
        let width = glyph_size.x * scale.x;
        let height = glyph_size.y * scale.y;
        let lefts = (active.x..active.right()).step_by(width as usize);
        for (column, left) in lefts.enumerate() {
            cells.push(Cell {
                row,
                column,
                area: Rect::new(left, start.y, width, height).overlap(active),
                glyph_size,
                scale,
            });
        }
        start.y += height;
        row += scale.y as usize;
    }
    cells
}

/// Whether an LCD has a letter or a digit in the area, when that is divided into cells of this
/// size. A sign is so simple that a drawing could have its shape.
fn has_text_of_size(frame: &Frame, area: Rect, size: Point, alphabet: &Alphabet) -> bool {
    let is_corner = |at: &Point| (at.x - area.x) % size.x == 0 && (at.y - area.y) % size.y == 0;
    area.points().filter(is_corner).any(|corner| {
        let shape = Shape::from_fn(size, |at| frame.get(corner.moved(at.x, at.y)) != 0);
        alphabet.character(shape).is_some_and(char::is_alphanumeric)
    })
}

/// How many times as wide and as high as usual the cells are in the row that starts at `top`.
fn scale_of_row(frames: [&Frame; 2], raster: &Raster, top: i32) -> Point {
    let normal = Point::new(1, 1);
    if !raster.doubles_cells {
        return normal;
    }
    let row = Rect::new(raster.active.x, top, raster.active.width, raster.cell.y);
    // A row of spaces would pass for a doubled one, even with the cursor in it.
    if frames
        .iter()
        .all(|frame| has_only_spaces(frame, row, raster.cell.x))
    {
        return normal;
    }
    if !frames.iter().all(|frame| has_doubled_columns(frame, row)) {
        return normal;
    }
    let tall_row = Rect {
        height: 2 * row.height,
        ..row
    };
    if frames
        .iter()
        .all(|frame| has_doubled_lines(frame, tall_row))
    {
        Point::new(2, 2)
    } else {
        Point::new(2, 1)
    }
}

fn has_only_spaces(frame: &Frame, row: Rect, cell_width: i32) -> bool {
    row.points().all(|at| {
        let corner = Point::new(at.x - (at.x - row.x) % cell_width, row.y);
        frame.get(at) == frame.get(corner)
    })
}

fn has_doubled_columns(frame: &Frame, area: Rect) -> bool {
    let mut even_columns = area.points().filter(|at| (at.x - area.x) % 2 == 0);
    even_columns.all(|at| frame.get(at) == frame.get(at.moved(1, 0)))
}

fn has_doubled_lines(frame: &Frame, area: Rect) -> bool {
    let mut even_lines = area.points().filter(|at| (at.y - area.y) % 2 == 0);
    even_lines.all(|at| frame.get(at) == frame.get(at.moved(0, 1)))
}
