//! The operating system: revision B of the 800's, as a BASIC program sees it.
//!
//! ```text
//!  inputs ─► interrupts ─► CH ─► K: ─► E: ─► S: ─► screen memory
//!                                 └─────┴──┬──┴─── D:
//!                                         CIO ◄─► BASIC
//!  frames ─► vertical blank ─► clock, timers, attract mode, shadow registers
//! ```
//!
//! All of its state is in RAM, at the real addresses, so PEEK and POKE work on it.
//!
//! Not modelled: the printer, the cassette, paddles, the light pen, and anything that calls machine
//! code through a vector.

pub mod addresses;
mod attract;
mod cio;
mod costs;
mod display;
mod editor;
mod handlers;
mod interrupts;
mod iocb;
mod keys;
mod memo_pad;
mod shadows;
mod start;
#[cfg(test)]
mod tests;
mod vertical_blank;

pub use self::attract::next_attract_change;
pub use self::cio::{
    EDITOR_CHANNEL, SCREEN_CHANNEL, close, draw_to, get, note, open, point, put, special, status,
};
pub use self::editor::{cancel_input, line_being_typed, room_in_line, typed_so_far};
pub use self::interrupts::{is_output_paused, is_repeating, on_input};
pub use self::iocb::Access;
pub use self::keys::{forget_keys, take_break};
pub use self::memo_pad::{start_memo_pad, step_memo_pad};
pub use self::shadows::{copy_shadows, would_overwrite_colour};
pub use self::start::{cold_start, warm_start};
pub use self::vertical_blank::on_frames;
