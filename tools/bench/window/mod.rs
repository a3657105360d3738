//! The window's figures, taken through the X server as a user would meet them.

pub mod bare;
pub mod hints;
pub mod latency;
pub mod launch;
pub mod load;
pub mod memory;

mod damage;
mod desktop;
mod program;
mod subject;
mod usage;
