//! What is known of the address, so that it is made and sent only when it changes.

use crate::engine::Session;
use crate::frontend::address::Address;
use crate::frontend::link::Link;

#[derive(Default)]
pub struct AddressBar {
    /// As the host last had it.
    pub shown: Address,
    /// The link that began this play, if it holds more than the session can tell.
    pub opened_link: Option<String>,
    /// The link to the session's start. It is made again when the session is replaced.
    challenge: Option<String>,
}

impl AddressBar {
    pub fn on_new_session(&mut self) {
        self.challenge = None;
    }

    pub fn on_new_play(&mut self) {
        self.opened_link = None;
        self.challenge = None;
    }

    pub fn link_to(&mut self, session: &Session) -> String {
        if let Some(link) = &self.opened_link {
            return link.clone();
        }
        let make = || Link::challenge(session).text().unwrap_or_default();
        self.challenge.get_or_insert_with(make).clone()
    }
}
