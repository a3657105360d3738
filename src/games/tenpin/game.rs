//! The game's type: a Palm that runs the application.

use super::application::TenPinApplication;
use crate::devices::palm::{Palm, Showing};

#[derive(Clone, Debug)]
pub struct TenPin {
    pub palm: Palm<TenPinApplication>,
}

/// Whether the table is on the screen, with nothing over it.
pub fn shows_table(palm: &Palm<TenPinApplication>) -> bool {
    let has_dialog = palm.application().dialog.is_some();
    let is_covered = palm.menu_is_open() || palm.overlay().is_some() || has_dialog;
    palm.showing() == Showing::Application && !is_covered
}
