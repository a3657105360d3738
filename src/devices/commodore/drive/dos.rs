//! The drive as the computer sees it from the serial bus.

use std::mem;

use super::channel::{Channel, Reply};
use super::command::{Command, LONGEST_COMMAND};
use super::directory::{Entry, Slot};
use super::disk::Disk;
use super::geometry::Geometry;
use super::name;
use super::status::{Code, DriveError, NotModelled, Status};

/// Takes commands, and returns the status. The channels below it are for files.
pub const COMMAND_CHANNEL: u8 = 15;

#[derive(Clone, Debug)]
pub struct Drive {
    pub(super) disk: Disk,
    /// False while it holds the disk that it came with.
    pub(super) has_users_disk: bool,
    pub(super) channels: [Channel; COMMAND_CHANNEL as usize],
    /// The channel that the computer's bytes go to.
    pub(super) listener: Option<u8>,
    /// The channel that the computer reads from.
    pub(super) talker: Option<u8>,
    /// What has arrived of a command. One byte too many is enough to refuse it.
    pub(super) command: Vec<u8>,
    pub(super) status: Status,
    /// How much of the status has been read.
    pub(super) status_position: u8,
}

/// With an empty disk in it, so that SAVE works.
impl Default for Drive {
    fn default() -> Self {
        Self::holding(Disk::blank(Geometry::D64), false)
    }
}

impl Drive {
    /// A real drive starts with its version as its status. This one starts with OK, because a
    /// program that has been put straight into memory expects the drive to have just loaded it.
    pub(super) fn holding(disk: Disk, has_users_disk: bool) -> Self {
        Self {
            disk,
            has_users_disk,
            channels: Default::default(),
            listener: None,
            talker: None,
            command: Vec::new(),
            status: Status::default(),
            status_position: 0,
        }
    }

    pub fn insert(&mut self, disk: Disk) {
        *self = Self::holding(disk, true);
    }

    /// Gives it another disk of its own, with files that came from a tape or a `.prg`.
    pub fn replace_own_disk(&mut self, mut disk: Disk) {
        disk.has_changed = false;
        *self = Self::holding(disk, false);
    }

    /// Takes over another drive's disk, as when the machine is reset.
    pub fn take_disk_of(&mut self, other: &Self) {
        *self = Self::holding(other.disk.clone(), other.has_users_disk);
    }

    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    pub fn has_users_disk(&self) -> bool {
        self.has_users_disk
    }

    /// Whether anything has been written since the disk was put in.
    pub fn has_changed(&self) -> bool {
        self.disk.has_changed
    }

    pub fn disk_name(&self) -> String {
        name::readable(self.disk.name())
    }

    /// In the directory's order, without the entries that are only decoration.
    pub fn file_names(&self) -> Vec<String> {
        let entries = self.disk.entries();
        let files = entries.filter(|entry| self.disk.is_real_file(entry));
        files.map(|entry| entry.readable_name()).collect()
    }

    /// The files whose replacements have been begun with `@`, and not closed.
    pub fn files_being_replaced(&self) -> impl Iterator<Item = Entry> {
        self.channels.iter().filter_map(|channel| {
            let Channel::Writing(writer) = channel else {
                return None;
            };
            let entry = self.disk.entry(writer.slot);
            (entry.first_block != writer.first).then_some(entry)
        })
    }

    /// If it fails, only the status says so.
    pub fn open(&mut self, channel: u8, text: &[u8]) -> Result<(), NotModelled> {
        if channel >= COMMAND_CHANNEL {
            return self.run(text);
        }
        self.close(channel);
        let busy = self.busy_slots();
        let outcome = Channel::open(&mut self.disk, channel, text, &busy).map(|opened| {
            self.channels[usize::from(channel)] = opened;
            Status::default()
        });
        self.report(outcome)
    }

    /// Closing the command channel closes every file.
    pub fn close(&mut self, channel: u8) {
        for (number, open) in (0..).zip(&mut self.channels) {
            if number == channel || channel == COMMAND_CHANNEL {
                open.close(&mut self.disk);
            }
        }
    }

    pub fn talk(&mut self, channel: Option<u8>) {
        self.talker = channel;
    }

    pub fn listen(&mut self, channel: Option<u8>) {
        self.listener = channel;
    }

    /// The computer has sent all that it had. If that was a command, it is carried out.
    pub fn unlisten(&mut self) -> Result<(), NotModelled> {
        self.listener = None;
        let command = mem::take(&mut self.command);
        self.run(&command)
    }

    pub fn has_command_waiting(&self) -> bool {
        !self.command.is_empty()
    }

    pub fn write(&mut self, byte: u8) {
        let Some(number) = self.listener else {
            return;
        };
        match self.channels.get_mut(usize::from(number)) {
            Some(channel) => {
                // An earlier error is the reason why the file is not open, and so it stays.
                if let Err(status) = channel.write(&mut self.disk, byte)
                    && (status.code != Code::FileNotOpen || self.status.code == Code::Ok)
                {
                    self.set_status(status);
                }
            }
            None if self.command.len() <= LONGEST_COMMAND => self.command.push(byte),
            None => {}
        }
    }

    pub fn read(&mut self) -> Reply {
        let Some(number) = self.talker else {
            return Reply::Nothing;
        };
        let Some(channel) = self.channels.get_mut(usize::from(number)) else {
            return self.read_status();
        };
        channel.read(&self.disk).unwrap_or_else(|status| {
            self.set_status(status);
            Reply::Nothing
        })
    }

    /// After a SAVE that failed, a note for the user. A real drive only flashes its light.
    pub fn why_not_saved(&self) -> Option<String> {
        let reason = match self.status.code {
            Code::Ok => return None,
            Code::FileExists => {
                "the disk has a file of that name. To replace it, put @0: before the name".into()
            }
            Code::DiskFull => "the disk is full".into(),
            _ => format!("the drive says {}", self.status_message()),
        };
        Some(format!("The program was not saved: {reason}."))
    }

    /// What the command channel would give, without its return.
    pub fn status_message(&self) -> String {
        self.status.message(self.disk.geometry())
    }

    /// Once all of it has been read, the status is OK again.
    fn read_status(&mut self) -> Reply {
        let message = self.status_message() + "\r";
        let rest = message.as_bytes().get(self.status_position.into()..);
        let reply = Reply::first_of(rest.unwrap_or_default());
        match reply {
            Reply::Byte(_) => self.status_position += 1,
            Reply::LastByte(_) | Reply::Nothing => self.set_status(Status::default()),
        }
        reply
    }

    fn run(&mut self, text: &[u8]) -> Result<(), NotModelled> {
        if matches!(text, b"" | b"\r") {
            return Ok(());
        }
        let outcome = Command::parse(text).and_then(|command| {
            if command.drops_channels() {
                self.channels = Default::default();
            }
            let busy = self.busy_slots();
            command.run(&mut self.disk, &busy)
        });
        self.report(outcome)
    }

    /// To the program, what is not modelled looks like a command that this drive does not know.
    fn report(&mut self, outcome: Result<Status, DriveError>) -> Result<(), NotModelled> {
        match outcome {
            Ok(status) | Err(DriveError::Dos(status)) => {
                self.set_status(status);
                Ok(())
            }
            Err(DriveError::NotModelled(what)) => {
                self.set_status(Code::UnknownCommand.into());
                Err(what)
            }
        }
    }

    fn set_status(&mut self, status: Status) {
        self.status = status;
        self.status_position = 0;
    }

    fn busy_slots(&self) -> Vec<Slot> {
        let channels = self.channels.iter();
        channels.filter_map(Channel::busy_slot).collect()
    }
}
