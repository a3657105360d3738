//! What touches the outside world: the disk, the terminal, the clock, a window and a sound card.
//!
//! `desktop` runs the front end in a window, and `headless` plays a script with none.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "clocks, files and threads belong here"
)]

mod atomic_file;
pub mod desktop;
pub mod destination;
mod disk;
pub mod files;
pub mod headless;
mod litter;
mod paths;
pub mod signals;
mod stream_file;
pub mod terminal;

pub use self::disk::Disk;
