//! A file that is open for reading, or for updating in place.

use super::chain::ChainError;
use super::directory::Entry;
use super::disk::Disk;
use crate::devices::atari::io_error::{IoError, IoResult};

#[derive(Clone, Copy, Debug)]
pub struct Reader {
    /// The number of the file's directory entry.
    pub file: u8,
    pub sector: u16,
    /// DOS goes on to the next sector only when it needs a byte from it, so this may be at the end.
    pub offset: u8,
}

impl Reader {
    pub fn open(disk: &Disk, entry: Entry) -> IoResult<Self> {
        disk.link(entry.number, entry.first_sector)?;
        Ok(Self {
            file: entry.number,
            sector: entry.first_sector,
            offset: 0,
        })
    }

    pub fn get(&mut self, disk: &Disk) -> IoResult<u8> {
        let offset = self.advance(disk)?;
        Ok(disk.sector(self.sector)[offset])
    }

    /// An update cannot make the file longer.
    pub fn overwrite(&mut self, disk: &mut Disk, byte: u8) -> IoResult {
        let offset = self.advance(disk)?;
        disk.sector_mut(self.sector)[offset] = byte;
        Ok(())
    }

    pub fn point(&mut self, disk: &Disk, sector: u16, offset: u8) -> IoResult {
        if offset > disk.link(self.file, sector)?.used {
            return Err(IoError::BadPoint);
        }
        self.sector = sector;
        self.offset = offset;
        Ok(())
    }

    /// Moves past one byte, and returns its offset in what is then the current sector.
    fn advance(&mut self, disk: &Disk) -> IoResult<usize> {
        // Appending can leave empty sectors in the middle of a file.
        for _ in disk.geometry().sectors() {
            let link = disk.link(self.file, self.sector)?;
            if self.offset < link.used {
                let offset = self.offset;
                self.offset += 1;
                return Ok(offset.into());
            }
            if link.next == 0 {
                return Err(IoError::EndOfFile);
            }
            self.point(disk, link.next, 0)?;
        }
        Err(ChainError::Loop.into())
    }
}
