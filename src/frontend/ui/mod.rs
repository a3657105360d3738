//! What is on show, and what each key and click does to it. There are no pixels here.
//!
//! `state` has the [`Ui`] itself. More of its methods are in the other files.

mod address_bar;
mod coach;
mod commands;
mod download;
mod editing;
mod exporting;
mod file_pages;
mod file_task;
mod handed_files;
mod input;
mod linking;
mod name_pasting;
mod opening;
mod outlining;
mod page_scroller;
mod reference_choice;
mod sharing;
mod state;
mod touching;
mod views;

pub use self::download::Download;
pub use self::state::Ui;
