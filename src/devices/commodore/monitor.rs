//! What the monitor shows, as a picture, as text and as bytes.
//!
//! A C128 has two outputs. The 80-column monitor takes both, and is switched to the one that the
//! editor writes to. The 40-column monitor takes only the VIC-II's.

use super::characters::{self, GLYPHS};
use super::kernal;
use super::model::{Mode, Model};
use super::motherboard::Motherboard;
use super::vdc;
use super::vic::{self, ROWS};
use crate::common::{Frame, Millis, Point, Screen};

/// Where the editor's screen is at power-on.
const DEFAULT_SCREEN: u16 = 1024;
const LOW_NIBBLE: u8 = 0x0F;

/// The screen as a program would PEEK it.
pub struct ScreenMemory {
    pub columns: usize,
    pub codes: Vec<u8>,
    /// An ink for each cell, in the numbers of the chip that shows it.
    pub colours: Vec<u8>,
    pub border: u8,
    pub background: u8,
}

pub fn shows_vdc(board: &Motherboard) -> bool {
    board.model == Model::C128Eighty && board.writes_to_vdc()
}

/// `font` is the user's own character ROM.
pub fn picture(board: &Motherboard, now: Millis, font: Option<&[u8]>) -> Screen {
    let rom = character_rom(board.mode, font);
    if shows_vdc(board) {
        return board.vdc.picture(board.tv, rom, now);
    }
    let screen = board.vic.picture(board.tv, board.video_memory(rom));
    if board.model == Model::C128Eighty {
        return widened(board, screen);
    }
    screen
}

/// A C128's character ROM has the C64's two sets first, and then its own.
pub fn character_rom(mode: Mode, font: Option<&[u8]>) -> &[u8] {
    let rom = font.unwrap_or(&GLYPHS);
    match mode {
        Mode::C64 => rom,
        Mode::C128 => &rom[rom.len().saturating_sub(GLYPHS.len())..],
    }
}

/// Puts the VIC-II's picture in a frame of the VDC's size, with each pixel doubled. So a device's
/// screenshots all have one size.
fn widened(board: &Motherboard, screen: Screen) -> Screen {
    let narrow = vic::raster(board.tv);
    let wide = vdc::raster(board.tv);
    let border = screen.frame.get(Point::new(0, 0));

    let mut frame = Frame::new(wide.size.x, wide.size.y);
    frame.fill(frame.bounds(), border);
    for at in wide.active.points() {
        let x = narrow.active.x + (at.x - wide.active.x) / 2;
        let y = narrow.active.y + at.y - wide.active.y;
        frame.set(at, screen.frame.get(Point::new(x, y)));
    }
    Screen {
        frame,
        pixel_aspect: screen.pixel_aspect / 2.0,
        active: Some(wide.active),
        ..screen
    }
}

/// When the picture next changes by itself. Only the VDC can flash characters.
pub fn next_flash(board: &Motherboard, now: Millis) -> Option<Millis> {
    board.vdc.next_flash(now).filter(|_| shows_vdc(board))
}

/// The characters that the monitor shows, a line for each row.
pub fn text(board: &Motherboard) -> String {
    let is_lower_case = kernal::is_lower_case(board);
    let mut text = String::new();
    let mut cell = 0;
    for _ in 0..ROWS {
        for _ in 0..columns(board) {
            text.push(character_at(board, cell, is_lower_case));
            cell += 1;
        }
        text.push('\n');
    }
    text
}

fn character_at(board: &Motherboard, cell: u16, is_lower_case: bool) -> char {
    if shows_vdc(board) {
        let code = board.vdc.read(board.vdc.code_address(cell));
        let attribute = board.vdc.read(board.vdc.attribute_address(cell));
        return characters::character_in(code, attribute & vdc::Attribute::ALT.bits() != 0);
    }
    let address = board.cias.vic_bank() + board.vic.code_address(cell);
    characters::character_in(board.ram.read(address), is_lower_case)
}

fn columns(board: &Motherboard) -> i32 {
    if shows_vdc(board) {
        vdc::COLUMNS
    } else {
        vic::COLUMNS
    }
}

pub fn screen_memory(board: &Motherboard) -> ScreenMemory {
    let columns = columns(board);
    let cells = 0..(columns * ROWS) as u16;
    if shows_vdc(board) {
        let vdc = &board.vdc;
        let code = |cell| vdc.read(vdc.code_address(cell));
        let colour = |cell| vdc.read(vdc.attribute_address(cell)) & LOW_NIBBLE;
        let background = vdc.background();
        return ScreenMemory {
            columns: columns as usize,
            codes: cells.clone().map(code).collect(),
            colours: cells.map(colour).collect(),
            border: background,
            background,
        };
    }
    ScreenMemory {
        columns: columns as usize,
        codes: board.ram.read_bytes(DEFAULT_SCREEN, cells.end).collect(),
        colours: cells.map(|cell| board.vic.read_colour(cell)).collect(),
        border: board.vic.border_colour(),
        background: board.vic.background_colour(),
    }
}
