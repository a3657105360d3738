//! Reading and writing PNG, GIF, WAV and GROB.
//!
//! Everything here works on bytes, or on a writer that the caller supplies. Nothing opens a file or
//! reads a clock.

pub mod gif;
pub mod grob;
mod picture;
pub mod png;
pub mod read;
mod reducer;
pub mod signature;
pub mod wav;

pub use self::picture::Picture;
pub use self::reducer::Reducer;
