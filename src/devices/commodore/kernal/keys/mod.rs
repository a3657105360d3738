//! From a key going down to a code in the buffer.

mod buffer;
mod decode;
mod repeat;
mod scan;
mod stop;

pub use self::buffer::{has_keys_waiting, replace_keys, take_key};
pub use self::decode::code_typed_by;
pub use self::repeat::{is_repeating, repeat, set_key_repeat};
pub use self::scan::{KeyRequest, count_held_keys_as_typed, on_input, scan, set_up};
pub use self::stop::{PAST_CLOCK_ROUTINE, is_clock_routine_called, is_scanned, take_stop};
