//! Reading a line. Keys are echoed until RETURN. The cursor then goes back to where input began,
//! and each call reads one character from the screen and moves it on.

use std::task::{Poll, ready};

use super::{controls, output};
use crate::devices::atari::atascii::{self, END_OF_LINE};
use crate::devices::atari::characters::BLANK;
use crate::devices::atari::io_error::IoResult;
use crate::devices::atari::keyboard::MAX_WAITING;
use crate::devices::atari::motherboard::Motherboard;
use crate::devices::atari::os::addresses::{ATACHR, BUFCNT, HOLD5, LMARGN, LOGCOL, RMARGN};
use crate::devices::atari::os::display::{
    self, Advance, Area, lines, set_start_of_input, start_of_input,
};
use crate::devices::atari::os::{costs, interrupts, keys};
use crate::devices::memory::Memory;

/// The buzzer warns here that the line is nearly full. With the usual margins that is after the
/// 107th character.
const WARNING_PLACE: u8 = 113;

/// BREAK and CTRL 3 abandon the line, and are errors.
pub fn get(board: &mut Motherboard, is_forced: bool) -> Poll<IoResult<u8>> {
    let result = ready!(next_character(board, is_forced));
    board.spend(costs::SCREEN_CHARACTER);
    if result.is_err() {
        cancel_input(board);
    }
    Poll::Ready(result)
}

fn next_character(board: &mut Motherboard, is_forced: bool) -> Poll<IoResult<u8>> {
    if board.ram.read(BUFCNT) == 0 {
        let area = output::prepare(board)?;
        let typed = ready!(echo_keys(board, area, is_forced));
        enter_line(&mut board.ram, area);
        if let Err(error) = typed {
            finish_line(board, area);
            return Poll::Ready(Err(error));
        }
    }

    let area = Area::of_editor(&board.ram);
    let left = board.ram.read(BUFCNT).saturating_sub(1);
    board.ram.write(BUFCNT, left);
    if left > 0 {
        return Poll::Ready(display::read_character(&mut board.ram, area));
    }
    finish_line(board, area);
    Poll::Ready(Ok(END_OF_LINE))
}

/// Returns `Ready` once the line has been entered or abandoned.
fn echo_keys(board: &mut Motherboard, area: Area, is_forced: bool) -> Poll<IoResult> {
    if board.ram.read(HOLD5) == 0 {
        let cursor = area.cursor(&board.ram);
        set_start_of_input(&mut board.ram, cursor);
        board.ram.write(HOLD5, 1);
    }
    if interrupts::is_output_paused(board) {
        return Poll::Pending;
    }
    // A poke can put the screen over CH, and then each echo types another key.
    for _ in 0..=MAX_WAITING {
        let character = ready!(keys::get(board, is_forced))?;
        if character == END_OF_LINE || echo(board, area, character) == Advance::PastFullLine {
            return Poll::Ready(Ok(()));
        }
    }
    Poll::Pending
}

fn echo(board: &mut Motherboard, area: Area, character: u8) -> Advance {
    board.spend(costs::EDITOR_CHARACTER);
    area.hide_cursor(&mut board.ram);
    let advance = output::print(board, area, character);
    area.show_cursor(&mut board.ram);
    if advance == Advance::InLine {
        follow_cursor(&mut board.ram, area);
    }
    if board.ram.read(LOGCOL) == WARNING_PLACE {
        controls::buzz(board);
    }
    advance
}

/// Once the cursor has left the line in which input began, the whole of its line is read.
fn follow_cursor(ram: &mut Memory, area: Area) {
    let line = lines::line_at(ram, area, area.cursor(ram).row);
    if !line.contains(&start_of_input(ram).row) {
        set_start_of_input(ram, area.start_of_row(ram, line.start));
    }
}

/// Counts the line, less its trailing spaces, and takes the cursor to its start.
fn enter_line(ram: &mut Memory, area: Area) {
    area.hide_cursor(ram);
    let start = start_of_input(ram);
    let mut length = 0;
    for (index, place) in lines::places_from(ram, area, start).enumerate() {
        if area.read(ram, place) != BLANK {
            length = index + 1;
        }
    }
    ram.write(BUFCNT, u8::try_from(length + 1).unwrap_or(u8::MAX));
    ram.write(HOLD5, 0);
    lines::move_cursor(ram, area, start);
}

fn finish_line(board: &mut Motherboard, area: Area) {
    // Reading the last cell of the lowest row has left the cursor below the screen.
    let mut cursor = area.cursor(&board.ram);
    if cursor.row == area.text_rows() {
        cursor.row -= 1;
        area.set_cursor(&mut board.ram, cursor);
    }
    display::new_line(board, area);
    area.show_cursor(&mut board.ram);
    board.ram.write(ATACHR, END_OF_LINE);
}

/// Abandons any line that the editor was reading or handing out.
pub fn cancel_input(board: &mut Motherboard) {
    board.ram.write(BUFCNT, 0);
    board.ram.write(HOLD5, 0);
}

/// The cursor's logical line as ATASCII, less its trailing spaces, and whether the cursor is at its
/// start.
pub fn line_being_typed(board: &Motherboard) -> (Vec<u8>, bool) {
    let ram = &board.ram;
    let area = Area::of_editor(ram);
    let cursor = area.cursor(ram);
    let start = area.start_of_row(ram, lines::line_at(ram, area, cursor.row).start);
    let codes =
        lines::places_from(ram, area, start).map(|place| area.read_under_cursor(ram, place));
    let mut line: Vec<u8> = codes.map(atascii::from_screen_code).collect();
    while line.last() == Some(&b' ') {
        line.pop();
    }
    (line, cursor == start)
}

/// How many characters lie between where input began and the cursor.
pub fn typed_so_far(board: &Motherboard) -> usize {
    let ram = &board.ram;
    if ram.read(HOLD5) == 0 {
        return 0;
    }
    let area = Area::of_editor(ram);
    let cursor = area.cursor(ram);
    let mut places = lines::places_from(ram, area, start_of_input(ram));
    places.position(|place| place == cursor).unwrap_or(0)
}

/// How many more characters fit in the cursor's line. The last place of its third row stays free,
/// because a character there enters the line by itself.
pub fn room_in_line(board: &Motherboard) -> usize {
    let [left, right, place] =
        [LMARGN, RMARGN, LOGCOL].map(|address| usize::from(board.ram.read(address)));
    let width = (right + 1).saturating_sub(left);
    // LOGCOL counts the margins too.
    let columns = usize::from(display::TEXT_COLUMNS);
    let used = place / columns * width + (place % columns).saturating_sub(left);
    (usize::from(lines::MAX_ROWS) * width).saturating_sub(used + 1)
}
