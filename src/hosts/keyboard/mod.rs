//! From a key press, as a window system describes it, to the front end's key stroke.

mod press;
mod translator;

pub use self::press::{KeyPress, Modifiers, Symbol};
pub use self::translator::KeyTranslator;
