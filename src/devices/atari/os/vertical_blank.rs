//! What the OS does between two frames.

use super::addresses::{CDTMF3, CDTMV1, CRITIC, RTCLOK};
use super::{attract, interrupts, shadows};
use crate::devices::atari::motherboard::Motherboard;
use crate::devices::memory::Memory;

const CDTMV2: u16 = CDTMV1 + 2;
const CDTMV3: u16 = CDTMV1 + 4;
/// How far the three timers that have flags are from the first of them, and so are the flags.
const FLAGGED_TIMERS: [u16; 3] = [0, 2, 4];
const STILL_COUNTING: u8 = 0xFF;

const TIMER_NOTE: &str =
    "A system timer ran out. It would have called machine code, which cannot be run here.";

/// `count` vertical blanks, in a time that does not depend on `count`.
pub fn on_frames(board: &mut Motherboard, count: u64) {
    // No counter of one byte can tell 255 frames from more.
    let short_count = u8::try_from(count).unwrap_or(u8::MAX);
    board.keyboard.on_frames(short_count);
    if count == 0 || !board.antic.interrupts_each_frame() {
        return;
    }

    attract::on_frames(&mut board.ram, count);
    count_frames(&mut board.ram, count);
    run_calling_timer(board, CDTMV1, count);
    if board.ram.read(CRITIC) == 0 {
        run_calling_timer(board, CDTMV2, count);
        run_flagged_timers(&mut board.ram, count);
        interrupts::repeat_key(board, short_count);
        shadows::read_controllers(board);
    }
    shadows::copy_shadows(board);
}

fn count_frames(ram: &mut Memory, count: u64) {
    let [high, middle, low] = ram.read_array(RTCLOK);
    let frames = u32::from_be_bytes([0, high, middle, low]);
    let [_, counter @ ..] = frames.wrapping_add(count as u32).to_be_bytes();
    ram.write_array(RTCLOK, counter);
}

fn run_calling_timer(board: &mut Motherboard, timer: u16, count: u64) {
    if count_down(&mut board.ram, timer, count) == Some(0) {
        board.notes.add(TIMER_NOTE);
    }
}

fn run_flagged_timers(ram: &mut Memory, count: u64) {
    for offset in FLAGGED_TIMERS {
        match count_down(ram, CDTMV3 + offset, count) {
            Some(0) => ram.write(CDTMF3 + offset, 0),
            Some(_) => ram.write(CDTMF3 + offset, STILL_COUNTING),
            None => {}
        }
    }
}

/// Returns what is left of the timer, if it was running.
fn count_down(ram: &mut Memory, timer: u16, count: u64) -> Option<u16> {
    let frames = ram.read_word(timer);
    if frames == 0 {
        return None;
    }
    let left = frames.saturating_sub(u16::try_from(count).unwrap_or(u16::MAX));
    ram.write_word(timer, left);
    Some(left)
}
