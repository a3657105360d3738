//! The commands of channel 15.
//!
//! Only a command's first letter counts, so `S:A`, `S0:A` and `SCRATCH0:A` are the same.

use std::collections::BTreeSet;

use super::channel::find;
use super::directory::{Entry, EntryFlags, FileType, Slot};
use super::disk::Disk;
use super::name::{self, padded};
use super::request::{split_at, split_list, without_drive};
use super::status::{Code, DriveError, NotModelled, Status};

/// The size of the drive's buffer for a command.
pub const LONGEST_COMMAND: usize = 58;

pub enum Command<'a> {
    Initialize,
    Reset,
    /// `UI+` and `UI-` set the bus's speed for a C64 or a VIC-20.
    SetSpeed,
    Validate,
    New(&'a [u8]),
    Scratch(&'a [u8]),
    Rename(&'a [u8], &'a [u8]),
    Copy(&'a [u8], &'a [u8]),
}

impl<'a> Command<'a> {
    pub fn parse(text: &'a [u8]) -> Result<Self, DriveError> {
        if text.len() > LONGEST_COMMAND {
            return Err(Code::CommandTooLong.into());
        }
        let refuse = |what| Err(DriveError::NotModelled(what));
        match text.strip_suffix(b"\r").unwrap_or(text) {
            [b'I', ..] => Ok(Self::Initialize),
            [b'V', ..] => Ok(Self::Validate),
            [b'U', b'I' | b'9', b'+' | b'-', ..] => Ok(Self::SetSpeed),
            [b'U', b'I' | b'9' | b'J' | b':', ..] => Ok(Self::Reset),
            [b'N', rest @ ..] => Ok(Self::New(argument(rest)?)),
            [b'S', rest @ ..] => Ok(Self::Scratch(argument(rest)?)),
            [b'R', rest @ ..] => Ok(new_and_old(rest).map(|(new, old)| Self::Rename(new, old))?),
            [b'C', rest @ ..] => Ok(new_and_old(rest).map(|(new, old)| Self::Copy(new, old))?),
            [b'B', ..] | [b'U', b'1' | b'2' | b'A' | b'B', ..] => refuse(NotModelled::DirectAccess),
            [b'M' | b'U' | b'&', ..] => refuse(NotModelled::DriveMemory),
            [b'P', ..] => refuse(NotModelled::RelativeFiles),
            [b'/', ..] => refuse(NotModelled::Partitions),
            _ => Err(Code::UnknownCommand.into()),
        }
    }

    /// Whether the drive forgets its open files, without finishing those that it was writing.
    pub fn drops_channels(&self) -> bool {
        matches!(
            self,
            Self::Initialize | Self::Reset | Self::Validate | Self::New(_)
        )
    }

    /// `busy` are the entries of the files that are being written.
    pub fn run(&self, disk: &mut Disk, busy: &[Slot]) -> Result<Status, DriveError> {
        match *self {
            Self::Initialize | Self::SetSpeed => {}
            Self::Reset => return Ok(Code::Version.into()),
            Self::Validate => validate(disk)?,
            Self::New(name_and_id) => format(disk, name_and_id),
            Self::Scratch(patterns) => return Ok(scratch(disk, patterns, busy)?),
            Self::Rename(new, old) => rename(disk, new, old)?,
            Self::Copy(new, sources) => copy(disk, new, sources)?,
        }
        Ok(Status::default())
    }
}

/// What follows the colon.
fn argument(text: &[u8]) -> Result<&[u8], Code> {
    let argument = without_drive(text)?;
    if !text.contains(&b':') || argument.is_empty() {
        return Err(Code::NoName);
    }
    Ok(argument)
}

fn new_and_old(text: &[u8]) -> Result<(&[u8], &[u8]), Code> {
    match split_at(argument(text)?, b'=') {
        None => Err(Code::BadSyntax),
        Some(([], _) | (_, [])) => Err(Code::NoName),
        Some(names) => Ok(names),
    }
}

/// Without an id, only the directory is wiped.
fn format(disk: &mut Disk, name_and_id: &[u8]) {
    match split_at(name_and_id, b',') {
        Some((name, id)) => {
            let [first, second, ..] = padded(id);
            *disk = Disk::formatted(disk.geometry(), name, [first, second]);
            disk.has_changed = true;
        }
        None => disk.clear(name_and_id, disk.id()),
    }
}

fn scratch(disk: &mut Disk, patterns: &[u8], busy: &[Slot]) -> Result<Status, Code> {
    let mut count: u8 = 0;
    for pattern in split_list(patterns) {
        let entries: Vec<Entry> = disk.matching(without_drive(pattern)?).collect();
        let mut chains = Vec::new();
        for entry in entries {
            if entry.flags.contains(EntryFlags::LOCKED) || busy.contains(&entry.slot) {
                continue;
            }
            disk.vacate(entry.slot);
            chains.extend(entry.chains());
            count = count.saturating_add(1);
        }
        disk.free_chains(chains);
    }
    Ok(Status {
        code: Code::FilesScratched,
        track: count,
        sector: 0,
    })
}

fn rename(disk: &mut Disk, new: &[u8], old: &[u8]) -> Result<(), Code> {
    check_new_name(disk, new)?;
    let entry = disk.matching(without_drive(old)?).next();
    let mut entry = entry.ok_or(Code::FileNotFound)?;
    entry.name = padded(new);
    disk.write_entry(&entry);
    Ok(())
}

/// Several sources are joined into one file.
fn copy(disk: &mut Disk, new: &[u8], sources: &[u8]) -> Result<(), DriveError> {
    check_new_name(disk, new)?;
    let mut file_type = None;
    let mut bytes = Vec::new();
    for source in split_list(sources) {
        let entry = find(disk, without_drive(source)?, None)?;
        file_type.get_or_insert(entry.file_type);
        bytes.extend(disk.read_chain(entry.first_block)?);
    }
    let file_type = file_type.ok_or(Code::NoName)?;
    let outcome = disk.add_file(new, file_type, &bytes);
    outcome.map_err(|_| Code::DiskFull.into())
}

fn check_new_name(disk: &Disk, name: &[u8]) -> Result<(), Code> {
    if name::has_wildcard(name) {
        Err(Code::WildcardInName)
    } else if disk.has_file(name) {
        Err(Code::FileExists)
    } else {
        Ok(())
    }
}

/// Removes the files that were never closed, and builds the map again from the others. If one of
/// those is broken, the disk stays as it was.
fn validate(original: &mut Disk) -> Result<(), DriveError> {
    let mut disk = original.clone();
    let mut used = BTreeSet::new();
    for entry in original.entries() {
        if entry.file_type == FileType::Partition {
            return Err(DriveError::NotModelled(NotModelled::Partitions));
        }
        if !entry.is_closed() {
            disk.vacate(entry.slot);
            continue;
        }
        for first in entry.chains() {
            let blocks = original.new_blocks(first, &used)?;
            used.extend(blocks);
        }
    }
    disk.free_everything();
    for block in original.directory_blocks().chain(used) {
        disk.set_free(block, false);
    }
    *original = disk;
    Ok(())
}
