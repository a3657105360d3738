//! Everything that follows a running session's events. A file that fails is reported and dropped;
//! the play goes on.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::common::Millis;
use crate::common::sound::Sound;
use crate::engine::history::History;
use crate::engine::{Observer, Session, SessionEvent};
use crate::frontend::failures::Failures;
use crate::frontend::outputs::{InputRecorder, MediaRecorder};
use crate::frontend::storage::Storage;

/// What has happened since the window last asked.
#[derive(Default)]
pub struct PendingOutput {
    /// Whether the scene may look different.
    pub changed: bool,
    pub sounds: Vec<Sound>,
    /// Whether the session is a new one, or has gone back.
    pub has_jumped: bool,
    /// The latest thing to tell the user.
    pub message: Option<String>,
}

impl PendingOutput {
    /// Drops every sound but the orders to stop.
    pub(super) fn silence(&mut self) {
        self.sounds.retain(|sound| *sound == Sound::Stop);
    }
}

pub struct Observers {
    pub pending: PendingOutput,
    pub history: History,
    pub media_recorders: Vec<MediaRecorder>,
    pub has_unsaved_changes: bool,
    /// Whether the user, and not only a script or a program, has done anything to the session.
    pub user_has_acted: bool,
    /// The device time of the last input, or of the session's start.
    pub last_input_at: Millis,
    /// The recordings that have failed.
    failures: Failures,
    /// The empty files that hold the names of GIFs and WAVs that have failed.
    unused_names: Vec<PathBuf>,
    input_recorder: Option<InputRecorder>,
    was_running: bool,
}

impl Observers {
    pub fn new(session: &Session, input_recorder: Option<InputRecorder>) -> Self {
        let recording_length = input_recorder.as_ref().map_or(0, InputRecorder::length);
        Self {
            pending: PendingOutput {
                has_jumped: true,
                ..PendingOutput::default()
            },
            history: History::new(session, recording_length),
            media_recorders: Vec::new(),
            has_unsaved_changes: false,
            user_has_acted: false,
            last_input_at: session.now(),
            failures: Failures::default(),
            unused_names: Vec::new(),
            input_recorder,
            was_running: session.machine().is_running(),
        }
    }

    pub fn is_recording(&self) -> bool {
        self.input_recorder.is_some()
    }

    pub fn recording_length(&self) -> u64 {
        self.input_recorder
            .as_ref()
            .map_or(0, InputRecorder::length)
    }

    /// Tells the user if a file could not be written, now and again at the end.
    pub fn report_file(&mut self, outcome: Result<()>) {
        self.failures.note(&outcome);
        self.report(outcome);
    }

    /// Tells the user if something has failed.
    pub fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.pending.message = Some(format!("{error:#}"));
        }
    }

    /// Cuts off the sound of a session that is being left, in the loudspeaker and in any WAV.
    pub fn stop_sound(&mut self, session: &Session) {
        self.pending.sounds.push(Sound::Stop);
        self.record_media(SessionEvent::Sound(Sound::Stop), session);
    }

    /// The play has gone back to `session`, and the recording to the length that it had then.
    ///
    /// If the shortened recording does not lead to this session, as when a high score has been kept
    /// through an undo, `needs_snapshot` makes it hold a copy.
    pub fn on_going_back(
        &mut self,
        session: &Session,
        recording_length: u64,
        needs_snapshot: bool,
    ) {
        self.record_input(|recorder| {
            recorder.go_back(recording_length, session)?;
            if needs_snapshot {
                recorder.write_snapshot(session)?;
            }
            Ok(())
        });
        self.history.resume(session, self.recording_length());
        self.record_media(SessionEvent::Replaced, session);
        self.pending.has_jumped = true;
        self.pending.changed = true;
        self.has_unsaved_changes = true;
        self.user_has_acted = true;
    }

    /// Finishes every file, even if one fails. Returns all that has failed during the play.
    pub fn finish(mut self, session: &Session, storage: &dyn Storage) -> Failures {
        if let Some(recorder) = self.input_recorder.take() {
            self.failures.note(&recorder.finish(session));
        }
        for recorder in std::mem::take(&mut self.media_recorders) {
            // A failure is among those that are returned.
            self.finish_media_recorder(recorder, session).ok();
        }
        for name in &self.unused_names {
            storage.remove(name).ok();
        }
        self.failures
    }

    /// Returns the file's name.
    pub fn finish_media_recorder(
        &mut self,
        recorder: MediaRecorder,
        session: &Session,
    ) -> Result<PathBuf> {
        let name = recorder.name().to_owned();
        let outcome = recorder.finish(session);
        if outcome.is_err() {
            self.unused_names.push(name.clone());
        }
        self.failures.note(&outcome);
        outcome.map(|()| name)
    }

    fn record_input(&mut self, write: impl FnOnce(&mut InputRecorder) -> Result<()>) {
        let Some(recorder) = &mut self.input_recorder else {
            return;
        };
        let outcome = write(recorder).context("the recording has stopped");
        if outcome.is_err() {
            self.input_recorder = None;
        }
        self.report_file(outcome);
    }

    fn record_media(&mut self, event: SessionEvent, session: &Session) {
        for mut recorder in std::mem::take(&mut self.media_recorders) {
            let outcome = recorder.on_event(event, session);
            if outcome.is_ok() {
                self.media_recorders.push(recorder);
            } else {
                self.unused_names.push(recorder.name().to_owned());
            }
            self.report_file(outcome);
        }
    }
}

impl Observer for Observers {
    fn on_event(&mut self, event: SessionEvent, session: &Session) {
        self.pending.changed = true;
        self.pending.has_jumped |= matches!(event, SessionEvent::Replaced);
        if matches!(event, SessionEvent::Input(_) | SessionEvent::Replaced) {
            self.last_input_at = session.now();
        }
        if let SessionEvent::Sound(sound) = event {
            self.pending.sounds.push(sound);
        }

        // An idle machine that wakes is only blinking its cursor, which is nothing to save.
        let is_only_blinking = matches!(event, SessionEvent::Woke) && !self.was_running;
        // Nor is the time of day, which is set again at the next start.
        if !is_only_blinking && !matches!(event, SessionEvent::ClockSet(_)) {
            self.has_unsaved_changes = true;
        }
        self.was_running = session.machine().is_running();

        self.record_input(|recorder| recorder.on_event(event, session));
        self.history
            .on_event(event, session, self.recording_length());
        self.record_media(event, session);
    }
}
