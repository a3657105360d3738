//! Reads files and standard input, within the limit of their kind.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::common::FileKind;

/// Reads a whole file, unless it is over the limit of its kind.
pub fn read(kind: FileKind, path: &Path) -> Result<Vec<u8>> {
    read_file(kind, path)
        .with_context(|| format!("cannot read the {} {}", kind.name, path.display()))
}

/// Reads no more than the first `length` bytes.
pub fn read_start(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_standard_input(kind: FileKind) -> Result<Vec<u8>> {
    read_stream(kind, io::stdin().lock())
        .with_context(|| format!("cannot read the {} from standard input", kind.name))
}

fn read_file(kind: FileKind, path: &Path) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    ensure!(!metadata.is_dir(), "it is a folder; name a file in it");
    kind.check_size(metadata.len())?;
    read_stream(kind, File::open(path)?)
}

/// A pipe has no size to check first, so this stops one byte past the limit.
fn read_stream(kind: FileKind, source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(kind.limit + 1).read_to_end(&mut bytes)?;
    kind.check_size(bytes.len() as u64)?;
    Ok(bytes)
}
