//! Where saves, settings and captures are kept: the disk on a desktop, and memory in tests.

use std::any::Any;
use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::common::{DateTime, FileKind, text};

/// The places that a host keeps for us.
#[derive(Clone, Copy, Debug)]
pub enum Folder {
    Settings,
    Saves,
    Captures,
    /// Holds a folder for the files of each game's editor.
    Data,
    /// The user's own.
    Home,
    /// The one that the program was started in.
    Working,
}

/// A file or a folder that the user could choose.
pub struct FolderEntry {
    pub name: OsString,
    pub is_folder: bool,
}

/// A host's own way to choose a file. The file comes later, to `App::take_file`, or never.
pub trait FilePicker {
    /// With no extensions, any file can be picked.
    fn pick(&self, extensions: &[&str]);
}

/// What a host knows of a picked or dropped file before it reads it.
pub struct HandedFile {
    pub name: String,
    pub size: u64,
    pub is_folder: bool,
}

/// In any letter case.
pub fn has_extension(name: &Path, extensions: &[&str]) -> bool {
    let extension = name.extension().unwrap_or_default();
    let mut known = extensions.iter();
    known.any(|known| extension.eq_ignore_ascii_case(known))
}

/// A name is held for as long as this lives.
pub type Lock = Box<dyn Any>;

/// Files by name. A path here is only a name with folders in it. Each error says which file it is
/// about.
pub trait Storage {
    fn folder(&self, folder: Folder) -> Result<PathBuf>;

    /// If there is one, it takes the place of our file chooser.
    fn picker(&self) -> Option<&dyn FilePicker> {
        None
    }

    /// Whether a file with no folder is a download. The user then cannot see any folder.
    fn downloads(&self) -> bool {
        false
    }

    fn exists(&self, name: &Path) -> bool;

    /// When a file was last written, if the host knows.
    fn written_at(&self, _name: &Path) -> Option<DateTime> {
        None
    }

    /// Whether it is an ordinary file. Reading a pipe could hold up the window for ever.
    fn is_file(&self, name: &Path) -> bool {
        self.exists(name)
    }

    /// The files and folders in a folder, the most recently written first.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// The ordinary files and the folders in any folder, in no order. Pipes and devices are left
    /// out, since reading one could hold up the window for ever.
    fn browse(&self, folder: &Path) -> Result<Vec<FolderEntry>> {
        bail!("cannot read the folder {} here", folder.display())
    }

    /// Reads a whole file, unless it is over the limit of its kind.
    fn read(&self, kind: FileKind, name: &Path) -> Result<Vec<u8>>;

    /// Starts a file. Until it is published, whatever had this name is left as it is.
    fn create(&self, name: &Path) -> Result<Box<dyn OutputStream>>;

    fn create_folder(&self, folder: &Path) -> io::Result<()>;

    /// Gives what is in a file a second name, which keeps it when the file is written again.
    fn duplicate(&self, name: &Path, copy: &Path) -> io::Result<()>;

    fn remove(&self, name: &Path) -> io::Result<()>;

    /// Takes a name by making an empty file. Returns false if there is one already.
    fn reserve(&self, name: &Path) -> io::Result<bool>;

    /// Takes a name away from the usual folders, for a game that could not be saved in them.
    fn reserve_rescue_name(&self) -> Option<PathBuf>;

    /// Keeps other windows from locking this name. Returns `None` if one of them has it.
    fn lock(&self, name: &Path) -> Option<Lock>;

    fn read_text(&self, kind: FileKind, name: &Path) -> Result<String> {
        self.read(kind, name).map(text::decode)
    }

    /// Writes a file whole or not at all.
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<()> {
        self.create(name)?.finish(bytes)
    }

    /// The same for a file of our own, whose folder may not exist yet.
    fn write_with_folder(&self, name: &Path, bytes: &[u8]) -> Result<()> {
        if let Some(folder) = name.parent() {
            // If this fails so does the write, whose error names the file.
            self.create_folder(folder).ok();
        }
        self.write(name, bytes)
    }
}

/// A file that is being written.
pub trait OutputStream: Write {
    fn name(&self) -> &Path;

    /// Drops everything after so many bytes, and goes on writing from there.
    fn truncate(&mut self, length: u64) -> io::Result<()>;

    /// Another handle to the same bytes, for an encoder that wants to own its writer.
    fn second_handle(&self) -> io::Result<Box<dyn WriteSeek>>;

    /// Puts what has been written so far under the file's name. More may be written afterwards.
    fn publish(&mut self) -> Result<()>;

    /// Writes the last bytes, and publishes the file.
    fn finish(&mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes).with_context(|| self.cannot_write())?;
        self.publish()
    }

    /// The start of any error about this file.
    fn cannot_write(&self) -> String {
        format!("cannot write {}", self.name().display())
    }
}

pub trait WriteSeek: Write + Seek {}

impl<W: Write + Seek> WriteSeek for W {}
