//! Where the file puts things. That it shows the right picture is tested in the atari800 emulator.

use super::*;
use crate::common::Tv;

const LIST: u16 = 0x0600;
const TEXT_ROW_WITH_ADDRESS: u8 = 0x42;
const END_OF_LIST: u8 = 0x41;

/// Has a row of text at each of the addresses, in the ROM's font.
fn board_with_rows(addresses: impl IntoIterator<Item = u16>) -> Motherboard {
    let mut board = Motherboard::new(Tv::Ntsc);
    let mut list = Vec::new();
    for address in addresses {
        list.push(TEXT_ROW_WITH_ADDRESS);
        list.extend(address.to_le_bytes());
        board.ram.write_bytes(address, 1..=40);
    }
    list.push(END_OF_LIST);
    board.ram.write_bytes(LIST, list);
    board.antic = Antic::showing(LIST);
    board.antic.move_font(0xE000);
    board
}

fn segments(file: &[u8]) -> Vec<(u16, &[u8])> {
    let mut segments = Vec::new();
    let mut rest = file.strip_prefix(&[0xFF, 0xFF]).unwrap();
    while !rest.is_empty() {
        let start = u16::from_le_bytes([rest[0], rest[1]]);
        let last = u16::from_le_bytes([rest[2], rest[3]]);
        let (bytes, after) = rest[4..].split_at(usize::from(last - start) + 1);
        segments.push((start, bytes));
        rest = after;
    }
    segments
}

#[test]
fn nothing_is_loaded_over_dos_or_the_stack() {
    let file = write(&board_with_rows([0x0000, 0x01E0, 0x0700, 0x1FF0]), None).unwrap();
    let starts = segments(&file).into_iter().map(|(start, _)| start);
    let low = Vec::from_iter(starts.filter(|&start| start < 0x2000));
    assert_eq!(low, [559, 736]);
}

#[test]
fn a_row_where_the_code_would_go_keeps_its_place() {
    let file = write(&board_with_rows([0x2000]), None).unwrap();
    let mut ram = crate::devices::memory::Memory::default();
    for (start, bytes) in segments(&file) {
        ram.write_bytes(start, bytes.iter().copied());
    }
    assert!(ram.read_bytes(0x2000, 40).eq(1..=40));
}

#[test]
fn rows_that_leave_no_room_for_the_font_are_an_error() {
    // Each lies across the boundary between two places where the font could go.
    let board = board_with_rows((0x23F0..0xA000).step_by(0x800));
    assert_eq!(write(&board, None), Err(ScreenProgramError::NoRoom));
}
