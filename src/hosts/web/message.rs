//! What the shell tells us. `site/protocol.d.ts` has the same types.

use serde::Deserialize;

use super::gamepads::GamepadState;
use super::keys::KeyEvent;

/// Positions and sizes are in the canvas's own pixels, not in CSS pixels.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    /// The browser is ready to show a picture of this size.
    Frame([i32; 2]),
    KeyDown(KeyEvent),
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
    /// Something of ours has failed in the shell. This is what to tell the user.
    Problem(String),
}
