//! Printing straight into screen memory, in the same way for either video chip.

use super::characters::{self, QUESTION_MARK, REVERSE, SPACE};
use super::colour::{Ink, VicColour};
use super::model::Model;
use super::motherboard::Motherboard;
use super::vdc::{self, Attribute};
use super::vic::ROWS;
use crate::common::{Point, Rect};

/// A handle to the memory of the screen that the model's monitor is for. Places are in cells, from
/// the top left.
pub struct TextScreen<'a> {
    board: &'a mut Motherboard,
}

impl<'a> TextScreen<'a> {
    pub(super) fn new(board: &'a mut Motherboard) -> Self {
        Self { board }
    }

    pub fn model(&self) -> Model {
        self.board.model
    }

    /// Sets the colours, and fills the screen with spaces. In 80 columns the border is the
    /// background.
    pub fn clear(&mut self, border: VicColour, background: VicColour) {
        if self.model() == Model::C128Eighty {
            let vdc = &mut self.board.vdc;
            vdc.write_register(vdc::register::COLOURS, background.rgbi());
        } else {
            self.board.set_vic_colours(border, background);
        }
        for at in self.cells().points() {
            self.write_cell(at, SPACE, VicColour::BLACK.into());
        }
    }

    /// Prints as far as the right edge. A character that the machine does not have is printed as
    /// `?`.
    pub fn print(&mut self, start: Point, text: &str, ink: impl Into<Ink>) {
        let ink = ink.into();
        for (offset, character) in (0..).zip(text.chars()) {
            let code = characters::screen_code(character).unwrap_or(QUESTION_MARK);
            self.write_cell(start.moved(offset, 0), code, ink);
        }
    }

    pub fn print_centred(&mut self, middle: Point, text: &str, ink: impl Into<Ink>) {
        let length = text.chars().count() as i32;
        self.print(middle.moved(-length / 2, 0), text, ink);
    }

    fn cells(&self) -> Rect {
        Rect::new(0, 0, self.model().columns(), ROWS)
    }

    /// The two chips reverse a character in different ways. Does nothing if `at` is off the screen.
    fn write_cell(&mut self, at: Point, code: u8, ink: Ink) {
        if !self.cells().contains(at) {
            return;
        }
        let cell = (at.y * self.model().columns() + at.x) as u16;
        let board = &mut *self.board;
        if board.model == Model::C128Eighty {
            let mut attribute = Attribute::from_bits_retain(ink.colour.rgbi());
            attribute.set(Attribute::RVS, ink.reverse);
            let vdc = &mut board.vdc;
            vdc.write(vdc.code_address(cell), code);
            vdc.write(vdc.attribute_address(cell), attribute.bits());
        } else {
            let code = if ink.reverse { code ^ REVERSE } else { code };
            board.ram.write(board.vic.code_address(cell), code);
            board.vic.write_colour(cell, ink.colour.number());
        }
    }
}
