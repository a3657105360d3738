//! The volume table of contents, which has a bit for each sector that is set if it is free.
//!
//! | Sector | Bytes | Meaning |
//! |---|---|---|
//! | 360 | 0 | 2, for DOS 2 |
//! | | 1–2 | How many sectors an empty disk has free |
//! | | 3–4 | How many below 720 are free |
//! | | 10–99 | The bits of sectors 0–719, highest bit first |
//! | 1024 | 0–121 | The bits of sectors 48–1023. Those below 720 are only a copy |
//! | | 122–123 | How many above 720 are free |
//!
//! Only DOS 2.5 has the second one. DOS 2.0 can use its disks, and never sees the extra sectors.

use super::disk::Disk;
use super::geometry::{Geometry, SECOND_VTOC, UNUSED_SECTOR, VTOC};
use crate::devices::atari::io_error::{IoError, IoResult};

pub const DOS_2: u8 = 2;
const DOS_CODE: usize = 0;
const TOTAL: usize = 1;

/// One of the two tables.
struct Table {
    sector: u16,
    free_count: usize,
    bits: usize,
    first_mapped: u16,
}

const LOWER: Table = Table {
    sector: VTOC,
    free_count: 3,
    bits: 10,
    first_mapped: 0,
};
const UPPER: Table = Table {
    sector: SECOND_VTOC,
    free_count: 122,
    bits: 0,
    first_mapped: 48,
};

impl Table {
    fn in_charge_of(sector: u16) -> Self {
        if sector < UNUSED_SECTOR { LOWER } else { UPPER }
    }

    /// The offset of the sector's byte, and its bit.
    fn place_of(&self, sector: u16) -> (usize, u8) {
        let index = usize::from(sector - self.first_mapped);
        (self.bits + index / 8, 0x80 >> (index % 8))
    }

    fn mark(&self, disk: &mut Disk, sector: u16, is_free: bool) {
        let (offset, bit) = self.place_of(sector);
        let byte = &mut disk.sector_mut(self.sector)[offset];
        if is_free {
            *byte |= bit;
        } else {
            *byte &= !bit;
        }
    }
}

impl Disk {
    /// As formatting leaves it, but with no code in its boot sectors.
    pub(super) fn formatted(geometry: Geometry) -> Self {
        let mut disk = Self::from_sectors(geometry, &[]);
        let usable = || {
            geometry
                .sectors()
                .filter(|&sector| is_usable(geometry, sector))
        };
        disk.sector_mut(VTOC)[DOS_CODE] = DOS_2;
        disk.set_word(VTOC, TOTAL, usable().count() as u16);
        for sector in usable() {
            disk.release(sector);
        }
        disk
    }

    pub(super) fn dos_code(&self) -> u8 {
        self.sector(VTOC)[DOS_CODE]
    }

    pub(super) fn total_sectors(&self) -> u16 {
        self.word(VTOC, TOTAL)
    }

    pub(super) fn free_sectors(&self) -> u16 {
        let lower = self.word(LOWER.sector, LOWER.free_count);
        if !self.has_second_vtoc() {
            return lower;
        }
        lower.saturating_add(self.word(UPPER.sector, UPPER.free_count))
    }

    /// Whether the VTOC counts every sector as free.
    pub fn is_unused(&self) -> bool {
        self.free_sectors() >= self.total_sectors()
    }

    pub(super) fn is_free(&self, sector: u16) -> bool {
        if !self.is_mapped(sector) {
            return false;
        }
        let table = Table::in_charge_of(sector);
        let (offset, bit) = table.place_of(sector);
        self.sector(table.sector)[offset] & bit != 0
    }

    /// Takes the lowest free sector.
    pub(super) fn allocate(&mut self) -> IoResult<u16> {
        let mut sectors = self.geometry().sectors();
        let sector = sectors.find(|&sector| self.is_free(sector));
        let sector = sector.ok_or(IoError::DiskFull)?;
        self.set_free(sector, false);
        Ok(sector)
    }

    pub(super) fn release(&mut self, sector: u16) {
        if self.is_mapped(sector) && !self.is_free(sector) {
            self.set_free(sector, true);
        }
    }

    fn set_free(&mut self, sector: u16, is_free: bool) {
        let table = Table::in_charge_of(sector);
        table.mark(self, sector, is_free);
        if self.has_second_vtoc() && sector >= UPPER.first_mapped {
            UPPER.mark(self, sector, is_free);
        }
        let change = if is_free { 1 } else { -1 };
        let count = self.word(table.sector, table.free_count);
        let count = count.saturating_add_signed(change);
        self.set_word(table.sector, table.free_count, count);
    }

    /// An enhanced disk that DOS 2.0 formatted has none.
    fn has_second_vtoc(&self) -> bool {
        self.geometry() == Geometry::Enhanced && self.total_sectors() > UNUSED_SECTOR
    }

    fn is_mapped(&self, sector: u16) -> bool {
        is_usable(self.geometry(), sector) && (sector < UNUSED_SECTOR || self.has_second_vtoc())
    }
}

fn is_usable(geometry: Geometry, sector: u16) -> bool {
    geometry.is_data_sector(sector) && sector != UNUSED_SECTOR
}
