//! The system's clipboard, as a host offers it.

use anyhow::Result;

use crate::common::FileKind;
use crate::common::file_kind::MIB;

/// Several times the longest listing that any of the machines has room for.
pub const PASTED_TEXT: FileKind = FileKind::new("pasted text", MIB);

pub type TextReceiver = Box<dyn FnOnce(Result<String>) + Send>;

pub trait Clipboard {
    /// Replaces what the clipboard holds.
    fn copy(&self, clipping: Clipping) -> Result<()>;

    /// Gives the clipboard's text to `receiver`, now or later, without holding up the window. The
    /// text is empty if the clipboard has none. One that is over [`PASTED_TEXT`]'s limit need not be
    /// read to its end.
    fn read_text(&self, receiver: TextReceiver);
}

/// One thing in two forms. The program that pastes it takes the form that suits it.
#[derive(Clone)]
pub struct Clipping {
    pub png: Vec<u8>,
    /// Missing if the picture shows none. Its lines are parted by `\n`.
    pub text: Option<String>,
}
