//! The system's clipboard, as a host offers it.

use anyhow::Result;

pub trait Clipboard {
    /// Replaces what the clipboard holds.
    fn copy(&self, clipping: Clipping) -> Result<()>;
}

/// One thing in two forms. The program that pastes it takes the form that suits it.
#[derive(Clone)]
pub struct Clipping {
    pub png: Vec<u8>,
    /// Missing if the picture shows none. Its lines are parted by `\n`.
    pub text: Option<String>,
}
