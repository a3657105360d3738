//! Takes the program or the disk out of the machine.

use super::format::Format;
use super::programs::{is_same_program, programs_on};
use crate::common::text::Warnings;
use crate::devices::atari::basic::Basic;
use crate::devices::atari::drive::{Disk, Drive, Name};
use crate::devices::atari::language::program::Tokenised;
use crate::devices::atari::listing;
use crate::devices::atari::motherboard::Motherboard;
use crate::devices::exported::Exported;

/// What the program in memory is called when it is put on the drive's own disk.
pub const DEFAULT_NAME: Name = Name(*b"PROGRAM BAS");
/// Where that name has room for a digit.
const SPARE_PLACE: usize = 7;

pub fn export(board: &Motherboard, format: Format) -> Exported {
    let program = Basic::program(board);
    let drive = &board.drive;
    let mut omissions = Vec::new();
    let bytes = match format {
        Format::Tokenised => program.to_file(),
        Format::Listing(style) => {
            let bytes = listing::write(&program, style);
            check_listing(&bytes, &program, &mut omissions);
            bytes
        }
        Format::Disk(container) => {
            let disk = disk_to_export(board, &mut omissions);
            return Exported {
                bytes: disk.to_image(container),
                is_blank: !drive.has_users_disk() && disk.files().next().is_none(),
                omissions,
            };
        }
    };
    let is_blank = program.lines.is_empty();
    if is_blank && drive.disk().files().next().is_some() {
        let advice = "there is no BASIC program in memory; LOAD one first, or export an .atr";
        omissions.push(advice.into());
    }
    if drive.disk().has_changed() {
        let advice =
            "it holds only the program; to keep what was written to the disk, export an .atr";
        omissions.push(advice.into());
    }
    Exported {
        bytes,
        is_blank,
        omissions,
    }
}

/// The file `old` with the changes in it. A listing keeps its comments and its style, and an image
/// its header.
pub fn update(board: &Motherboard, format: Format, old: &[u8]) -> Vec<u8> {
    let program = Basic::program(board);
    match format {
        Format::Listing(_) => listing::update(&program, old),
        Format::Tokenised => match Tokenised::from_file(old) {
            Ok(saved) if saved.lines == program.lines && is_same_program(&saved, &program) => {
                old.to_vec()
            }
            _ => program.to_file(),
        },
        Format::Disk(container) => {
            disk_to_export(board, &mut Vec::new()).update_image(container, old)
        }
    }
}

/// The user's own disk gets only what was written to it. The drive's own disk also gets the program
/// in memory, since that is why anybody would ask for it.
pub fn disk_to_export(board: &Motherboard, omissions: &mut Vec<String>) -> Disk {
    let drive = &board.drive;
    let mut disk = drive.disk().clone();
    check_open_files(drive, omissions);
    if !drive.has_users_disk() {
        disk.add_our_mark();
    }
    let program = Basic::program(board);
    let is_saved = programs_on(&disk).any(|saved| is_same_program(&saved.program, &program));
    if is_saved || program.lines.is_empty() {
        return disk;
    }
    if drive.has_users_disk() {
        let advice = "the program in memory is not on this disk; to put it there, SAVE it";
        omissions.push(advice.into());
        return disk;
    }
    with_program(&disk, &program).unwrap_or_else(|| {
        let advice = "the disk has no room for the program in memory; export that as a .bas";
        omissions.push(advice.into());
        disk
    })
}

/// If the user has a PROGRAM.BAS already, this one is PROGRAM2.BAS, and so on.
fn with_program(disk: &Disk, program: &Tokenised) -> Option<Disk> {
    let mut names = b" 23456789".iter().map(|&digit| {
        let mut name = DEFAULT_NAME;
        name.0[SPARE_PLACE] = digit;
        name
    });
    let name = names.find(|&name| disk.find(name).is_err())?;
    let mut disk = disk.clone();
    disk.add_file(name, &program.to_file()).ok()?;
    Some(disk)
}

/// Unclosed files are reported only if the disk has been written to since it was loaded.
fn check_open_files(drive: &Drive, omissions: &mut Vec<String>) {
    if !drive.disk().has_changed() {
        return;
    }
    for file in drive.disk().unclosed_files() {
        let name = file.name;
        omissions.push(format!(
            "the file {name} was never closed, so it cannot be read"
        ));
    }
    for name in drive.files_being_appended_to() {
        omissions.push(format!(
            "the file {name} was never closed, so it lacks what was added to it"
        ));
    }
}

/// A listing cannot keep a protected program's names, or some bytes that were poked into a line.
fn check_listing(bytes: &[u8], program: &Tokenised, omissions: &mut Vec<String>) {
    let entered = listing::read(bytes, &mut Warnings::default());
    let is_whole = entered.is_ok_and(|entered| is_same_program(&entered, program));
    if !is_whole && !program.lines.is_empty() {
        let advice = "this listing would not give exactly the same program again; export a \
                      tokenised .bas to have all of it";
        omissions.push(advice.into());
    }
}
