//! Input from the editor. Keys only change the screen, and RETURN reads a line back from there.

use super::cursor;
use super::output::{echo, print_on_screen};
use super::state::{self, InputState};
use crate::devices::commodore::kernal::addresses::{Addresses, OUTPUT_DEVICE};
use crate::devices::commodore::kernal::channels::device;
use crate::devices::commodore::kernal::{c64, c128, keys};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::petscii::{self, RETURN};

/// What SHIFT with RUN/STOP types on the C64.
const LOAD_AND_RUN: &[u8] = b"LOAD\rRUN\r";
/// More keys than a full buffer of function keys types. An editor that has been pointed at its own
/// buffer could otherwise go on for ever.
const MOST_KEYS_AT_ONCE: usize = 4096;

/// Runs the editor on the keys that wait. Once RETURN is among them, returns the line a character
/// at a time, and then 13. That 13 is printed only if output is going somewhere else than to the
/// screen. Otherwise it is left to the caller.
pub fn read_keyboard(board: &mut Motherboard) -> Option<u8> {
    if InputState::of(board) == InputState::Idle {
        start_waiting(board);
    }
    if InputState::of(board) == InputState::WaitingForReturn {
        if !edit_until_return(board) {
            return None;
        }
        start_returning_line(board);
    }
    let code = next_in_line(board);
    if code.is_none() && board.ram.read(OUTPUT_DEVICE) != device::SCREEN {
        print_on_screen(board, RETURN);
    }
    Some(code.unwrap_or(RETURN))
}

/// Reads device 3: the character under the cursor, which then moves on. The end of a line is 13.
pub fn read_screen(board: &mut Motherboard) -> u8 {
    match board.mode {
        Mode::C64 => c64::select_rest_of_line(board),
        Mode::C128 => c128::select_rest_of_line(board),
    }
    let Some(code) = next_in_line(board) else {
        print_on_screen(board, RETURN);
        return RETURN;
    };
    code
}

/// Starts a line of input at the cursor, with these codes typed already.
pub fn start_line_with(board: &mut Motherboard, codes: impl IntoIterator<Item = u8>) {
    start_waiting(board);
    for code in codes {
        echo(board, code);
    }
}

/// Types a command at the cursor, and leaves `keys` in the buffer.
pub fn type_at_prompt(board: &mut Motherboard, command: &[u8], keys: &[u8]) {
    start_line_with(board, command.iter().copied());
    keys::replace_keys(board, keys);
}

/// Types these codes and RETURN into an editor that is waiting, and returns the line that it then
/// gives. There is none if one of the codes has entered it too soon.
pub fn enter_codes(board: &mut Motherboard, codes: &[u8]) -> Option<Vec<u8>> {
    for &code in codes {
        keys::replace_keys(board, &[code]);
        if edit_until_return(board) {
            return None;
        }
    }
    start_returning_line(board);
    let line = std::iter::from_fn(|| next_in_line(board));
    Some(line.take(MOST_KEYS_AT_ONCE).collect())
}

/// How many DELs would rub out what has been typed since the editor began to wait. It is 0 if the
/// cursor has left that line, or is not at its end.
pub fn typed_so_far(board: &Motherboard) -> usize {
    if InputState::of(board) != InputState::WaitingForReturn {
        return 0;
    }
    let typed = match board.mode {
        Mode::C64 => c64::typed_part(board),
        Mode::C128 => c128::typed_part(board),
    };
    let length = cursor::line_being_typed(board).len();
    typed
        .filter(|part| part.end >= length)
        .map_or(0, |part| part.len())
}

fn start_waiting(board: &mut Motherboard) {
    let at = Addresses::of(board);
    board.ram.write(at.input_row, board.ram.read(at.row));
    board.ram.write(at.input_column, board.ram.read(at.column));
    InputState::WaitingForReturn.store(board);
    cursor::show(board);
}

/// Returns false if the keys run out first. RUN/STOP does nothing here, and is forgotten.
fn edit_until_return(board: &mut Motherboard) -> bool {
    for _ in 0..MOST_KEYS_AT_ONCE {
        let Some(code) = keys::take_key(board) else {
            break;
        };
        match code {
            RETURN => return true,
            petscii::STOP => {
                board.keyboard.has_unseen_stop = false;
                echo(board, code);
            }
            petscii::RUN if board.mode == Mode::C64 => keys::replace_keys(board, LOAD_AND_RUN),
            _ => echo(board, code),
        }
        cursor::hold_lit(board);
    }
    board.keyboard.has_unseen_stop = false;
    false
}

fn start_returning_line(board: &mut Motherboard) {
    state::cancel_input(board);
    state::set_in_quotes(board, false);
    InputState::ReturningLine.store(board);
    match board.mode {
        Mode::C64 => c64::select_entered_line(board),
        Mode::C128 => c128::select_entered_line(board),
    }
}

fn next_in_line(board: &mut Motherboard) -> Option<u8> {
    let screen_code = match board.mode {
        Mode::C64 => c64::read_selected(board),
        Mode::C128 => c128::read_selected(board),
    };
    let Some(screen_code) = screen_code else {
        InputState::Idle.store(board);
        return None;
    };
    let code = petscii::from_screen_code(screen_code, state::is_in_quotes(board));
    state::count_quote(board, code);
    Some(code)
}
