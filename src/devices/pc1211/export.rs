//! The tape that is exported: the files in the recorder, and whatever is only in memory.

use super::basic::Program;
use super::system::System;
use super::tape::{Contents, Kind, Origin, TapeFile};

const PROGRAM_NAME: &str = "PROGRAM";
const KEYS_NAME: &str = "KEYS";

impl System {
    /// The program comes first, so that it is the one in memory when the tape is loaded. A listing
    /// that was loaded only supplies its name, or an edited program would be on the tape twice.
    pub fn files_to_export(&self) -> Vec<TapeFile> {
        let is_listing = |file: &TapeFile| file.origin == Origin::Listing;
        let name_of_listing = |kind| {
            let listing = self.tape.first(kind).filter(|file| is_listing(file))?;
            listing.name.as_deref()
        };
        let mut kept = self.tape.clone();
        kept.erase(|file| is_listing(file) || file.program().is_some_and(Program::is_empty));

        let mut files: Vec<TapeFile> = kept.files().cloned().collect();
        let program = Contents::Program(self.basic.program().clone());
        if !self.basic.program().is_empty() && !kept.holds(&program) {
            let name = name_of_listing(Kind::Program).unwrap_or(PROGRAM_NAME);
            let name = kept.free_name(Kind::Program, name);
            files.insert(0, TapeFile::from_memory(Some(name), program));
        }
        let keys = Contents::Keys(self.reserved_keys.clone());
        if !self.reserved_keys.is_empty() && !kept.holds(&keys) {
            let name = name_of_listing(Kind::Keys).unwrap_or(KEYS_NAME);
            let name = kept.free_name(Kind::Keys, name);
            files.push(TapeFile::from_memory(Some(name), keys));
        }
        files
    }
}
