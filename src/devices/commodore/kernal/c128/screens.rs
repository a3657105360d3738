//! The two screens: setting them up, and going from one to the other.

use std::ops::Range;

use super::cells::{
    self, GRAPHICS_MODE, VDC_ATTRIBUTES_PAGE, VDC_CODES_PAGE, VDC_CURSOR, VDC_CURSOR_BLINKS,
    VIC_CURSOR, VIC_POINTERS,
};
use super::tabs::{self, TAB_STOPS};
use super::window::{LINKS, set_window};
use super::{function_keys, lines};
use crate::devices::commodore::kernal::addresses::{C128, FLAG};
use crate::devices::commodore::model::Model;
use crate::devices::commodore::motherboard::{EIGHTY_COLUMNS, Motherboard};
use crate::devices::commodore::vdc::{self, Vdc};

/// The variables that each screen has for itself, and where those of the other screen are kept.
const VARIABLES: Range<u16> = 224..250;
const OTHER_VARIABLES: u16 = 2624;
const TABS_AND_LINKS: Range<u16> = TAB_STOPS..LINKS + 4;
const OTHER_TABS_AND_LINKS: u16 = 2656;

/// The screen's last row and column.
const LAST_ROW: u16 = 237;
const LAST_COLUMN: u16 = 238;

/// The 40-column screen is at 1024, in the upper-case set.
const SCREEN_PAGE: u8 = 4;
const DEFAULT_VIC_POINTERS: u8 = 20;
/// The attributes are at 2048 in the VDC's RAM, and the codes at 0.
const ATTRIBUTES_PAGE: u8 = 8;

/// Clears both screens, and selects the one that the 40/80 key asks for.
pub fn set_up(board: &mut Motherboard) {
    let forty = Model::C128Forty.start_up_colours();
    let eighty = Model::C128Eighty.start_up_colours();
    board.set_vic_colours(forty.border, forty.background);
    board.vdc = Vdc::new();
    board
        .vdc
        .write_register(vdc::register::COLOURS, eighty.background.rgbi());

    board.ram.write(C128.screen_page, SCREEN_PAGE);
    board.ram.write(GRAPHICS_MODE, 0);
    board.ram.write(VIC_POINTERS, DEFAULT_VIC_POINTERS);
    board.ram.write(VIC_CURSOR, 0);
    board.ram.write(VDC_CODES_PAGE, 0);
    board.ram.write(VDC_ATTRIBUTES_PAGE, ATTRIBUTES_PAGE);
    board.ram.write(VDC_CURSOR, VDC_CURSOR_BLINKS);
    function_keys::cancel_key_text(board);

    board.ram.write(EIGHTY_COLUMNS, 0);
    set_up_screen(board, Model::C128Forty);
    swap(board);
    set_up_screen(board, Model::C128Eighty);
    if board.model != Model::C128Eighty {
        swap(board);
    }
}

pub fn select_screen(board: &mut Motherboard, is_eighty: bool) {
    if is_eighty == cells::is_eighty_columns(board) {
        return;
    }
    swap(board);
    if is_eighty && board.model != Model::C128Eighty {
        board.notes.add(
            "The C128 is now writing to its 80-column screen, which this monitor cannot show. To \
             come back, press ESC and then X.",
        );
    }
}

fn set_up_screen(board: &mut Motherboard, model: Model) {
    let screen = cells::whole_screen(board);
    board.ram.write_bytes(VARIABLES.start, VARIABLES.map(|_| 0));
    board.ram.write(LAST_ROW, (screen.height - 1) as u8);
    board.ram.write(LAST_COLUMN, (screen.width - 1) as u8);
    cells::set_ink(board, model.start_up_colours().ink);
    tabs::set_default_stops(board);
    set_window(board, screen);
    lines::clear_window(board);
}

fn swap(board: &mut Motherboard) {
    exchange(board, VARIABLES, OTHER_VARIABLES);
    exchange(board, TABS_AND_LINKS, OTHER_TABS_AND_LINKS);
    board
        .ram
        .write(EIGHTY_COLUMNS, board.ram.read(EIGHTY_COLUMNS) ^ FLAG);
}

fn exchange(board: &mut Motherboard, addresses: Range<u16>, other_start: u16) {
    for (address, other) in addresses.zip(other_start..) {
        let value = board.ram.read(address);
        board.ram.write(address, board.ram.read(other));
        board.ram.write(other, value);
    }
}
