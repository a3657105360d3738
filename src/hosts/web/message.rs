//! What the shell tells us. `site/protocol.d.ts` has the same types.

use serde::Deserialize;

use super::gamepads::GamepadState;
use super::keys::KeyEvent;
use crate::frontend::HandedFile;

/// Positions and sizes are in the canvas's own pixels, not in CSS pixels.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    /// The browser is ready to show a picture of this size.
    Frame([i32; 2]),
    KeyDown(KeyEvent),
    /// The focus is on the outline, and not on the canvas.
    #[serde(rename_all = "camelCase")]
    KeyDownBeside {
        key: KeyEvent,
        is_in_field: bool,
    },
    /// The text of the outline's field.
    Line(String),
    /// With the `code` of the key.
    KeyUp(String),
    PointerDown([f32; 2]),
    PointerMove([f32; 2]),
    PointerUp,
    /// With the id of a button of the outline, and that of the pointer that holds it.
    ButtonDown(String, i32),
    ButtonUp(i32),
    /// A complete press.
    ButtonClick(String),
    /// The outline is the visible controls, on a display with this pixel ratio. With none, it is not.
    Compact(Option<f32>),
    /// The text of the field for a phone's keyboard, before and after a change.
    Edited(String, String),
    /// In notches, positive towards the top of a page.
    Wheel(f32),
    /// Every gamepad that is plugged in.
    Gamepads(Vec<GamepadState>),
    FocusLost,
    /// The tab is out of sight, and may be closed without another message.
    Hidden,
    /// The browser has cleared the canvas.
    CanvasLost,
    FullScreen(bool),
    /// The bytes are the clipboard's text, in UTF-8.
    Pasted,
    PasteRefused,
    /// The user has taken the offer of `Order::StorageTrouble`.
    DownloadSave,
    /// The page has been opened at this address, or has been sent on to it.
    Address {
        link: String,
        bookmark: Option<String>,
    },
    /// The user has picked or dropped these. If the answer is true, read the first and send `File`.
    Files(Vec<FileFacts>),
    /// The bytes are the file of this name.
    File(String),
    /// Something of ours has failed in the shell. This is what to tell the user.
    Problem(String),
}

/// A file's name, its size in bytes, and whether it is a folder.
pub type FileFacts = (String, u64, bool);

pub fn handed_files(files: Vec<FileFacts>) -> Vec<HandedFile> {
    let handed = |(name, size, is_folder)| HandedFile {
        name,
        size,
        is_folder,
    };
    files.into_iter().map(handed).collect()
}
