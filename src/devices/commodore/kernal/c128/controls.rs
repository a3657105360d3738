//! Writing a character, and what each control does.

use super::cells::{self, Cell, STYLES, write_cell};
use super::lines::{self, Line, NO_SCROLLING, SCROLL_MODE};
use super::tabs;
use super::window::{continues, cursor, set_cursor, window};
use crate::common::Point;
use crate::devices::commodore::colour::VicColour;
use crate::devices::commodore::kernal::addresses::{C128, FLAG, add, has_bits, set_bits};
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::petscii::{self, c128};
use crate::devices::commodore::vdc::Attribute;

/// A flag: each character pushes the rest of its line to the right.
pub const AUTO_INSERT: u16 = 246;
/// A flag.
pub const BELL_OFF: u16 = 249;

/// The SID's registers and their values, in order, for a short sawtooth note on the first voice.
const BELL: [(usize, u8); 6] = [(24, 15), (5, 9), (6, 0), (1, 48), (4, 32), (4, 33)];

/// Writes at the cursor, and moves it on. A full line grows by a row.
pub fn write(board: &mut Motherboard, screen_code: u8) {
    if has_bits(board, AUTO_INSERT, FLAG) {
        open_gap(board);
    }
    let at = cursor(board);
    write_cell(board, at, Cell::in_ink(board, screen_code));

    let window = window(board);
    let is_at_edge = at.x == window.right() - 1;
    let is_in_last_cell = is_at_edge && at.y == window.bottom() - 1;
    if is_in_last_cell && has_bits(board, SCROLL_MODE, NO_SCROLLING) {
        return;
    }
    if is_at_edge && !continues(board, at.y + 1) {
        lines::grow_line(board);
    }
    right(board);
}

pub fn end_line(board: &mut Motherboard) {
    let line = Line::at_cursor(board);
    cells::set_attribute(board, STYLES, false);
    set_cursor(board, line.place(line.length() - 1));
    lines::next_row(board, line.area.x);
}

pub fn obey(board: &mut Motherboard, control: u8) {
    match control {
        petscii::RIGHT => right(board),
        petscii::LEFT => left(board),
        petscii::DOWN => lines::next_row(board, cursor(board).x),
        petscii::UP => set_cursor(board, cursor(board).moved(0, -1)),
        petscii::HOME => set_cursor(board, window(board).corner()),
        petscii::CLEAR => lines::clear_window(board),
        petscii::DELETE => delete(board),
        petscii::INSERT => insert(board),
        petscii::REVERSE_ON => cells::set_reverse(board, true),
        petscii::REVERSE_OFF => cells::set_reverse(board, false),
        petscii::LOWER_CASE => cells::set_lower_case(board, true),
        petscii::UPPER_CASE => cells::set_lower_case(board, false),
        c128::LOCK_CASE => set_bits(board, C128.case_lock, FLAG, true),
        c128::UNLOCK_CASE => set_bits(board, C128.case_lock, FLAG, false),
        c128::UNDERLINE_ON => cells::set_attribute(board, Attribute::UL, true),
        c128::UNDERLINE_OFF => cells::set_attribute(board, Attribute::UL, false),
        c128::FLASH_ON => cells::set_attribute(board, Attribute::FLASH, true),
        c128::FLASH_OFF => cells::set_attribute(board, Attribute::FLASH, false),
        c128::TAB => tabs::tab(board),
        c128::TOGGLE_TAB_STOP => tabs::toggle_stop(board),
        c128::LINE_FEED => line_feed(board),
        c128::BELL => ring_bell(board),
        _ => {
            if let Some(ink) = petscii::ink(control) {
                cells::set_ink(board, VicColour::from_nibble(ink));
            }
        }
    }
}

fn right(board: &mut Motherboard) {
    let window = window(board);
    let next = cursor(board).moved(1, 0);
    if window.contains(next) {
        set_cursor(board, next);
    } else {
        lines::next_row(board, window.x);
    }
}

fn left(board: &mut Motherboard) {
    let window = window(board);
    let at = cursor(board);
    if at.x > window.x {
        set_cursor(board, at.moved(-1, 0));
    } else if at.y > window.y {
        set_cursor(board, Point::new(window.right() - 1, at.y - 1));
    }
}

/// Goes to the same column of the next logical line.
fn line_feed(board: &mut Motherboard) {
    let column = cursor(board).x;
    let last_row = Line::at_cursor(board).area.bottom() - 1;
    set_cursor(board, Point::new(column, last_row));
    lines::next_row(board, column);
}

fn delete(board: &mut Motherboard) {
    if cursor(board) == window(board).corner() {
        return;
    }
    left(board);
    let line = Line::at_cursor(board);
    let last = line.length() - 1;
    for number in line.cursor..last {
        line.copy(board, number + 1, number);
    }
    line.erase(board, last..line.length());
}

fn insert(board: &mut Motherboard) {
    if open_gap(board) {
        add(board, C128.inserts, 1);
    }
}

/// Returns false if the line is full, and cannot grow.
fn open_gap(board: &mut Motherboard) -> bool {
    let line = Line::at_cursor(board);
    let is_full = line.written_length(board) == line.length();
    if is_full && !lines::grow_line(board) {
        return false;
    }
    let line = Line::at_cursor(board);
    for number in (line.cursor..line.length() - 1).rev() {
        line.copy(board, number, number + 1);
    }
    line.erase(board, line.cursor..line.cursor + 1);
    true
}

fn ring_bell(board: &mut Motherboard) {
    if has_bits(board, BELL_OFF, FLAG) {
        return;
    }
    for (register, value) in BELL {
        board.write_sid(register, value);
    }
}
