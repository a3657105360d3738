//! What the window remembers about Paste, before the runner has the text and after it has finished.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use anyhow::Result;

use crate::frontend::host::HostTime;

/// How often to look whether the clipboard has answered.
const POLL_PERIOD: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct PasteState {
    /// Where the clipboard's answer will come.
    pub awaited: Option<Receiver<Result<String>>>,
    /// What the last paste could not type. It stays until the player goes on.
    pub problems: Vec<String>,
    /// Whether a key or a click of the player's has been dropped, and they have not been told yet.
    pub has_dropped_input: bool,
}

impl PasteState {
    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        self.awaited.as_ref().map(|_| now + POLL_PERIOD)
    }
}
