//! A `.prg` that shows the VIC-II's picture on a real C64.
//!
//! It is a line of BASIC with a SYS, then the data, and then code that copies the data into place
//! and waits for ever. The character ROM cannot be given our glyphs, so a picture in bank 0 or 2 is
//! shown from the next bank up, where the chip sees only RAM. Everything keeps its place within the
//! bank, and no register changes. That also keeps the picture clear of the program, which is at
//! most 12K long and so stays within bank 0.

use super::basic::lines::{self, Line};
use super::basic::token;
use super::bus::PROCESSOR_PORT;
use super::model::Mode;
use super::vic::{self, Vic, VideoMemory};
use crate::devices::mos6502::{Assembler, Instruction};
use crate::devices::screen_program::MARK;

/// Two settings of the processor's port.
const ALL_RAM: u8 = 0x34;
const ROMS_AND_CHIPS: u8 = 0x37;
const VIC_REGISTERS: u16 = 0xD000;
/// The second CIA's port A. Its two low lines choose the bank, and are inverted.
const BANK_PORT: u16 = 0xDD00;
const BANK_PORT_DIRECTIONS: u16 = 0xDD02;
const BANK_LINES: u8 = 0b11;

const LINE_NUMBER: u16 = 10;
/// Leaves room for the line of BASIC.
const DATA_START: u16 = 2080;

/// Bytes in the program, and where they belong.
struct Block {
    from: u16,
    to: u16,
    length: usize,
}

impl Block {
    fn add(code: &mut Assembler, to: u16, bytes: &[u8]) -> Self {
        Self {
            from: code.data(bytes),
            to,
            length: bytes.len(),
        }
    }

    fn copy(&self, code: &mut Assembler) {
        code.copy(self.from, self.to, self.length);
    }
}

pub fn write(vic: &Vic, memory: VideoMemory) -> Vec<u8> {
    let bank = memory.bank | vic::BANK_SIZE;
    let mut code = Assembler::at(DATA_START);

    let mut in_ram = Vec::new();
    for range in vic.memory_in_use(memory) {
        let to = bank + range.start;
        let bytes = Vec::from_iter(range.map(|address| memory.read(address)));
        in_ram.push(Block::add(&mut code, to, &bytes));
    }
    let colours = Block::add(&mut code, vic::COLOUR_RAM, vic.cell_colours());
    let registers = Block::add(&mut code, VIC_REGISTERS, &vic.picture_registers());

    let entry = code.here();
    code.add(Instruction::Sei);
    // Part of bank 3 lies under the chips.
    code.poke(PROCESSOR_PORT, ALL_RAM);
    for block in &in_ram {
        block.copy(&mut code);
    }
    code.poke(PROCESSOR_PORT, ROMS_AND_CHIPS);
    colours.copy(&mut code);
    choose_bank(&mut code, bank);
    registers.copy(&mut code);
    let for_ever = code.here();
    code.add(Instruction::Jmp(for_ever));

    let load_address = Mode::C64.program_start();
    let mut basic = basic_program(entry);
    basic.resize(usize::from(DATA_START - load_address), 0);
    [load_address.to_le_bytes().to_vec(), basic, code.finish()].concat()
}

/// The port's other lines belong to the serial bus, and are left as they are.
fn choose_bank(code: &mut Assembler, bank: u16) {
    let number = (bank / vic::BANK_SIZE) as u8;
    code.add(Instruction::Lda(BANK_PORT_DIRECTIONS));
    code.add(Instruction::OraImmediate(BANK_LINES));
    code.add(Instruction::Sta(BANK_PORT_DIRECTIONS));
    code.add(Instruction::Lda(BANK_PORT));
    code.add(Instruction::AndImmediate(!BANK_LINES));
    code.add(Instruction::OraImmediate(!number & BANK_LINES));
    code.add(Instruction::Sta(BANK_PORT));
}

/// `10 SYS entry:REM` and the mark, as it lies in a C64's memory.
fn basic_program(entry: u16) -> Vec<u8> {
    let mut text = vec![token::SYS];
    text.extend(entry.to_string().bytes());
    text.extend([b':', token::REM, b' ']);
    text.extend(MARK);
    let line = Line {
        number: LINE_NUMBER,
        bytes: &text,
    };
    lines::link(&[line], Mode::C64)
}
