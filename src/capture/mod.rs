//! Pictures and sound as files.

mod picture;
pub mod png;

pub use self::picture::{Picture, Reducer};
