//! What can be set.

use strum::VariantArray;

use crate::common::text::plain;
use crate::frontend::keymap::Keymap;
use crate::frontend::outputs::CaptureStyle;
use crate::render::MachineView;

pub const LOUDEST: u8 = 100;

/// Names in the settings file, which must never change.
pub const CAPTURE_VIEW: &str = "capture-view";
pub const CAPTURE_SCALE: &str = "capture-scale";
pub const VIEW: &str = "view";
pub const WINDOW_SIZE: &str = "window-size";

/// With `None`, the window picks the view that suits its size.
pub const VIEW_CHOICES: [Option<MachineView>; 4] = [
    None,
    Some(MachineView::Whole),
    Some(MachineView::CloseUp),
    Some(MachineView::ScreenOnly),
];

/// Its name in the settings file, which must never change.
pub fn view_name(view: Option<MachineView>) -> &'static str {
    match view {
        None => "automatic",
        Some(MachineView::Whole) => "whole-machine",
        Some(MachineView::CloseUp) => "close-up",
        Some(MachineView::ScreenOnly) => "screen-only",
    }
}

pub fn view_label(view: Option<MachineView>) -> &'static str {
    match view {
        None => "Automatic",
        Some(MachineView::Whole) => "Whole machine",
        Some(MachineView::CloseUp) => "Close-up",
        Some(MachineView::ScreenOnly) => "Screen only",
    }
}

/// A width and a height at which a window can be used, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowSize([i32; 2]);

impl WindowSize {
    pub const SHORTEST_SIDE: i32 = 200;
    pub const LONGEST_SIDE: i32 = 8192;

    pub fn new(sides: [i32; 2]) -> Option<Self> {
        let usable = Self::SHORTEST_SIDE..=Self::LONGEST_SIDE;
        let is_usable = sides.iter().all(|side| usable.contains(side));
        is_usable.then_some(Self(sides))
    }

    pub fn sides(self) -> [i32; 2] {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Switch {
    FullScreen,
    ScreenOnly,
    Ghosting,
    ScanLines,
    CurvedTube,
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
            Self::CurvedTube => "curved-tube",
            Self::HighContrast => "high-contrast",
            Self::Muted => "muted",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::FullScreen => "Full screen",
            Self::ScreenOnly => "Screen only",
            Self::Ghosting => "LCD ghosting",
            Self::ScanLines => "TV scan lines",
            Self::CurvedTube => "TV glow and curve",
            Self::HighContrast => "High contrast",
            Self::Muted => "Mute",
        }
    }
}

#[derive(Debug, Default)]
pub struct Values {
    pub switched_on: Vec<Switch>,
    /// [`Switch::ScreenOnly`] outranks it.
    pub view: Option<MachineView>,
    pub window_size: Option<WindowSize>,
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
