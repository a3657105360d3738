//! What is on show, as text and buttons: for a screen reader, and for fingers on a small screen.
//!
//! It is made from the same items that the painter gets, so no page is written twice.

mod announcer;
mod companion;
mod controls;
mod game;
mod items;
mod node;
mod shelf;
mod speech;
pub(super) mod touch;

pub use self::announcer::{Announcer, InputPlace};
pub use self::controls::name_keys_of_page;
pub use self::game::{of_editor, of_game};
pub use self::items::of_page;
pub use self::node::{Button, ButtonState, Node, Outline, Region, RegionKind, TouchNeeds};
pub use self::shelf::of_shelf;
