//! What is written once for all games: device time, scripts, recordings, saves and going back.

pub mod history;
mod player;
pub mod recording;
pub mod script;
mod session;
pub mod snapshot;

pub use self::player::{Player, Progress};
pub use self::session::{Event, Session, Watcher, fresh_launch};
