//! Keeps a recording of the play in memory, so that a host with links can share it as a replay.
//!
//! It is the recording that `--record` would write: an undo shortens it, and a reset or a loaded
//! slot puts a save in it.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;

use crate::engine::{Session, recording, save};
use crate::frontend::new_game;
use crate::frontend::outputs::InputRecorder;
use crate::frontend::storage::{OutputStream, WriteSeek};

pub struct Replay {
    start: Session,
    lines: Lines,
}

/// The recorder writes them, and the replay reads them.
#[derive(Clone, Default)]
struct Lines(Rc<RefCell<Vec<u8>>>);

impl Replay {
    pub fn start(session: &Session) -> Result<(Self, InputRecorder)> {
        let lines = Lines::default();
        let recorder = InputRecorder::without_header(Box::new(lines.clone()), session)?;
        let start = session.clone();
        Ok((Self { start, lines }, recorder))
    }

    /// The recording that leads to `now`. It begins with a save unless its header says it all.
    pub fn file(&self, now: &Session) -> Vec<u8> {
        let mut text = recording::header(&self.start);
        let fresh = new_game::with_same_seed(&self.start);
        if !fresh.is_ok_and(|fresh| save::write(&fresh) == save::write(&self.start)) {
            text += &recording::restore_line(&self.start);
        }
        let mut file = text.into_bytes();
        file.extend_from_slice(&self.lines.0.borrow());
        file.extend_from_slice(recording::last_line(now.now()).as_bytes());
        file
    }
}

impl Write for Lines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl OutputStream for Lines {
    fn name(&self) -> &Path {
        Path::new("the replay")
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        self.0.borrow_mut().truncate(length as usize);
        Ok(())
    }

    fn second_handle(&self) -> io::Result<Box<dyn WriteSeek>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn publish(&mut self) -> Result<()> {
        Ok(())
    }
}
