//! A host whose files are in memory. Its clones share them, as two windows share a disk.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};

use anyhow::{Context, Result, anyhow, ensure};

use crate::common::{DateTime, FileKind, TimeOfDay};
use crate::frontend::memory_file::{MemoryFile, MemoryFileOwner, SharedBytes};
use crate::frontend::{
    Clipboard, Clipping, Folder, FolderEntry, Host, Lock, OutputStream, Storage, TextReceiver,
};

pub const RESCUE_NAME: &str = "rescue.json";

type Job = Box<dyn FnOnce() + Send>;

#[derive(Default)]
struct Shared {
    /// The most recently written last.
    files: RefCell<Vec<(PathBuf, SharedBytes)>>,
    /// A name is locked while the window that took it still holds the other end.
    locks: RefCell<Vec<(PathBuf, Weak<()>)>>,
    read_only_folder: RefCell<Option<PathBuf>>,
    disk_is_full: Cell<bool>,
    writes: Cell<usize>,
    warnings: RefCell<Vec<String>>,
    clipping: RefCell<Option<Clipping>>,
    clipboard_is_busy: Cell<bool>,
    entropy: Cell<u32>,
    time_of_day: Cell<Option<TimeOfDay>>,
    /// Background jobs wait here, if a test has asked to delay them.
    delayed_jobs: RefCell<Option<Vec<Job>>>,
}

#[derive(Clone, Default)]
pub struct FakeHost(Rc<Shared>);

impl FakeHost {
    pub fn put(&self, name: &str, text: &str) {
        self.write(Path::new(name), text.as_bytes()).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        self.find(Path::new(name))
            .unwrap_or_else(|| panic!("there is no file {name}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.exists(Path::new(name))
    }

    pub fn set_time_of_day(&self, time: &str) {
        self.0.time_of_day.set(Some(time.parse().unwrap()));
    }

    pub fn make_read_only(&self, folder: &str) {
        self.0.read_only_folder.replace(Some(folder.into()));
    }

    /// Empty files can still be made, as on a real disk.
    pub fn fill_disk(&self) {
        self.0.disk_is_full.set(true);
    }

    pub fn free_disk(&self) {
        self.0.disk_is_full.set(false);
    }

    /// How many files have been published so far.
    pub fn writes(&self) -> usize {
        self.0.writes.get()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings.borrow().clone()
    }

    pub fn clipping(&self) -> Option<Clipping> {
        self.0.clipping.borrow().clone()
    }

    /// As another program does.
    pub fn copy_text(&self, text: &str) {
        self.0.clipping.replace(Some(Clipping {
            png: Vec::new(),
            text: Some(text.to_owned()),
        }));
    }

    pub fn make_clipboard_busy(&self) {
        self.0.clipboard_is_busy.set(true);
    }

    pub fn delay_jobs(&self) {
        self.0.delayed_jobs.replace(Some(Vec::new()));
    }

    pub fn finish_jobs(&self) {
        for job in self.0.delayed_jobs.take().unwrap() {
            job();
        }
    }

    fn find(&self, name: &Path) -> Option<Vec<u8>> {
        let files = self.0.files.borrow();
        let (_, bytes) = files.iter().find(|(known, _)| known == name)?;
        Some(bytes.get().clone())
    }
}

impl Clipboard for FakeHost {
    fn copy(&self, clipping: Clipping) -> Result<()> {
        ensure!(!self.0.clipboard_is_busy.get(), "the clipboard is busy");
        self.0.clipping.replace(Some(clipping));
        Ok(())
    }

    /// The answer is late if jobs are delayed.
    fn read_text(&self, receiver: TextReceiver) {
        let text = if self.0.clipboard_is_busy.get() {
            Err(anyhow!("the clipboard is busy"))
        } else {
            Ok(self
                .clipping()
                .and_then(|clipping| clipping.text)
                .unwrap_or_default())
        };
        self.run_in_background(Box::new(move || receiver(text)));
    }
}

impl Host for FakeHost {
    fn clipboard(&self) -> Option<&dyn Clipboard> {
        Some(self)
    }

    fn storage(&self) -> &dyn Storage {
        self
    }

    fn entropy(&self) -> u32 {
        self.0.entropy.update(|last| last + 1);
        self.0.entropy.get()
    }

    fn time_of_day(&self) -> Option<TimeOfDay> {
        self.0.time_of_day.get()
    }

    fn run_in_background(&self, job: Job) {
        match &mut *self.0.delayed_jobs.borrow_mut() {
            Some(jobs) => jobs.push(job),
            None => job(),
        }
    }

    fn log(&self, _message: &str) {}

    fn warn(&self, message: &str) {
        self.0.warnings.borrow_mut().push(message.to_owned());
    }
}

impl Storage for FakeHost {
    fn folder(&self, folder: Folder) -> Result<PathBuf> {
        Ok(match folder {
            Folder::Settings => "".into(),
            Folder::Saves => "saves".into(),
            Folder::Captures => "captures".into(),
            Folder::Data => "data".into(),
            Folder::Home => "/home".into(),
            Folder::Working => "/workshop".into(),
        })
    }

    fn exists(&self, name: &Path) -> bool {
        self.find(name).is_some()
    }

    /// Every file was written on one day, at the host's present time.
    fn written_at(&self, name: &Path) -> Option<DateTime> {
        self.find(name)?;
        DateTime::new(1991, 2, 3, self.time_of_day()?)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self.0.files.borrow();
        let mut entries = Vec::new();
        for (name, _) in files.iter().rev() {
            let entry = name.ancestors().find(|path| path.parent() == Some(folder));
            if let Some(entry) = entry.map(Path::to_owned)
                && !entries.contains(&entry)
            {
                entries.push(entry);
            }
        }
        entries
    }

    /// A folder is there only while it has a file in it.
    fn browse(&self, folder: &Path) -> Result<Vec<FolderEntry>> {
        let paths = self.list(folder);
        ensure!(
            !paths.is_empty(),
            "cannot read the folder {}",
            folder.display()
        );
        let entry = |path: &PathBuf| FolderEntry {
            name: path.file_name().unwrap().to_owned(),
            is_folder: !self.exists(path),
        };
        Ok(paths.iter().map(entry).collect())
    }

    fn read(&self, kind: FileKind, name: &Path) -> Result<Vec<u8>> {
        let bytes = self
            .find(name)
            .with_context(|| format!("there is no {}", name.display()))?;
        kind.check_size(bytes.len() as u64)?;
        Ok(bytes)
    }

    fn create(&self, name: &Path) -> Result<Box<dyn OutputStream>> {
        if let Some(folder) = &*self.0.read_only_folder.borrow() {
            ensure!(!name.starts_with(folder), "cannot write {}", name.display());
        }
        Ok(Box::new(MemoryFile::new(name, Rc::new(self.clone()))))
    }

    fn create_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    fn duplicate(&self, name: &Path, copy: &Path) -> io::Result<()> {
        self.remove(copy)?;
        let mut files = self.0.files.borrow_mut();
        let place = files.iter().position(|(known, _)| known == name);
        let place = place.ok_or(io::ErrorKind::NotFound)?;
        let bytes = files[place].1.clone();
        files.insert(place, (copy.to_owned(), bytes));
        Ok(())
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.0.files.borrow_mut().retain(|(known, _)| known != name);
        Ok(())
    }

    fn reserve(&self, name: &Path) -> io::Result<bool> {
        if self.exists(name) {
            return Ok(false);
        }
        self.write(name, &[]).map_err(io::Error::other)?;
        Ok(true)
    }

    fn reserve_rescue_name(&self) -> Option<PathBuf> {
        Some(RESCUE_NAME.into())
    }

    fn lock(&self, name: &Path) -> Option<Lock> {
        let mut locks = self.0.locks.borrow_mut();
        if locks
            .iter()
            .any(|(locked, holder)| locked == name && holder.strong_count() > 0)
        {
            return None;
        }
        let holder = Rc::new(());
        locks.push((name.to_owned(), Rc::downgrade(&holder)));
        Some(Box::new(holder))
    }
}

impl MemoryFileOwner for FakeHost {
    fn publish(&self, name: &Path, bytes: &SharedBytes) {
        let mut files = self.0.files.borrow_mut();
        files.retain(|(known, _)| known != name);
        files.push((name.to_owned(), bytes.clone()));
        self.0.writes.update(|writes| writes + 1);
    }

    fn check_room(&self, _end: u64) -> io::Result<()> {
        if self.0.disk_is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        Ok(())
    }
}
