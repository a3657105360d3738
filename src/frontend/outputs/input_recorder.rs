//! Writes a session's inputs to a file, as a recording.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::engine::script::{LONGEST_TIME, SCRIPT};
use crate::engine::{Session, SessionEvent, recording};
use crate::frontend::storage::{OutputStream, Storage};

pub struct InputRecorder {
    file: Box<dyn OutputStream>,
    /// Whether each line is flushed at once, so that it outlives a killed process.
    is_live: bool,
    length: u64,
}

impl InputRecorder {
    /// Starts a recording that appears when it is finished.
    pub fn new(storage: &dyn Storage, name: &Path, session: &Session) -> Result<Self> {
        let mut recorder = Self::without_header(storage.create(name)?, session)?;
        recorder.write(&recording::header(session))?;
        Ok(recorder)
    }

    pub fn without_header(file: Box<dyn OutputStream>, session: &Session) -> Result<Self> {
        let recorder = Self {
            file,
            is_live: false,
            length: 0,
        };
        recorder.check_time(session)?;
        Ok(recorder)
    }

    /// Makes the recording appear now, and grow with each input.
    pub fn go_live(&mut self) -> Result<()> {
        self.is_live = true;
        self.file.publish()
    }

    pub fn on_event(&mut self, event: SessionEvent, session: &Session) -> Result<()> {
        match event {
            SessionEvent::Input(input) => {
                self.check_time(session)?;
                self.write(&recording::input_line(session.now(), input))
            }
            SessionEvent::ClockSet(time) => {
                self.check_time(session)?;
                self.write(&recording::clock_line(session.now(), time))
            }
            SessionEvent::Replaced => self.write_snapshot(session),
            SessionEvent::Woke | SessionEvent::Sound(_) => Ok(()),
        }
    }

    /// Embeds a save, for a state that the inputs so far do not lead to.
    pub fn write_snapshot(&mut self, session: &Session) -> Result<()> {
        self.write(&recording::restore_line(session))
    }

    /// In bytes.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Goes back to the length that the recording had when the play was in this state. What has gone
    /// down a pipe cannot be taken back, so there a snapshot follows it.
    pub fn go_back(&mut self, length: u64, session: &Session) -> Result<()> {
        match self.file.truncate(length) {
            Err(error) if error.kind() == ErrorKind::NotSeekable => self.write_snapshot(session),
            outcome => {
                self.length = length;
                outcome.with_context(|| format!("cannot shorten {}", self.file.name().display()))
            }
        }
    }

    pub fn finish(mut self, session: &Session) -> Result<()> {
        self.check_time(session)?;
        self.file
            .finish(recording::last_line(session.now()).as_bytes())
    }

    /// A recording that is past a script's limits could never be replayed, so none is written.
    fn check_time(&self, session: &Session) -> Result<()> {
        ensure!(
            session.now() <= LONGEST_TIME,
            "{}: the machine has run for over ten years, which is too long for a recording; use \
             --save",
            self.file.cannot_write()
        );
        Ok(())
    }

    fn write(&mut self, lines: &str) -> Result<()> {
        self.length += lines.len() as u64;
        SCRIPT
            .check_size(self.length)
            .with_context(|| self.file.cannot_write())?;
        self.file
            .write_all(lines.as_bytes())
            .with_context(|| self.file.cannot_write())?;
        if self.is_live {
            self.file
                .flush()
                .with_context(|| self.file.cannot_write())?;
        }
        Ok(())
    }
}
