//! The page that chooses a file. It does not know what the file is for: whoever opened it takes its
//! answer, and either closes it or has it refuse the file.

mod chooser;
mod cursor;
mod input;
mod listing;
mod view;

pub use self::chooser::{FileAnswer, FileChooser, FileRequest, NewFile};
pub use self::input::ChooserInput;
pub use self::listing::printable;
