//! The console that Windows opens for us on a double click.
//!
//! bygone has to be a console program, or a shell would neither wait for `run` nor show what it
//! prints.

use std::io::{self, IsTerminal};

use anyhow::Result;

use super::api;

/// Runs `play` with the console closed, if it was opened only for us. An error is then shown in a
/// message box, since nobody would see it otherwise.
pub fn without_spare_console(play: impl FnOnce() -> Result<()>) -> Result<()> {
    let is_redirected = !io::stdout().is_terminal() || !io::stderr().is_terminal();
    let is_shared = api::console_user_count() != 1;
    if is_redirected || is_shared {
        return play();
    }
    api::leave_console();
    play().inspect_err(|error| api::show_error_box(&format!("{error:#}")))
}
