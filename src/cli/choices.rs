//! The core's enums as clap offers them, so that the core need not know clap.

use clap::ValueEnum;

use crate::common::Tv;
use crate::frontend::outputs::CaptureView;

#[derive(Clone, Copy, ValueEnum)]
pub enum TvChoice {
    Ntsc,
    Pal,
}

impl From<TvChoice> for Tv {
    fn from(choice: TvChoice) -> Self {
        match choice {
            TvChoice::Ntsc => Self::Ntsc,
            TvChoice::Pal => Self::Pal,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ViewChoice {
    /// The display, unturned, pixel for pixel
    Native,
    /// The display as the player sees it
    Upright,
    /// The whole case
    Device,
}

impl From<ViewChoice> for CaptureView {
    fn from(choice: ViewChoice) -> Self {
        match choice {
            ViewChoice::Native => Self::Native,
            ViewChoice::Upright => Self::Upright,
            ViewChoice::Device => Self::Device,
        }
    }
}
