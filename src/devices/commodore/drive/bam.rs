//! The block availability map (BAM), and the order in which the DOS fills a disk.
//!
//! Each track has a count of its free sectors, and a bit for each sector that is 1 if it is free.

use super::disk::Disk;
use super::geometry::{Block, Geometry, TRACKS_PER_SIDE};
use crate::common::OrderByKey;

/// A track's bits take this many bytes. Its count comes before them, except on a second side.
const BITS_SIZE: usize = 3;
const D81_BITS_SIZE: usize = 5;
const COUNT_SIZE: usize = 1;
/// Where a 1541's map starts in the header.
const FIRST_TRACK: usize = 4;
/// A 1571 keeps the bits of its second side here, and uses the rest of this track for nothing.
pub const SECOND_SIDE_MAP: Block = Block::new(53, 0);
/// Its counts are in the header, after what a 1541 uses.
const SECOND_SIDE_COUNTS: usize = 221;
/// A 1581 has a sector for each half of the tracks, and this is where they start in it.
const D81_FIRST_TRACK: usize = 16;
const D81_TRACKS_PER_SECTOR: u8 = 40;

/// Where a track's part of the map is: a sector, and an offset in it.
struct TrackMap {
    count: (Block, usize),
    bits: (Block, usize),
}

impl TrackMap {
    fn of(geometry: Geometry, track: u8) -> Option<Self> {
        let together = |block, offset| Self {
            count: (block, offset),
            bits: (block, offset + COUNT_SIZE),
        };
        match geometry {
            Geometry::D81 => {
                let half = (track - 1) / D81_TRACKS_PER_SECTOR;
                let index = usize::from((track - 1) % D81_TRACKS_PER_SECTOR);
                let block = Block::new(geometry.directory_track(), 1 + half);
                let offset = D81_FIRST_TRACK + (COUNT_SIZE + D81_BITS_SIZE) * index;
                Some(together(block, offset))
            }
            _ if track <= TRACKS_PER_SIDE => {
                let offset = FIRST_TRACK + (COUNT_SIZE + BITS_SIZE) * usize::from(track - 1);
                Some(together(geometry.header(), offset))
            }
            Geometry::D71 => {
                let index = usize::from(track - TRACKS_PER_SIDE - 1);
                Some(Self {
                    count: (geometry.header(), SECOND_SIDE_COUNTS + index),
                    bits: (SECOND_SIDE_MAP, BITS_SIZE * index),
                })
            }
            Geometry::D64 | Geometry::D64Extended => None,
        }
    }

    /// The sector, offset and mask of a sector's bit.
    fn bit(&self, sector: u8) -> (Block, usize, u8) {
        let (block, offset) = self.bits;
        (block, offset + usize::from(sector / 8), 1 << (sector % 8))
    }
}

impl Disk {
    /// As the directory shows it.
    pub fn blocks_free(&self) -> u16 {
        let tracks = (1..=self.geometry().tracks()).filter(|&track| self.holds_files(track));
        tracks.map(|track| u16::from(self.free_count(track))).sum()
    }

    pub(super) fn is_free(&self, block: Block) -> bool {
        TrackMap::of(self.geometry(), block.track).is_some_and(|map| {
            let (place, offset, mask) = map.bit(block.sector);
            self.sector(place)[offset] & mask != 0
        })
    }

    pub(super) fn set_free(&mut self, block: Block, is_free: bool) {
        if self.set_bit(block, is_free) {
            self.count_again(block.track);
        }
    }

    /// Makes the map that of a disk with no files and no directory.
    pub(super) fn free_everything(&mut self) {
        let geometry = self.geometry();
        for track in 1..=geometry.tracks() {
            let mut has_changed = false;
            for block in geometry.blocks_in(track) {
                has_changed |= self.set_bit(block, !self.is_reserved(block));
            }
            if has_changed {
                self.count_again(track);
            }
        }
    }

    /// Returns whether that has changed the map.
    fn set_bit(&mut self, block: Block, is_free: bool) -> bool {
        let Some(map) = TrackMap::of(self.geometry(), block.track) else {
            return false;
        };
        if self.is_free(block) == is_free {
            return false;
        }
        let (place, offset, mask) = map.bit(block.sector);
        self.sector_mut(place)[offset] ^= mask;
        true
    }

    fn count_again(&mut self, track: u8) {
        if let Some(map) = TrackMap::of(self.geometry(), track) {
            let blocks = self.geometry().blocks_in(track);
            let count = blocks.filter(|&block| self.is_free(block)).count();
            let (place, offset) = map.count;
            self.sector_mut(place)[offset] = count as u8;
        }
    }

    /// A file starts on the free track that is nearest to the directory.
    pub(super) fn allocate_first(&mut self) -> Option<Block> {
        let middle = self.geometry().directory_track();
        let mut tracks: Vec<u8> = (1..=self.geometry().tracks()).collect();
        tracks.order_by_key(|track| track.abs_diff(middle));
        let track = tracks.into_iter().find(|&track| self.has_room(track))?;
        self.allocate_from(Block::new(track, 0))
    }

    /// A file grows away from the directory, and at the disk's edge goes on from the other side of
    /// the directory.
    pub(super) fn allocate_next(&mut self, last: Block) -> Option<Block> {
        let geometry = self.geometry();
        let mut onward: Vec<u8> = (1..=last.track).rev().collect();
        if last.track > geometry.directory_track() {
            onward = (last.track..=geometry.tracks()).collect();
        }
        match onward.into_iter().find(|&track| self.has_room(track)) {
            Some(track) => {
                let start = Block::new(track, last.sector);
                self.allocate_from(self.step(start, geometry.file_interleave()))
            }
            None => self.allocate_first(),
        }
    }

    /// The directory never leaves its track.
    pub(super) fn allocate_for_directory(&mut self, last: Block) -> Option<Block> {
        let geometry = self.geometry();
        let start = Block::new(geometry.directory_track(), last.sector);
        self.allocate_from(self.step(start, geometry.directory_interleave()))
    }

    /// When the DOS steps past the end of a track it loses one, unless it has landed on sector 0.
    fn step(&self, from: Block, interleave: u8) -> Block {
        let sectors = self.geometry().sectors_in(from.track);
        let mut sector = from.sector + interleave;
        if sector >= sectors {
            sector = (sector - sectors).saturating_sub(1);
        }
        Block::new(from.track, sector)
    }

    /// Takes the first free sector of a track, looking from `start` and then from sector 0.
    fn allocate_from(&mut self, start: Block) -> Option<Block> {
        let track = || self.geometry().blocks_in(start.track);
        let mut candidates = track().skip(start.sector.into()).chain(track());
        let block = candidates.find(|&block| self.is_free(block) && !self.is_reserved(block))?;
        self.set_free(block, false);
        Some(block)
    }

    fn has_room(&self, track: u8) -> bool {
        let mut blocks = self.geometry().blocks_in(track);
        self.holds_files(track)
            && self.free_count(track) > 0
            && blocks.any(|block| self.is_free(block))
    }

    fn free_count(&self, track: u8) -> u8 {
        let map = TrackMap::of(self.geometry(), track);
        map.map_or(0, |map| self.sector(map.count.0)[map.count.1])
    }

    fn holds_files(&self, track: u8) -> bool {
        track != self.geometry().directory_track() && !self.is_reserved(Block::new(track, 0))
    }

    /// Whether the header or the map itself needs this block, whatever the map says.
    fn is_reserved(&self, block: Block) -> bool {
        let directory = self.geometry().first_directory_block();
        let is_header = block.track == directory.track && block.sector < directory.sector;
        is_header || (self.geometry() == Geometry::D71 && block.track == SECOND_SIDE_MAP.track)
    }
}
