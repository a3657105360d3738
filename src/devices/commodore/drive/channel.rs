//! The drive's channels 0 to 14, each of which can have a file open.

use std::sync::Arc;

use super::directory::{Entry, EntryFlags, FileType, Slot};
use super::directory_listing::directory_listing;
use super::disk::Disk;
use super::file::{Reader, Writer};
use super::name;
use super::request::{Access, LOAD_CHANNEL, OpenRequest};
use super::status::{Code, DriveError, NotModelled, Status};

/// What the drive sends when it is asked for a byte.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Byte(u8),
    LastByte(u8),
    Nothing,
}

impl Reply {
    /// Sends the first of these bytes.
    pub(super) fn first_of(bytes: &[u8]) -> Self {
        match *bytes {
            [] => Self::Nothing,
            [byte] => Self::LastByte(byte),
            [byte, ..] => Self::Byte(byte),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub enum Channel {
    #[default]
    Closed,
    Reading(Reader),
    Writing(Writer),
    Listing {
        bytes: Arc<[u8]>,
        position: usize,
    },
}

impl Channel {
    /// `busy` are the entries of the files that other channels are writing.
    pub fn open(
        disk: &mut Disk,
        number: u8,
        text: &[u8],
        busy: &[Slot],
    ) -> Result<Self, DriveError> {
        match text {
            [b'#', ..] => Err(DriveError::NotModelled(NotModelled::DirectAccess)),
            [b'$', selection @ ..] if number == LOAD_CHANNEL => Ok(Self::Listing {
                bytes: directory_listing(disk, selection)?.into(),
                position: 0,
            }),
            // Any other channel gets the header and the directory as they are on the disk.
            [b'$', ..] => Ok(Self::Reading(Reader::new(disk, disk.geometry().header())?)),
            _ => open_file(disk, &OpenRequest::parse(number, text)?, busy),
        }
    }

    pub fn read(&mut self, disk: &Disk) -> Result<Reply, Status> {
        match self {
            Self::Closed | Self::Writing(_) => Ok(Reply::Nothing),
            Self::Reading(reader) => {
                let Some(byte) = reader.read(disk)? else {
                    return Ok(Reply::Nothing);
                };
                let mut ahead = *reader;
                Ok(match ahead.read(disk) {
                    Ok(None) => Reply::LastByte(byte),
                    _ => Reply::Byte(byte),
                })
            }
            Self::Listing { bytes, position } => {
                let reply = Reply::first_of(&bytes[*position..]);
                *position = bytes.len().min(*position + 1);
                Ok(reply)
            }
        }
    }

    pub fn write(&mut self, disk: &mut Disk, byte: u8) -> Result<(), Status> {
        let Self::Writing(writer) = self else {
            return Err(Code::FileNotOpen.into());
        };
        let outcome = writer.write(disk, byte);
        if outcome.is_err() {
            writer.abandon(disk);
            *self = Self::Closed;
        }
        outcome
    }

    pub fn close(&mut self, disk: &mut Disk) {
        if let Self::Writing(writer) = self {
            writer.close(disk);
        }
        *self = Self::Closed;
    }

    /// The entry of the file that is being written.
    pub fn busy_slot(&self) -> Option<Slot> {
        match self {
            Self::Writing(writer) => Some(writer.slot),
            _ => None,
        }
    }
}

fn open_file(disk: &mut Disk, request: &OpenRequest, busy: &[Slot]) -> Result<Channel, DriveError> {
    if request.file_type == Some(FileType::Relative) {
        return Err(DriveError::NotModelled(NotModelled::RelativeFiles));
    }
    if request.access == Access::Write {
        return Ok(Channel::Writing(start_writing(disk, request, busy)?));
    }
    let entry = find(disk, request.name, request.file_type)?;
    let is_unfinished = !entry.is_closed() || busy.contains(&entry.slot);
    if is_unfinished && request.access != Access::Rescue {
        return Err(Code::WriteFileOpen.into());
    }
    Ok(match request.access {
        Access::Append => Channel::Writing(Writer::append(disk, &entry)?),
        _ => Channel::Reading(Reader::new(disk, entry.first_block)?),
    })
}

/// The first file that has such a name and type.
pub fn find(disk: &Disk, pattern: &[u8], file_type: Option<FileType>) -> Result<Entry, DriveError> {
    let mut error = Code::FileNotFound;
    for entry in disk.matching(pattern) {
        match entry.file_type {
            FileType::Deleted | FileType::Unknown => {}
            found if file_type.is_some_and(|wanted| wanted != found) => {
                error = Code::FileTypeMismatch;
            }
            FileType::Relative => return Err(DriveError::NotModelled(NotModelled::RelativeFiles)),
            FileType::Partition => return Err(DriveError::NotModelled(NotModelled::Partitions)),
            FileType::Sequential | FileType::Program | FileType::User => return Ok(entry),
        }
    }
    Err(error.into())
}

fn start_writing(disk: &mut Disk, request: &OpenRequest, busy: &[Slot]) -> Result<Writer, Status> {
    if name::has_wildcard(request.name) {
        return Err(Code::WildcardInName.into());
    }
    let file_type = request.file_type.unwrap_or(FileType::Sequential);
    let Some(old) = disk.matching(request.name).next() else {
        return Writer::create(disk, request.name, file_type);
    };
    if !request.may_replace || old.flags.contains(EntryFlags::LOCKED) {
        Err(Code::FileExists.into())
    } else if busy.contains(&old.slot) {
        Err(Code::WriteFileOpen.into())
    } else if old.file_type != file_type {
        Err(Code::FileTypeMismatch.into())
    } else {
        Writer::replace(disk, &old)
    }
}
