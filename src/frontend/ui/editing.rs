//! Going into a game's editor.

use anyhow::{Result, bail};

use super::state::Ui;
use crate::engine::GameInfo;

impl Ui {
    /// Opens the game's editor, from the shelf or from the game.
    pub(super) fn open_editor(&mut self, info: &'static GameInfo) -> Result<()> {
        bail!("{} has no editor.", info.title)
    }
}
