//! Starting a file: what it is, which machine it is for, and giving it to that machine.
//!
//! `bygone play FILE` and the window's Open both recognise files here, so they always agree.

mod load;
mod plan;
mod start_file;

pub use self::load::load_media;
pub use self::plan::{Offer, Opened, Plan};
pub use self::start_file::{Contents, Recognition, StartFile, is_recognised};
