//! What a screenshot or a GIF shows, and how large.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, ensure};
use strum::VariantArray;

use crate::common::{Point, Screen};

/// A pixel that is narrower than this, for its height, is a tall one. Those of the C128's 80 columns
/// are under a half, and no other is under three quarters.
const TALL_PIXEL_ASPECT: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub enum CaptureView {
    /// The display, unturned.
    #[default]
    Native,
    /// The display as the player sees it.
    Upright,
    /// The whole case.
    Device,
}

impl CaptureView {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in the settings file, which must never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Native => "native",
            Self::Upright => "upright",
            Self::Device => "device",
        }
    }

    /// At these scales, no picture has more pixels than `compare` can read.
    pub fn largest_scale(self) -> Scale {
        match self {
            Self::Native | Self::Upright => Scale::LARGEST,
            Self::Device => Scale(3),
        }
    }
}

/// How many times a picture is enlarged: from 1 to [`Scale::LARGEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(u8);

#[derive(Debug, thiserror::Error)]
#[error("write a whole number from 1 to {}", Scale::LARGEST)]
pub struct ScaleError;

impl Scale {
    pub const ONE: Self = Self(1);
    pub const LARGEST: Self = Self(8);

    pub fn new(times: u8) -> Option<Self> {
        (1..=Self::LARGEST.0)
            .contains(&times)
            .then_some(Self(times))
    }

    pub fn times(self) -> u8 {
        self.0
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self::ONE
    }
}

impl FromStr for Scale {
    type Err = ScaleError;

    fn from_str(text: &str) -> Result<Self, ScaleError> {
        text.parse().ok().and_then(Self::new).ok_or(ScaleError)
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The default is the native screenshot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CaptureStyle {
    pub view: CaptureView,
    /// As it was asked for, which may be more than the view allows.
    pub scale: Scale,
}

impl CaptureStyle {
    /// The scale that pictures really get.
    pub fn usable_scale(self) -> Scale {
        self.scale.min(self.view.largest_scale())
    }

    /// The same, but never on its side.
    pub fn right_way_up(self) -> Self {
        match self.view {
            CaptureView::Native => self.with_view(CaptureView::Upright),
            CaptureView::Upright | CaptureView::Device => self,
        }
    }

    pub fn with_view(self, view: CaptureView) -> Self {
        Self { view, ..self }
    }

    /// The width and height of the block that each of the screen's pixels becomes, without a case.
    pub(super) fn block(self, screen: &Screen) -> Point {
        let times = i32::from(self.usable_scale().times());
        if self.view == CaptureView::Upright && screen.pixel_aspect < TALL_PIXEL_ASPECT {
            Point::new((times / 2).max(1), times)
        } else {
            Point::new(times, times)
        }
    }
}

/// What the command line says of the style.
#[derive(Clone, Copy, Debug, Default)]
pub struct CaptureChoices {
    pub view: Option<CaptureView>,
    pub scale: Option<Scale>,
}

impl CaptureChoices {
    /// Refuses a scale that is too large for the view that was chosen with it.
    pub fn check(self) -> Result<()> {
        let style = self.style();
        let largest = style.view.largest_scale();
        ensure!(
            style.scale <= largest,
            "--scale {} is too large for --view {}, which is large already; use at most {largest}",
            style.scale,
            style.view.name()
        );
        Ok(())
    }

    /// What is not chosen is as in the native screenshot.
    pub fn style(self) -> CaptureStyle {
        self.applied_to(CaptureStyle::default())
    }

    pub fn applied_to(self, style: CaptureStyle) -> CaptureStyle {
        CaptureStyle {
            view: self.view.unwrap_or(style.view),
            scale: self.scale.unwrap_or(style.scale),
        }
    }
}
