//! A disk as its sectors, and the chains that link them.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::geometry::{Block, Geometry, SECTOR_SIZE};

pub type Sector = [u8; SECTOR_SIZE];

/// A sector starts with the track and sector of the next. In the last of a chain the track is 0,
/// and the second byte is the offset of the last byte in use.
pub const LINK_SIZE: usize = 2;

/// Undo keeps hundreds of copies of a machine. So a copy shares its sectors with the original, and
/// a sector is duplicated only when one of them writes to it.
#[derive(Clone)]
pub struct Disk {
    geometry: Geometry,
    sectors: Arc<Vec<Arc<Sector>>>,
    /// What went wrong when each sector of the real disk was read. Most images have none. They are
    /// kept for the export, and the drive ignores them.
    error_bytes: Arc<[u8]>,
    pub(super) has_changed: bool,
}

/// Why a chain of sectors has no proper end.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BrokenChain {
    #[error("leads to {0}, which is not on the disk")]
    LeavesDisk(Block),
    #[error("loops back to {0}")]
    Loops(Block),
}

impl Disk {
    /// A disk whose sectors are all zeros.
    pub(super) fn unformatted(geometry: Geometry) -> Self {
        let blank = Arc::new([0; SECTOR_SIZE]);
        Self {
            geometry,
            sectors: Arc::new(vec![blank; geometry.sector_count()]),
            error_bytes: Arc::default(),
            has_changed: false,
        }
    }

    /// Returns `None` if no disk has an image of this size.
    pub fn from_image(image: &[u8]) -> Option<Self> {
        let geometry = Geometry::of_image_size(image.len())?;
        let (sectors, error_bytes) = image.split_at(geometry.sector_count() * SECTOR_SIZE);
        let sectors = sectors.as_chunks().0.iter().copied().map(Arc::new);
        Some(Self {
            geometry,
            sectors: Arc::new(sectors.collect()),
            error_bytes: error_bytes.into(),
            has_changed: false,
        })
    }

    pub fn to_image(&self) -> Vec<u8> {
        let mut image = Vec::new();
        for sector in self.sectors.iter() {
            image.extend_from_slice(sector.as_slice());
        }
        image.extend_from_slice(&self.error_bytes);
        image
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    pub(super) fn error_bytes(&self) -> &[u8] {
        &self.error_bytes
    }

    /// `block` must be on the disk.
    pub(super) fn sector(&self, block: Block) -> &Sector {
        &self.sectors[self.geometry.index(block)]
    }

    pub(super) fn sector_mut(&mut self, block: Block) -> &mut Sector {
        self.has_changed = true;
        let sectors = Arc::make_mut(&mut self.sectors);
        Arc::make_mut(&mut sectors[self.geometry.index(block)])
    }

    pub(super) fn write_bytes(&mut self, block: Block, offset: usize, bytes: &[u8]) {
        self.sector_mut(block)[offset..][..bytes.len()].copy_from_slice(bytes);
    }

    /// The sector that follows this one, which need not be on the disk.
    pub(super) fn link(&self, block: Block) -> Option<Block> {
        let [track, sector, ..] = *self.sector(block);
        (track != 0).then_some(Block::new(track, sector))
    }

    pub(super) fn set_link(&mut self, block: Block, next: Block) {
        self.write_bytes(block, 0, &[next.track, next.sector]);
    }

    /// The part of a file that this sector holds.
    pub(super) fn data(&self, block: Block) -> &[u8] {
        let sector = self.sector(block);
        match *sector {
            [0, last, ..] => sector.get(LINK_SIZE..=last.into()).unwrap_or_default(),
            _ => &sector[LINK_SIZE..],
        }
    }

    /// The blocks of a chain, each only once. If the chain is broken, the last item says how.
    pub(super) fn chain(&self, first: Block) -> impl Iterator<Item = Result<Block, BrokenChain>> {
        let mut next = Some(first);
        let mut visited = BTreeSet::new();
        std::iter::from_fn(move || {
            let block = next.take()?;
            if !self.geometry.contains(block) {
                return Some(Err(BrokenChain::LeavesDisk(block)));
            }
            if !visited.insert(block) {
                return Some(Err(BrokenChain::Loops(block)));
            }
            next = self.link(block);
            Some(Ok(block))
        })
    }

    /// All the bytes of a file.
    pub fn read_chain(&self, first: Block) -> Result<Vec<u8>, BrokenChain> {
        let mut bytes = Vec::new();
        for block in self.chain(first) {
            bytes.extend_from_slice(self.data(block?));
        }
        Ok(bytes)
    }
}

impl fmt::Debug for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Disk").field(&self.geometry).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_keeps_its_bytes_and_shares_the_sectors_that_did_not_change() {
        let mut disk = Disk::from_image(&[7; 174_848]).unwrap();
        let copy = disk.clone();
        disk.write_bytes(Block::new(2, 0), 0, &[9]);

        assert_eq!(copy.to_image()[21 * 256], 7);
        assert_eq!(disk.to_image()[21 * 256], 9);
        let pairs = disk.sectors.iter().zip(copy.sectors.iter());
        let duplicated = pairs.filter(|(own, copied)| !Arc::ptr_eq(own, copied));
        assert_eq!(duplicated.count(), 1);
    }
}
