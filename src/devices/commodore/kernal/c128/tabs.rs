//! Tab stops.

use super::window::{cursor, set_cursor, window};
use crate::common::Point;
use crate::devices::commodore::kernal::addresses::{bit_in_table, has_bits, set_bits};
use crate::devices::commodore::motherboard::Motherboard;

/// A bit for each of 80 columns, from the highest bit of the first byte.
pub const TAB_STOPS: u16 = 852;
const BYTES: usize = 10;
const EVERY_EIGHTH_COLUMN: u8 = 0x80;

pub fn set_default_stops(board: &mut Motherboard) {
    board
        .ram
        .write_bytes(TAB_STOPS, [EVERY_EIGHTH_COLUMN; BYTES]);
}

pub fn clear_stops(board: &mut Motherboard) {
    board.ram.write_bytes(TAB_STOPS, [0; BYTES]);
}

pub fn toggle_stop(board: &mut Motherboard) {
    let column = cursor(board).x;
    let (address, bit) = bit_in_table(TAB_STOPS, column);
    set_bits(board, address, bit, !is_stop(board, column));
}

/// Goes to the next stop, or to the window's edge.
pub fn tab(board: &mut Motherboard) {
    let at = cursor(board);
    let edge = window(board).right() - 1;
    let stop = (at.x + 1..edge).find(|&column| is_stop(board, column));
    set_cursor(board, Point::new(stop.unwrap_or(edge), at.y));
}

fn is_stop(board: &Motherboard, column: i32) -> bool {
    let (address, bit) = bit_in_table(TAB_STOPS, column);
    has_bits(board, address, bit)
}
