//! Commands of two codes: ESC with a letter, and HOME twice.

use super::cells::{self, STYLES};
use super::controls::{AUTO_INSERT, BELL_OFF};
use super::lines::{self, Line, NO_SCROLLING, SCROLL_MODE};
use super::window::{cursor, set_cursor, set_window, window};
use super::{screens, tabs};
use crate::common::{Point, Rect};
use crate::devices::commodore::kernal::addresses::{C128, FLAG, set_bits};
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::petscii::c128::ESCAPE;
use crate::devices::commodore::petscii::{HOME, RETURN, SHIFTED};

/// The code that was printed last.
const LAST_CODE: u16 = 240;

/// Sees every code that is printed. Returns true if it has dealt with the code.
pub fn take_sequence(board: &mut Motherboard, code: u8) -> bool {
    let last = board.ram.read(LAST_CODE);
    if last == ESCAPE && code != RETURN {
        board.ram.write(LAST_CODE, 0);
        escape(board, code & !SHIFTED);
        return true;
    }
    board.ram.write(LAST_CODE, code);
    let controls_act = board.ram.read(C128.quote_mode) == 0 && board.ram.read(C128.inserts) == 0;
    if last == HOME && code == HOME && controls_act {
        set_window(board, cells::whole_screen(board));
    }
    code == ESCAPE
}

fn escape(board: &mut Motherboard, letter: u8) {
    let line = Line::at_cursor(board);
    match letter {
        b'@' => {
            line.erase(board, line.cursor..line.length());
            lines::clear_rows(board, cursor(board).y + 1..window(board).bottom());
        }
        b'A' => set_bits(board, AUTO_INSERT, u8::MAX, true),
        b'B' => set_corners(board, window(board).corner(), cursor(board)),
        b'C' => set_bits(board, AUTO_INSERT, u8::MAX, false),
        b'D' => delete_line(board, line),
        b'E' => cells::set_cursor_steady(board, true),
        b'F' => cells::set_cursor_steady(board, false),
        b'G' => set_bits(board, BELL_OFF, FLAG, false),
        b'H' => set_bits(board, BELL_OFF, FLAG, true),
        b'I' => insert_line(board),
        b'J' => set_cursor(board, line.area.corner()),
        b'K' => {
            let end = line.written_length(board).min(line.length() - 1);
            set_cursor(board, line.place(end));
        }
        b'L' => set_bits(board, SCROLL_MODE, NO_SCROLLING, false),
        b'M' => set_bits(board, SCROLL_MODE, NO_SCROLLING, true),
        b'O' | ESCAPE => cancel_modes(board),
        b'P' => line.erase(board, 0..line.cursor + 1),
        b'Q' => line.erase(board, line.cursor..line.length()),
        b'R' => board
            .notes
            .add("ESC R, which reverses the 80-column screen, is not modelled."),
        b'S' => cells::set_cursor_underline(board, false),
        b'T' => {
            let window = window(board);
            let last_cell = Point::new(window.right() - 1, window.bottom() - 1);
            set_corners(board, cursor(board), last_cell);
        }
        b'U' => cells::set_cursor_underline(board, true),
        b'V' => lines::scroll_up(board),
        b'W' => lines::insert_row(board, window(board).y),
        b'X' => screens::select_screen(board, !cells::is_eighty_columns(board)),
        b'Y' => tabs::set_default_stops(board),
        b'Z' => tabs::clear_stops(board),
        _ => {}
    }
}

/// Both cells are inside the new window. The cursor stays.
fn set_corners(board: &mut Motherboard, first: Point, last: Point) {
    let at = cursor(board);
    let size = last.moved(1 - first.x, 1 - first.y);
    set_window(board, Rect::new(first.x, first.y, size.x, size.y));
    set_cursor(board, at);
}

fn delete_line(board: &mut Motherboard, line: Line) {
    for _ in 0..line.area.height {
        lines::remove_row(board, line.area.y);
    }
    set_cursor(board, line.area.corner());
}

fn insert_line(board: &mut Motherboard) {
    let row = cursor(board).y;
    lines::insert_row(board, row);
    set_cursor(board, Point::new(window(board).x, row));
}

fn cancel_modes(board: &mut Motherboard) {
    for mode in [C128.reverse, C128.quote_mode, C128.inserts] {
        board.ram.write(mode, 0);
    }
    cells::set_attribute(board, STYLES, false);
}
