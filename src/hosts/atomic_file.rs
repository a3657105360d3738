//! A file that is written under another name, flushed to the disk and then renamed. So neither a
//! failure nor a power cut leaves anything but the old file or the new one, whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::{NamedTempFile, TempPath};

use super::destination::needs_folder;
use crate::frontend::{OutputStream, WriteSeek};

/// How the name of a file begins while it is being written.
pub const TEMPORARY_PREFIX: &str = ".bygone-";

/// On Windows, a virus scanner or an indexer opens each new file for a moment, and until it lets go
/// the file cannot be replaced.
const RENAME_RETRIES: u32 = if cfg!(windows) { 20 } else { 0 };
const RENAME_PAUSE: Duration = Duration::from_millis(25);

pub struct AtomicFile {
    /// As the user wrote it, for messages.
    name: PathBuf,
    real_path: PathBuf,
    file: BufWriter<File>,
    /// Missing once the file has its name. Dropping it deletes the unfinished file.
    temporary: Option<TempPath>,
}

impl AtomicFile {
    pub fn create(name: &Path, real_path: PathBuf) -> Result<Self> {
        let old_permissions = fs::metadata(&real_path).map(|old| old.permissions());
        ensure!(
            !old_permissions.as_ref().is_ok_and(|old| old.readonly()),
            "it is read-only; choose another name"
        );
        let (file, temporary) = temporary_in(folder_of(&real_path))?.into_parts();
        if let Ok(permissions) = old_permissions {
            file.set_permissions(permissions)?;
        }
        Ok(Self {
            name: name.to_owned(),
            real_path,
            file: BufWriter::new(file),
            temporary: Some(temporary),
        })
    }

    fn flush_and_rename(&mut self) -> io::Result<()> {
        self.file.flush()?;
        flush_to_disk(self.file.get_ref())?;
        let Some(temporary) = &mut self.temporary else {
            return Ok(());
        };
        rename(temporary, &self.real_path)?;
        temporary.disable_cleanup(true);
        self.temporary = None;

        // This makes the new name last too. Not every system can open a folder, and without it a
        // power cut only brings the old file back.
        if let Ok(folder) = File::open(folder_of(&self.real_path)) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}

fn folder_of(real_path: &Path) -> &Path {
    real_path.parent().unwrap_or(real_path)
}

/// A rename is atomic only within one file system, so the temporary file goes in the same folder.
fn temporary_in(folder: &Path) -> Result<NamedTempFile> {
    // tempfile's own way of creating it would let only its owner read it.
    let create = |name: &Path| File::create_new(name);
    tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, create)
        .map_err(|error| anyhow!(needs_folder(error)))
}

/// Some network and virtual file systems cannot be asked to, and that is no reason to fail.
fn flush_to_disk(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(()),
        Err(error) if error.kind() == ErrorKind::InvalidInput => Ok(()),
        outcome => outcome,
    }
}

/// tempfile's `persist` will not do: on Windows it fails whenever a reader has the old file open.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let mut retries_left = RENAME_RETRIES;
    loop {
        let outcome = fs::rename(from, to);
        if outcome.is_ok() || retries_left == 0 {
            return outcome;
        }
        retries_left -= 1;
        thread::sleep(RENAME_PAUSE);
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl OutputStream for AtomicFile {
    fn name(&self) -> &Path {
        &self.name
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(length))?;
        self.file.get_ref().set_len(length)
    }

    fn second_handle(&self) -> io::Result<Box<dyn WriteSeek>> {
        let file = self.file.get_ref().try_clone()?;
        Ok(Box::new(BufWriter::new(file)))
    }

    fn publish(&mut self) -> Result<()> {
        self.flush_and_rename().with_context(|| self.cannot_write())
    }
}
