//! What the drive answers on channel 15, and what it cannot do.

use super::disk::BrokenChain;
use super::geometry::{Block, Geometry};

/// The DOS's own numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::FromRepr)]
#[repr(u8)]
pub enum Code {
    #[default]
    Ok = 0,
    FilesScratched = 1,
    BadSyntax = 30,
    UnknownCommand = 31,
    CommandTooLong = 32,
    WildcardInName = 33,
    NoName = 34,
    WriteFileOpen = 60,
    FileNotOpen = 61,
    FileNotFound = 62,
    FileExists = 63,
    FileTypeMismatch = 64,
    IllegalTrackOrSector = 66,
    DiskFull = 72,
    Version = 73,
    DriveNotReady = 74,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub code: Code,
    /// Or the number of files that were scratched.
    pub track: u8,
    pub sector: u8,
}

impl Status {
    pub fn illegal(block: Block) -> Self {
        Self {
            code: Code::IllegalTrackOrSector,
            track: block.track,
            sector: block.sector,
        }
    }

    /// As channel 15 sends it, without the CR. Some texts start with a space, and some do not.
    pub fn message(self, geometry: Geometry) -> String {
        let text = match self.code {
            Code::Ok => " OK",
            Code::FilesScratched => " FILES SCRATCHED",
            Code::BadSyntax
            | Code::UnknownCommand
            | Code::CommandTooLong
            | Code::WildcardInName
            | Code::NoName => "SYNTAX ERROR",
            Code::WriteFileOpen => " WRITE FILE OPEN",
            Code::FileNotOpen => " FILE NOT OPEN",
            Code::FileNotFound => " FILE NOT FOUND",
            Code::FileExists => " FILE EXISTS",
            Code::FileTypeMismatch => " FILE TYPE MISMATCH",
            Code::IllegalTrackOrSector => "ILLEGAL TRACK OR SECTOR",
            Code::DiskFull => " DISK FULL",
            Code::DriveNotReady => "DRIVE NOT READY",
            Code::Version => match geometry {
                Geometry::D64 | Geometry::D64Extended => "CBM DOS V2.6 1541",
                Geometry::D71 => "CBM DOS V3.0 1571",
                Geometry::D81 => "COPYRIGHT CBM DOS V10 1581",
            },
        };
        let number = self.code as u8;
        format!("{number:02},{text},{:02},{:02}", self.track, self.sector)
    }
}

impl From<Code> for Status {
    fn from(code: Code) -> Self {
        Self {
            code,
            ..Self::default()
        }
    }
}

/// A real drive would follow a loop for ever.
impl From<BrokenChain> for Status {
    fn from(broken: BrokenChain) -> Self {
        let (BrokenChain::LeavesDisk(block) | BrokenChain::Loops(block)) = broken;
        Self::illegal(block)
    }
}

/// Something that a real drive can do. Each message is a note for the user.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum NotModelled {
    #[error("The program uses a relative (REL) file. These are not modelled.")]
    RelativeFiles,
    #[error("The program reads or writes the disk's sectors directly. That is not modelled.")]
    DirectAccess,
    #[error("The program uses the disk drive's own memory or processor. These are not modelled.")]
    DriveMemory,
    #[error("The program uses a partition of a 1581's disk. These are not modelled.")]
    Partitions,
}

/// Why the drive has not done what it was asked.
#[derive(Clone, Copy, Debug)]
pub enum DriveError {
    /// An error that a real drive reports too.
    Dos(Status),
    NotModelled(NotModelled),
}

impl<T: Into<Status>> From<T> for DriveError {
    fn from(error: T) -> Self {
        Self::Dos(error.into())
    }
}
