//! Reading within a limit, and writing whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use tempfile::NamedTempFile;

use crate::capture::read::{self, Photo};
use crate::parts::Model;
use crate::parts::text::{self, AtLine};

const KIB: u64 = 1024;
const MIB: u64 = 1024 * KIB;

/// A kind of file that we read, with the most that one may hold.
#[derive(Clone, Copy)]
pub struct Kind {
    name: &'static str,
    limit: u64,
}

impl Kind {
    pub const SCRIPT: Self = Self { name: "script", limit: 64 * MIB };

    pub const LISTING: Self = Self { name: "listing", limit: MIB };
    pub const DATABASE: Self = Self { name: "database", limit: MIB };
    pub const SAVE: Self = Self { name: "save", limit: 16 * MIB };
    pub const PICTURE: Self = Self { name: "picture", limit: 96 * MIB };
    pub const FONT: Self = Self { name: "font", limit: 64 * KIB };
    pub const SETTINGS: Self = Self { name: "settings", limit: 256 * KIB };
    pub const CASTLE: Self = Self { name: "castle", limit: 256 * KIB };

    pub fn read(self, path: &Path) -> Result<Vec<u8>> {
        let read = || {
            let metadata = fs::metadata(path)?;
            if metadata.is_dir() {
                bail!("it is a folder; name a file in it");
            }
            self.check(metadata.len())?;
            self.read_all(File::open(path)?)
        };
        read().with_context(|| format!("cannot read the {} {}", self.name, path.display()))
    }

    pub fn read_text(self, path: &Path) -> Result<String> {
        self.read(path).map(text::decode)
    }

    pub fn read_standard_input(self) -> Result<String> {
        let bytes = self.read_all(io::stdin().lock());
        bytes.map(text::decode).with_context(|| format!("cannot read the {} from standard input", self.name))
    }

    fn read_all(self, source: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        source.take(self.limit + 1).read_to_end(&mut bytes)?;
        self.check(bytes.len() as u64)?;
        Ok(bytes)
    }

    fn check(self, size: u64) -> Result<()> {
        match self.limit {
            limit if size <= limit => Ok(()),
            limit @ MIB.. => bail!("it is over the limit of {} MiB", limit / MIB),
            limit => bail!("it is over the limit of {} KiB", limit / KIB),
        }
    }
}

pub fn read_photo(path: &Path) -> Result<Photo> {
    read::decode(&Kind::PICTURE.read(path)?).with_context(|| format!("cannot read the picture {}", path.display()))
}

pub fn no_display(model: &Model, path: &Path) -> String {
    format!(
        "no display of the {} was found in {}; check the device, or crop the picture closer to the display",
        model.name,
        path.display()
    )
}

/// A fault as `source:line: what is wrong`.
pub fn located(source: impl Display, fault: AtLine<impl Display>) -> anyhow::Error {
    anyhow!("{source}:{fault}")
}

/// A file being written. It appears under its name only when it is finished, so a failure loses nothing.
pub struct Draft {
    path: PathBuf,
    file: BufWriter<File>,
    /// Missing when the target is a pipe or a device, which cannot be replaced and is written directly.
    temporary: Option<tempfile::TempPath>,
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self> {
        Self::open(path).with_context(|| format!("cannot write {}", path.display()))
    }

    fn open(path: &Path) -> Result<Self> {
        let existing = fs::metadata(path).ok();
        match &existing {
            Some(metadata) if metadata.is_dir() => bail!("it is a folder; name a file in it"),
            Some(metadata) if !metadata.is_file() => {
                return Ok(Self { path: path.to_owned(), file: BufWriter::new(File::create(path)?), temporary: None });
            }
            Some(metadata) if metadata.permissions().readonly() => bail!("it is read-only; choose another name"),
            _ => {}
        }
        // Following a link replaces the file that it names, and keeps the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let create = |name: &Path| File::options().read(true).write(true).create_new(true).open(name);
        let temporary: NamedTempFile = tempfile::Builder::new()
            .prefix(".bygone-")
            .make_in(folder, create)
            .map_err(|error| anyhow!("{error}; choose a folder that exists and can be written to"))?;
        if let Some(metadata) = existing {
            temporary.as_file().set_permissions(metadata.permissions())?;
        }
        let (file, temporary) = temporary.into_parts();
        Ok(Self { path, file: BufWriter::new(file), temporary: Some(temporary) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn truncate(&mut self, length: u64) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(length))?;
        self.file.get_ref().set_len(length)
    }

    /// The file, for an encoder that wants to own it.
    pub fn handle(&self) -> Result<BufWriter<File>> {
        Ok(BufWriter::new(self.file.get_ref().try_clone()?))
    }

    /// Puts what has been written so far under the file's name. More may be written afterwards.
    pub fn publish(&mut self) -> Result<()> {
        let mut publish = || {
            self.file.flush()?;
            self.temporary.take().map_or(Ok(()), |temporary| temporary.persist(&self.path).map_err(|e| e.error))
        };
        publish().with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub fn finish(mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes).with_context(|| format!("cannot write {}", self.path.display()))?;
        self.publish()
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::new(path)?.finish(bytes)
}

/// Prints a line. A reader that has gone away, as `head` does, is no error.
pub fn print(text: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write to standard output")
        }
        _ => Ok(()),
    }
}

/// Tells the user something on standard error.
pub fn warn(text: impl Display) {
    writeln!(io::stderr(), "bygone: {text}").ok();
}
