//! The cassette in the recorder: programs, reserved keys and data, each under a name.
//!
//! A departure: nobody has to wind it. A file is found wherever it is, and is recorded in place of
//! the one that had its name.

use std::sync::Arc;

use super::basic::{BasicError, Program, Result, Value, short_text};
use super::reserve::ReservedKeys;

/// So many of the longest files take just under an hour.
pub const MOST_FILES: usize = 24;

/// The files, in order. No two have the same kind and name. Undo's many copies share them.
#[derive(Clone, Debug, Default, Hash)]
pub struct Tape(Vec<Arc<TapeFile>>);

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct TapeFile {
    pub name: Option<String>,
    pub contents: Contents,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Contents {
    Program(Program),
    Keys(ReservedKeys),
    Data(Vec<Value>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Program,
    Keys,
    Data,
}

/// How a file came to be on the tape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// From a listing, of which the user has a copy.
    Listing,
    /// From a tape that was loaded.
    Tape,
    /// From CSAVE or PRINT#.
    Machine,
}

impl Tape {
    pub fn holding(file: TapeFile) -> Self {
        Self(vec![Arc::new(file)])
    }

    pub fn files(&self) -> impl DoubleEndedIterator<Item = &TapeFile> {
        self.0.iter().map(Arc::as_ref)
    }

    /// Adds a file at the end, and erases the one that had its kind and name.
    pub fn record(&mut self, file: TapeFile) -> Result<()> {
        self.erase(|old| old.is(file.kind(), &file.short_name()));
        if self.0.len() >= MOST_FILES {
            return Err(BasicError::Tape);
        }
        self.0.push(Arc::new(file));
        Ok(())
    }

    pub fn erase(&mut self, is_unwanted: impl Fn(&TapeFile) -> bool) {
        self.0.retain(|file| !is_unwanted(file));
    }

    /// The file of exactly this name.
    pub fn named(&self, kind: Kind, name: &str) -> Option<&TapeFile> {
        self.files().find(|file| file.is(kind, name))
    }

    /// The file that a command finds. With no name that is the usual one, which also answers to any
    /// name if it has none itself.
    pub fn find(&self, kind: Kind, name: Option<&str>) -> Option<&TapeFile> {
        let usual = self.last_recorded(kind).or(self.first(kind));
        match name {
            Some(name) => {
                let nameless = usual.filter(|file| file.name.is_none());
                self.named(kind, name).or(nameless)
            }
            None => usual,
        }
    }

    pub fn first(&self, kind: Kind) -> Option<&TapeFile> {
        self.files().find(|file| file.kind() == kind)
    }

    /// What CSAVE or PRINT# wrote last.
    pub fn last_recorded(&self, kind: Kind) -> Option<&TapeFile> {
        self.files()
            .rfind(|file| file.kind() == kind && file.origin == Origin::Machine)
    }

    pub fn holds(&self, contents: &Contents) -> bool {
        self.files().any(|file| file.contents == *contents)
    }

    /// The name itself if no file of this kind has it, and otherwise with a number at its end.
    pub fn free_name(&self, kind: Kind, name: &str) -> String {
        let mut free = short_text(name);
        let mut number = 1;
        while self.named(kind, &free).is_some() {
            number += 1;
            // Five characters leave room for two digits.
            free = format!("{name:.5}{number}");
        }
        free
    }
}

impl TapeFile {
    /// A file of what is in the machine's memory.
    pub fn from_memory(name: Option<String>, contents: Contents) -> Self {
        Self {
            name,
            contents,
            origin: Origin::Machine,
        }
    }

    pub fn kind(&self) -> Kind {
        match self.contents {
            Contents::Program(_) => Kind::Program,
            Contents::Keys(_) => Kind::Keys,
            Contents::Data(_) => Kind::Data,
        }
    }

    pub fn program(&self) -> Option<&Program> {
        match &self.contents {
            Contents::Program(program) => Some(program),
            _ => None,
        }
    }

    /// The seven characters that count, which are none if it has no name.
    pub fn short_name(&self) -> String {
        short_text(self.name.as_deref().unwrap_or_default())
    }

    fn is(&self, kind: Kind, name: &str) -> bool {
        self.kind() == kind && self.short_name() == short_text(name)
    }
}
