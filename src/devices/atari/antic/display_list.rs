//! The display list: the program in RAM that tells ANTIC what each row of the screen is.
//!
//! An instruction is one byte, and its low four bits say which kind it is.
//!
//! | Low bits | Meaning | High bits |
//! |---|---|---|
//! | 0 | Blank scan lines | Bits 4–6 are their number, less one |
//! | 1 | Jump to the address that follows | With bit 6 (JVB), wait for the next frame first |
//! | 2–15 | One row in that mode | Bits 4 and 5 scroll it. With bit 6 (LMS), the address of its bytes follows |
//!
//! A row with no LMS takes the bytes after those of the row before. Bit 7 asks for an interrupt,
//! and is ignored.

use std::ops::Range;

use super::mode::Mode;
use super::registers::{Antic, Dmactl, Width};
use crate::devices::atari::memory_map::MemoryMap;

/// ANTIC stops after this many scan lines, wherever it is in the list.
pub const SCAN_LINES: usize = 240;

pub(super) const JUMP: u8 = 1;

/// Only the low 10 bits of ANTIC's list counter count, so a list wraps at a 1K boundary.
const LIST_COUNTER_BITS: u16 = 0x03FF;
/// Only the low 12 bits of its memory scan counter count, so screen memory wraps at a 4K boundary.
const SCAN_COUNTER_BITS: u16 = 0x0FFF;
/// The counter of a row's scan lines has four bits.
const ROW_COUNTER_BITS: u8 = 0x0F;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub(super) struct Instruction: u8 {
        const MODE = 0x0F;
        /// In a blank instruction.
        const BLANK_COUNT = 0x70;
        /// In a mode instruction: scroll by HSCROL.
        const HS = 0x10;
        /// In a mode instruction: scroll by VSCROL.
        const VS = 0x20;
        /// In a mode instruction: load the memory scan counter.
        const LMS = 0x40;
        /// In a jump: wait for the vertical blank.
        const JVB = 0x40;
    }
}

impl Instruction {
    fn mode(self) -> u8 {
        (self & Self::MODE).bits()
    }

    fn blank_lines(self) -> u8 {
        ((self & Self::BLANK_COUNT).bits() >> 4) + 1
    }
}

/// A row of the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct ModeLine {
    pub mode: &'static Mode,
    pub scan_lines: Range<usize>,
    /// Which of the mode's scan lines comes first. Those before it have scrolled away.
    first_line: u8,
    /// The address of its first byte.
    address: u16,
    /// The width at which its bytes are read.
    pub(super) width: Width,
    /// How many colour clocks it is moved to the right.
    pub(super) shift: u8,
}

impl ModeLine {
    pub fn byte_count(&self) -> usize {
        self.mode.bytes_in(self.width.clocks().len())
    }

    /// The address of each byte, from the left.
    pub fn addresses(&self) -> impl Iterator<Item = u16> {
        (0..self.byte_count()).map(|column| self.address_of(column))
    }

    pub(super) fn address_of(&self, column: usize) -> u16 {
        advance(self.address, column as u16, SCAN_COUNTER_BITS)
    }

    /// Which of the mode's scan lines is shown on this one of the frame's.
    pub(super) fn line_at(&self, scan_line: usize) -> u8 {
        (self.first_line + (scan_line - self.scan_lines.start) as u8) & ROW_COUNTER_BITS
    }
}

/// Runs the list for one frame, and returns its rows from the top down.
pub struct DisplayList<'a> {
    antic: &'a Antic,
    memory: MemoryMap<'a>,
    address: u16,
    memory_scan: u16,
    scan_line: usize,
    /// Whether the last instruction had [`Instruction::VS`].
    was_scrolling: bool,
    /// How many of the list's own bytes have been read.
    pub(super) bytes_read: usize,
    /// Whether it has gone on at another address, so that those bytes are not in one piece.
    pub(super) has_jumped: bool,
}

impl<'a> DisplayList<'a> {
    pub fn new(antic: &'a Antic, memory: MemoryMap<'a>) -> Self {
        let is_read = antic.dmactl().contains(Dmactl::INSTRUCTION_FETCH);
        Self {
            antic,
            memory,
            address: antic.list_address(),
            memory_scan: 0,
            scan_line: if is_read { 0 } else { SCAN_LINES },
            was_scrolling: false,
            bytes_read: 0,
            has_jumped: false,
        }
    }

    /// The addresses of the list's own bytes, in the order in which they are read.
    pub fn own_addresses(mut self) -> Vec<u16> {
        let mut addresses = Vec::new();
        while self.scan_line < SCAN_LINES {
            let start = self.address;
            self.run_instruction();
            let length = (self.bytes_read - addresses.len()) as u16;
            addresses.extend((0..length).map(|byte| advance(start, byte, LIST_COUNTER_BITS)));
        }
        addresses
    }

    /// Returns the instruction's row, if it is one that makes a row.
    #[inline]
    fn run_instruction(&mut self) -> Option<ModeLine> {
        let instruction = Instruction::from_bits_retain(self.next_byte());
        if let Some(mode) = Mode::numbered(instruction.mode()) {
            return Some(self.row(mode, instruction));
        }
        if instruction.mode() == JUMP {
            self.jump(instruction);
        } else {
            self.count_lines(instruction.blank_lines(), false);
        }
        None
    }

    fn row(&mut self, mode: &'static Mode, instruction: Instruction) -> ModeLine {
        if instruction.contains(Instruction::LMS) {
            self.memory_scan = self.next_word();
        }
        let mut width = self.antic.width();
        let mut shift = 0;
        if instruction.contains(Instruction::HS) {
            width = width.when_scrolled();
            shift = self.antic.horizontal_scroll();
        }
        let top = self.scan_line;
        let first_line = self.count_lines(mode.scan_lines, instruction.contains(Instruction::VS));
        let row = ModeLine {
            mode,
            scan_lines: top..self.scan_line,
            first_line,
            address: self.memory_scan,
            width,
            shift,
        };
        self.memory_scan = row.address_of(row.byte_count());
        row
    }

    fn jump(&mut self, instruction: Instruction) {
        self.address = self.next_word();
        if instruction.contains(Instruction::JVB) {
            self.scan_line = SCAN_LINES;
        } else {
            self.has_jumped = true;
            // A jump shows one blank line, so even a list that loops comes to an end.
            self.count_lines(1, false);
        }
    }

    /// Moves down past an instruction of this height, and returns the number of its first line.
    ///
    /// The first row that scrolls starts late, at VSCROL, and the row after the last one ends
    /// early, at VSCROL. So the rows between them move up, and what follows stays where it is.
    fn count_lines(&mut self, height: u8, is_scrolling: bool) -> u8 {
        let (first, last) = match (self.was_scrolling, is_scrolling) {
            (false, true) => (self.antic.vertical_scroll(), height - 1),
            (true, false) => (0, self.antic.vertical_scroll()),
            _ => (0, height - 1),
        };
        let lines = (last.wrapping_sub(first) & ROW_COUNTER_BITS) + 1;
        self.scan_line = (self.scan_line + usize::from(lines)).min(SCAN_LINES);
        self.was_scrolling = is_scrolling;
        first
    }

    fn next_byte(&mut self) -> u8 {
        let byte = self.memory.read(self.address);
        self.address = advance(self.address, 1, LIST_COUNTER_BITS);
        self.bytes_read += 1;
        byte
    }

    fn next_word(&mut self) -> u16 {
        let low = self.next_byte();
        let high = self.next_byte();
        u16::from_le_bytes([low, high])
    }
}

impl Iterator for DisplayList<'_> {
    type Item = ModeLine;

    #[inline]
    fn next(&mut self) -> Option<ModeLine> {
        while self.scan_line < SCAN_LINES {
            if let Some(row) = self.run_instruction() {
                return Some(row);
            }
        }
        None
    }
}

/// Adds to an address of which only the `counting_bits` can change.
fn advance(address: u16, bytes: u16, counting_bits: u16) -> u16 {
    let fixed = address & !counting_bits;
    let counted = address.wrapping_add(bytes) & counting_bits;
    fixed | counted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::devices::memory::Memory;

    fn run(memory: &Memory, address: u16) -> Vec<ModeLine> {
        DisplayList::new(&Antic::showing(address), MemoryMap::new(memory, None)).collect()
    }

    fn rows_of(list: &[u8]) -> Vec<ModeLine> {
        let mut memory = Memory::default();
        memory.write_bytes(0x0600, list.iter().copied());
        run(&memory, 0x0600)
    }

    #[test]
    fn each_row_follows_the_one_before_on_the_screen_and_in_memory() {
        let rows = rows_of(&[0x70, 0x20, 0x47, 0x00, 0x30, 0x02, 0x06, 0x41, 0x00, 0x06]);
        let places = rows.into_iter().map(|row| (row.scan_lines, row.address));
        let expected = [(11..27, 0x3000), (27..35, 0x3014), (35..43, 0x303C)];
        assert_eq!(Vec::from_iter(places), expected);
    }

    #[test]
    fn a_second_lms_moves_to_other_memory() {
        let rows = rows_of(&[0x42, 0x00, 0x30, 0x42, 0x60, 0x9F, 0x41]);
        assert_eq!(rows[1].address, 0x9F60);
    }

    #[test]
    fn a_list_that_loops_ends_at_the_bottom_of_the_screen() {
        let rows = rows_of(&[0x02, 0x01, 0x00, 0x06]);
        assert_eq!(rows.len(), 27);
        assert_eq!(rows[26].scan_lines, 26 * 9..240);
    }

    #[test]
    fn a_list_wraps_at_a_1k_boundary() {
        let mut memory = Memory::default();
        memory.write_bytes(0x07FF, [0x02, 0x06]);
        memory.write_bytes(0x0400, [0x07, 0x41]);
        assert_eq!(run(&memory, 0x07FF)[1].mode.number, 7);
    }

    #[test]
    fn screen_memory_wraps_at_a_4k_boundary() {
        let rows = rows_of(&[0x42, 0xFF, 0x3F, 0x02, 0x41]);
        assert_eq!(rows[0].addresses().nth(1), Some(0x3000));
        assert_eq!(rows[1].address, 0x3027);
    }
}
