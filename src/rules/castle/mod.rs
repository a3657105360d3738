//! The Castle of Tihp: which rooms touch, when their doors open, and the shortest way out.

pub mod architect;
mod flood;
mod plan;
mod sketch;
pub mod solver;

pub use self::plan::{
    Castle, CastleError, EXIT, LARGEST_ROOM, LARGEST_SIDE, Room, START, Side, Square,
};
pub use self::sketch::Sketch;
