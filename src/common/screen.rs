//! What a machine shows: a frame, with all that is needed to turn it into colours.

use super::colour::Rgb;
use super::frame::Frame;
use super::geometry::{Point, Rect};
use super::raster::DisplayKind;

/// The colour index of an LCD's unlit pixel.
const LCD_PAPER: u8 = 0;

/// All that a device shows at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// The display as the hardware scans it, however the device is held.
    pub frame: Frame,
    /// The colour for each of the frame's indices.
    pub palette: Vec<Rgb>,
    /// The lit annunciators and lamps, by their names in the case file. They are not part of a
    /// screenshot.
    pub lamps: Vec<&'static str>,
    /// Whether the player holds the device a quarter turn clockwise.
    pub turned: bool,
    /// A pixel's width divided by its height.
    pub pixel_aspect: f32,
    /// The part inside the border, if the machine can show nothing in that but one colour.
    pub active: Option<Rect>,
}

impl Screen {
    pub fn new(frame: Frame, palette: Vec<Rgb>) -> Self {
        Self {
            frame,
            palette,
            lamps: Vec::new(),
            turned: false,
            pixel_aspect: 1.0,
            active: None,
        }
    }

    /// The part of the frame that must be in view.
    pub fn active_area(&self) -> Rect {
        self.active.unwrap_or(self.frame.bounds())
    }

    /// The colour that continues past the frame's edge: an LCD's paper, or a TV's border.
    pub fn surround(&self, display: DisplayKind) -> Rgb {
        let index = match display {
            DisplayKind::Lcd => LCD_PAPER,
            DisplayKind::Tv => self.frame.get(Point::new(0, 0)),
        };
        let colour = self.palette.get(usize::from(index));
        colour.copied().unwrap_or(Rgb::BLACK)
    }

    /// The display as the player sees it.
    pub fn upright(&self) -> Frame {
        if self.turned {
            self.frame.turned()
        } else {
            self.frame.clone()
        }
    }
}
