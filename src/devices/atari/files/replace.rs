//! Whether an export may take the place of a file that was not loaded.

use super::error::FileError;
use super::export::{DEFAULT_NAME, disk_to_export};
use super::format::Format;
use super::recognise::{Contents, contents_of};
use crate::common::text::Warnings;
use crate::devices::atari::drive::{Disk, Name};
use crate::devices::atari::motherboard::Motherboard;

const UNREADABLE: FileError = FileError::WouldDestroy("something that the Atari cannot read");

/// A BASIC program may be replaced. Anything else is protected.
pub fn check_replacing(board: &Motherboard, format: Format, old: &[u8]) -> Result<(), FileError> {
    match (contents_of(old), format) {
        (Ok(Contents::Disk(_, disk)), Format::Disk(_)) => check_disk(board, &disk),
        (Ok(Contents::Disk(..)), _) => Err(FileError::WouldDestroy("a disk")),
        (Ok(_) | Err(FileError::Empty), _) => Ok(()),
        (Err(_), _) => Err(UNREADABLE),
    }
}

/// Each of the old disk's files must be on the new one, except the program of an earlier export.
fn check_disk(board: &Motherboard, old: &Disk) -> Result<(), FileError> {
    old.inspect(&mut Warnings::default()).or(Err(UNREADABLE))?;
    // Some boot disks have an empty directory, so that DOS leaves their sectors alone.
    if old.files().next().is_none() && !old.is_unused() && !old.has_our_mark() {
        return Err(UNREADABLE);
    }

    let new = disk_to_export(board, &mut Vec::new());
    let is_on_new_disk = |name: Name| new.files().any(|file| file.name == name);
    let is_replaceable = |name: Name| {
        if old.has_our_mark() {
            name == DEFAULT_NAME || is_on_new_disk(name)
        } else {
            // What is in memory is not the PROGRAM.BAS on somebody's own disk, though it gets that
            // name.
            board.drive.has_users_disk() && is_on_new_disk(name)
        }
    };
    match old.files().find(|file| !is_replaceable(file.name)) {
        Some(lost) => Err(FileError::WouldDestroyFile(lost.name)),
        None => Ok(()),
    }
}
