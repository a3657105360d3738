//! Power-on, and RUN/STOP with RESTORE.

use std::ops::Range;

use super::addresses::{Addresses, INTERRUPT_VECTOR};
use super::{c64, c128, channels, editor, keys};
use crate::common::Tv;
use crate::devices::commodore::bus::PROCESSOR_PORT;
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::music;
use crate::devices::commodore::vic::Vic;

/// Says which lines of the processor's port are outputs.
const PORT_DIRECTIONS: u16 = 0;
const PORT_OUTPUTS: u8 = 47;
const C64_PORT: u8 = 55;
const C128_PORT: u8 = 115;

/// The variables of the KERNAL and of BASIC.
const LOW_MEMORY: Range<u16> = 2..1024;
/// The C128's KERNAL has another page of them.
const C128_VARIABLES: Range<u16> = 2560..2816;

/// Two pointers: the first address that BASIC may use, and the one after its last.
const C64_MEMORY_BOUNDS: u16 = 641;
const C64_FREE_MEMORY: Range<u16> = 2048..40960;

/// These are 0 on an NTSC machine.
const C64_IS_PAL: u16 = 678;
const C128_IS_PAL: u16 = 2563;

/// Sets up the chips and the KERNAL's own memory for the board's mode, and clears the screen.
pub fn reset(board: &mut Motherboard) {
    let is_pal = board.tv == Tv::Pal;
    clear(board, LOW_MEMORY);
    match board.mode {
        Mode::C64 => {
            board
                .ram
                .write_word(C64_MEMORY_BOUNDS, C64_FREE_MEMORY.start);
            board
                .ram
                .write_word(C64_MEMORY_BOUNDS + 2, C64_FREE_MEMORY.end);
            board.ram.write(C64_IS_PAL, is_pal.into());
        }
        Mode::C128 => {
            clear(board, C128_VARIABLES);
            board
                .ram
                .write(C128_IS_PAL, if is_pal { u8::MAX } else { 0 });
            c128::define_default_keys(board);
        }
    }
    board.keyboard.has_unseen_stop = false;
    restore(board);
}

/// What RUN/STOP with RESTORE does before BASIC takes over: the chips, the colours and the
/// screen are as at power-on, and the rest of memory stays.
pub fn restore(board: &mut Motherboard) {
    set_up_vectors(board);
    set_up_chips(board);
    set_up_editor(board);
    channels::reset(board);
}

pub(super) fn set_up_vectors(board: &mut Motherboard) {
    let vectors = Addresses::of(board).default_vectors;
    let bytes = vectors.into_iter().flat_map(u16::to_le_bytes);
    board.ram.write_bytes(INTERRUPT_VECTOR, bytes);
}

pub(super) fn set_up_chips(board: &mut Motherboard) {
    let port = match board.mode {
        Mode::C64 => C64_PORT,
        Mode::C128 => C128_PORT,
    };
    board.ram.write(PORT_DIRECTIONS, PORT_OUTPUTS);
    board.ram.write(PROCESSOR_PORT, port);
    board.is_fast = false;
    board.cias.set_up(board.clock, board.timing());
    music::silence(board);
    music::forget_volume(board);
}

/// Sets up the video chips too, and clears the screen.
pub(super) fn set_up_editor(board: &mut Motherboard) {
    board.vic = Vic::new();
    keys::set_up(board);
    editor::cancel_input(board);
    match board.mode {
        Mode::C64 => c64::set_up(board),
        Mode::C128 => c128::set_up(board),
    }
}

fn clear(board: &mut Motherboard, memory: Range<u16>) {
    board.ram.write_bytes(memory.start, memory.map(|_| 0));
}
