//! What a host reports.

use crate::common::{Named, PcKey};

/// Positions are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "only X11 has every kind of event")
)]
pub enum HostEvent {
    Press(KeyStroke),
    Release(Source),
    MouseDown([f32; 2]),
    MouseMove([f32; 2]),
    MouseUp,
    /// In notches, positive towards the top of a page. A touchpad gives fractions.
    MouseWheel(f32),
    FocusLost,
    /// The window has been uncovered, and needs its pixels again.
    Exposed,
    /// The system has started or ended full screen, whether or not we asked for it.
    FullScreen(bool),
    /// The window has been destroyed, or the whole display has gone. The play must end.
    WindowLost,
}

/// A key or a gamepad button going down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyStroke {
    pub pc: PcKey,
    /// The digit or Latin letter on the same key, where the layout types something else with it.
    pub fallback_key: Option<PcKey>,
    /// Whether it types a capital letter. `pc` is the same for the small one.
    pub is_capital: bool,
    /// Missing when only a character came, so that no release will be reported.
    pub source: Option<Source>,
    /// Whether the key was down already.
    pub repeat: bool,
}

impl KeyStroke {
    /// A key of the numeric pad counts as the main keyboard's with the same legend.
    pub fn main_key(self) -> PcKey {
        self.pc.off_the_pad().unwrap_or(self.pc)
    }
}

/// The thing that is being held down, whose release will be reported.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Key(KeyCode),
    Mouse,
    /// The host's number for a finger, or another pointer, on a button of the outline.
    Finger(i32),
    /// A screen reader cannot hold a button. One press puts it down, and the next lets it up.
    Latch,
    Gamepad(Named),
}

/// The host's own number for a physical key. It serves only to match a release with its press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyCode(pub u32);
