//! `E:`, the screen editor. It has no buffer: a line is typed on the screen, and read back from it.

mod controls;
mod input;
mod output;

pub use self::input::{cancel_input, get, line_being_typed, room_in_line, typed_so_far};
pub use self::output::put;
