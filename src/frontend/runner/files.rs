//! Saving and capturing the running session.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::save_schedule::Change;
use super::state::Runner;
use crate::frontend::host::{Host, HostTime};
use crate::frontend::outputs::{CaptureStyle, MediaFormat, MediaRecorder, Screenshotter};
use crate::frontend::storage::Storage;

impl Runner {
    /// Saves, if a save is due. Returns a message when saving starts to fail, when it works again,
    /// and when someone else has changed one of the files.
    pub fn save(&mut self, host: &dyn Host) -> Option<String> {
        // Waiting for the disk after each tick would take most of a paste's time.
        if !self.is_paste_racing() {
            self.note_changes();
        }
        if self.now < self.save_deadline()? {
            return None;
        }
        let was_failing = self.save_schedule.is_failing();
        let changed_by_others = self.save_files.keep_changes_of_others(host);
        let outcome = self.save_files.write(host.storage(), &self.session);
        self.save_schedule.on_save(outcome.is_err(), self.now);
        match outcome {
            Err(error) if !was_failing => Some(format!("{error:#}")),
            Ok(()) if was_failing => Some("Saving works again.".to_owned()),
            _ => changed_by_others,
        }
    }

    /// When the next save is due, even if the game is paused or under a page.
    pub fn save_deadline(&self) -> Option<HostTime> {
        self.save_schedule.due_at()
    }

    /// Brings the autosave up to date at once. If this succeeds, the game can be left.
    pub fn save_now(&mut self, storage: &dyn Storage) -> Result<()> {
        self.note_changes();
        self.save_files.write_autosave(storage, &self.session)
    }

    /// Gives a play that is not the game in progress its recovery save, before anything has been
    /// done in it.
    pub fn keep_as_recovery(&mut self) {
        if self.save_files.is_isolated() && !self.save_files.has_autosave() {
            self.save_files.mark_autosave_behind();
        }
    }

    pub fn autosave_name(&self) -> Option<&Path> {
        self.save_files.autosave_name()
    }

    /// Only a change in the game is saved, and the end of the press that made it. If the play has no
    /// file yet, the user must have had a hand in it: a script's moves, or a program's in a copy,
    /// are nobody's work.
    fn note_changes(&mut self) {
        if !self.observers.has_unsaved_changes {
            return;
        }
        self.observers.has_unsaved_changes = false;
        let change = self.save_schedule.on_change(&self.session, self.now);
        let is_users_play = self.observers.user_has_acted || self.save_files.has_autosave();
        let is_worth_keeping = is_users_play && change != Change::OutsideTheGame;
        if is_worth_keeping || self.save_files.autosave_has_key_down() {
            self.save_files.mark_autosave_behind();
        }
    }

    /// The names of the slots, used or not, and then of the games that other windows have left.
    pub fn save_names(&self, storage: &dyn Storage) -> Vec<PathBuf> {
        self.save_files.list(storage)
    }

    pub fn take_screenshot(
        &self,
        style: CaptureStyle,
        name: &Path,
        storage: &dyn Storage,
    ) -> Result<()> {
        let bytes = Screenshotter::new(style).encode(&self.session, name)?;
        storage.write(name, &bytes)
    }

    pub fn add_media_recorder(&mut self, recorder: MediaRecorder) {
        self.observers.media_recorders.push(recorder);
    }

    /// Finishes the recording of this format in any style, if one is running, and returns its name.
    pub fn finish_media_recorder(&mut self, format: MediaFormat) -> Option<Result<PathBuf>> {
        let recorders = &mut self.observers.media_recorders;
        let index = recorders
            .iter()
            .position(|recorder| recorder.format().extension() == format.extension())?;
        let recorder = recorders.remove(index);
        Some(
            self.observers
                .finish_media_recorder(recorder, &self.session),
        )
    }

    /// Saves for the last time, and finishes every recording. The error also tells of recordings
    /// that failed on the way.
    pub fn finish(mut self, host: &dyn Host) -> Result<()> {
        self.note_changes();
        self.save_files.keep_changes_of_others(host);
        let saved = self.save_files.finish(host, &self.session);
        let mut failures = self.observers.finish(&self.session, host.storage());
        failures.note(&saved);
        failures.into_result()
    }
}
