//! What can be set.

use strum::VariantArray;

use crate::common::text::plain;
use crate::frontend::keymap::Keymap;
use crate::frontend::outputs::CaptureStyle;

pub const LOUDEST: u8 = 100;

/// Names in the settings file, which must never change.
pub const CAPTURE_VIEW: &str = "capture-view";
pub const CAPTURE_SCALE: &str = "capture-scale";

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Switch {
    FullScreen,
    ScreenOnly,
    Ghosting,
    ScanLines,
    HighContrast,
    Muted,
}

impl Switch {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in the settings file, which must never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::FullScreen => "full-screen",
            Self::ScreenOnly => "screen-only",
            Self::Ghosting => "ghosting",
            Self::ScanLines => "scan-lines",
            Self::HighContrast => "high-contrast",
            Self::Muted => "muted",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::FullScreen => "Full screen",
            Self::ScreenOnly => "Only the screen",
            Self::Ghosting => "LCD ghosting",
            Self::ScanLines => "TV scan lines",
            Self::HighContrast => "High contrast",
            Self::Muted => "Mute",
        }
    }
}

#[derive(Debug, Default)]
pub struct Values {
    pub switched_on: Vec<Switch>,
    pub volume: u8,
    pub capture_style: CaptureStyle,
    pub keymap: Keymap,
}

impl Values {
    pub fn set(&mut self, switch: Switch, is_on: bool) {
        self.switched_on.retain(|&other| other != switch);
        if is_on {
            self.switched_on.push(switch);
        }
    }
}

/// A setting may be written in any letter case, and with `_` or a dash for `-`.
pub fn normal_spelling(name: &str) -> String {
    plain(name).to_ascii_lowercase().replace('_', "-")
}
