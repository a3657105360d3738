//! The KERNAL and its screen editor, for both modes.
//!
//! ```text
//! keyboard ─► keys (scan, buffer) ─► editor ─┬─► c64:  logical lines of one or two rows
//!                     ▲                ▲     └─► c128: windows, ESC, 40 and 80 columns
//!                 interrupt            │
//!                         SYS ─► calls ─► channels ─► drive
//! ```
//!
//! All of their state is in RAM, at the real addresses, so programs can PEEK and POKE it. No value
//! there is trusted.

mod addresses;
pub mod c128;
mod c64;
mod calls;
pub mod channels;
mod editor;
mod interrupt;
mod keys;
mod pace;
mod start_up;
#[cfg(test)]
mod tests;

pub use self::calls::{CallOutcome, Registers, call};
pub use self::editor::{
    cancel_input, column, draw_cursor, enter_codes, is_lower_case, line_being_typed, move_cursor,
    next_blink, print_on_screen, read_keyboard, read_screen, start_line_with, type_at_prompt,
    typed_so_far,
};
pub use self::interrupt::{jiffies, on_jiffies, set_jiffies};
pub use self::keys::{
    KeyRequest, code_typed_by, count_held_keys_as_typed, has_keys_waiting, is_repeating, on_input,
    set_key_repeat, take_key, take_stop,
};
pub use self::start_up::{reset, restore};
