//! Programs as text files: in ATASCII, as LIST writes them, or in the notations of PC text.
//!
//! ```text
//! bytes ─► file ─► rows ─► line ─► syntax check ─► program
//!                   └─► notation ─┘       └─► dialect
//! ```
//!
//! | Notation | Clear the screen, a line, an inverse A |
//! |---|---|
//! | Braces, as in COMPUTE!. We write these | `{CLEAR}{3 R}{INVERSE A}` |
//! | Unicode | ``↰───`A`` |
//! | Private use | U+E000 plus each code |
//! | Hexadecimal | `\7D\12\12\12\C1` |
//! | Raw bytes, with a PC's line ends | `}` and then the codes themselves |
//!
//! Not read: lines without numbers, which ENTER would run as commands, and lines that are continued
//! on the next.

mod dialect;
mod error;
mod file;
mod fit;
mod line;
mod names;
mod notation;
pub(super) mod pasted;
mod read;
mod rows;
mod scanner;
mod strings;
#[cfg(test)]
mod tests;
mod update;
mod write;

pub use self::error::ListingError;
pub use self::fit::fit;
pub use self::read::{is_listing, is_refused, read};
pub use self::update::update;
pub use self::write::{Style, write};
