//! An output that goes to a pipe, a device or standard output.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::destination::Stream;
use super::terminal;
use crate::frontend::{OutputStream, WriteSeek};

pub struct StreamFile {
    name: PathBuf,
    sink: Box<dyn Write>,
    is_terminal: bool,
    /// An encoder goes back to fill in its header, which a stream does not allow. So it writes to
    /// this nameless file, which is sent when it is finished.
    spool: OnceCell<File>,
}

impl StreamFile {
    pub fn open(name: &Path, stream: Stream) -> io::Result<Self> {
        Ok(match stream {
            Stream::StandardOutput => Self::new(name, io::stdout()),
            Stream::StandardError => Self::new(name, io::stderr()),
            Stream::Other(path) => Self::new(name, File::options().append(true).open(path)?),
        })
    }

    fn new(name: &Path, sink: impl Write + IsTerminal + 'static) -> Self {
        Self {
            name: name.to_owned(),
            is_terminal: sink.is_terminal(),
            sink: Box::new(sink),
            spool: OnceCell::new(),
        }
    }

    fn send_everything(&mut self) -> io::Result<()> {
        if let Some(mut spool) = self.spool.take() {
            spool.rewind()?;
            io::copy(&mut spool, self)?;
        }
        self.flush()
    }
}

impl Write for StreamFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal && !terminal::is_plain_text(bytes) {
            return Err(io::Error::other(
                "it is a terminal, and this is not text; name a file or a pipe",
            ));
        }
        // All at once, so that the next call does not begin in the middle of a character.
        self.sink.write_all(bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

impl OutputStream for StreamFile {
    fn name(&self) -> &Path {
        &self.name
    }

    fn truncate(&mut self, _length: u64) -> io::Result<()> {
        Err(ErrorKind::NotSeekable.into())
    }

    fn second_handle(&self) -> io::Result<Box<dyn WriteSeek>> {
        let spool = match self.spool.get() {
            Some(spool) => spool,
            None => {
                let new = tempfile::tempfile()?;
                self.spool.get_or_init(|| new)
            }
        };
        Ok(Box::new(BufWriter::new(spool.try_clone()?)))
    }

    fn publish(&mut self) -> Result<()> {
        self.send_everything().with_context(|| self.cannot_write())
    }
}
