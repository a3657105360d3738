//! What is on show, and what each key and click does to it. There are no pixels here.
//!
//! `state` has the [`Ui`] itself. More of its methods are in `input` and `commands`.

mod commands;
mod editing;
mod input;
mod page_scroller;
mod reference_choice;
mod state;

pub use self::state::Ui;
