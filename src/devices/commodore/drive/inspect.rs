//! Looks a disk over before it goes into the drive.
//!
//! Real disks are seldom tidy. Their directories have rules and pictures, made of entries that
//! point nowhere, and files that were never closed. None of that is damage.

use std::collections::BTreeSet;

use super::directory::Entry;
use super::disk::{BrokenChain, Disk};
use crate::common::text::Warnings;

/// An error byte above this records a sector that could not be read.
const NO_ERROR: u8 = 1;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    #[error("the disk is damaged: its directory {0}")]
    Directory(BrokenChain),
    #[error("the disk is damaged: the file \"{0}\" {1}")]
    File(String, BrokenChain),
}

impl Disk {
    pub fn inspect(&self, warnings: &mut Warnings) -> Result<(), Damage> {
        let directory = self.read_chain(self.geometry().first_directory_block());
        directory.map_err(Damage::Directory)?;

        let mut sound = BTreeSet::new();
        for entry in self.entries().filter(|entry| self.is_real_file(entry)) {
            let blocks = self.new_blocks(entry.first_block, &sound);
            let blocks = blocks.map_err(|broken| Damage::File(entry.readable_name(), broken))?;
            if blocks.iter().any(|&block| self.is_free(block)) {
                warnings.in_file(format_args!(
                    "the blocks of \"{}\" are marked as free, so saving a file may overwrite it",
                    entry.readable_name()
                ));
            }
            sound.extend(blocks);
        }

        if self.error_bytes().iter().any(|&byte| byte > NO_ERROR) {
            warnings
                .in_file("it marks some sectors as unreadable; the drive will read them anyway");
        }
        Ok(())
    }

    /// Whether an entry stands for a finished file, and is not just decoration.
    pub fn is_real_file(&self, entry: &Entry) -> bool {
        self.could_be_file(entry) && entry.blocks > 0
    }

    /// An entry that claims no blocks is usually decoration, but the drive will read it.
    pub(super) fn could_be_file(&self, entry: &Entry) -> bool {
        let track = entry.first_block.track;
        let has_own_blocks = track != 0 && track != self.geometry().directory_track();
        entry.file_type.is_plain() && entry.is_closed() && has_own_blocks
    }
}
