//! What the user has chosen for each game on the shelf, and the file that remembers it.

mod memory;
mod values;

pub use self::memory::ShelfMemory;
pub use self::values::{Choices, Material};
