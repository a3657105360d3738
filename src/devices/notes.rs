//! What a home computer tells the user, outside its screen, about things that it does not model.

use super::machine::Context;
use crate::common::InvalidSave;

/// In bytes. Our own notes are far shorter.
const LONGEST_NOTE: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Notes {
    latest: Option<String>,
    /// Those that have not been passed on yet. It is emptied at the end of each step.
    new: Vec<String>,
}

impl Notes {
    /// With a note that has been passed on already.
    pub fn showing(latest: Option<String>) -> Self {
        Self {
            latest,
            new: Vec::new(),
        }
    }

    pub fn of_program_lost_in_reset() -> Self {
        let note = "The program was too long to keep after a reset. Undo brings it back.";
        Self::showing(Some(note.to_owned()))
    }

    /// From a save.
    pub fn restore(latest: Option<String>) -> Result<Self, InvalidSave> {
        let length = latest.as_ref().map_or(0, String::len);
        InvalidSave::unless(length <= LONGEST_NOTE, "its note is too long")?;
        Ok(Self::showing(latest))
    }

    /// `text` is one or two whole sentences. The same note may be added any number of times.
    pub fn add(&mut self, text: impl Into<String>) {
        let text = text.into();
        if self.latest.as_ref() != Some(&text) {
            self.new.push(text.clone());
            self.latest = Some(text);
        }
    }

    pub fn latest(&self) -> Option<&str> {
        self.latest.as_deref()
    }

    /// Passes on the notes that are new. It is called at the end of every step.
    #[inline]
    pub fn send_new(&mut self, context: &mut Context) {
        if self.new.is_empty() {
            return;
        }
        for note in self.take_new() {
            context.note(note);
        }
    }

    pub fn take_new(&mut self) -> Vec<String> {
        std::mem::take(&mut self.new)
    }

    pub fn clear(&mut self) {
        self.latest = None;
    }
}
