//! A held key types again after 1/3 s, and then 15 times a second.

use super::buffer::{add_key, has_keys_waiting};
use super::decode::{current_key, decode};
use crate::devices::commodore::kernal::addresses::Addresses;
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::petscii::{DELETE, DOWN, RIGHT, SHIFTED, SPACE};

/// The bits of the repeat mode. With neither, only [`USUAL_KEYS`] repeat, with or without SHIFT.
const ALL_KEYS: u8 = 0x80;
const NO_KEYS: u8 = 0x40;
const USUAL_KEYS: [u8; 4] = [DELETE, SPACE, RIGHT, DOWN];

/// In jiffies.
const DELAY: u8 = 16;
const PERIOD: u8 = 4;

/// Makes no key repeat, or those that do at power-on.
pub fn set_key_repeat(board: &mut Motherboard, is_on: bool) {
    let mode = match board.mode {
        _ if !is_on => NO_KEYS,
        Mode::C64 => 0,
        Mode::C128 => ALL_KEYS,
    };
    board.ram.write(Addresses::of(board).repeat_mode, mode);
}

/// Whether a key is down that will repeat, so that each interrupt matters.
pub fn is_repeating(board: &Motherboard) -> bool {
    repeating_code(board).is_some()
}

/// Called when `jiffies` have passed. A repeat is only typed into an empty buffer, so that it does
/// not run on after the key is released.
pub fn repeat(board: &mut Motherboard, jiffies: u64) {
    let Some(code) = repeating_code(board) else {
        return;
    };
    let at = Addresses::of(board);
    let delay = u64::from(board.ram.read(at.repeat_delay));
    let countdown = u64::from(board.ram.read(at.repeat_countdown));

    let counted = jiffies.saturating_sub(delay);
    board
        .ram
        .write(at.repeat_delay, delay.saturating_sub(jiffies) as u8);
    let Some(since_repeat) = counted.checked_sub(countdown) else {
        board
            .ram
            .write(at.repeat_countdown, (countdown - counted) as u8);
        return;
    };
    let into_period = (since_repeat % u64::from(PERIOD)) as u8;
    board.ram.write(at.repeat_countdown, PERIOD - into_period);
    if !has_keys_waiting(board) {
        add_key(board, code);
    }
}

pub(super) fn start_delay(board: &mut Motherboard) {
    let at = Addresses::of(board);
    board.ram.write(at.repeat_delay, DELAY);
    board.ram.write(at.repeat_countdown, PERIOD);
}

fn repeating_code(board: &Motherboard) -> Option<u8> {
    let (key, _) = current_key(board)?;
    let code = decode(board, key)?;
    let mode = board.ram.read(Addresses::of(board).repeat_mode);
    let is_usual = mode & NO_KEYS == 0 && USUAL_KEYS.contains(&(code & !SHIFTED));
    (mode & ALL_KEYS != 0 || is_usual).then_some(code)
}
