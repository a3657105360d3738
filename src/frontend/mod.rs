//! The shelf, the game view and the pages, as a library that any host can drive.
//!
//! A host makes an [`App`], tells it the time and the events, and gets back pixels and sound.
//! Nothing here reads a clock, opens a file, starts a thread or knows a window system: those come
//! through [`Host`] and [`Storage`]. `.clippy.toml` enforces that.

mod address;
mod app;
mod awaited_text;
mod background_job;
mod choices;
mod click;
mod clipboard;
mod command;
mod editor_view;
mod event;
mod failures;
mod game_view;
pub mod gamepad;
mod host;
mod key_set;
mod keymap;
mod link;
pub mod memory_file;
mod menu_input;
mod new_game;
pub mod opening;
pub mod outline;
pub mod outputs;
mod own_files;
mod pages;
mod reply;
mod review_input;
mod runner;
pub mod save_io;
mod settings;
mod shelf;
mod sidebar;
mod storage;
#[cfg(test)]
mod tests;
mod touch_words;
mod ui;
mod voice_gate;
mod wheel;

pub use self::address::{Address, Addresses};
pub use self::app::{App, title};
#[cfg(feature = "internals")]
pub use self::choices::ShelfMemory;
pub use self::clipboard::{Clipboard, Clipping, PASTED_TEXT, TextReceiver};
pub use self::event::{HostEvent, KeyCode, KeyStroke, Source};
pub use self::game_view::read_reference;
pub use self::host::{Host, HostTime, earliest};
pub use self::key_set::KeySet;
#[cfg(test)]
pub use self::link::AttachmentKind;
#[cfg(any(test, feature = "internals"))]
pub use self::link::Link;
pub use self::runner::{PlayRequest, StartMode};
pub use self::settings::{Settings, WindowSize};
pub use self::storage::{
    FilePicker, Folder, FolderEntry, HandedFile, Lock, OutputStream, Storage, WriteSeek,
    has_extension,
};
pub use self::ui::Download;
