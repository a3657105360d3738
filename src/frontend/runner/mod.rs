//! A session that runs by the host's clock, and can be paused, hurried and taken back.
//!
//! `state` has the [`Runner`] itself. Its methods are in `start`, `time`, `input`, `going_back`,
//! `wall_clock`, `files` and `paste`.

pub mod autosave;
mod files;
mod game_folder;
mod going_back;
mod held_keys;
mod input;
mod observers;
mod pace;
mod paste;
mod progress;
pub mod recovery;
mod replay;
mod request;
mod save_files;
mod save_schedule;
mod start;
mod state;
mod time;
mod waiting_keys;
mod wall_clock;

pub use self::game_folder::SLOTS;
pub use self::observers::PendingOutput;
pub use self::pace::Pace;
pub use self::paste::PasteBudget;
pub use self::progress::where_it_stands;
pub use self::request::{PlayRequest, StartMode};
pub use self::state::Runner;
