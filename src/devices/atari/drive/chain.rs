//! A file is a chain of sectors. The last three bytes of each are its link: six bits for the number
//! of the file's entry, ten for the next sector, and a count of the bytes that are used.

use super::directory::Entry;
use super::disk::Disk;
use super::geometry::SHORT_SECTOR;
use crate::devices::atari::io_error::IoError;

const LINK_SIZE: usize = 3;
const NEXT_BITS: u16 = 10;
/// A short sector's count needs only seven bits, and some DOSes set the eighth.
const SHORT_COUNT_MASK: u8 = 0x7F;

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub file: u8,
    /// 0 in the file's last sector.
    pub next: u16,
    pub used: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ChainError {
    #[error("it leads to sector {0}, where no file can be")]
    NoSuchSector(u16),
    #[error("sector {0} is not part of it")]
    WrongFile(u16),
    #[error("its sectors form a loop")]
    Loop,
}

impl From<ChainError> for IoError {
    fn from(error: ChainError) -> Self {
        match error {
            ChainError::NoSuchSector(_) => Self::DeviceError,
            ChainError::WrongFile(_) | ChainError::Loop => Self::DamagedFile,
        }
    }
}

impl Disk {
    /// How many of a file's bytes fit in a sector.
    pub(super) fn sector_capacity(&self) -> u8 {
        (self.geometry().sector_size() - LINK_SIZE) as u8
    }

    /// Checks that the sector is part of this file, as DOS does whenever it reads one.
    pub(super) fn link(&self, file: u8, sector: u16) -> Result<Link, ChainError> {
        if !self.geometry().is_data_sector(sector) {
            return Err(ChainError::NoSuchSector(sector));
        }
        let bytes = self.sector(sector);
        let start = bytes.len() - LINK_SIZE;
        let word = u16::from_be_bytes([bytes[start], bytes[start + 1]]);
        let mut used = bytes[start + 2];
        if bytes.len() == SHORT_SECTOR {
            used &= SHORT_COUNT_MASK;
        }
        if word >> NEXT_BITS != u16::from(file) || used > self.sector_capacity() {
            return Err(ChainError::WrongFile(sector));
        }
        let next = word % (1 << NEXT_BITS);
        Ok(Link { file, next, used })
    }

    pub(super) fn set_link(&mut self, sector: u16, link: Link) {
        let start = usize::from(self.sector_capacity());
        let [high, low] = (u16::from(link.file) << NEXT_BITS | link.next).to_be_bytes();
        self.sector_mut(sector)[start..].copy_from_slice(&[high, low, link.used]);
    }

    /// Each of the file's sectors, with its link. There is always at least one.
    pub(super) fn chain(&self, entry: Entry) -> Result<Vec<(u16, Link)>, ChainError> {
        let mut chain = Vec::new();
        let mut sector = entry.first_sector;
        for _ in self.geometry().sectors() {
            let link = self.link(entry.number, sector)?;
            chain.push((sector, link));
            if link.next == 0 {
                return Ok(chain);
            }
            sector = link.next;
        }
        Err(ChainError::Loop)
    }

    /// The whole file, unless it is damaged.
    pub fn contents(&self, entry: Entry) -> Option<Vec<u8>> {
        let mut contents = Vec::new();
        for (sector, link) in self.chain(entry).ok()? {
            contents.extend(&self.sector(sector)[..link.used.into()]);
        }
        Some(contents)
    }
}
