//! The window, the cursor's place in it, and which of its rows continue the row above.

use super::cells::{self, whole_screen};
use crate::common::{Point, Rect};
use crate::devices::commodore::kernal::addresses::{C128, bit_in_table, has_bits, set_bits};
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::vic::ROWS;

/// The window's edges, which are all inside it.
const BOTTOM: u16 = 228;
const TOP: u16 = 229;
const LEFT: u16 = 230;
const RIGHT: u16 = 231;

/// A bit for each row, from the highest bit of the first byte.
pub const LINKS: u16 = 862;

/// Whatever has been poked, this has at least one cell and is on the screen.
pub fn window(board: &Motherboard) -> Rect {
    let screen = whole_screen(board);
    let edge = |address, last: i32| i32::from(board.ram.read(address)).min(last);
    let right = edge(RIGHT, screen.width - 1);
    let bottom = edge(BOTTOM, screen.height - 1);
    let left = edge(LEFT, right);
    let top = edge(TOP, bottom);
    Rect::new(left, top, right - left + 1, bottom - top + 1)
}

/// Also takes the cursor home. Returns false, and does nothing, if the window does not fit.
pub fn set_window(board: &mut Motherboard, window: Rect) -> bool {
    if window.is_empty() || window.overlap(whole_screen(board)) != window {
        return false;
    }
    board.ram.write(LEFT, window.x as u8);
    board.ram.write(TOP, window.y as u8);
    board.ram.write(RIGHT, (window.right() - 1) as u8);
    board.ram.write(BOTTOM, (window.bottom() - 1) as u8);
    for row in 0..ROWS {
        set_continues(board, row, false);
    }
    set_cursor(board, window.corner());
    true
}

/// The cursor's place on the screen. It is always in the window.
pub fn cursor(board: &Motherboard) -> Point {
    let column = board.ram.read(C128.column);
    let row = board.ram.read(C128.row);
    nearest_in(window(board), Point::new(column.into(), row.into()))
}

/// Moves the cursor to a cell of the screen, or as near to it as the window allows.
pub fn set_cursor(board: &mut Motherboard, at: Point) {
    let at = nearest_in(window(board), at);
    board.ram.write(C128.column, at.x as u8);
    board.ram.write(C128.row, at.y as u8);
    let [codes, styles] = cells::addresses(board, Point::new(0, at.y));
    board.ram.write_word(C128.line_pointer, codes);
    board.ram.write_word(C128.colour_pointer, styles);
}

/// The cursor's place, counted from the window's corner.
pub fn cursor_in_window(board: &Motherboard) -> Point {
    let window = window(board);
    cursor(board).moved(-window.x, -window.y)
}

/// `at` is counted from the window's corner. Returns false, and does nothing, if it is outside.
pub fn move_cursor(board: &mut Motherboard, at: Point) -> bool {
    let window = window(board);
    let on_screen = at.moved(window.x, window.y);
    let fits = window.contains(on_screen);
    if fits {
        set_cursor(board, on_screen);
    }
    fits
}

/// Whether a row belongs to the same logical line as the row above.
pub fn continues(board: &Motherboard, row: i32) -> bool {
    let window = window(board);
    let (address, bit) = bit_in_table(LINKS, row);
    window.y < row && row < window.bottom() && has_bits(board, address, bit)
}

pub fn set_continues(board: &mut Motherboard, row: i32, continues: bool) {
    let (address, bit) = bit_in_table(LINKS, row);
    set_bits(board, address, bit, continues);
}

fn nearest_in(window: Rect, at: Point) -> Point {
    Point::new(
        at.x.clamp(window.x, window.right() - 1),
        at.y.clamp(window.y, window.bottom() - 1),
    )
}
