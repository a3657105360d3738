//! The 240-byte record, which is the whole state of the game. `docs/formats.md` has its table.
//!
//! The hex editor can put any value in any byte, so everything is clamped as it is read, and no
//! record is invalid.

mod bytes;
mod field_names;
mod frames;
mod high_scores;
mod import;
mod layout;
mod rack;

pub use self::bytes::TenPinRecord;
pub use self::field_names::field_name;
pub use self::high_scores::HighScore;
pub use self::layout::{HIGH_SCORE_PLACES, LENGTH, NAME_LENGTH, RACKS};
