//! Power-on and SYSTEM RESET.

use std::ops::Range;

use super::addresses::{
    BRKKEY, LMARGN, MEMLO, RAMSIZ, RAMTOP, RMARGN, SHFLOK, VDSLST, VVBLKI, WARMST,
};
use super::iocb::{Access, Iocb};
use super::{cio, display, handlers, keys, shadows};
use crate::devices::atari::keyboard::{NO_KEY, SHIFT_BIT};
use crate::devices::atari::memory_map::RAM_END;
use crate::devices::atari::motherboard::Motherboard;
use crate::devices::memory::Memory;

/// What SYSTEM RESET clears. The first 16 bytes, and BASIC's half of page 0, survive it.
const OS_VARIABLES: [Range<u16>; 2] = [16..128, 512..1024];

const RAM_PAGES: u8 = (RAM_END >> 8) as u8;
/// With no DOS in memory.
const FIRST_FREE_BYTE: u16 = 1792;

/// 1 if there is a cartridge in the left slot.
const TRAMSZ: u16 = 6;
/// Where the command DOS goes (a word).
const DOSVEC: u16 = 10;
/// The printer's time limit, in seconds.
const PTIMOT: u16 = 28;
/// Not 0 lets the serial port be heard.
const SOUNDR: u16 = 65;
/// The shadow of SKCTL.
const SSKCTL: u16 = 562;
/// The vector of BREAK (a word), which is new in revision B.
const BRKKY: u16 = 566;
/// The disk's time limit, in seconds.
const DSKTIM: u16 = 582;

const BYTES: [(u16, u8); 11] = [
    (TRAMSZ, 1),
    (BRKKEY, keys::NO_BREAK),
    (PTIMOT, 30),
    (SOUNDR, 3),
    (LMARGN, 2),
    (RMARGN, 39),
    (RAMTOP, RAM_PAGES),
    (SSKCTL, 3),
    (DSKTIM, 160),
    (SHFLOK, SHIFT_BIT),
    (RAMSIZ, RAM_PAGES),
];

/// Where the real ROM has its routines. Nothing is there, but programs read and restore these.
const MEMO_PAD: u16 = 0xF223;
const BREAK_HANDLER: u16 = 0xE754;
const IGNORE_IRQ: u16 = 0xE78F;
/// From VDSLST to VIMIRQ.
const INTERRUPT_VECTORS: [u16; 12] = [
    0xE790, IGNORE_IRQ, IGNORE_IRQ, IGNORE_IRQ, 0xFFBE, 0xEB0F, 0xEA90, 0xEACF, IGNORE_IRQ,
    IGNORE_IRQ, IGNORE_IRQ, 0xE706,
];
/// VVBLKI, VVBLKD and CDTMA1.
const VERTICAL_BLANK_VECTORS: [u16; 3] = [0xE7AE, 0xE905, 0xEBEC];

/// Power-on: all of the OS's variables, and `E:` open on channel 0 with a clear screen.
pub fn cold_start(board: &mut Motherboard) {
    board.ram = Memory::default();
    board.ram.write_word(DOSVEC, MEMO_PAD);
    start(board);
}

/// SYSTEM RESET: the same, and the chips are reset, but BASIC's memory (128-255, 1152 up) stays.
pub fn warm_start(board: &mut Motherboard) {
    for address in OS_VARIABLES.into_iter().flatten() {
        board.ram.write(address, 0);
    }
    board.ram.write(WARMST, u8::MAX);
    start(board);
}

fn start(board: &mut Motherboard) {
    board.reset_chips();
    board.drive.reset();
    keys::forget_keys(board);
    board.keyboard.learn_key(NO_KEY);
    set_variables(&mut board.ram);

    if cio::open(board, cio::EDITOR_CHANNEL, Access::BOTH.bits(), 0, b"E:").is_err() {
        // BASIC's memory reaches into the screen's place, but there must be a screen.
        display::force_text_screen(board);
    }
    shadows::read_controllers(board);
    shadows::copy_shadows(board);
}

fn set_variables(ram: &mut Memory) {
    for (address, value) in BYTES {
        ram.write(address, value);
    }
    write_vectors(ram, VDSLST, &INTERRUPT_VECTORS);
    write_vectors(ram, VVBLKI, &VERTICAL_BLANK_VECTORS);
    ram.write_word(BRKKY, BREAK_HANDLER);
    ram.write_word(MEMLO, FIRST_FREE_BYTE);
    handlers::install(ram);
    for iocb in Iocb::all() {
        iocb.set_closed(ram);
    }
}

fn write_vectors(ram: &mut Memory, start: u16, vectors: &[u16]) {
    ram.write_bytes(start, vectors.iter().copied().flat_map(u16::to_le_bytes));
}
