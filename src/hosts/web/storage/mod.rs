//! The front end's storage, in a browser. A file's name says where it is.
//!
//! | Name | Where |
//! |---|---|
//! | With no folder | Outside: writing it is a download, and only a file that the user has handed to this tab can be read |
//! | In a folder | In the browser's storage |

mod record;
mod store;

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};

use self::store::Store;
use super::browser::{Browser, Order, UnixMillis};
use crate::common::{DateTime, FileKind};
use crate::engine::save::SAVE;
use crate::frontend::memory_file::{MemoryFile, MemoryFileOwner, SharedBytes};
use crate::frontend::{FilePicker, Folder, Lock, OutputStream, Storage};

#[derive(Clone)]
pub struct WebStorage(Rc<Shared>);

struct Shared {
    browser: Rc<dyn Browser>,
    store: Store,
    /// The name and the bytes of the last file that the user picked or dropped.
    handed_file: RefCell<Option<(PathBuf, Vec<u8>)>>,
    /// The names that this tab's captures have had.
    reserved: RefCell<Vec<PathBuf>>,
    last_written_at: Cell<UnixMillis>,
}

struct TabLock {
    browser: Rc<dyn Browser>,
    name: String,
}

impl Drop for TabLock {
    fn drop(&mut self) {
        self.browser.order(Order::Unlock(&self.name), &[]);
    }
}

fn is_outside(name: &Path) -> bool {
    name.parent() == Some(Path::new(""))
}

/// The tests may run on Windows.
fn key_of(name: &Path) -> String {
    let name = name.to_string_lossy();
    name.replace(std::path::MAIN_SEPARATOR, "/")
}

impl WebStorage {
    pub fn new(browser: Rc<dyn Browser>) -> Self {
        Self(Rc::new(Shared {
            store: Store::new(Rc::clone(&browser)),
            browser,
            handed_file: RefCell::default(),
            reserved: RefCell::default(),
            last_written_at: Cell::default(),
        }))
    }

    /// Makes a file of the user's readable, and returns the name to read it by.
    pub fn hand_over(&self, name: &str, bytes: Vec<u8>) -> PathBuf {
        let name = Path::new(name).file_name().unwrap_or("file".as_ref());
        self.0.handed_file.replace(Some((name.into(), bytes)));
        name.into()
    }

    /// Downloads the games and drawings that the browser has not stored, and returns how many.
    pub fn download_unstored(&self) -> usize {
        let mut count = 0;
        for name in self.0.store.unstored_names() {
            // Settings and the shelf's choices lie straight in their folders.
            let Some((_, rest)) = name.split_once('/').filter(|(_, rest)| rest.contains('/'))
            else {
                continue;
            };
            if let Ok(file) = self.read(SAVE, Path::new(&name)) {
                let file_name = rest.replace('/', "-");
                self.0.browser.order(Order::Download(&file_name), &file);
                count += 1;
            }
        }
        count
    }

    fn record(&self, name: &Path) -> Option<Vec<u8>> {
        self.0.store.get(&key_of(name))
    }

    fn read_file(&self, kind: FileKind, name: &Path) -> Result<Vec<u8>> {
        if let Some((handed, bytes)) = &*self.0.handed_file.borrow()
            && handed == name
        {
            kind.check_size(bytes.len() as u64)?;
            return Ok(bytes.clone());
        }
        let record = self.record(name).context("there is no such file")?;
        record::unpack(&record, kind)
    }
}

impl MemoryFileOwner for WebStorage {
    fn publish(&self, name: &Path, bytes: &SharedBytes) {
        let file = bytes.get();
        if is_outside(name) {
            self.0.browser.order(Order::Download(&key_of(name)), &file);
            return;
        }
        // Two files that are written within a millisecond still have an order.
        let written_at = self.0.browser.now().max(self.0.last_written_at.get() + 1);
        self.0.last_written_at.set(written_at);
        let record = record::pack(&file, written_at);
        self.0.store.set(&key_of(name), record);
    }
}

impl FilePicker for WebStorage {
    fn pick(&self, extensions: &[&str]) {
        self.0.browser.order(Order::PickFile(extensions), &[]);
    }
}

impl Storage for WebStorage {
    fn picker(&self) -> Option<&dyn FilePicker> {
        Some(self)
    }

    fn downloads(&self) -> bool {
        true
    }

    fn folder(&self, folder: Folder) -> Result<PathBuf> {
        let name = match folder {
            Folder::Settings => "settings",
            Folder::Saves => "saves",
            Folder::Data => "data",
            Folder::Captures | Folder::Home | Folder::Working => "",
        };
        Ok(name.into())
    }

    fn exists(&self, name: &Path) -> bool {
        self.record(name).is_some()
    }

    fn written_at(&self, name: &Path) -> Option<DateTime> {
        let moment = record::written_at(&self.record(name)?)?;
        self.0.browser.local_time(moment)?.date_time()
    }

    /// A folder is there while it has a file, and is as new as its newest.
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut files: Vec<(Option<UnixMillis>, PathBuf)> = Vec::new();
        for name in self.0.store.names() {
            let name = Path::new(&name);
            let Some(entry) = name.ancestors().find(|path| path.parent() == Some(folder)) else {
                continue;
            };
            let record = self.record(name).unwrap_or_default();
            let written_at = record::written_at(&record);
            let place = files.partition_point(|(other, _)| *other >= written_at);
            files.insert(place, (written_at, entry.to_owned()));
        }
        let mut entries = Vec::new();
        for (_, entry) in files {
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
        entries
    }

    fn read(&self, kind: FileKind, name: &Path) -> Result<Vec<u8>> {
        self.read_file(kind, name)
            .with_context(|| format!("cannot read the {} {}", kind.name, name.display()))
    }

    fn create(&self, name: &Path) -> Result<Box<dyn OutputStream>> {
        Ok(Box::new(MemoryFile::new(name, Rc::new(self.clone()))))
    }

    fn create_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    fn duplicate(&self, name: &Path, copy: &Path) -> io::Result<()> {
        let record = self.record(name).ok_or(io::ErrorKind::NotFound)?;
        if self.0.store.set_if_there_is_room(&key_of(copy), &record) {
            Ok(())
        } else {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.0.reserved.borrow_mut().retain(|known| known != name);
        self.0.store.remove(&key_of(name));
        Ok(())
    }

    fn reserve(&self, name: &Path) -> io::Result<bool> {
        let mut reserved = self.0.reserved.borrow_mut();
        if self.exists(name) || reserved.iter().any(|known| known == name) {
            return Ok(false);
        }
        reserved.push(name.to_owned());
        Ok(true)
    }

    /// No write fails here: see [`store`].
    fn reserve_rescue_name(&self) -> Option<PathBuf> {
        None
    }

    fn lock(&self, name: &Path) -> Option<Lock> {
        let name = key_of(name);
        if !self.0.browser.lock(&name) {
            return None;
        }
        let browser = Rc::clone(&self.0.browser);
        Some(Box::new(TabLock { browser, name }))
    }
}
