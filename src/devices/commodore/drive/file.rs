//! Reading and writing a file, a byte at a time.

use std::collections::BTreeSet;

use super::directory::{Entry, EntryFlags, FileType, Slot};
use super::disk::{Disk, LINK_SIZE};
use super::geometry::{Block, SECTOR_SIZE};
use super::name::{self, NAME_LENGTH};
use super::status::{Code, Status};

#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub block: Block,
    /// How many of this block's bytes have been read.
    pub offset: u8,
    /// A chain that is longer than the disk has a loop in it.
    pub links_followed: u16,
}

impl Reader {
    pub fn new(disk: &Disk, first: Block) -> Result<Self, Status> {
        if !disk.geometry().contains(first) {
            return Err(Status::illegal(first));
        }
        Ok(Self {
            block: first,
            offset: 0,
            links_followed: 0,
        })
    }

    /// Returns `None` at the end of the file.
    pub fn read(&mut self, disk: &Disk) -> Result<Option<u8>, Status> {
        loop {
            if let Some(&byte) = disk.data(self.block).get(usize::from(self.offset)) {
                self.offset += 1;
                return Ok(Some(byte));
            }
            let Some(next) = disk.link(self.block) else {
                return Ok(None);
            };
            if usize::from(self.links_followed) >= disk.geometry().sector_count() {
                return Err(Status::illegal(next));
            }
            *self = Self {
                links_followed: self.links_followed + 1,
                ..Self::new(disk, next)?
            };
        }
    }
}

/// Bytes go straight to the disk, and the chain always has a proper end. Only the directory's entry
/// waits for the file to be closed.
#[derive(Clone, Copy, Debug)]
pub struct Writer {
    pub slot: Slot,
    /// If this is not the entry's first block, the entry is that of a file that is being replaced.
    pub first: Block,
    pub last: Block,
}

impl Writer {
    pub fn create(disk: &mut Disk, name: &[u8], file_type: FileType) -> Result<Self, Status> {
        let mut entry = disk.new_entry().ok_or(Code::DiskFull)?;
        let writer = Self::replace(disk, &entry)?;
        entry.file_type = file_type;
        entry.name = name::padded(name);
        entry.first_block = writer.first;
        disk.write_entry(&entry);
        Ok(writer)
    }

    /// The old file stays until the new one is closed, so there must be room for both.
    pub fn replace(disk: &mut Disk, entry: &Entry) -> Result<Self, Status> {
        let first = disk.allocate_first().ok_or(Code::DiskFull)?;
        start_block(disk, first);
        Ok(Self {
            slot: entry.slot,
            first,
            last: first,
        })
    }

    pub fn append(disk: &Disk, entry: &Entry) -> Result<Self, Status> {
        let mut last = entry.first_block;
        for block in disk.chain(entry.first_block) {
            last = block?;
        }
        Ok(Self {
            slot: entry.slot,
            first: entry.first_block,
            last,
        })
    }

    pub fn write(&mut self, disk: &mut Disk, byte: u8) -> Result<(), Status> {
        let mut offset = LINK_SIZE + disk.data(self.last).len();
        if offset == SECTOR_SIZE {
            let next = disk.allocate_next(self.last).ok_or(Code::DiskFull)?;
            start_block(disk, next);
            disk.set_link(self.last, next);
            self.last = next;
            offset = LINK_SIZE;
        }
        let sector = disk.sector_mut(self.last);
        sector[offset] = byte;
        sector[1] = offset as u8;
        Ok(())
    }

    pub fn close(mut self, disk: &mut Disk) {
        // The DOS cannot make an empty file. There is room for this, in the block that it has.
        if disk.data(self.first).is_empty() {
            self.write(disk, b'\r').ok();
        }
        let mut entry = disk.entry(self.slot);
        let old_first = entry.first_block;
        entry.flags.insert(EntryFlags::CLOSED);
        entry.first_block = self.first;
        entry.blocks = disk.chain(self.first).count() as u16;
        disk.write_entry(&entry);
        if old_first != self.first {
            disk.free_chains([old_first]);
        }
    }

    /// Called when the disk is full. A new file stays unclosed, and one that was to be replaced is
    /// kept.
    pub fn abandon(self, disk: &mut Disk) {
        let entry = disk.entry(self.slot);
        if entry.first_block != self.first {
            disk.free_chains([self.first]);
        } else if entry.is_closed() {
            self.close(disk);
        }
    }
}

fn start_block(disk: &mut Disk, block: Block) {
    disk.sector_mut(block).fill(0);
    disk.write_bytes(block, 0, &[0, LINK_SIZE as u8 - 1]);
}

/// There is no room for a file, or for its entry.
#[derive(Debug)]
pub struct DiskFull;

impl Disk {
    /// Writes a whole file, or leaves the disk as it was.
    pub fn add_file(
        &mut self,
        name: &[u8],
        file_type: FileType,
        bytes: &[u8],
    ) -> Result<(), DiskFull> {
        let mut disk = self.clone();
        let mut writer = Writer::create(&mut disk, name, file_type).map_err(|_| DiskFull)?;
        for &byte in bytes {
            writer.write(&mut disk, byte).map_err(|_| DiskFull)?;
        }
        writer.close(&mut disk);
        *self = disk;
        Ok(())
    }

    /// If the name is taken, a number is put after it.
    pub fn add_program(&mut self, name: &[u8], prg: &[u8]) -> Result<(), DiskFull> {
        let taken: BTreeSet<_> = self.entries().map(|entry| entry.name).collect();
        let mut unique = name::padded(name);
        let mut number = 1;
        while taken.contains(&unique) {
            number += 1;
            let ending = format!(" {number}");
            let kept = name.len().min(NAME_LENGTH - ending.len());
            unique = name::padded(&[&name[..kept], ending.as_bytes()].concat());
        }
        self.add_file(&unique, FileType::Program, prg)
    }
}
