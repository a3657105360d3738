//! The colours and text styles of everything that is not a device.

use crate::common::Rgb;
use crate::render::{Face, Style};

pub const PANEL: Rgb = Rgb::hex(0x1B1F24);
pub const RAISED: Rgb = Rgb::hex(0x2B313A);
pub const BRIGHT: Rgb = Rgb::hex(0xF3EFE6);
pub const PLAIN: Rgb = Rgb::hex(0xCDD2D8);
pub const DIM: Rgb = Rgb::hex(0x939CA7);
pub const ACCENT: Rgb = Rgb::hex(0xF2B04E);
pub const CAP: Rgb = Rgb::hex(0xE4E0D6);

/// The margin inside the sidebar, and around pages.
pub const PADDING: f32 = 16.0;

pub const TITLE: Style = Style::new(Face::Bold, 24.0, BRIGHT);
pub const HEADING: Style = Style::new(Face::Bold, 18.0, ACCENT);
pub const TEXT: Style = Style::new(Face::Regular, 14.5, PLAIN);
pub const SMALL: Style = Style::new(Face::Regular, 13.0, DIM);
pub const LEGEND: Style = Style::new(Face::Bold, 12.5, PANEL);

/// The same colours in the high-contrast look.
pub fn high_contrast(colour: Rgb) -> Rgb {
    match colour {
        PANEL => Rgb::BLACK,
        BRIGHT | PLAIN | DIM | CAP => Rgb::WHITE,
        ACCENT => Rgb::hex(0xFFFF00),
        other => other,
    }
}
