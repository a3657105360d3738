//! The options of `play` and `run` that say how pictures look.

use anyhow::Result;

use super::choices::ViewChoice;
use crate::frontend::outputs::{CaptureChoices, Scale};

#[derive(clap::Args)]
pub struct CaptureOptions {
    /// What screenshots and GIFs show
    #[arg(long, value_enum, ignore_case = true)]
    view: Option<ViewChoice>,
    /// Enlarge screenshots and GIFs: from 1 to 8 times, or to 3 with the case
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    scale: Option<Scale>,
}

impl CaptureOptions {
    pub fn choices(&self) -> Result<CaptureChoices> {
        let choices = CaptureChoices {
            view: self.view.map(Into::into),
            scale: self.scale,
        };
        choices.check()?;
        Ok(choices)
    }
}
