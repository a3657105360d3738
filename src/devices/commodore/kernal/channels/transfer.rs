//! LOAD, VERIFY and SAVE: whole files, between the drive and memory.

use std::ops::Range;

use super::request::{FileRequest, IoError, device};
use super::table::{self, Status};
use super::{serial, stream};
use crate::devices::commodore::drive::{LOAD_CHANNEL, SAVE_CHANNEL};
use crate::devices::commodore::model::Mode;
use crate::devices::commodore::motherboard::Motherboard;

/// Holds the address after the last byte that was loaded or saved.
const END_ADDRESS: u16 = 174;

/// Loads at `address`, or at the file's own if the secondary address is not 0. Returns the address
/// after the last byte.
pub fn load(board: &mut Motherboard, request: &FileRequest, address: u16) -> Result<u16, IoError> {
    let (mut address, bytes) = fetch(board, request, address, b"\rLOADING")?;
    for byte in bytes {
        write_memory(board, address, byte);
        address = address.wrapping_add(1);
    }
    board.ram.write_word(END_ADDRESS, address);
    Ok(address)
}

/// Returns whether memory holds what [`load`] would put there.
pub fn verify(
    board: &mut Motherboard,
    request: &FileRequest,
    address: u16,
) -> Result<bool, IoError> {
    let (mut address, bytes) = fetch(board, request, address, b"\rVERIFYING")?;
    for byte in bytes {
        if read_memory(board, address) != byte {
            table::add_status(board, Status::VERIFY_ERROR);
            return Ok(false);
        }
        address = address.wrapping_add(1);
    }
    Ok(true)
}

/// As on the real machine, this succeeds even if the drive refuses the file. A note stands in for
/// the drive's flashing light.
pub fn save(
    board: &mut Motherboard,
    request: &FileRequest,
    memory: Range<u16>,
) -> Result<(), IoError> {
    check_request(board, request, true)?;
    announce(board, &[b"\rSAVING ", &request.name]);
    serial::call_device(board, request.device)?;
    serial::open(board, SAVE_CHANNEL, &request.name);
    board.drive.listen(Some(SAVE_CHANNEL));
    for byte in memory.start.to_le_bytes() {
        serial::send(board, byte);
    }
    for address in memory.clone() {
        let byte = read_memory(board, address);
        serial::send(board, byte);
    }
    serial::unlisten(board);
    board.drive.close(SAVE_CHANNEL);
    board.ram.write_word(END_ADDRESS, memory.end);
    if let Some(note) = board.drive.why_not_saved() {
        board.notes.add(note);
    }
    Ok(())
}

/// Returns where a file belongs, and its bytes without the address.
fn fetch(
    board: &mut Motherboard,
    request: &FileRequest,
    address: u16,
    message: &[u8],
) -> Result<(u16, Vec<u8>), IoError> {
    check_request(board, request, false)?;
    announce(board, &[b"\rSEARCHING FOR ", &request.name]);
    serial::call_device(board, request.device)?;
    serial::open(board, LOAD_CHANNEL, &request.name);
    board.drive.talk(Some(LOAD_CHANNEL));
    let mut file = Vec::new();
    while table::status(board) == 0 {
        if let Some(byte) = serial::receive(board) {
            file.push(byte);
        }
    }
    board.drive.close(LOAD_CHANNEL);

    let (own_address, bytes) = file.split_first_chunk().ok_or(IoError::FileNotFound)?;
    announce(board, &[message]);
    let address = match request.secondary_address {
        None | Some(0) => address,
        Some(_) => u16::from_le_bytes(*own_address),
    };
    Ok((address, bytes.to_vec()))
}

fn check_request(
    board: &mut Motherboard,
    request: &FileRequest,
    is_saving: bool,
) -> Result<(), IoError> {
    table::clear_status(board);
    table::set_current_device(board, request.device);
    match request.device {
        device::KEYBOARD | device::RS232 | device::SCREEN => Err(IoError::IllegalDeviceNumber),
        device::TAPE => Err(serial::ask_for_tape(board, is_saving)),
        _ if request.name.is_empty() => Err(IoError::MissingFileName),
        _ => Ok(()),
    }
}

fn announce(board: &mut Motherboard, parts: &[&[u8]]) {
    if table::are_messages_on(board) {
        for code in parts.concat() {
            stream::write(board, code);
        }
    }
}

/// A C64 reads whatever PEEK would. A C128 switches to its first bank of RAM.
fn read_memory(board: &mut Motherboard, address: u16) -> u8 {
    match board.mode {
        Mode::C64 => board.peek(address),
        Mode::C128 => board.ram.read(address),
    }
}

fn write_memory(board: &mut Motherboard, address: u16, byte: u8) {
    match board.mode {
        Mode::C64 => board.poke(address, byte),
        Mode::C128 => board.ram.write(address, byte),
    }
}
