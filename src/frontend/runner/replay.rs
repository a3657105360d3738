//! Keeps a recording of the play in memory, so that a host with links can share it as a replay.
//!
//! It is the recording that `--record` would write: an undo shortens it, and a reset or a loaded
//! slot puts a save in it.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;

use crate::engine::{Session, recording, save};
use crate::frontend::memory_file::{MemoryFile, SharedBytes};
use crate::frontend::new_game;
use crate::frontend::outputs::InputRecorder;

pub struct Replay {
    start: Session,
    /// The recorder writes them.
    lines: SharedBytes,
}

impl Replay {
    pub fn start(session: &Session) -> Result<(Self, InputRecorder)> {
        let file = MemoryFile::new(Path::new("the replay"), Rc::new(()));
        let lines = file.bytes();
        let recorder = InputRecorder::without_header(Box::new(file), session)?;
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
        file.extend_from_slice(&self.lines.get());
        file.extend_from_slice(recording::last_line(now.now()).as_bytes());
        file
    }
}
