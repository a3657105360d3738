//! TenPin Solitaire, which is Sid Sackson's Bowling Solitaire: a rack of numbered pins, and the
//! cards that fell them.
//!
//! A move takes up to three pins that touch, with a card that matches the last digit of their sum.
//! A player who is stuck ends the ball. The pins that are down are scored as in bowling.

mod deck;
mod pins;
mod rack;
mod rack_state;
pub mod solver;
pub mod strategy;

pub use self::deck::HIGHEST_VALUE;
pub use self::pins::{GROUPS, LARGEST_GROUP, PINS, Pins, ROWS};
pub use self::rack::{FoulError, ParseRackError, Rack, STACK_SIZES, STACKS};
pub use self::rack_state::{RackMove, RackState};
