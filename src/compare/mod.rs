//! Finding a display in a picture, and comparing two.
//!
//! [`locate`] turns a screenshot from anywhere into a frame of the machine's colour indices.
//! [`displays`] does that for a pair, and is where the command line and the window both start.
//! [`difference`] says where two frames, or two pictures, differ, and [`cells`] does so by their
//! characters.

pub mod cells;
pub mod difference;
pub mod displays;
pub mod locate;
pub mod regions;
