//! A file that is written in memory, and handed on whole when it is published.

use std::cell::RefCell;
use std::io::{self, Cursor, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;

use crate::common::FileKind;
use crate::common::file_kind::MIB;
use crate::frontend::{OutputStream, WriteSeek};

/// About three quarters of an hour of sound. A tab that runs out of memory is closed.
const LARGEST: FileKind = FileKind::new("capture", 256 * MIB);

pub type Publisher = Box<dyn Fn(&Path, &[u8])>;

pub struct MemoryFile {
    name: PathBuf,
    bytes: SharedBytes,
    publisher: Publisher,
}

#[derive(Clone, Default)]
struct SharedBytes(Rc<RefCell<Cursor<Vec<u8>>>>);

impl MemoryFile {
    pub fn new(name: &Path, publisher: Publisher) -> Self {
        Self {
            name: name.to_owned(),
            bytes: SharedBytes::default(),
            publisher,
        }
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
        Ok(Box::new(self.bytes.clone()))
    }

    fn publish(&mut self) -> Result<()> {
        (self.publisher)(&self.name, self.bytes.0.borrow().get_ref());
        Ok(())
    }
}

impl Write for MemoryFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Write for SharedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut cursor = self.0.borrow_mut();
        let end = cursor.position() + bytes.len() as u64;
        LARGEST.check_size(end).map_err(io::Error::other)?;
        cursor.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for SharedBytes {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.borrow_mut().seek(position)
    }
}
