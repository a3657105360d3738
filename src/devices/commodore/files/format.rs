//! Chooses the kind of file to export.

use super::error::FileError;
use super::recognise::{Contents, recognise};
use crate::devices::commodore::drive::Geometry;

/// Commodore files that are never written. A listing under such a name would pass for one.
const NOT_WRITTEN: [&str; 4] = ["t64", "tap", "g64", "crt"];

/// What can be exported.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Listing,
    Prg,
    P00,
    Disk(Geometry),
}

impl Format {
    /// `extension` is in lower case.
    pub fn of_extension(extension: &str) -> Result<Self, FileError> {
        if NOT_WRITTEN.contains(&extension) {
            return Err(FileError::NotWritten(extension.into()));
        }
        let mut geometries = Geometry::ALL.into_iter();
        let disk = geometries.find(|geometry| geometry.extension() == extension);
        Ok(match disk {
            Some(geometry) => Self::Disk(geometry),
            None if extension == "prg" => Self::Prg,
            None if extension == "p00" => Self::P00,
            None => Self::Listing,
        })
    }

    /// The file that was loaded keeps its format when it is brought up to date, whatever its name.
    pub fn of_source(file: &[u8]) -> Result<Self, FileError> {
        match recognise(file)? {
            Contents::Prg(program) | Contents::P00(program) if program.basic_text().is_none() => {
                Err(FileError::WouldDestroy("something other than BASIC"))
            }
            Contents::Tape => Err(FileError::WouldDestroy("a tape")),
            Contents::Listing => Ok(Self::Listing),
            Contents::Prg(_) => Ok(Self::Prg),
            Contents::P00(_) => Ok(Self::P00),
            Contents::Disk(disk) => Self::of_extension(disk.geometry().extension()),
        }
    }
}
