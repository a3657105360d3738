//! The screen and the text window. Each has twelve bytes of variables, in the same order: its
//! cursor, its mode, its address, the last point written, and what the cursor covers.
//!
//! The real OS swaps the two sets whenever the editor works in the window. Here they stay in place.

use super::modes::{self, Mode};
use crate::devices::atari::atascii::INVERSE;
use crate::devices::atari::io_error::{IoError, IoResult};
use crate::devices::atari::memory_map::RAM_END;
use crate::devices::atari::os::addresses::{
    BOTSCR, BUFSTR, COLCRS, CRSINH, DINDEX, LMARGN, LOGCOL, OLDADR, OLDCHR, OLDCOL, OLDROW, RMARGN,
    ROWCRS, SAVMSC, TXTROW,
};
use crate::devices::memory::Memory;

pub const TEXT_COLUMNS: u16 = modes::TEXT.columns;
pub const WINDOW_ROWS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub row: u8,
    pub column: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    Screen,
    Window,
}

/// Where a character or a pixel is in memory.
struct Cell {
    address: u16,
    shift: u8,
    /// Before the shift.
    mask: u8,
}

/// Writes to RAM, and not to whatever lies above it.
pub fn store(ram: &mut Memory, address: u16, value: u8) {
    if address < RAM_END {
        ram.write(address, value);
    }
}

/// Where the line that is being typed begins, after any prompt.
pub fn start_of_input(ram: &Memory) -> Place {
    Place {
        row: ram.read(BUFSTR),
        column: ram.read(BUFSTR + 1).into(),
    }
}

pub fn set_start_of_input(ram: &mut Memory, place: Place) {
    ram.write_bytes(BUFSTR, [place.row, place.column as u8]);
}

impl Area {
    pub fn of_editor(ram: &Memory) -> Self {
        if ram.read(BOTSCR) == WINDOW_ROWS {
            Self::Window
        } else {
            Self::Screen
        }
    }

    /// The address of this area's copy of one of the screen's variables.
    pub(super) fn own(self, variable: u16) -> u16 {
        match self {
            Self::Screen => variable,
            Self::Window => variable - ROWCRS + TXTROW,
        }
    }

    /// A number that is no mode is taken for 0.
    pub(super) fn mode(self, ram: &Memory) -> Mode {
        Mode::numbered(ram.read(self.own(DINDEX))).unwrap_or(modes::TEXT)
    }

    /// Whether it is in mode 0, the only one with margins, scrolling and a cursor that shows.
    pub fn is_text(self, ram: &Memory) -> bool {
        ram.read(self.own(DINDEX)) == 0
    }

    pub fn text_rows(self) -> u8 {
        match self {
            Self::Screen => modes::TEXT.rows,
            Self::Window => WINDOW_ROWS,
        }
    }

    pub fn start(self, ram: &Memory) -> u16 {
        ram.read_word(self.own(SAVMSC))
    }

    pub fn first_column(self, ram: &Memory) -> u16 {
        if self.is_text(ram) {
            ram.read(LMARGN).into()
        } else {
            0
        }
    }

    pub fn last_column(self, ram: &Memory) -> u16 {
        let edge = self.mode(ram).columns - 1;
        if self.is_text(ram) {
            edge.min(ram.read(RMARGN).into())
        } else {
            edge
        }
    }

    pub fn start_of_row(self, ram: &Memory, row: u8) -> Place {
        Place {
            row,
            column: self.first_column(ram),
        }
    }

    pub fn cursor(self, ram: &Memory) -> Place {
        Place {
            row: ram.read(self.own(ROWCRS)),
            column: ram.read_word(self.own(COLCRS)),
        }
    }

    pub fn set_cursor(self, ram: &mut Memory, place: Place) {
        ram.write(self.own(ROWCRS), place.row);
        ram.write_word(self.own(COLCRS), place.column);
    }

    pub fn home(self, ram: &mut Memory) {
        let corner = self.start_of_row(ram, 0);
        self.set_cursor(ram, corner);
        ram.write(LOGCOL, corner.column as u8);
        set_start_of_input(ram, corner);
    }

    /// Returns the cursor's place. One that is off the screen is an error, and goes home.
    pub fn checked_cursor(self, ram: &mut Memory) -> IoResult<Place> {
        let cursor = self.cursor(ram);
        let mode = self.mode(ram);
        if cursor.row >= mode.rows || cursor.column >= mode.columns {
            self.home(ram);
            return Err(IoError::CursorOffScreen);
        }
        Ok(cursor)
    }

    pub(super) fn last_point(self, ram: &Memory) -> Place {
        Place {
            row: ram.read(self.own(OLDROW)),
            column: ram.read_word(self.own(OLDCOL)),
        }
    }

    fn cell(self, ram: &Memory, place: Place) -> Cell {
        let mode = self.mode(ram);
        let bit = u32::from(place.column) * u32::from(mode.bits_per_cell);
        let row_start = self
            .start(ram)
            .wrapping_add(u16::from(place.row) * mode.bytes_per_row());
        Cell {
            address: row_start.wrapping_add((bit / 8) as u16),
            // The leftmost pixel is in the highest bits.
            shift: 8 - mode.bits_per_cell - (bit % 8) as u8,
            mask: u8::MAX >> (8 - mode.bits_per_cell),
        }
    }

    /// A screen code, or the colour of a pixel.
    pub fn read(self, ram: &Memory, place: Place) -> u8 {
        let cell = self.cell(ram, place);
        (ram.read(cell.address) >> cell.shift) & cell.mask
    }

    /// The same, but sees through the cursor.
    pub fn read_under_cursor(self, ram: &Memory, place: Place) -> u8 {
        if self.cell(ram, place).address == ram.read_word(self.own(OLDADR)) {
            ram.read(self.own(OLDCHR))
        } else {
            self.read(ram, place)
        }
    }

    pub fn write(self, ram: &mut Memory, place: Place, value: u8) {
        let cell = self.cell(ram, place);
        let others = ram.read(cell.address) & !(cell.mask << cell.shift);
        let bits = (value & cell.mask) << cell.shift;
        store(ram, cell.address, others | bits);
    }

    /// Writes, and remembers the place as the start of the next line that is drawn.
    pub fn plot(self, ram: &mut Memory, place: Place, value: u8) {
        ram.write(self.own(OLDROW), place.row);
        ram.write_word(self.own(OLDCOL), place.column);
        self.write(ram, place, value);
    }

    /// Makes this the cell that the editor will next restore from under the cursor.
    pub(super) fn point_at(self, ram: &mut Memory, place: Place) {
        ram.write_word(self.own(OLDADR), self.cell(ram, place).address);
    }

    /// Keeps what is at the cursor's place, and returns it.
    pub(super) fn keep_cell_under_cursor(self, ram: &mut Memory) -> u8 {
        let cursor = self.cursor(ram);
        let covered = self.read(ram, cursor);
        self.point_at(ram, cursor);
        ram.write(self.own(OLDCHR), covered);
        covered
    }

    pub fn show_cursor(self, ram: &mut Memory) {
        let covered = self.keep_cell_under_cursor(ram);
        if self.is_text(ram) && ram.read(CRSINH) == 0 {
            self.write(ram, self.cursor(ram), covered ^ INVERSE);
        }
    }

    /// Puts back what the cursor covered, over anything that has been poked there since.
    pub fn hide_cursor(self, ram: &mut Memory) {
        let address = ram.read_word(self.own(OLDADR));
        let covered = ram.read(self.own(OLDCHR));
        store(ram, address, covered);
    }
}
