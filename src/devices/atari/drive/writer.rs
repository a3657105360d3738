//! A file that is open for writing or appending.
//!
//! Either way DOS starts a new chain, and takes a sector only when there is a byte to put in it.
//! Closing an appended file joins that chain to the old one, whose last sector stays part empty.

use super::chain::Link;
use super::directory::{Entry, Flags};
use super::disk::Disk;
use super::geometry::UNUSED_SECTOR;
use super::name::Name;
use crate::devices::atari::io_error::{IoError, IoResult};

#[derive(Clone, Copy, Debug)]
pub struct Writer {
    /// The number of the file's directory entry.
    pub file: u8,
    /// The ends of the new chain.
    pub first_sector: u16,
    pub sector: u16,
    /// How many bytes the last sector has.
    pub used: u8,
    pub is_appending: bool,
}

impl Writer {
    /// A file that matches the name is deleted at once, and the new one takes its entry and name.
    pub fn create(disk: &mut Disk, name: Name) -> IoResult<Self> {
        let (number, name) = match disk.find(name) {
            Ok(old) => {
                disk.delete(old)?;
                (old.number, old.name)
            }
            Err(_) => (disk.free_entry()?, name.without_wild_cards()),
        };
        let writer = Self::start_chain(disk, number, false)?;
        disk.write_entry(Entry {
            number,
            flags: Flags::UNCLOSED,
            sector_count: 0,
            first_sector: writer.first_sector,
            name,
        });
        Ok(writer)
    }

    pub fn append(disk: &mut Disk, entry: Entry) -> IoResult<Self> {
        Self::start_chain(disk, entry.unlocked()?.number, true)
    }

    fn start_chain(disk: &mut Disk, file: u8, is_appending: bool) -> IoResult<Self> {
        let sector = disk.allocate()?;
        let writer = Self {
            file,
            first_sector: sector,
            sector,
            used: 0,
            is_appending,
        };
        writer.link_to(disk, 0);
        Ok(writer)
    }

    pub fn put(&mut self, disk: &mut Disk, byte: u8) -> IoResult {
        if self.used == disk.sector_capacity() {
            let next = disk.allocate()?;
            self.link_to(disk, next);
            self.sector = next;
            self.used = 0;
        }
        disk.sector_mut(self.sector)[usize::from(self.used)] = byte;
        self.used += 1;
        self.link_to(disk, 0);
        Ok(())
    }

    pub fn close(self, disk: &mut Disk) -> IoResult {
        let mut entry = disk.entry(self.file);
        if entry.flags.is_empty() || entry.is_deleted() {
            return Err(IoError::NoSuchFile);
        }
        if self.is_appending {
            self.join_to(disk, entry)?;
        }
        let chain = disk.chain(entry)?;
        let is_extended = chain.iter().any(|&(sector, _)| sector > UNUSED_SECTOR);
        entry.flags &= Flags::LOCKED;
        entry.flags |= if is_extended {
            Flags::EXTENDED
        } else {
            Flags::CLOSED
        };
        entry.sector_count = chain.len() as u16;
        disk.write_entry(entry);
        Ok(())
    }

    fn join_to(self, disk: &mut Disk, entry: Entry) -> IoResult {
        if let Some((last, mut link)) = disk.chain(entry)?.pop() {
            link.next = self.first_sector;
            disk.set_link(last, link);
        }
        Ok(())
    }

    fn link_to(self, disk: &mut Disk, next: u16) {
        let link = Link {
            file: self.file,
            next,
            used: self.used,
        };
        disk.set_link(self.sector, link);
    }
}

impl Disk {
    /// Writes a whole file, as a program would.
    pub fn add_file(&mut self, name: Name, contents: &[u8]) -> IoResult {
        let mut writer = Writer::create(self, name)?;
        for &byte in contents {
            writer.put(self, byte)?;
        }
        writer.close(self)
    }
}
