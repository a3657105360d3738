//! A game being played, and all that the window adds to it: hints, effects and captures.

mod captures;
mod coach_items;
mod coaching;
mod commands;
mod display_effects;
mod ghosting;
mod paper_scroll;
mod paste_state;
mod pasting;
mod reference;
mod reference_count;
mod reviewing;
mod screen_scroll;
mod typist;
mod view;

pub use self::commands::GameCommand;
pub use self::reference_count::read_reference;
pub use self::view::GameView;
