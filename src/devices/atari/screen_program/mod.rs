//! An `.xex` that shows the picture on a real Atari.
//!
//! Every byte that ANTIC reads from RAM goes to its own address. Only the ROM's font moves, since
//! it must have our glyphs. The code lies in whatever gaps are left, in small parts that each jump
//! to the next:
//!
//! 1. One turns the interrupts off, so that the OS never runs again.
//! 2. Some copy into place the bytes that belong where the OS and DOS were working.
//! 3. One sets GTIA's registers.
//! 4. The last sets ANTIC's in every vertical blank, as the OS would have done.

mod layout;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use self::layout::{FIRST_LOADABLE, Layout};
use super::antic::{Antic, DisplayList, SCAN_LINES};
use super::gtia::{Gtia, Shape};
use super::memory_map::{MemoryMap, RAM_END};
use super::motherboard::Motherboard;
use super::os::addresses::SDMCTL;
use crate::devices::mos6502::{Assembler, Instruction};
use crate::devices::screen_program::{MARK, ScreenProgramError};

const GTIA_REGISTERS: u16 = 0xD000;
const ANTIC_REGISTERS: u16 = 0xD400;
const DMACTL: u16 = 0xD400;
const VCOUNT: u16 = 0xD40B;
const NMIEN: u16 = 0xD40E;
/// VCOUNT counts pairs of scan lines, and the vertical blank begins on line 248.
const VCOUNT_IN_VERTICAL_BLANK: u8 = 124;

const FILE_HEADER: [u8; 2] = [0xFF, 0xFF];
/// DOS jumps to the address that the file has put here.
const RUNAD: u16 = 0x02E0;

/// A font starts on a multiple of its size.
const FONT_SIZE: u16 = 1024;
/// So few bytes and the code to copy them fit between the rows of a scattered screen.
const BYTES_PER_COPY: usize = 64;

/// `font` is the user's own, which is shown in place of ours.
pub fn write(board: &Motherboard, font: Option<&[u8]>) -> Result<Vec<u8>, ScreenProgramError> {
    let memory = MemoryMap::new(&board.ram, font);
    let mut antic = board.antic.clone();
    let mut layout = Layout::default();
    for address in addresses_in_use(&antic, memory).range(..RAM_END) {
        layout.put(*address, &[memory.read(*address)]);
    }
    if let Some(start) = font_in_use(&antic, memory).filter(|&start| start >= RAM_END) {
        let glyphs = Vec::from_iter((0..FONT_SIZE).map(|offset| memory.read(start + offset)));
        let new_start = layout.find_room(glyphs.len(), FONT_SIZE)?;
        layout.put(new_start, &glyphs);
        antic.move_font(new_start + antic.font_address() % FONT_SIZE);
    }

    // The last part is placed first, so that each knows where the next one is.
    let mut entry = layout.add_code(|code| keep_showing(code, &antic))?;
    entry = layout.add_code(|code| set_up_gtia(code, &board.gtia, entry))?;
    for (start, bytes) in layout.runs(0..FIRST_LOADABLE) {
        for (to, part) in (start..)
            .step_by(BYTES_PER_COPY)
            .zip(bytes.chunks(BYTES_PER_COPY))
        {
            entry = layout.add_code(|code| copy_and_jump(code, part, to, entry))?;
        }
    }
    entry = layout.add_code(|code| stop_the_os(code, entry))?;
    Ok(file(&layout, entry))
}

/// Those of the display list, its rows, their font, and the players and missiles.
fn addresses_in_use(antic: &Antic, memory: MemoryMap) -> BTreeSet<u16> {
    let mut addresses = BTreeSet::from_iter(DisplayList::new(antic, memory).own_addresses());
    for row in DisplayList::new(antic, memory) {
        addresses.extend(row.addresses());
    }
    if let Some(start) = font_in_use(antic, memory) {
        addresses.extend((0..FONT_SIZE).map(|offset| start + offset));
    }
    for shape in Shape::ALL {
        if let Some(table) = antic.shape_table(shape) {
            addresses.extend((0..SCAN_LINES).map(|scan_line| table.address(scan_line)));
        }
    }
    addresses
}

/// Where the font starts, if any row has characters.
fn font_in_use(antic: &Antic, memory: MemoryMap) -> Option<u16> {
    let has_text = DisplayList::new(antic, memory).any(|row| row.mode.glyphs().is_some());
    has_text.then(|| antic.font_address() / FONT_SIZE * FONT_SIZE)
}

/// Like each of the parts, it returns its entry point.
fn stop_the_os(code: &mut Assembler, next: u16) -> u16 {
    let entry = code.here();
    code.add(Instruction::Sei);
    code.poke(NMIEN, 0);
    code.poke(DMACTL, 0);
    code.add(Instruction::Jmp(next));
    entry
}

fn copy_and_jump(code: &mut Assembler, bytes: &[u8], to: u16, next: u16) -> u16 {
    let from = code.data(bytes);
    let entry = code.here();
    code.copy(from, to, bytes.len());
    code.add(Instruction::Jmp(next));
    entry
}

fn set_up_gtia(code: &mut Assembler, gtia: &Gtia, next: u16) -> u16 {
    copy_and_jump(code, gtia.picture_registers(), GTIA_REGISTERS, next)
}

/// A display list need not end with a jump to its own start, so ANTIC is sent there for each frame.
fn keep_showing(code: &mut Assembler, antic: &Antic) -> u16 {
    let registers = antic.picture_registers();
    let from = code.data(registers);
    let wait = code.here();
    code.add(Instruction::Lda(VCOUNT));
    code.add(Instruction::CmpImmediate(VCOUNT_IN_VERTICAL_BLANK));
    code.add(Instruction::Bne(wait));
    code.copy(from, ANTIC_REGISTERS, registers.len());
    code.add(Instruction::Jmp(wait));
    wait
}

fn file(layout: &Layout, entry: u16) -> Vec<u8> {
    let mut file = FILE_HEADER.to_vec();
    // The OS's own screen is about to be loaded over, so it is turned off.
    add_segment(&mut file, SDMCTL, &[0]);
    // Nothing reads the mark from memory, and later segments may replace it.
    add_segment(&mut file, FIRST_LOADABLE, MARK);
    for (start, bytes) in layout.runs(FIRST_LOADABLE..RAM_END) {
        add_segment(&mut file, start, &bytes);
    }
    add_segment(&mut file, RUNAD, &entry.to_le_bytes());
    file
}

/// A segment is its first address, its last, and its bytes.
fn add_segment(file: &mut Vec<u8>, start: u16, bytes: &[u8]) {
    let last = start + (bytes.len() - 1) as u16;
    file.extend(start.to_le_bytes());
    file.extend(last.to_le_bytes());
    file.extend(bytes);
}
