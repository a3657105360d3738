//! A cassette with room for one program.

use super::basic::{BasicError, Program, Result, Value};

#[derive(Clone, Debug, Default, Hash)]
pub struct Tape(Option<TapeFile>);

#[derive(Clone, Debug, Hash)]
pub struct TapeFile {
    pub name: Option<String>,
    pub program: Program,
    /// Otherwise it came from a listing, of which the user has a copy.
    pub written_by_csave: bool,
}

impl Tape {
    pub fn holding(file: TapeFile) -> Self {
        Self(Some(file))
    }

    pub fn file(&self) -> Option<&TapeFile> {
        self.0.as_ref()
    }

    /// The program that CLOAD finds under this name.
    pub fn find(&self, wanted: Option<&str>) -> Result<&Program> {
        match self.file() {
            Some(file) if file.matches(wanted) => Ok(&file.program),
            _ => Err(BasicError::Tape),
        }
    }
}

impl TapeFile {
    /// A missing name matches any other. Only the first seven characters count.
    fn matches(&self, wanted: Option<&str>) -> bool {
        match (wanted, &self.name) {
            (Some(wanted), Some(name)) => Value::text(wanted) == Value::text(name),
            _ => true,
        }
    }
}
