//! The default keys, which are not the same in a browser as in a window of our own.
//!
//! A browser has a use for most function keys and for Ctrl with nearly any letter, and the home
//! computers have Alt. That leaves Alt+Shift. Of that, Chrome has A, B, C, I, N, P, T, W, X and Z,
//! and on a US keyboard 2 and 8 are the Commodore's Alt+@ and Alt+*.

use super::command::Command;
use crate::common::PcKey;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum KeySet {
    #[default]
    Desktop,
    Browser,
}

impl KeySet {
    /// A page cannot close its tab, and a window has no address to share.
    pub fn offers(self, command: Command) -> bool {
        match self {
            Self::Desktop => command != Command::Share,
            Self::Browser => command != Command::Quit,
        }
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        let all = Command::ALL.iter().copied();
        all.filter(move |&command| self.offers(command))
    }

    /// For the Help page.
    pub fn label(self, command: Command) -> &'static str {
        match (self, command) {
            (Self::Browser, Command::Export) => "Export a save, a program or a disk",
            _ => command.label(),
        }
    }

    pub fn default_keys(self, command: Command) -> Vec<PcKey> {
        let names = match self {
            Self::Desktop => command.desktop_keys(),
            Self::Browser => browser_keys(command),
        };
        let names = names.split_whitespace();
        names.filter_map(|name| name.parse().ok()).collect()
    }

    /// It is no `Command`: it works only in a game that has an editor, and other machines keep the
    /// key.
    pub fn open_editor_key(self) -> PcKey {
        match self {
            Self::Desktop => PcKey::from('n').with_ctrl(),
            // A page never hears of Ctrl+N.
            Self::Browser => PcKey::from('d').with_alt_and_shift(),
        }
    }
}

/// J, K and L are where video players have them, and the captures are the digits.
fn browser_keys(command: Command) -> &'static str {
    match command {
        Command::Help => "Alt+Shift+H",
        Command::Shelf => "Alt+Shift+Q PadMode",
        Command::Coach => "Alt+Shift+G PadNorth",
        Command::Rewind => "Alt+Shift+J PadL",
        Command::Pause => "Alt+Shift+K",
        Command::FullSpeed => "Alt+Shift+L F8 PadR",
        Command::Reset => "Alt+Shift+R",
        Command::Saves => "Alt+Shift+S",
        Command::Open => "Alt+Shift+F",
        Command::Export => "Alt+Shift+E",
        Command::Share => "Alt+Shift+U",
        Command::Options => "Alt+Shift+O",
        Command::Keys => "Alt+Shift+Y",
        Command::Mute => "Alt+Shift+M",
        Command::ScreenOnly => "Alt+Shift+V",
        Command::Copy => "Alt+Shift+3",
        Command::Screenshot => "Alt+Shift+4",
        Command::DeviceScreenshot => "Alt+Shift+5",
        Command::Gif => "Alt+Shift+6",
        Command::Wav => "Alt+Shift+7",
        Command::Reference => "Alt+Shift+9",
        Command::ChooseReference => "Alt+Shift+0",
        Command::Undo | Command::Redo | Command::Paste | Command::FullScreen => {
            command.desktop_keys()
        }
        Command::Quit => "",
    }
}
