//! Which switches are closed: the keyboard, two joysticks and the console keys.
//!
//! Not modelled: paddles, and anything in the third and fourth ports.

mod codes;
mod keys;
mod levels;
pub mod save;

pub use self::codes::{CTRL_BIT, Meaning, NO_KEY, NO_LOCK, SHIFT_BIT, key_of, meaning_of};
pub use self::keys::{Interrupt, Keyboard, MAX_WAITING, NO_PADDLE, STICKS};
pub use self::levels::Switches;
