//! The files that hold a session's state for the user.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::files::{self, Draft, Kind};
use crate::engine::Session;

#[derive(Default)]
pub struct Keeper {
    /// For the device's own medium.
    export: Option<PathBuf>,
    save: Option<PathBuf>,
}

impl Keeper {
    /// Finds out now, and not after an hour's play, whether the files can be written.
    pub fn new(export: Option<PathBuf>, save: Option<PathBuf>) -> Result<Self> {
        export
            .iter()
            .chain(&save)
            .filter(|path| !path.exists() || path.is_dir() || path.is_file())
            .try_for_each(|path| Draft::new(path).map(drop))?;
        Ok(Self { export, save })
    }

    pub fn write(&self, session: &Session) -> Result<()> {
        let exported = self.export.iter().try_for_each(|path| files::write(path, &session.game().export()));
        self.save.iter().try_for_each(|path| write_save(path, session)).and(exported)
    }
}

pub fn write_save(path: &Path, session: &Session) -> Result<()> {
    files::write(path, format!("{}\n", session.snapshot()).as_bytes())
}

pub fn read_save(path: &Path) -> Result<Session> {
    Session::from_snapshot(&Kind::SAVE.read_text(path)?).with_context(|| format!("cannot resume {}", path.display()))
}
