//! The system's clipboard. There is a `SystemClipboard` each for Linux, Windows and macOS, and none
//! does anything until it is used.
//!
//! They are our own because `arboard` holds either a picture or text, and a copy must be both.

#[cfg(target_os = "macos")]
mod cocoa;
#[cfg(windows)]
mod win32;
#[cfg(any(windows, test))]
mod win32_formats;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "macos")]
pub use self::cocoa::SystemClipboard;
#[cfg(windows)]
pub use self::win32::SystemClipboard;
#[cfg(target_os = "linux")]
pub use self::x11::SystemClipboard;
