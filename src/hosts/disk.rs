//! The front end's storage, on the real file system.

use std::cmp::Reverse;
use std::env;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use chrono::{Datelike, Local, TimeZone, Timelike};

use super::atomic_file::AtomicFile;
use super::destination::Destination;
use super::stream_file::StreamFile;
use super::{files, paths};
use crate::common::{DateTime, FileKind, TimeOfDay};
use crate::frontend::{Folder, FolderEntry, Lock, OutputStream, Storage};

pub struct Disk;

fn open_output(name: &Path) -> Result<Box<dyn OutputStream>> {
    Ok(match Destination::of(name)? {
        Destination::File(real_path) => Box::new(AtomicFile::create(name, real_path)?),
        Destination::Stream(stream) => Box::new(StreamFile::open(name, stream)?),
    })
}

/// A link counts as what it leads to.
fn choosable(entry: fs::DirEntry) -> Option<FolderEntry> {
    let mut kind = entry.file_type().ok()?;
    if kind.is_symlink() {
        kind = fs::metadata(entry.path()).ok()?.file_type();
    }
    (kind.is_dir() || kind.is_file()).then(|| FolderEntry {
        name: entry.file_name(),
        is_folder: kind.is_dir(),
    })
}

impl Storage for Disk {
    fn folder(&self, folder: Folder) -> Result<PathBuf> {
        let (path, purpose) = match folder {
            Folder::Settings => (paths::settings(), "settings"),
            Folder::Saves => (paths::saves(), "saves"),
            Folder::Captures => (paths::captures(), "captures"),
            Folder::Data => (paths::data(), "your files"),
            Folder::Home => (paths::home(), "this user"),
            Folder::Working => {
                return env::current_dir().context("the current folder no longer exists");
            }
        };
        path.with_context(|| format!("there is no home folder for {purpose}; set BYGONE_HOME"))
    }

    fn exists(&self, name: &Path) -> bool {
        name.exists()
    }

    fn written_at(&self, name: &Path) -> Option<DateTime> {
        let modified = fs::metadata(name).ok()?.modified().ok()?;
        let seconds = modified.duration_since(UNIX_EPOCH).ok()?.as_secs();
        let local = Local.timestamp_opt(seconds.try_into().ok()?, 0).single()?;
        let time = TimeOfDay::MIDNIGHT.later(local.num_seconds_from_midnight().into());
        DateTime::new(local.year(), local.month(), local.day(), time)
    }

    fn is_file(&self, name: &Path) -> bool {
        name.is_file()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort_by_cached_key(|path| {
            let written_at = fs::metadata(path).and_then(|file| file.modified()).ok();
            (Reverse(written_at), path.clone())
        });
        paths
    }

    fn browse(&self, folder: &Path) -> Result<Vec<FolderEntry>> {
        let entries = fs::read_dir(folder)
            .with_context(|| format!("cannot read the folder {}", folder.display()))?;
        Ok(entries.flatten().filter_map(choosable).collect())
    }

    fn read(&self, kind: FileKind, name: &Path) -> Result<Vec<u8>> {
        files::read(kind, name)
    }

    fn create(&self, name: &Path) -> Result<Box<dyn OutputStream>> {
        open_output(name).with_context(|| format!("cannot write {}", name.display()))
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    /// A hard link costs no space and no wait for the disk, but not every file system has them.
    fn duplicate(&self, name: &Path, copy: &Path) -> io::Result<()> {
        // If there is an older copy and this fails, so does the link.
        fs::remove_file(copy).ok();
        fs::hard_link(name, copy).or_else(|_| fs::copy(name, copy).map(drop))
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        fs::remove_file(name)
    }

    fn reserve(&self, name: &Path) -> io::Result<bool> {
        match File::create_new(name) {
            Ok(_) => Ok(true),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
            Err(error) => Err(error),
        }
    }

    fn reserve_rescue_name(&self) -> Option<PathBuf> {
        let file = tempfile::Builder::new()
            .prefix("bygone-")
            .suffix(".json")
            .tempfile()
            .ok()?;
        let (_, path) = file.keep().ok()?;
        Some(path)
    }

    /// The lock is on a file of its own, because each write replaces the named one.
    fn lock(&self, name: &Path) -> Option<Lock> {
        // Windows cannot lock a file that is open only for appending.
        let lock_file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(name.with_extension("lock"));
        let Ok(lock_file) = lock_file else {
            // Nobody can write here, so there is no other window to keep out. Each write will say
            // what is wrong.
            return Some(Box::new(()));
        };
        match lock_file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            _ => Some(Box::new(lock_file)),
        }
    }
}
