//! Programs as text files: in the styles of petcat, BasText, CBM prg Studio, COMPUTE! and Ahoy!,
//! or as plain text. We write petcat's.
//!
//! ```text
//! text ─► rows ─► pieces ─► line ─► stored lines ─► program
//!          └─► style ─┴───────┘
//! ```
//!
//! A program here is linked lines: a `.prg` file without its address. Ask [`losses`] before
//! writing one, since a program can have things in it that no listing holds.
//!
//! Not read: lines without numbers, labels, and lines that are continued on the next.

mod case;
mod error;
mod fit;
mod line;
mod names;
pub(super) mod pasted;
mod pieces;
mod read;
mod rows;
mod stored;
mod style;
mod syntax;
#[cfg(test)]
mod tests;
mod update;
mod write;

pub use self::fit::{fit, needs_basic_7};
pub use self::read::read;
pub use self::stored::losses;
pub use self::update::update;
pub use self::write::write;
