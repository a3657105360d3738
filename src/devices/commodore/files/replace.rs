//! Whether an export may take the place of a file that was not loaded.

use std::collections::BTreeSet;

use super::error::FileError;
use super::export::export;
use super::format::Format;
use super::program_file::{DEFAULT_NAME, ProgramFile};
use super::recognise::{Contents, recognise};
use crate::common::text::Warnings;
use crate::devices::commodore::basic::Basic;
use crate::devices::commodore::drive::{Disk, FileType, unpadded};
use crate::devices::commodore::motherboard::Motherboard;

const UNREADABLE: FileError = FileError::WouldDestroy("something that the Commodore cannot read");

/// A BASIC program may be replaced. Anything else is protected.
pub fn check_replacing(board: &Motherboard, format: Format, old: &[u8]) -> Result<(), FileError> {
    match (recognise(old), format) {
        (Ok(Contents::Disk(disk)), Format::Disk(_)) => check_disk(board, format, &disk),
        (Ok(Contents::Disk(_)), _) => Err(FileError::WouldDestroy("a disk")),
        (Ok(Contents::Tape), _) => Err(FileError::WouldDestroy("a tape")),
        // The start of a disk that has been cut short looks like a `.prg`.
        (Ok(Contents::Prg(_)), Format::Disk(_)) => Err(UNREADABLE),
        (Ok(Contents::Prg(old) | Contents::P00(old)), _) if !is_basic(board, &old) => {
            Err(FileError::WouldDestroy("something other than BASIC"))
        }
        (Ok(_) | Err(FileError::Empty | FileError::TooShort), _) => Ok(()),
        (Err(_), _) => Err(UNREADABLE),
    }
}

/// A resumed session may have moved the start of BASIC.
fn is_basic(board: &Motherboard, file: &ProgramFile) -> bool {
    let (start, _) = Basic::program(board);
    file.basic_text().is_some() || file.address == start
}

/// Each of the old disk's files must be on the new one, except the program of an earlier export.
fn check_disk(board: &Motherboard, format: Format, old: &Disk) -> Result<(), FileError> {
    old.inspect(&mut Warnings::default()).or(Err(UNREADABLE))?;

    let mut replaceable = BTreeSet::new();
    if old.has_our_label() {
        replaceable.insert(DEFAULT_NAME.to_vec());
    }
    // The program in memory is not the PROGRAM on somebody's own disk, though it gets that name.
    if old.has_our_label() || board.drive.has_users_disk() {
        let new = Disk::from_image(&export(board, format)?.bytes);
        let entries = new.iter().flat_map(Disk::entries);
        replaceable.extend(entries.map(|entry| unpadded(&entry.name).to_vec()));
    }

    let mut files = old
        .entries()
        .filter(|entry| entry.file_type != FileType::Deleted);
    match files.find(|entry| !replaceable.contains(unpadded(&entry.name))) {
        Some(lost) => Err(FileError::WouldDestroyFile(lost.readable_name())),
        None => Ok(()),
    }
}
