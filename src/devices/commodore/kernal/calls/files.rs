//! The jump table's routines for files. One that fails sets the carry, with the error's number in
//! A.

use super::registers::Registers;
use crate::devices::commodore::kernal::addresses::{
    CURRENT_DEVICE, CURRENT_FILE, CURRENT_SECONDARY_ADDRESS, NO_SECONDARY_ADDRESS,
};
use crate::devices::commodore::kernal::channels::{self, FileRequest, IoError};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;

// Where SETNAM leaves the name, in both modes.
const NAME_LENGTH: u16 = 183;
const NAME_POINTER: u16 = 187;
/// The C128's SETBNK says here which bank the name is in.
const NAME_BANK: u16 = 199;
const DATA_BANK: u16 = 198;

pub fn set_file(board: &mut Motherboard, registers: Registers) {
    board.ram.write(CURRENT_FILE, registers.a);
    board.ram.write(CURRENT_DEVICE, registers.x);
    board.ram.write(CURRENT_SECONDARY_ADDRESS, registers.y);
}

pub fn set_name(board: &mut Motherboard, registers: Registers) {
    board.ram.write(NAME_LENGTH, registers.a);
    board.ram.write_word(NAME_POINTER, registers.address());
}

pub fn set_banks(board: &mut Motherboard, registers: Registers) {
    board.ram.write(DATA_BANK, registers.a);
    board.ram.write(NAME_BANK, registers.x);
}

pub fn open(board: &mut Motherboard, registers: &mut Registers) {
    let result = channels::open(board, board.ram.read(CURRENT_FILE), &request(board));
    report(board, registers, result);
}

/// Verifies instead, unless A is 0. A load returns the address after its last byte.
pub fn load(board: &mut Motherboard, registers: &mut Registers) {
    let request = request(board);
    let address = registers.address();
    let result = if registers.a == 0 {
        channels::load(board, &request, address).map(|end| registers.set_address(end))
    } else {
        channels::verify(board, &request, address).map(drop)
    };
    report(board, registers, result);
}

/// A says where in the zero page the first address is kept.
pub fn save(board: &mut Motherboard, registers: &mut Registers) {
    let start = board.ram.read_word(registers.a.into());
    let result = channels::save(board, &request(board), start..registers.address());
    report(board, registers, result);
}

pub fn report(board: &mut Motherboard, registers: &mut Registers, result: Result<(), IoError>) {
    registers.set_carry(result.is_err());
    let Err(error) = result else {
        return;
    };
    registers.a = match error {
        IoError::TooManyFiles => 1,
        IoError::FileOpen => 2,
        IoError::FileNotOpen => 3,
        IoError::FileNotFound => 4,
        IoError::DeviceNotPresent => 5,
        IoError::NotInputFile => 6,
        IoError::NotOutputFile => 7,
        IoError::MissingFileName => 8,
        IoError::IllegalDeviceNumber => 9,
        IoError::WaitsForTape => {
            board
                .notes
                .add("There is no tape recorder, so the program could not use it.");
            // What RUN/STOP would have given.
            0
        }
    };
}

fn request(board: &Motherboard) -> FileRequest {
    let is_in_second_bank = board.mode == Mode::C128 && board.ram.read(NAME_BANK) == 1;
    let memory = if is_in_second_bank {
        &board.second_bank
    } else {
        &board.ram
    };
    let start = board.ram.read_word(NAME_POINTER);
    let length = board.ram.read(NAME_LENGTH);
    let secondary_address = board.ram.read(CURRENT_SECONDARY_ADDRESS);
    FileRequest {
        name: memory.read_bytes(start, length.into()).collect(),
        device: board.ram.read(CURRENT_DEVICE),
        secondary_address: (secondary_address != NO_SECONDARY_ADDRESS).then_some(secondary_address),
    }
}
