//! The cells of whichever screen is in use, and the ink that they are written in.

use crate::common::{Point, Rect};
use crate::devices::commodore::characters::{REVERSE, SPACE};
use crate::devices::commodore::colour::VicColour;
use crate::devices::commodore::kernal::addresses::{C128, FLAG, has_bits, set_bits};
use crate::devices::commodore::motherboard::{EIGHTY_COLUMNS, Motherboard};
use crate::devices::commodore::vdc::{self, Attribute};
use crate::devices::commodore::vic::{self, COLOUR_RAM, ROWS};

/// With 255 here, the interrupt leaves the VIC-II's registers to the program.
pub const GRAPHICS_MODE: u16 = 216;
/// What the interrupt writes to the VIC-II's memory pointers.
pub const VIC_POINTERS: u16 = 2604;
const SECOND_SET: u8 = vic::MemoryPointers::CB11.bits();
/// The high bytes of the addresses of the codes and of the attributes, in the VDC's RAM.
pub const VDC_CODES_PAGE: u16 = 2606;
pub const VDC_ATTRIBUTES_PAGE: u16 = 2607;

/// The cursor's style in 40 columns and in 80.
pub const VIC_CURSOR: u16 = 2598;
pub const VDC_CURSOR: u16 = 2603;
const VIC_CURSOR_STEADY: u8 = 0x40;
pub const VDC_CURSOR_BLINKS: u8 = 0x60;
const VDC_CURSOR_FIRST_LINE: u8 = 0x07;

/// In 80 columns the ink is a whole attribute, and these bits are its colour.
const COLOUR_BITS: u8 = 0x0F;
/// The attributes that end with the line.
pub const STYLES: Attribute = Attribute::UL.union(Attribute::FLASH);

#[derive(Clone, Copy)]
pub struct Cell {
    pub code: u8,
    /// A colour, or the VDC's attribute.
    style: u8,
}

impl Cell {
    pub fn in_ink(board: &Motherboard, code: u8) -> Self {
        Self {
            code,
            style: board.ram.read(C128.ink),
        }
    }

    pub fn blank(board: &Motherboard) -> Self {
        Self {
            code: SPACE,
            style: board.ram.read(C128.ink) & !STYLES.bits(),
        }
    }
}

pub fn is_eighty_columns(board: &Motherboard) -> bool {
    has_bits(board, EIGHTY_COLUMNS, FLAG)
}

pub fn whole_screen(board: &Motherboard) -> Rect {
    let columns = if is_eighty_columns(board) {
        vdc::COLUMNS
    } else {
        vic::COLUMNS
    };
    Rect::new(0, 0, columns, ROWS)
}

pub fn read_cell(board: &Motherboard, at: Point) -> Cell {
    let [code, style] = addresses(board, at);
    if is_eighty_columns(board) {
        Cell {
            code: board.vdc.read(code),
            style: board.vdc.read(style),
        }
    } else {
        Cell {
            code: board.ram.read(code),
            style: board.vic.read_colour(style - COLOUR_RAM),
        }
    }
}

pub fn write_cell(board: &mut Motherboard, at: Point, cell: Cell) {
    let [code, style] = addresses(board, at);
    if is_eighty_columns(board) {
        board.vdc.write(code, cell.code);
        board.vdc.write(style, cell.style);
    } else {
        board.ram.write(code, cell.code);
        board.vic.write_colour(style - COLOUR_RAM, cell.style);
    }
}

/// The addresses of a cell's code and of its style. `at` must not be left of the screen or above
/// it.
pub fn addresses(board: &Motherboard, at: Point) -> [u16; 2] {
    let number = (at.y * whole_screen(board).width + at.x) as u16;
    let in_page = |page| u16::from_be_bytes([board.ram.read(page), 0]).wrapping_add(number);
    if is_eighty_columns(board) {
        [in_page(VDC_CODES_PAGE), in_page(VDC_ATTRIBUTES_PAGE)]
    } else {
        [in_page(C128.screen_page), COLOUR_RAM + number]
    }
}

pub fn set_ink(board: &mut Motherboard, colour: VicColour) {
    let ink = if is_eighty_columns(board) {
        board.ram.read(C128.ink) & !COLOUR_BITS | colour.rgbi()
    } else {
        colour.number()
    };
    board.ram.write(C128.ink, ink);
}

pub fn set_reverse(board: &mut Motherboard, is_on: bool) {
    board.ram.write(C128.reverse, if is_on { FLAG } else { 0 });
}

/// The 40-column screen has no attributes.
pub fn set_attribute(board: &mut Motherboard, attribute: Attribute, is_on: bool) {
    if is_eighty_columns(board) {
        set_bits(board, C128.ink, attribute.bits(), is_on);
    }
}

pub fn is_lower_case(board: &Motherboard) -> bool {
    if is_eighty_columns(board) {
        has_bits(board, C128.ink, Attribute::ALT.bits())
    } else {
        has_bits(board, VIC_POINTERS, SECOND_SET)
    }
}

/// In 40 columns this changes the whole screen, and in 80 only what is printed from now on.
pub fn set_lower_case(board: &mut Motherboard, is_lower_case: bool) {
    if is_eighty_columns(board) {
        set_attribute(board, Attribute::ALT, is_lower_case);
    } else {
        set_bits(board, VIC_POINTERS, SECOND_SET, is_lower_case);
        refresh_vic(board);
    }
}

/// The interrupt does this, which is why a POKE to 53272 does not last on a C128.
pub fn refresh_vic(board: &mut Motherboard) {
    if board.ram.read(GRAPHICS_MODE) != u8::MAX {
        let pointers = board.ram.read(VIC_POINTERS);
        board
            .vic
            .write_register(vic::register::MEMORY_POINTERS, pointers);
    }
}

pub fn is_cursor_steady(board: &Motherboard) -> bool {
    if is_eighty_columns(board) {
        !has_bits(board, VDC_CURSOR, VDC_CURSOR_BLINKS)
    } else {
        has_bits(board, VIC_CURSOR, VIC_CURSOR_STEADY)
    }
}

pub fn set_cursor_steady(board: &mut Motherboard, is_steady: bool) {
    if is_eighty_columns(board) {
        set_bits(board, VDC_CURSOR, VDC_CURSOR_BLINKS, !is_steady);
    } else {
        set_bits(board, VIC_CURSOR, VIC_CURSOR_STEADY, is_steady);
    }
}

/// Only the 80-column cursor can be an underline.
pub fn set_cursor_underline(board: &mut Motherboard, is_underline: bool) {
    if is_eighty_columns(board) {
        set_bits(board, VDC_CURSOR, VDC_CURSOR_FIRST_LINE, is_underline);
    }
}

pub fn draw_cursor(board: &mut Motherboard) {
    let at = Point::new(
        board.ram.read(C128.column).into(),
        board.ram.read(C128.row).into(),
    );
    if !whole_screen(board).contains(at) {
        return;
    }
    let mut cell = read_cell(board, at);
    cell.style = cell.style & !COLOUR_BITS | board.ram.read(C128.ink) & COLOUR_BITS;
    if is_eighty_columns(board) && has_bits(board, VDC_CURSOR, VDC_CURSOR_FIRST_LINE) {
        cell.style ^= Attribute::UL.bits();
    } else {
        cell.code ^= REVERSE;
    }
    write_cell(board, at, cell);
}
