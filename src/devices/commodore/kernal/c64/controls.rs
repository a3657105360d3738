//! Writing a character, and what each control does.

use super::lines::{self, column, line_end, row, set_column};
use super::screen::{self, COLUMNS, Cell};
use crate::devices::commodore::characters::SPACE;
use crate::devices::commodore::kernal::addresses::{C64, FLAG, add, set_bits};
use crate::devices::commodore::model::Model;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::petscii;

/// The screen is at 1024.
const SCREEN_PAGE: u8 = 4;
/// Unless this is 0, a program's long lines push the rows below down, as typed ones do.
const ALWAYS_MAKE_ROOM: u16 = 658;

pub fn set_up(board: &mut Motherboard) {
    let colours = Model::C64.start_up_colours();
    board.set_vic_colours(colours.border, colours.background);
    board.ram.write(C64.ink, colours.ink.number());
    board.ram.write(C64.screen_page, SCREEN_PAGE);
    for mode in [C64.reverse, C64.quote_mode, C64.inserts, ALWAYS_MAKE_ROOM] {
        board.ram.write(mode, 0);
    }
    lines::clear(board);
}

/// Writes at the cursor, and moves it on. A full row grows into a line of two.
pub fn write(board: &mut Motherboard, screen_code: u8, is_typed: bool) {
    screen::write_cell(board, column(board), Cell::in_ink(board, screen_code));
    if column(board) >= line_end(board) && !lines::has_two_rows(board) {
        let makes_room = is_typed || board.ram.read(ALWAYS_MAKE_ROOM) != 0;
        lines::join_row(board, makes_room);
    }
    right(board);
}

pub fn end_line(board: &mut Motherboard) {
    lines::next_line(board, 0);
}

pub fn obey(board: &mut Motherboard, control: u8) {
    match control {
        petscii::RIGHT => right(board),
        petscii::LEFT => left(board),
        petscii::DOWN => down(board),
        petscii::UP => up(board),
        petscii::HOME => lines::home(board),
        petscii::CLEAR => lines::clear(board),
        petscii::DELETE => delete(board),
        petscii::INSERT => insert(board),
        petscii::REVERSE_ON => board.ram.write(C64.reverse, control),
        petscii::REVERSE_OFF => board.ram.write(C64.reverse, 0),
        petscii::LOWER_CASE => screen::set_lower_case(board, true),
        petscii::UPPER_CASE => screen::set_lower_case(board, false),
        petscii::LOCK_CASE => set_bits(board, C64.case_lock, FLAG, true),
        petscii::UNLOCK_CASE => set_bits(board, C64.case_lock, FLAG, false),
        _ => {
            if let Some(ink) = petscii::ink(control) {
                board.ram.write(C64.ink, ink);
            }
        }
    }
}

fn right(board: &mut Motherboard) {
    let column = column(board);
    if column >= line_end(board) {
        lines::next_line(board, 0);
        return;
    }
    if column == COLUMNS - 1 {
        add(board, C64.row, 1);
    }
    set_column(board, column + 1);
}

fn left(board: &mut Motherboard) {
    let column = column(board);
    if column > 0 {
        if column == COLUMNS {
            add(board, C64.row, -1);
        }
        set_column(board, column - 1);
    } else if row(board) > 0 {
        add(board, C64.row, -1);
        lines::find_line(board);
        set_column(board, line_end(board));
    }
}

fn down(board: &mut Motherboard) {
    let below = column(board).saturating_add(COLUMNS);
    if below <= line_end(board) {
        add(board, C64.row, 1);
        set_column(board, below);
    } else {
        lines::next_line(board, column(board) % COLUMNS);
    }
}

fn up(board: &mut Motherboard) {
    if row(board) == 0 {
        return;
    }
    add(board, C64.row, -1);
    match column(board).checked_sub(COLUMNS) {
        Some(above) => set_column(board, above),
        None => lines::find_line(board),
    }
}

/// At the start of a line, this blanks the last cell of the line above.
fn delete(board: &mut Motherboard) {
    if column(board) == 0 && row(board) == 0 {
        return;
    }
    left(board);
    let end = line_end(board);
    for column in column(board)..end {
        screen::write_cell(board, column, screen::read_cell(board, column + 1));
    }
    screen::write_cell(board, end, Cell::blank(board));
}

fn insert(board: &mut Motherboard) {
    let start = column(board);
    let end = line_end(board);
    let is_full = start == end || screen::read_cell(board, end).code != SPACE;
    if is_full {
        if lines::has_two_rows(board) {
            return;
        }
        lines::join_row(board, true);
    }
    for column in (start..line_end(board)).rev() {
        screen::write_cell(board, column + 1, screen::read_cell(board, column));
    }
    screen::write_cell(board, start, Cell::blank(board));
    add(board, C64.inserts, 1);
}
