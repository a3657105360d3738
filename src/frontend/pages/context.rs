//! What all pages have in common.

use crate::engine::panel::Question;
use crate::frontend::click::{Click, Column};
use crate::frontend::game_view::GameView;
use crate::frontend::menu_input::MenuInput;
use crate::frontend::settings::Settings;
use crate::frontend::storage::Storage;
use crate::render::scene::{Cap, Item, Overlay};

/// What a page can see and change.
pub struct PageContext<'a> {
    /// Missing when the page lies over the shelf.
    pub game: Option<&'a mut GameView>,
    pub settings: &'a mut Settings,
    pub storage: &'a dyn Storage,
}

/// What becomes of a page after an input.
#[derive(PartialEq)]
pub enum AfterInput {
    StayOpen,
    Close,
    /// The input would throw something away. The page's `go_ahead` is called if the user agrees.
    Ask(Question),
}

/// A page with these columns, and the way back at the foot of the first.
pub fn page_of(mut columns: Vec<Column>) -> Overlay<Click> {
    columns[0].push(Item::Spring);
    columns[0].push(key_row("Esc", MenuInput::Back, "Back"));
    Overlay {
        columns,
        has_wide_last_column: false,
        click_on_blank: MenuInput::Blank.into(),
        click_outside: MenuInput::Back.into(),
    }
}

/// A line that says which key does something on this page.
pub fn key_row(legend: &str, input: MenuInput, label: &str) -> Item<Click> {
    Item::key(Cap::new(legend, input), label)
}

/// A row of a list, which a click chooses.
pub fn choice_row(label: &str, value: String, index: usize, chosen: usize) -> Item<Click> {
    Item::Choice {
        label: label.to_owned(),
        value,
        is_chosen: index == chosen,
        click: MenuInput::Choose(index).into(),
    }
}
