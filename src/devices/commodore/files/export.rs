//! Takes the program or the disk out of the machine.

use std::collections::BTreeSet;

use super::convert::convert;
use super::error::FileError;
use super::format::Format;
use super::program_file::{self, DEFAULT_NAME, ProgramFile};
use crate::common::text::{TextFile, Warnings, listed};
use crate::devices::commodore::basic::Basic;
use crate::devices::commodore::drive::{Disk, Drive, Entry, FileType, Geometry};
use crate::devices::commodore::listing;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::exported::Exported;

pub fn export(board: &Motherboard, format: Format) -> Result<Exported, FileError> {
    let (address, text) = Basic::program(board);
    let program = ProgramFile {
        name: DEFAULT_NAME,
        address,
        bytes: &text,
    };
    let bytes = match format {
        Format::Disk(geometry) => return export_disk(&board.drive, &program, geometry),
        Format::Listing => listing::write(&text, board.mode).into_bytes(),
        Format::Prg => program.to_prg(),
        Format::P00 => program.to_p00(),
    };
    Ok(Exported {
        bytes,
        is_blank: !program_file::is_program(&text),
        omissions: omissions_from_program(board, &text, format),
    })
}

/// The file `old` with the program's changes in it. A listing keeps its comments and its style, a
/// `.prg` its address, and a `.p00` its name too.
pub fn update(board: &Motherboard, format: Format, old: &[u8]) -> Result<Vec<u8>, FileError> {
    let (_, text) = Basic::program(board);
    match format {
        Format::Listing => {
            let file = TextFile::decode(old, &mut Warnings::default());
            let updated = listing::update(&file.text, &text, board.mode);
            if updated == file.text {
                return Ok(old.to_vec());
            }
            Ok(file.encode(&updated))
        }
        Format::Prg => {
            let old = ProgramFile::from_prg(old)?;
            let bytes = &old.bytes_with(&text);
            Ok(ProgramFile { bytes, ..old }.to_prg())
        }
        Format::P00 => {
            let old = ProgramFile::from_p00(old)?;
            let bytes = &old.bytes_with(&text);
            Ok(ProgramFile { bytes, ..old }.to_p00())
        }
        Format::Disk(_) => Ok(export(board, format)?.bytes),
    }
}

fn omissions_from_program(board: &Motherboard, text: &[u8], format: Format) -> Vec<String> {
    let mut omissions = Vec::new();
    if format == Format::Listing && !program_file::is_directory(text) {
        for loss in listing::losses(text, board.mode) {
            omissions.push(format!(
                "{loss}, and a listing cannot keep that; export a .prg to have all of it"
            ));
        }
    }
    let has_files = board.drive.disk().entries().next().is_some();
    if has_files && !program_file::is_program(text) {
        let advice = "there is no BASIC program in memory; LOAD one first, or export a .d64";
        omissions.push(advice.into());
    }
    if board.drive.has_changed() {
        let advice =
            "it holds only the program; to keep what was written to the disk, export a .d64";
        omissions.push(advice.into());
    }
    omissions
}

/// The user's own disk gets only what was written to it. The drive's own disk also gets the program
/// in memory, since that is why anybody would ask for it.
fn export_disk(
    drive: &Drive,
    program: &ProgramFile,
    geometry: Geometry,
) -> Result<Exported, FileError> {
    let mut disk = drive.disk().clone();
    let mut omissions = unclosed_files(drive);
    if disk.geometry().extension() != geometry.extension() {
        let converted = convert(&disk, geometry)?;
        disk = converted.disk;
        if !converted.left_out.is_empty() {
            omissions.push(format!(
                "entries with no file that can be read were not copied: {}",
                quoted_names(&converted.left_out)
            ));
        }
    }
    if is_unsaved(program, &disk) {
        if drive.has_users_disk() {
            let advice = "the program in memory is not on this disk; to put it there, SAVE it";
            omissions.push(advice.into());
        } else {
            let outcome = disk.add_program(program.name, &program.to_prg());
            outcome.map_err(|_| FileError::no_room(program.name, geometry))?;
        }
    }
    Ok(Exported {
        bytes: disk.to_image(),
        is_blank: !drive.has_users_disk() && disk.entries().next().is_none(),
        omissions,
    })
}

fn quoted_names(entries: &[Entry]) -> String {
    let names = entries
        .iter()
        .map(|entry| format!("\"{}\"", entry.readable_name()));
    listed(names)
}

/// Unclosed files are reported only if the disk has been written to since it was loaded.
fn unclosed_files(drive: &Drive) -> Vec<String> {
    let mut omissions = Vec::new();
    if !drive.has_changed() {
        return omissions;
    }
    for entry in drive.disk().entries().filter(|entry| !entry.is_closed()) {
        let name = entry.readable_name();
        omissions.push(format!(
            "the file \"{name}\" was never closed, so it cannot be read"
        ));
    }
    for entry in drive.files_being_replaced() {
        let name = entry.readable_name();
        omissions.push(format!(
            "the new \"{name}\" was never closed, so the disk still has the old one"
        ));
    }
    omissions
}

/// Whether this is a program, and no file on the disk has it.
fn is_unsaved(program: &ProgramFile, disk: &Disk) -> bool {
    if !program_file::is_program(program.bytes) {
        return false;
    }
    let prg_size = Some(program.to_prg().len());
    let candidates: BTreeSet<_> = disk
        .entries_with_sizes()
        .filter(|(entry, size)| entry.file_type == FileType::Program && *size == prg_size)
        .map(|(entry, _)| entry.first_block)
        .collect();
    let unlinked = program_file::without_links(program.bytes);
    !candidates.into_iter().any(|first| {
        let file = disk.read_chain(first).unwrap_or_default();
        ProgramFile::from_prg(&file)
            .is_ok_and(|saved| program_file::without_links(saved.bytes) == unlinked)
    })
}
