//! What the KERNAL does sixty times a second.

use super::addresses::{INTERRUPT_VECTOR, JIFFIES, vector_offset};
use super::{c128, keys};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;

const JIFFIES_PER_DAY: u64 = 24 * 60 * 60 * 60;

/// Does the work of `count` interrupts: TI, and the repeat of a held key. Any count takes the same
/// time.
pub fn on_jiffies(board: &mut Motherboard, count: u64) {
    if !keys::is_scanned(board) {
        return;
    }
    if keys::is_clock_routine_called(board) {
        let total = u64::from(jiffies(board)) + count % JIFFIES_PER_DAY;
        set_jiffies(board, (total % JIFFIES_PER_DAY) as u32);
    }
    keys::scan(board);
    keys::repeat(board, count);
    match board.mode {
        Mode::C64 => note_other_interrupts(board),
        Mode::C128 => c128::refresh_vic(board),
    }
}

/// This is found again at every jiffy, so it gives way to any other note.
fn note_other_interrupts(board: &mut Motherboard) {
    if board.notes.latest().is_some() {
        return;
    }
    if !board.cias.has_usual_period(board.timing()) {
        board.notes.add(
            "The program has changed how often the interrupt comes. That is not modelled, so TI \
             and the cursor keep their usual pace.",
        );
    }
    if !matches!(
        vector_offset(board, INTERRUPT_VECTOR),
        0 | keys::PAST_CLOCK_ROUTINE
    ) {
        board.notes.add(
            "The program has put its own machine code into the interrupt, at address 788. That \
             code does not run here.",
        );
    }
}

/// TI.
pub fn jiffies(board: &Motherboard) -> u32 {
    let [high, middle, low] = board.ram.read_array(JIFFIES);
    u32::from_be_bytes([0, high, middle, low])
}

pub fn set_jiffies(board: &mut Motherboard, jiffies: u32) {
    let [_, bytes @ ..] = jiffies.to_be_bytes();
    board.ram.write_array(JIFFIES, bytes);
}
