//! Drive 1, and the part of DOS 2 that is the device `D:`.
//!
//! ```text
//! CIO ─┬─► channels ─► open files ─┬─► directory ─┬─► sectors ◄─► .atr, .xfd
//!      └─► XIO ──────► commands ───┼─► chains ────┤
//!                                  └─► VTOC ──────┘
//! ```
//!
//! It is a model of what DOS 2.0S, 2.0D and 2.5 do, and takes none of the computer's memory. The
//! disk is held in memory, so the user's image changes only if it is exported.
//!
//! A departure: DOS keeps the VTOC and each file's current sector in buffers, and writes them
//! later. Here every change goes to the disk at once.
//!
//! Not modelled: DOS's menu, booting, the limit on open files, read errors and write protection.

mod chain;
mod channel;
mod commands;
mod directory;
mod directory_listing;
mod disk;
mod dos;
mod geometry;
mod image;
mod inspect;
#[cfg(test)]
pub mod measured;
mod name;
mod pace;
mod reader;
pub mod save;
#[cfg(test)]
mod tests;
mod vtoc;
mod writer;

pub use self::disk::Disk;
pub use self::dos::{Drive, note_about};
pub use self::image::{Container, ImageError};
pub use self::inspect::Damage;
pub use self::name::Name;
