//! A settings file. One that is accepted can be changed, keeps its comments, and is accepted again.

#![no_main]

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bygone::internals::{FileKind, Folder, Lock, OutputStream, Settings, Storage};
use bygone_fuzz::{accepted, decode};
use libfuzzer_sys::fuzz_target;

const VOLUME: u8 = 3;

fuzz_target!(|file: &[u8]| {
    let storage = OneFile(RefCell::new(file.to_vec()));
    let Some(mut settings) = accepted(Settings::load(&storage)) else {
        return;
    };
    let stored = settings.set_volume(VOLUME, &storage);
    stored.expect("a file that was accepted can be changed");
    let reloaded = Settings::load(&storage).expect("our own file is accepted");
    assert_eq!(reloaded.volume(), VOLUME);

    let changed = decode(&storage.0.borrow());
    for comment in decode(file).lines().filter(|line| line.starts_with('#')) {
        assert!(changed.contains(comment), "{comment:?} is lost");
    }
});

/// Has these bytes under every name.
struct OneFile(RefCell<Vec<u8>>);

impl Storage for OneFile {
    fn folder(&self, _folder: Folder) -> Result<PathBuf> {
        Ok(PathBuf::new())
    }

    fn exists(&self, _name: &Path) -> bool {
        true
    }

    fn list(&self, _folder: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn read(&self, _kind: FileKind, _name: &Path) -> Result<Vec<u8>> {
        Ok(self.0.borrow().clone())
    }

    fn write(&self, _name: &Path, bytes: &[u8]) -> Result<()> {
        self.0.replace(bytes.to_vec());
        Ok(())
    }

    fn create(&self, _name: &Path) -> Result<Box<dyn OutputStream>> {
        bail!("settings are written whole")
    }

    fn create_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    fn duplicate(&self, _name: &Path, _copy: &Path) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, _name: &Path) -> io::Result<()> {
        Ok(())
    }

    fn reserve(&self, _name: &Path) -> io::Result<bool> {
        Ok(false)
    }

    fn reserve_rescue_name(&self) -> Option<PathBuf> {
        None
    }

    fn lock(&self, _name: &Path) -> Option<Lock> {
        None
    }
}
