//! Looks a disk over before it goes into the drive.

use super::chain::ChainError;
use super::directory::{Entry, Flags};
use super::disk::Disk;
use super::name::Name;
use crate::common::text::{Warnings, listed};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    #[error("the disk is damaged: the sectors of {0} form a loop")]
    Loop(Name),
    #[error("the disk is damaged, or is not for DOS 2: none of its files can be read")]
    NothingReadable,
}

impl Disk {
    /// Refuses a disk that is of no use. One that has some good files gets a warning for the
    /// others.
    pub fn inspect(&self, warnings: &mut Warnings) -> Result<(), Damage> {
        let mut has_good_file = false;
        let mut has_bad_file = false;
        let mut unprotected = Vec::new();
        for file in self.files().filter(|file| !is_decoration(file)) {
            let name = file.name;
            if file.flags.contains(Flags::FOLDER) {
                warnings.in_file(format_args!(
                    "{name} is a MyDOS folder, which DOS 2 cannot open"
                ));
                has_bad_file = true;
                continue;
            }
            match self.chain(file) {
                Ok(chain) => {
                    has_good_file = true;
                    if chain.iter().any(|&(sector, _)| self.is_free(sector)) {
                        unprotected.push(name);
                    }
                }
                Err(ChainError::Loop) => return Err(Damage::Loop(name)),
                Err(error) => {
                    warnings.in_file(format_args!("the file {name} is damaged: {error}"));
                    has_bad_file = true;
                }
            }
        }
        if has_bad_file && !has_good_file {
            return Err(Damage::NothingReadable);
        }
        if !unprotected.is_empty() {
            warnings.in_file(format_args!(
                "some sectors that are in use are marked as free, so writing to the disk may \
                 damage {}",
                listed(unprotected)
            ));
        }
        Ok(())
    }
}

/// Publishers put titles in their directories, as files with no sectors.
fn is_decoration(file: &Entry) -> bool {
    file.sector_count == 0
}
