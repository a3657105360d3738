//! A file that is written in memory.

use std::cell::{Ref, RefCell};
use std::io::{self, Cursor, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;

use super::storage::{OutputStream, WriteSeek};
use crate::common::FileKind;
use crate::common::file_kind::MIB;

/// About three quarters of an hour of sound. A tab that runs out of memory is closed.
const LARGEST: FileKind = FileKind::new("capture", 256 * MIB);

/// Where a [`MemoryFile`] goes.
pub trait MemoryFileOwner {
    fn publish(&self, name: &Path, bytes: &SharedBytes);

    /// Refuses a write that would end at this offset, if there is no room for it.
    fn check_room(&self, end: u64) -> io::Result<()> {
        LARGEST.check_size(end).map_err(io::Error::other)
    }
}

/// For a file that is only read where it is.
impl MemoryFileOwner for () {
    fn publish(&self, _name: &Path, _bytes: &SharedBytes) {}
}

/// Its clones are handles to the same file.
#[derive(Clone)]
pub struct MemoryFile {
    name: PathBuf,
    bytes: SharedBytes,
    owner: Rc<dyn MemoryFileOwner>,
}

/// What a file holds. A clone sees all that is written later.
#[derive(Clone, Default)]
pub struct SharedBytes(Rc<RefCell<Cursor<Vec<u8>>>>);

impl SharedBytes {
    pub fn get(&self) -> Ref<'_, Vec<u8>> {
        Ref::map(self.0.borrow(), Cursor::get_ref)
    }
}

impl MemoryFile {
    pub fn new(name: &Path, owner: Rc<dyn MemoryFileOwner>) -> Self {
        Self {
            name: name.to_owned(),
            bytes: SharedBytes::default(),
            owner,
        }
    }

    pub fn bytes(&self) -> SharedBytes {
        self.bytes.clone()
    }
}

impl OutputStream for MemoryFile {
    fn name(&self) -> &Path {
        &self.name
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        let mut cursor = self.bytes.0.borrow_mut();
        cursor.get_mut().truncate(length as usize);
        cursor.set_position(length);
        Ok(())
    }

    fn second_handle(&self) -> io::Result<Box<dyn WriteSeek>> {
        Ok(Box::new(self.clone()))
    }

    fn publish(&mut self) -> Result<()> {
        self.owner.publish(&self.name, &self.bytes);
        Ok(())
    }
}

impl Write for MemoryFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut cursor = self.bytes.0.borrow_mut();
        let end = cursor.position() + bytes.len() as u64;
        self.owner.check_room(end)?;
        cursor.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for MemoryFile {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.bytes.0.borrow_mut().seek(position)
    }
}
