//! `K:`, which turns the code in CH into a character.

use std::task::Poll;

use super::addresses::{ATACHR, BRKKEY, CH, INVFLG, SHFLOK};
use super::costs;
use crate::devices::atari::atascii::{self, END_OF_LINE};
use crate::devices::atari::io_error::{IoError, IoResult};
use crate::devices::atari::keyboard::{Meaning, NO_KEY, meaning_of};
use crate::devices::atari::motherboard::Motherboard;

/// What BRKKEY holds until BREAK is pressed.
pub const NO_BREAK: u8 = 128;

/// With `is_forced` (bit 0 of the channel's mode) every key is RETURN, and none is waited for.
pub fn get(board: &mut Motherboard, is_forced: bool) -> Poll<IoResult<u8>> {
    if is_forced {
        return Poll::Ready(Ok(END_OF_LINE));
    }
    if take_break(board) {
        return Poll::Ready(Err(IoError::Break));
    }
    while let Some(code) = take_key(board) {
        let ram = &mut board.ram;
        match meaning_with_lock(code, ram.read(SHFLOK)) {
            Meaning::Character(mut character) => {
                if !atascii::is_control(character) {
                    character ^= ram.read(INVFLG);
                }
                ram.write(ATACHR, character);
                return Poll::Ready(Ok(character));
            }
            Meaning::EndOfFile => return Poll::Ready(Err(IoError::EndOfFile)),
            Meaning::Lock(modifier) => ram.write(SHFLOK, modifier),
            Meaning::ToggleInverse => ram.write(INVFLG, ram.read(INVFLG) ^ atascii::INVERSE),
            Meaning::Nothing => {}
        }
    }
    Poll::Pending
}

/// The lock changes only letters that are typed with no modifier.
fn meaning_with_lock(code: u8, lock: u8) -> Meaning {
    match meaning_of(code) {
        Meaning::Character(b'a'..=b'z') => meaning_of(code | lock),
        meaning => meaning,
    }
}

fn take_key(board: &mut Motherboard) -> Option<u8> {
    offer_waiting_key(board);
    let code = board.ram.read(CH);
    if code == NO_KEY {
        return None;
    }
    board.ram.write(CH, NO_KEY);
    board.polling.start_again();
    board.speaker.click(board.clock);
    board.clock += costs::KEY_CLICK;
    Some(code)
}

/// Moves the oldest key that waits into CH, if that is empty.
pub fn offer_waiting_key(board: &mut Motherboard) {
    while board.ram.read(CH) == NO_KEY
        && let Some(code) = board.keyboard.take_waiting()
    {
        board.ram.write(CH, code);
    }
}

/// Forgets CH and any keys that wait.
pub fn forget_keys(board: &mut Motherboard) {
    board.ram.write(CH, NO_KEY);
    board.keyboard.forget_waiting();
}

/// Whether BREAK has been pressed. It is then forgotten.
#[inline]
pub fn take_break(board: &mut Motherboard) -> bool {
    let is_pressed = board.ram.read(BRKKEY) == 0;
    if is_pressed {
        board.ram.write(BRKKEY, NO_BREAK);
    }
    is_pressed
}
