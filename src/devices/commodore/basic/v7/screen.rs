//! The two text screens: GRAPHIC, SCNCLR, WINDOW, COLOR and CHAR, and RGR and RWINDOW.

use crate::common::{Point, Rect};
use crate::devices::commodore::basic::context::Interpreter;
use crate::devices::commodore::basic::error::{BasicError, Halt, Outcome, Unmodelled, require};
use crate::devices::commodore::basic::token;
use crate::devices::commodore::basic::value::Value;
use crate::devices::commodore::colour::VicColour;
use crate::devices::commodore::kernal::{self, c128};
use crate::devices::commodore::{vdc, vic};

/// The modes of GRAPHIC. Those between them are bitmaps.
const FORTY_COLUMNS: u8 = 0;
const EIGHTY_COLUMNS: u8 = 5;

/// What COLOR sets. Sources 1 to 3 are the colours of the bitmaps.
mod source {
    pub const BACKGROUND: u8 = 0;
    pub const BORDER: u8 = 4;
    pub const INK: u8 = 5;
    pub const EIGHTY_COLUMN_BACKGROUND: u8 = 6;
}

impl Interpreter<'_> {
    /// Reads a mode. Returns whether it is the one with 80 columns.
    fn text_mode(&mut self) -> Outcome<bool> {
        match self.byte_in(FORTY_COLUMNS..=EIGHTY_COLUMNS)? {
            FORTY_COLUMNS => Ok(false),
            EIGHTY_COLUMNS => Ok(true),
            _ => Err(Halt::NotModelled(Unmodelled::BitmapMode)),
        }
    }

    /// GRAPHIC CLR gives back the memory of a bitmap, and there never is one.
    pub fn graphic(&mut self) -> Outcome {
        if self.accept(token::CLR) {
            return Ok(());
        }
        let is_eighty = self.text_mode()?;
        let clears = self.switch()?;
        c128::select_screen(self.board, is_eighty);
        if clears {
            c128::clear_window(self.board);
        }
        Ok(())
    }

    /// SCNCLR, which may name the other screen.
    pub fn clear_screen(&mut self) -> Outcome {
        let in_use = c128::is_eighty_columns(self.board);
        let named = if self.is_at_end() {
            in_use
        } else {
            self.text_mode()?
        };
        c128::select_screen(self.board, named);
        c128::clear_window(self.board);
        c128::select_screen(self.board, in_use);
        Ok(())
    }

    pub fn window(&mut self) -> Outcome {
        let first = self.cell()?;
        self.expect(b',')?;
        let last = self.cell()?;
        let clears = self.switch()?;
        let window = Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1);
        require(
            c128::set_window(self.board, window),
            BasicError::IllegalQuantity,
        )?;
        if clears {
            c128::clear_window(self.board);
        }
        Ok(())
    }

    /// Reads a column and a row.
    fn cell(&mut self) -> Outcome<Point> {
        let column = self.byte()?;
        self.expect(b',')?;
        Ok(Point::new(column.into(), self.byte()?.into()))
    }

    /// COLOR counts the colours from 1.
    pub fn colour(&mut self) -> Outcome {
        let source = self.byte_in(source::BACKGROUND..=source::EIGHTY_COLUMN_BACKGROUND)?;
        self.expect(b',')?;
        let colour = VicColour::from_nibble(self.byte_in(1..=16)? - 1);
        let board = &mut *self.board;
        match source {
            source::BACKGROUND => board
                .vic
                .write_register(vic::register::BACKGROUND_COLOUR, colour.number()),
            source::BORDER => board
                .vic
                .write_register(vic::register::BORDER_COLOUR, colour.number()),
            source::INK => c128::set_ink(board, colour),
            source::EIGHTY_COLUMN_BACKGROUND => board
                .vdc
                .write_register(vdc::register::COLOURS, colour.rgbi()),
            _ => {}
        }
        Ok(())
    }

    /// CHAR. Its colour source matters only in a bitmap.
    pub fn print_at(&mut self) -> Outcome {
        if self.current() != b',' {
            self.byte_in(0..=3)?;
        }
        self.expect(b',')?;
        let cell = self.cell()?;
        let text = self.optional(Self::string_bytes)?.unwrap_or_default();
        let is_reversed = self.switch()?;
        require(
            c128::move_cursor(self.board, cell),
            BasicError::IllegalQuantity,
        )?;
        if is_reversed {
            c128::set_reverse(self.board, true);
        }
        for code in text {
            kernal::print_on_screen(self.board, code);
        }
        if is_reversed {
            c128::set_reverse(self.board, false);
        }
        Ok(())
    }

    /// RGR, whose argument is ignored.
    pub fn graphic_mode(&mut self) -> Outcome<Value> {
        self.number()?;
        let is_eighty = c128::is_eighty_columns(self.board);
        Ok(Value::from_int(if is_eighty {
            EIGHTY_COLUMNS
        } else {
            FORTY_COLUMNS
        }))
    }

    /// RWINDOW: the window's last row, its last column, or the width of the whole screen.
    pub fn window_size(&mut self) -> Outcome<Value> {
        let question = self.byte_in(0..=2)?;
        let window = c128::window(self.board);
        Ok(Value::from_int(match question {
            0 => window.height - 1,
            1 => window.width - 1,
            _ if c128::is_eighty_columns(self.board) => vdc::COLUMNS,
            _ => vic::COLUMNS,
        }))
    }
}
