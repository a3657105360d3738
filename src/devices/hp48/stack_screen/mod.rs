//! The stack screen: what the calculator does while no program runs.
//!
//! ```text
//! Keystroke ─► key_table ─► Action ─► StackScreen ─┬─ CommandLine ─► rpl
//!                                          │       ├─ MenuPage
//!                                          ▼       └─ Message
//!                                         view
//! ```

mod command_line;
mod key_table;
mod last_commands;
mod menus;
mod message;
mod screen;
pub mod view;

pub use self::command_line::CommandLine;
pub use self::key_table::character_typed_by;
pub use self::menus::MenuPage;
pub use self::message::Message;
pub use self::screen::{AfterKey, StackScreen};
