//! `LOAD"$",8`: the directory, in the form of a BASIC program so that LIST can show it.

use super::directory::{Entry, EntryFlags, FileType};
use super::disk::Disk;
use super::name::{self, PADDING};
use super::request::{split_at, split_list, without_drive};
use super::status::Code;
use crate::devices::commodore::petscii::REVERSE_ON;

/// Where BASIC starts in a PET.
const LOAD_ADDRESS: u16 = 0x0401;
/// Anything but 0 will do, since BASIC links the lines again.
const DUMMY_LINK: [u8; 2] = [1, 1];
/// How the first line's text starts.
pub const HEADING_START: [u8; 2] = [REVERSE_ON, b'"'];
// Spaces bring each line to 32 bytes, and programs that read the directory count on it.
const ENTRY_WIDTH: usize = 27;
const LAST_LINE_WIDTH: usize = 25;

/// `selection` is what follows the `$`, such as `0:A*,B*=P`.
pub fn directory_listing(disk: &Disk, selection: &[u8]) -> Result<Vec<u8>, Code> {
    let selection = match selection {
        b"" | b"0" => b"*",
        b"1" => return Err(Code::DriveNotReady),
        _ => without_drive(selection)?,
    };
    let (patterns, type_name) = split_at(selection, b'=').unwrap_or((selection, b""));
    let file_type = type_name.first().copied().and_then(FileType::of_letter);

    let mut program = LOAD_ADDRESS.to_le_bytes().to_vec();
    add_line(&mut program, 0, &heading(disk));
    for entry in disk.entries() {
        let is_named = split_list(patterns).any(|pattern| name::matches(pattern, &entry.name));
        if is_named && file_type.is_none_or(|wanted| wanted == entry.file_type) {
            add_line(&mut program, entry.blocks, &entry_text(&entry));
        }
    }
    let last_line = format!("{:LAST_LINE_WIDTH$}", "BLOCKS FREE.");
    add_line(&mut program, disk.blocks_free(), last_line.as_bytes());
    program.extend([0, 0]);
    Ok(program)
}

fn add_line(program: &mut Vec<u8>, number: u16, text: &[u8]) {
    program.extend(DUMMY_LINK);
    program.extend(number.to_le_bytes());
    for &code in text {
        program.push(if code == PADDING { b' ' } else { code });
    }
    program.push(0);
}

fn heading(disk: &Disk) -> Vec<u8> {
    [&HEADING_START, disk.name(), b"\" ", disk.id_and_version()].concat()
}

fn entry_text(entry: &Entry) -> Vec<u8> {
    let indent = match entry.blocks {
        0..10 => 3,
        10..100 => 2,
        100.. => 1,
    };
    let mut text = vec![b' '; indent];
    text.push(b'"');
    // The closing quote takes the place of the first shifted space. What follows that is shown.
    let closing_quote = text.len() + name::unpadded(&entry.name).len();
    text.extend(entry.name);
    text.push(b' ');
    text[closing_quote] = b'"';
    text.push(if entry.is_closed() { b' ' } else { b'*' });
    text.extend(entry.file_type.abbreviation().bytes());
    if entry.flags.contains(EntryFlags::LOCKED) {
        text.push(b'<');
    }
    text.resize(ENTRY_WIDTH, b' ');
    text
}
