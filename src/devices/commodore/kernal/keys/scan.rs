//! The scan of the keyboard.
//!
//! The real one comes once a jiffy, and of two held keys takes the one that is later in the matrix.
//! A PC's keys can go down and up between two jiffies, and a quick typist's overlap. So ours also
//! runs at each key, and takes the newest.

use super::buffer::add_key;
use super::decode::{current_key, decode, modifiers};
use super::{repeat, stop};
use crate::common::Input;
use crate::devices::commodore::kernal::addresses::{Addresses, FLAG, LAST_KEY_ROW, has_bits};
use crate::devices::commodore::kernal::{c64, c128};
use crate::devices::commodore::key::Key;
use crate::devices::commodore::keyboard::Modifiers;
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;

const BUFFER_SIZE: u8 = 10;

/// What a key asks of the rest of the machine.
#[derive(Debug, PartialEq)]
pub enum KeyRequest {
    /// RUN/STOP with RESTORE.
    WarmStart,
}

pub fn set_up(board: &mut Motherboard) {
    let at = Addresses::of(board);
    board.ram.write(at.key_buffer_size, BUFFER_SIZE);
    repeat::set_key_repeat(board, true);
    board.ram.write(at.case_lock, 0);
    count_held_keys_as_typed(board);
}

/// Keeps the next scan from taking the keys that are held for new ones.
pub fn count_held_keys_as_typed(board: &mut Motherboard) {
    let at = Addresses::of(board);
    board.ram.write(at.last_modifiers, modifiers(board).bits());
    record_held_keys(board);
}

/// A key or a joystick has moved. The keyboard is scanned at once.
pub fn on_input(board: &mut Motherboard, input: Input) -> Option<KeyRequest> {
    match input {
        Input::Down(name) => return on_press(board, Key::from_name(name)?),
        Input::Up(name) => on_release(board, Key::from_name(name)?),
        Input::Pen(_) | Input::PenUp => {}
    }
    None
}

fn on_press(board: &mut Motherboard, key: Key) -> Option<KeyRequest> {
    if !board.keyboard.press(key) {
        return None;
    }
    if key == Key::Restore && stop::does_restore_restart(board) {
        return Some(KeyRequest::WarmStart);
    }
    if !stop::is_scanned(board) {
        return None;
    }
    record_held_keys(board);
    if current_key(board).is_some_and(|(current, _)| current == key) {
        type_key(board, key);
    }
    if board.mode == Mode::C128 {
        note_unmodelled_key(board, key);
    }
    None
}

/// An older key that is still held counts again, but is not typed again.
fn on_release(board: &mut Motherboard, key: Key) {
    board.keyboard.release(key);
    if stop::is_scanned(board) {
        record_held_keys(board);
    }
}

/// The interrupt's scan. It finds a new key only if a program has had the keyboard turned off, or
/// has made the KERNAL forget the held key so that it is typed again.
pub fn scan(board: &mut Motherboard) {
    let is_new = record_held_keys(board);
    if is_new && let Some((key, _)) = current_key(board) {
        type_key(board, key);
    }
}

/// Returns whether the held key has changed since the last scan.
fn record_held_keys(board: &mut Motherboard) -> bool {
    let at = Addresses::of(board);
    let place = current_key(board).map_or(at.no_key, |(_, place)| place);
    let is_new = place != board.ram.read(at.last_key);
    board.ram.write(at.current_key, place);
    board.ram.write(at.last_key, place);
    if is_new {
        repeat::start_delay(board);
    }
    record_modifiers(board);

    let last_row = board.cias.finish_scan(&board.keyboard);
    if stop::is_clock_routine_called(board) {
        board.ram.write(LAST_KEY_ROW, last_row);
    }
    is_new
}

fn record_modifiers(board: &mut Motherboard) {
    let at = Addresses::of(board);
    let held = modifiers(board);
    let is_new = held.bits() != board.ram.read(at.last_modifiers);
    board.ram.write(at.modifiers, held.bits());
    board.ram.write(at.last_modifiers, held.bits());

    let swaps_case = held - Modifiers::CAPS == Modifiers::SHIFT | Modifiers::COMMODORE;
    if is_new && swaps_case && !has_bits(board, at.case_lock, FLAG) {
        match board.mode {
            Mode::C64 => c64::set_lower_case(board, !c64::is_lower_case(board)),
            Mode::C128 => c128::set_lower_case(board, !c128::is_lower_case(board)),
        }
    }
}

fn type_key(board: &mut Motherboard, key: Key) {
    if let Some(code) = decode(board, key) {
        add_key(board, code);
    }
    let is_shifted = modifiers(board).contains(Modifiers::SHIFT);
    if key == Key::Stop && !is_shifted && stop::does_stop_break(board) {
        board.keyboard.has_unseen_stop = true;
    }
}

fn note_unmodelled_key(board: &mut Motherboard, key: Key) {
    match key {
        Key::NoScroll => board
            .notes
            .add("NO SCROLL is not modelled. It does not pause printing."),
        Key::Display => board.notes.add(
            "The 40/80 key is set by the monitor that you chose. Press ESC and then X to swap the \
             screens.",
        ),
        _ => {}
    }
}
