//! The files that hold a session's state for the user.

use std::path::PathBuf;

use anyhow::Result;

use super::files::{self, Draft};
use crate::engine::Session;

#[derive(Default)]
pub struct Keeper {
    /// For the device's own medium.
    export: Option<PathBuf>,
}

impl Keeper {
    /// Finds out now, and not after an hour's play, whether the files can be written.
    pub fn new(export: Option<PathBuf>) -> Result<Self> {
        export.as_deref().map(Draft::new).transpose()?;
        Ok(Self { export })
    }

    pub fn write(&self, session: &Session) -> Result<()> {
        self.export.iter().try_for_each(|path| files::write(path, &session.game().export()))
    }
}
