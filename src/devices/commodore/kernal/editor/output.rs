//! Printing a code. Typed keys and a program's output both come here.

use super::state::{self, InputState};
use crate::devices::commodore::characters::REVERSE;
use crate::devices::commodore::kernal::addresses::Addresses;
use crate::devices::commodore::kernal::{c64, c128, pace};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::petscii::{self, DELETE, INSERT, RETURN, SHIFTED_RETURN};

/// Prints on the screen, whatever the output channel is.
pub fn print_on_screen(board: &mut Motherboard, code: u8) {
    match InputState::of(board) {
        InputState::Idle => {}
        InputState::WaitingForReturn => state::cancel_input(board),
        InputState::ReturningLine => InputState::Idle.store(board),
    }
    board.spend(pace::CHARACTER);
    print(board, code);
}

/// Shows a typed key. It takes no time, so that typing never waits for the screen.
pub(super) fn echo(board: &mut Motherboard, code: u8) {
    let clock = board.clock;
    print(board, code);
    board.clock = clock;
}

pub fn is_lower_case(board: &Motherboard) -> bool {
    match board.mode {
        Mode::C64 => c64::is_lower_case(board),
        Mode::C128 => c128::is_lower_case(board),
    }
}

fn print(board: &mut Motherboard, code: u8) {
    if board.mode == Mode::C128 && c128::take_sequence(board, code) {
        return;
    }
    if matches!(code, RETURN | SHIFTED_RETURN) {
        end_line(board);
    } else if petscii::is_control(code) && !shows_as_sign(board, code) {
        obey(board, code);
    } else {
        state::count_quote(board, code);
        write(board, petscii::to_screen_code(code));
    }
    // A quote that is typed into a gap starts no quote mode.
    if inserts(board) > 0 {
        state::set_in_quotes(board, false);
    }
}

/// DEL still works in quotes, and INST in a gap.
fn shows_as_sign(board: &Motherboard, control: u8) -> bool {
    let is_for_quotes = state::is_in_quotes(board) && control != DELETE;
    let is_for_gap = inserts(board) > 0 && control != INSERT;
    is_for_quotes || is_for_gap
}

fn end_line(board: &mut Motherboard) {
    let at = Addresses::of(board);
    for mode in [at.reverse, at.quote_mode, at.inserts] {
        board.ram.write(mode, 0);
    }
    match board.mode {
        Mode::C64 => c64::end_line(board),
        Mode::C128 => c128::end_line(board),
    }
}

fn obey(board: &mut Motherboard, control: u8) {
    match board.mode {
        Mode::C64 => c64::obey(board, control),
        Mode::C128 => c128::obey(board, control),
    }
}

fn write(board: &mut Motherboard, mut screen_code: u8) {
    let at = Addresses::of(board);
    if board.ram.read(at.reverse) != 0 {
        screen_code |= REVERSE;
    }
    board
        .ram
        .write(at.inserts, inserts(board).saturating_sub(1));
    match board.mode {
        Mode::C64 => c64::write(board, screen_code, is_typed(board)),
        Mode::C128 => c128::write(board, screen_code),
    }
}

fn is_typed(board: &Motherboard) -> bool {
    InputState::of(board) == InputState::WaitingForReturn
}

fn inserts(board: &Motherboard) -> u8 {
    board.ram.read(Addresses::of(board).inserts)
}
