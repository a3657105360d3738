//! What the window remembers about Paste, before the runner has the text and after it has finished.

use crate::frontend::awaited_text::AwaitedText;
use crate::frontend::host::HostTime;

#[derive(Default)]
pub struct PasteState {
    pub awaited: AwaitedText,
    /// What the last paste could not type. It stays until the player goes on.
    pub problems: Vec<String>,
    /// Whether a key or a click of the player's has been dropped, and they have not been told yet.
    pub has_dropped_input: bool,
}

impl PasteState {
    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        self.awaited.next_deadline(now)
    }
}
