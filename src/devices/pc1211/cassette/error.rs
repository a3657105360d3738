//! Why a tape, or one file on it, cannot be read.

use std::fmt;

use crate::devices::pc1211::basic::{LineNumber, StoreError};
use crate::devices::pc1211::tape::MOST_FILES;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TapeError {
    #[error("it cannot be read as a WAV file: {0}")]
    NotWav(String),
    #[error(
        "its samples are compressed or of an unusual size; save it as PCM of 8, 16, 24 or 32 bits, \
         or as 32-bit float"
    )]
    Encoding,
    #[error("it has {found} samples a second, and a tape needs at least {least}")]
    Rate { found: u32, least: u32 },
    #[error("it has {found} channels, and the limit is {most}")]
    Channels { found: u16, most: u16 },
    #[error("it is over the limit of {0} minutes")]
    TooLong(u32),
    #[error("it has more than {MOST_FILES} files; cut it into shorter recordings")]
    TooManyFiles,
    #[error("the recording is silent")]
    Silent,
    #[error(
        "it sounds like a tape of the Sharp PC-1500, or of another computer with tones near 1250 and \
         2500 Hz; the PC-1211's are 2000 and 4000 Hz"
    )]
    Pc1500,
    #[error(
        "it has the steady tone that comes before a file, but the file itself is cut off or too \
         damaged to find"
    )]
    OnlyLeader,
    #[error(
        "it has no PC-1211 data, whose tones are 2000 and 4000 Hz; it may be music, speech, noise \
         or another computer's tape"
    )]
    OtherSound,
    #[error(transparent)]
    Damaged(DamagedFile),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub struct DamagedFile {
    /// Empty if it has none, or that is lost.
    pub name: String,
    /// Where it starts in a recording, in seconds.
    pub time: Option<u32>,
    pub damage: Damage,
}

impl fmt::Display for DamagedFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name.as_str() {
            "" => write!(f, "the file")?,
            name => write!(f, "the file \"{name}\"")?,
        }
        if let Some(seconds) = self.time {
            write!(f, " at {}:{:02}", seconds / 60, seconds % 60)?;
        }
        write!(f, " {}", self.damage)
    }
}

/// Each finishes a sentence that starts with the file.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    #[error("has a start that is cut off or damaged")]
    NoStart,
    #[error("has a bad checksum in its name")]
    NameChecksum,
    #[error("has a bad checksum after {0} bytes")]
    Checksum(usize),
    #[error("is cut off after {0} bytes")]
    Cut(usize),
    #[error("is longer than the PC-1211's memory")]
    TooLong,
    #[error("holds neither a program nor reserved keys")]
    NoProgram,
    #[error("has the code {code:02X} in line {line}, which means nothing to the PC-1211")]
    Code { line: LineNumber, code: u8 },
    #[error("cannot be stored: in line {line}, {error}")]
    Store { line: LineNumber, error: StoreError },
    #[error("has neither a number nor a string as its value {0}")]
    Value(usize),
}
