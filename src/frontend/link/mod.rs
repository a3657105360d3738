//! Links: the part of an address after its `#`, which says what to play.
//!
//! ```text
//! game=meta-tac-toe&device=c64&tv=pal&opponent=hard&seed=7
//! game=tihp&seed=7&castle=1.eNoz…
//! ```
//!
//! The fields are the options of `bygone play`. One more may follow, which holds a file: a
//! `listing`, a `replay`, or what the game's editor makes. A link comes from a stranger, so it has
//! size limits, reaches no file of the visitor's, and never replaces a game in progress.

mod fields;
mod payload;
mod play;
mod text;

pub use self::fields::{AttachmentKind, Link};
pub use self::text::LONGEST_LINK;
