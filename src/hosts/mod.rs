//! The two ways to run a session, in a window and without one, and what they share.

mod camera;
pub mod draw;
pub mod files;
mod film;
pub mod headless;
pub mod keeper;
mod recorder;
pub mod window;

pub use self::keeper::Keeper;
pub use self::recorder::Recorder;
