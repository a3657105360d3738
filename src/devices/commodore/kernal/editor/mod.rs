//! The part of the screen editor that both modes share: quote and insert modes, reading a line
//! back, and the cursor's blink. Where the cursor goes and how lines move is up to `c64` and
//! `c128`.

mod cursor;
mod input;
mod output;
mod state;

pub use self::cursor::{column, draw_cursor, line_being_typed, move_cursor, next_blink};
pub use self::input::{
    enter_codes, read_keyboard, read_screen, start_line_with, type_at_prompt, typed_so_far,
};
pub use self::output::{is_lower_case, print_on_screen};
pub use self::state::cancel_input;
