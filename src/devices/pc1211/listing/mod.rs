//! Programs as text files, in the notation that other tools for the PC-1211 use.

mod error;
mod fit;
mod keys;
mod line;
mod merged;
mod notation;
pub(super) mod pasted;
mod read;
#[cfg(test)]
mod tests;
mod title;
mod update;
mod write;

pub use self::fit::fit;
pub use self::keys::KeyListing;
pub use self::read::Listing;
pub use self::update::update;
pub use self::write::{spell, write};
