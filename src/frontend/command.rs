//! The window's own keys. They are the same in every game, and never reach a device.

use strum::VariantArray;

/// In the order of the Help and Keys pages, within each [`Group`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Command {
    Help,
    Shelf,
    Coach,
    Undo,
    Redo,
    Rewind,
    FullSpeed,
    Pause,
    Reset,
    Saves,
    Open,
    Export,
    Share,
    Options,
    Keys,
    Mute,
    ScreenOnly,
    FullScreen,
    Screenshot,
    DeviceScreenshot,
    Copy,
    Paste,
    Gif,
    Wav,
    Reference,
    ChooseReference,
    Quit,
}

/// The commands that are listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Group {
    Play,
    Program,
    Window,
    Capture,
}

impl Group {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn title(self) -> &'static str {
        match self {
            Self::Play => "Playing",
            Self::Program => "Games and settings",
            Self::Window => "Picture and sound",
            Self::Capture => "Captures",
        }
    }

    pub fn commands(self, offered: impl Iterator<Item = Command>) -> impl Iterator<Item = Command> {
        offered.filter(move |command| command.group() == self)
    }
}

struct Description {
    name: &'static str,
    /// With spaces between them.
    default_keys: &'static str,
    short_label: &'static str,
    label: &'static str,
}

impl Command {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in the settings file, which must never change.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// The names of its default keys, with spaces between them. `key_set.rs` has a browser's.
    pub fn desktop_keys(self) -> &'static str {
        self.description().default_keys
    }

    /// Whether a settings file may be older than this command, and so have another use for its
    /// default key. That use then wins.
    pub fn is_newer_than_settings(self) -> bool {
        matches!(
            self,
            Self::Redo
                | Self::Open
                | Self::Export
                | Self::Copy
                | Self::Paste
                | Self::ChooseReference
        )
    }

    /// Its one name: in the sidebar, on the Keys page and in messages.
    pub fn short_label(self) -> &'static str {
        self.description().short_label
    }

    /// For the Help page: its name, with a few more words if it needs them.
    pub fn label(self) -> &'static str {
        self.description().label
    }

    fn group(self) -> Group {
        match self {
            Self::Help
            | Self::Shelf
            | Self::Saves
            | Self::Open
            | Self::Export
            | Self::Share
            | Self::Options
            | Self::Keys
            | Self::Quit => Group::Program,
            Self::Mute | Self::ScreenOnly | Self::FullScreen => Group::Window,
            Self::Screenshot
            | Self::DeviceScreenshot
            | Self::Copy
            | Self::Gif
            | Self::Wav
            | Self::Reference
            | Self::ChooseReference => Group::Capture,
            Self::Coach
            | Self::Undo
            | Self::Redo
            | Self::Rewind
            | Self::FullSpeed
            | Self::Pause
            | Self::Reset
            | Self::Paste => Group::Play,
        }
    }

    fn description(self) -> Description {
        let row = |name, default_keys, short_label, label| Description {
            name,
            default_keys,
            short_label,
            label,
        };
        match self {
            Self::Help => row("help", "F1", "Help", "Help"),
            Self::Shelf => row("shelf", "F10 PadMode", "Shelf", "Shelf"),
            Self::Coach => row(
                "coach",
                "F6 PadNorth",
                "Hint",
                "Hint, or Review after a game",
            ),
            Self::Undo => row("undo", "Ctrl+Z PadWest", "Undo", "Undo"),
            Self::Redo => row("redo", "Ctrl+Y Ctrl+Shift+Z", "Redo", "Redo"),
            Self::Rewind => row("rewind", "F7 PadL", "Rewind", "Rewind (hold)"),
            Self::FullSpeed => row("full-speed", "F8 PadR", "Full speed", "Full speed (hold)"),
            Self::Pause => row("pause", "Ctrl+P", "Pause", "Pause"),
            Self::Reset => row("reset", "Ctrl+R", "Reset", "Reset"),
            Self::Saves => row("saves", "Ctrl+S", "Saves", "Saves"),
            Self::Open => row("open", "Ctrl+I", "Open", "Open a file"),
            Self::Export => row("export", "Ctrl+E", "Export", "Export a program or a disk"),
            Self::Share => row("share", "", "Share", "Share a link"),
            Self::Options => row("options", "Ctrl+O", "Options", "Options"),
            Self::Keys => row("keys", "Ctrl+K", "Keys", "Keys"),
            Self::Mute => row("mute", "Ctrl+M", "Mute", "Mute"),
            Self::ScreenOnly => row(
                "screen-only",
                "F11",
                "View",
                "View: Whole machine, Close-up or Screen only",
            ),
            Self::FullScreen => row("full-screen", "Alt+Enter", "Full screen", "Full screen"),
            Self::Screenshot => row("screenshot", "F12", "Screenshot", "Screenshot"),
            Self::DeviceScreenshot => row(
                "photograph",
                "Ctrl+D",
                "Screenshot with case",
                "Screenshot with case",
            ),
            // Ctrl+C is the Palm's own Copy.
            Self::Copy => row("copy", "Ctrl+B", "Copy", "Copy the screen"),
            Self::Paste => row("paste", "Ctrl+V Ctrl+Shift+V", "Paste", "Paste text"),
            Self::Gif => row("gif", "Ctrl+G", "Record a GIF", "Record a GIF, or stop"),
            Self::Wav => row("wav", "Ctrl+A", "Record a WAV", "Record a WAV, or stop"),
            Self::Reference => row(
                "reference",
                "F9",
                "Reference",
                "Reference: blend, differences or off",
            ),
            Self::ChooseReference => row(
                "choose-reference",
                "Ctrl+F",
                "Choose a reference",
                "Choose a reference",
            ),
            Self::Quit => row("quit", "Ctrl+Q", "Quit", "Quit"),
        }
    }
}
