//! Whether the editor has the keyboard.

use crate::devices::commodore::kernal::addresses::Addresses;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::petscii::QUOTE;

#[derive(Clone, Copy, PartialEq)]
pub enum InputState {
    Idle,
    /// The real editor waits in a loop. Ours returns, so it must remember that it has begun.
    WaitingForReturn,
    ReturningLine,
}

const IDLE: u8 = 0;
const RETURNING_LINE: u8 = 3;
const WAITING_FOR_RETURN: u8 = 255;

impl InputState {
    pub fn of(board: &Motherboard) -> Self {
        match board.ram.read(Addresses::of(board).input_state) {
            IDLE => Self::Idle,
            WAITING_FOR_RETURN => Self::WaitingForReturn,
            _ => Self::ReturningLine,
        }
    }

    pub fn store(self, board: &mut Motherboard) {
        let value = match self {
            Self::Idle => IDLE,
            Self::WaitingForReturn => WAITING_FOR_RETURN,
            Self::ReturningLine => RETURNING_LINE,
        };
        board.ram.write(Addresses::of(board).input_state, value);
    }
}

/// Takes the keyboard away from the editor without a RETURN, and hides the cursor.
pub fn cancel_input(board: &mut Motherboard) {
    InputState::Idle.store(board);
    board.ram.write(Addresses::of(board).cursor_off, 1);
}

pub fn is_in_quotes(board: &Motherboard) -> bool {
    board.ram.read(Addresses::of(board).quote_mode) != 0
}

pub fn set_in_quotes(board: &mut Motherboard, is_in_quotes: bool) {
    let quote_mode = Addresses::of(board).quote_mode;
    board.ram.write(quote_mode, is_in_quotes.into());
}

/// Every code that is printed or read back passes through here.
pub fn count_quote(board: &mut Motherboard, code: u8) {
    if code == QUOTE {
        set_in_quotes(board, !is_in_quotes(board));
    }
}
