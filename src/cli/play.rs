//! `bygone play`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::launch::Options;
use super::steps::Steps;
use crate::capture::locate::{self, Quarry, Reading};
use crate::engine::{Player, Session};
use crate::hosts::files;
use crate::hosts::window::{self, Beginning, Start};
use crate::parts::{Frame, Millis};

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    options: Options,
    /// Start afresh, keeping high scores and a typed BASIC program
    #[arg(long)]
    new: bool,
    /// Show a script or a recording being played
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Lay this picture of an original over the screen
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
}

impl Play {
    pub fn perform(&self) -> Result<()> {
        let steps = self.script.as_deref().map(Steps::read).transpose()?;
        // A script must meet the same chance as it does in `run`.
        let entropy = if steps.is_some() { 0 } else { rand::random() };
        let session =
            self.options.session(steps.as_ref().map(Steps::header).transpose()?.unwrap_or_default(), entropy)?;
        let beginning = match self.new {
            _ if steps.is_some() || self.options.fix_the_beginning() => Beginning::Apart,
            true => Beginning::New,
            false => Beginning::Continue,
        };
        window::open(Some(Start {
            script: steps
                .map(|steps| steps.script(&session))
                .transpose()?
                .map(|script| Player::new(script, Millis(u64::MAX))),
            reference: self.reference.as_deref().map(|path| reference(path, &session)).transpose()?,
            recorder: self.options.recorder(&session)?,
            keeper: self.options.media.keeper(&session)?,
            variant: self.options.variant(session.entry)?,
            beginning,
            session,
        }))
    }
}

/// The display in a user's picture, in the shape of the session's.
fn reference(path: &Path, session: &Session) -> Result<Frame> {
    let (model, photo) = (session.launch.model, files::read_photo(path)?);
    let (rasters, raster) = (model.rasters(), model.tvs().iter().position(|&tv| tv == session.launch.tv).unwrap_or(0));
    let ours = Reading::of(session.screen(), raster);
    let theirs = locate::find(&photo, Quarry { rasters: &rasters, hint: Some(&ours) })
        .with_context(|| files::no_display(model, path))?;
    Ok(theirs.frame_in(&rasters, raster))
}
