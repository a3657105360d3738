//! The drive as CIO sees it.
//!
//! A channel is 0 to 7. A specification is the whole of `D:NAME.EXT`, with no end of line.

use super::channel::{Channel, Mode};
use super::commands::Command;
use super::directory::sectors_up_to;
use super::disk::Disk;
use super::geometry::Geometry;
use super::name::{Name, after_device};
use super::pace;
use crate::devices::atari::io_error::{IoError, IoResult};
use crate::devices::clock::Cycles;

const CHANNEL_COUNT: usize = 8;

#[derive(Clone, Debug)]
pub struct Drive {
    pub(super) disk: Disk,
    pub(super) has_users_disk: bool,
    pub(super) channels: [Option<Channel>; CHANNEL_COUNT],
    /// CIO takes it after every call, so it is not saved.
    time_taken: Cycles,
}

/// It starts with an empty, formatted disk of its own.
impl Default for Drive {
    fn default() -> Self {
        let mut disk = Disk::formatted(Geometry::Single);
        disk.has_changed = false;
        Self::holding(disk, false)
    }
}

impl Drive {
    pub(super) fn holding(disk: Disk, is_users_disk: bool) -> Self {
        Self {
            disk,
            has_users_disk: is_users_disk,
            channels: Default::default(),
            time_taken: Cycles::default(),
        }
    }

    /// Puts the user's disk in. Open files are forgotten.
    pub fn insert(&mut self, disk: Disk) {
        *self = Self::holding(disk, true);
    }

    pub fn take_disk_of(&mut self, other: &Self) {
        *self = Self::holding(other.disk.clone(), other.has_users_disk);
    }

    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    pub fn has_users_disk(&self) -> bool {
        self.has_users_disk
    }

    /// Each as `NAME.EXT`.
    pub fn file_names(&self) -> Vec<String> {
        let files = self.disk.files();
        files.map(|file| file.name.to_string()).collect()
    }

    /// The files that will not have their new bytes until they are closed.
    pub fn files_being_appended_to(&self) -> Vec<Name> {
        let mut names = Vec::new();
        for channel in self.channels.iter().flatten() {
            if let Channel::Writing(writer) = channel
                && writer.is_appending
            {
                names.push(self.disk.entry(writer.file).name);
            }
        }
        names
    }

    pub fn open(&mut self, channel: u8, aux1: u8, specification: &[u8]) -> IoResult {
        if self.slot(channel)?.is_some() {
            return Err(IoError::AlreadyOpen);
        }
        let name = self.search(specification)?;
        let mode = Mode::from_repr(aux1).ok_or(IoError::BadDiskCommand)?;
        let opened = Channel::open(&mut self.disk, mode, name)?;
        // It reads the file's first sector or the VTOC, and writes a new file's entry.
        self.time_taken += pace::READ;
        if mode == Mode::Write {
            self.time_taken += pace::WRITE;
        }
        *self.slot(channel)? = Some(opened);
        Ok(())
    }

    pub fn close(&mut self, channel: u8) -> IoResult {
        match self.slot(channel)?.take() {
            Some(Channel::Writing(writer)) => {
                // The last sector, the entry and the VTOC.
                self.time_taken += pace::WRITE * 3;
                writer.close(&mut self.disk)
            }
            Some(Channel::Updating(_)) => {
                self.time_taken += pace::WRITE;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub fn get(&mut self, channel: u8) -> IoResult<u8> {
        self.with_channel(channel, pace::READ, |open, disk| open.get(disk))
    }

    pub fn put(&mut self, channel: u8, byte: u8) -> IoResult {
        self.with_channel(channel, pace::WRITE, |open, disk| open.put(disk, byte))
    }

    /// The sector and the offset of the next byte.
    pub fn note(&mut self, channel: u8) -> IoResult<(u16, u8)> {
        let open = self.slot(channel)?.as_ref().ok_or(IoError::NotOpen)?;
        Ok(open.note())
    }

    pub fn point(&mut self, channel: u8, sector: u16, offset: u8) -> IoResult {
        self.with_channel(channel, pace::READ, |open, disk| {
            open.point(disk, sector, offset)
        })
    }

    /// A channel that is not open comes with a specification. The error then tells whether that
    /// file is missing or locked.
    pub fn status(&mut self, channel: u8, specification: Option<&[u8]>) -> IoResult {
        if let Some(specification) = specification {
            let name = self.search(specification)?;
            self.disk.find(name)?.unlocked()?;
        } else if self.slot(channel)?.is_none() {
            return Err(IoError::NotOpen);
        }
        Ok(())
    }

    /// Rename, delete, lock, unlock and format.
    pub fn special(&mut self, command: u8, specification: &[u8]) -> IoResult {
        let names = self.call_drive(specification)?;
        let command = Command::from_repr(command).ok_or(IoError::BadDiskCommand)?;
        self.time_taken += self.time_of_whole_search();
        self.time_taken += self.disk.carry_out(command, names)?;
        if matches!(command, Command::Format | Command::FormatSingleDensity) {
            // DOS would let open files go on, and spoil the new disk, which may not have their
            // sectors.
            self.reset();
        }
        Ok(())
    }

    /// SYSTEM RESET: open files are forgotten, not closed.
    pub fn reset(&mut self) {
        self.channels = Default::default();
    }

    /// The time that the drive has taken since the last call, which the caller adds to the clock.
    pub fn take_time(&mut self) -> Cycles {
        std::mem::take(&mut self.time_taken)
    }

    fn slot(&mut self, channel: u8) -> IoResult<&mut Option<Channel>> {
        let slot = self.channels.get_mut(usize::from(channel));
        slot.ok_or(IoError::BadChannel)
    }

    /// The action takes `sector_time` if it moves to another sector.
    fn with_channel<T>(
        &mut self,
        channel: u8,
        sector_time: Cycles,
        action: impl FnOnce(&mut Channel, &mut Disk) -> IoResult<T>,
    ) -> IoResult<T> {
        let open = self.channels.get_mut(usize::from(channel));
        let open = open.and_then(Option::as_mut).ok_or(IoError::NotOpen)?;
        let (sector_before, _) = open.note();
        let outcome = action(open, &mut self.disk);
        let (sector, _) = open.note();
        if sector != sector_before {
            self.time_taken += sector_time;
        }
        outcome
    }

    /// Returns what follows the colon.
    fn call_drive<'a>(&mut self, specification: &'a [u8]) -> IoResult<&'a [u8]> {
        let names = after_device(specification);
        if names == Err(IoError::NoAnswer) {
            self.time_taken += pace::NO_ANSWER;
        }
        names
    }

    /// Reads the name, and takes the time of looking for it in the directory.
    fn search(&mut self, specification: &[u8]) -> IoResult<Name> {
        let (name, _) = Name::read(self.call_drive(specification)?)?;
        self.time_taken += match self.disk.find(name) {
            Ok(file) => pace::READ * sectors_up_to(file.number).into(),
            Err(_) => self.time_of_whole_search(),
        };
        Ok(name)
    }

    fn time_of_whole_search(&self) -> Cycles {
        let last = self.disk.entries().last();
        pace::READ * sectors_up_to(last.map_or(0, |entry| entry.number)).into()
    }
}

/// What to tell the user about an error from the drive, if it comes of something that we lack.
pub fn note_about(error: IoError) -> Option<&'static str> {
    match error {
        IoError::NoAnswer | IoError::BadDrive => {
            Some("There is only one disk drive, which is D: or D1:.")
        }
        _ => None,
    }
}
