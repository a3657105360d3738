//! `bygone play`.

use anyhow::Result;

use super::launch::Options;
use crate::engine::recording::Header;
use crate::hosts::window;

/// Fresh seeds are short enough to read off the window and type again.
const FRESH_SEEDS: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    options: Options,
}

impl Play {
    pub fn perform(&self) -> Result<()> {
        let session = self.options.session(Header::default(), rand::random_range(0..FRESH_SEEDS))?;
        let recorder = self.options.recorder(&session)?;
        let keeper = self.options.media.keeper(&session)?;
        let variant = self.options.media.castle_hash(session.entry)?;
        window::play(window::Start { session, recorder, keeper, variant, continues: !self.options.fix_the_beginning() })
    }
}
