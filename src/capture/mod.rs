//! Pictures and sound as files; finding a display in a picture; comparing.

pub mod compare;
pub mod gif;
pub mod grob;
pub mod locate;
mod picture;
pub mod png;
pub mod read;
pub mod wav;

pub use self::picture::{Picture, Reducer};
