//! What touches the outside world: the disk, the terminal, the clock, a window and a sound card.
//!
//! `desktop` runs the front end in a window, `web` runs it in a browser, and `headless` plays a
//! script with neither.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "clocks, files and threads belong here"
)]

mod keyboard;
mod voice_playback;
// It is compiled for every system, so its tests and its lints need no browser.
mod web;

#[cfg(not(target_family = "wasm"))]
mod atomic_file;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(not(target_family = "wasm"))]
pub mod destination;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod headless;
#[cfg(not(target_family = "wasm"))]
mod litter;
#[cfg(not(target_family = "wasm"))]
mod paths;
#[cfg(not(target_family = "wasm"))]
pub mod signals;
#[cfg(not(target_family = "wasm"))]
mod stream_file;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg(not(target_family = "wasm"))]
mod wakeup;

#[cfg(not(target_family = "wasm"))]
pub use self::disk::Disk;
