//! A file in which a window keeps its play, with the version before it.
//!
//! A window locks the file that it writes. A second window, or one that finds a file that it cannot
//! read, takes another name. So no file is ever overwritten by a play that did not come from it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::engine::Session;
use crate::frontend::save_io::{read_save, save_file};
use crate::frontend::storage::{Lock, Storage};

pub struct Autosave {
    name: PathBuf,
    _lock: Lock,
}

/// What an autosave held.
pub struct Loaded {
    pub session: Session,
    /// For the user, if the file could not be read and the session is that of the one before it.
    pub warning: Option<String>,
}

/// Reads an autosave or, if it is empty or damaged, the version before it.
pub fn load(storage: &dyn Storage, name: &Path) -> Result<Loaded> {
    let error = match read_save(storage, name) {
        Ok(session) => {
            return Ok(Loaded {
                session,
                warning: None,
            });
        }
        Err(error) => error,
    };
    let Ok(session) = read_save(storage, &previous_name(name)) else {
        return Err(error);
    };
    let warning = format!(
        "{error:#}; the file has been left as it is, and the game goes on from the save before it"
    );
    Ok(Loaded {
        session,
        warning: Some(warning),
    })
}

fn previous_name(name: &Path) -> PathBuf {
    name.with_extension("previous")
}

impl Autosave {
    /// Returns `None` if another window has this name.
    pub fn lock(storage: &dyn Storage, name: &Path) -> Option<Self> {
        let lock = storage.lock(name)?;
        Some(Self {
            name: name.to_owned(),
            _lock: lock,
        })
    }

    /// Takes the first of these names that has neither a file nor a window.
    pub fn lock_unused(
        storage: &dyn Storage,
        mut names: impl Iterator<Item = PathBuf>,
    ) -> Option<Self> {
        // Looking for the file after locking leaves no time for another window to write it.
        names.find_map(|name| Self::lock(storage, &name).filter(|_| !storage.exists(&name)))
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    pub fn write(&self, storage: &dyn Storage, session: &Session) -> Result<()> {
        if storage.exists(&self.name) {
            // The new version matters more than the old one.
            storage
                .duplicate(&self.name, &previous_name(&self.name))
                .ok();
        }
        storage.write_with_folder(&self.name, &save_file(session))
    }

    /// Deletes the file and all that goes with it, as far as it can.
    pub fn remove(self, storage: &dyn Storage) {
        storage.remove(&previous_name(&self.name)).ok();
        storage.remove(&self.name).ok();
        storage.remove(&self.name.with_extension("lock")).ok();
    }
}
