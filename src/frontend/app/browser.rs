//! For a host that has an address bar, a file picker and shortcuts of its own.

use std::path::Path;

use super::App;
use crate::frontend::address::Address;
use crate::frontend::event::KeyStroke;
use crate::frontend::storage::HandedFile;

impl App {
    /// The host has been given this address: by a link, a reload or the Back button.
    pub fn go_to(&mut self, address: Address) {
        self.ui.go_to(address);
    }

    /// The user has picked or dropped these. Returns whether to read the first.
    pub fn accepts_files(&mut self, files: &[HandedFile]) -> bool {
        self.ui.accepts_files(files)
    }

    /// The file that was accepted can now be read by this name.
    pub fn take_file(&mut self, name: &Path) {
        self.ui.take_file(name);
    }

    /// Returns the machine's name, if this key would go to it and mean nothing there.
    pub fn machine_lacking(&self, stroke: KeyStroke) -> Option<&'static str> {
        self.ui.machine_lacking(stroke)
    }

    /// If not, the key can be left to the host.
    pub fn has_use_for(&self, stroke: KeyStroke) -> bool {
        self.ui.has_use_for(stroke)
    }
}
