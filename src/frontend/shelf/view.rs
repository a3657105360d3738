//! What the shelf shows, as data for the painter.

use super::controls;
use super::entry::Entry;
use super::focus::Focus;
use crate::engine::Category;
use crate::frontend::click::Click;
use crate::frontend::command::Command;
use crate::frontend::keymap::Keymap;
use crate::frontend::menu_input::MenuInput;
use crate::frontend::sidebar;
use crate::render::scene::{Cap, Card, Details, Selector, ShelfButton, Shortcut};

/// In a click, the selectors are numbered from 0, and this stands for the row of buttons.
pub const BUTTON_ROW: usize = usize::MAX;

pub fn card(index: usize, entry: &Entry) -> Card<Click> {
    Card {
        title: entry.info.title,
        machine: entry.choices.device.name,
        is_computer: entry.info.category == Category::Computer,
        progress: progress(entry),
        click: MenuInput::Choose(index).into(),
    }
}

fn progress(entry: &Entry) -> Option<String> {
    if entry.progress.is_none() {
        let choices = entry.progress_elsewhere.as_ref()?;
        return Some(format!("In progress: {choices}"));
    }
    match entry.info.category {
        Category::Game => entry.progress.clone(),
        Category::Computer => Some("As you left it".to_owned()),
    }
}

pub fn details(entry: &Entry, focus: Focus) -> Details<Click> {
    let mut selectors = Vec::new();
    for (index, selector) in controls::selectors(entry).into_iter().enumerate() {
        let mut values = Vec::new();
        for (button, value) in selector.values.into_iter().enumerate() {
            values.push(Cap::new(value.label, MenuInput::Button { index, button }));
        }
        selectors.push(Selector {
            label: selector.label,
            values,
            chosen: selector.chosen,
            has_focus: focus == Focus::Selector(index),
        });
    }
    let mut buttons = Vec::new();
    for (place, button) in controls::buttons(entry).into_iter().enumerate() {
        let click = MenuInput::Button {
            index: BUTTON_ROW,
            button: place,
        };
        buttons.push(ShelfButton {
            label: button.label(entry),
            has_focus: focus == Focus::Button(place),
            click: click.into(),
        });
    }
    let info = entry.info;
    Details {
        title: info.title,
        byline: format!("{} · {}", info.credit, info.year),
        story: info.story,
        selectors,
        note: controls::note(entry),
        buttons,
    }
}

pub fn shortcuts(entry: &Entry, focus: Focus, keymap: &Keymap) -> Vec<Shortcut<Click>> {
    let key = |legend, input: MenuInput, label| Shortcut {
        cap: Cap::new(legend, input),
        label,
    };
    let accept = match focus {
        Focus::Button(_) => "Choose",
        _ if entry.is_unfinished => "Edit",
        _ if entry.progress.is_some() => "Continue",
        _ => "Start",
    };
    let mut shortcuts = vec![
        key("Enter", MenuInput::Accept, accept),
        match focus {
            Focus::Machines => key("Tab", MenuInput::Alternative, "Choices"),
            _ => key("Esc", MenuInput::Back, "Back"),
        },
    ];
    for command in [
        Command::Open,
        Command::Options,
        Command::Help,
        Command::Quit,
    ] {
        if keymap.key_set.offers(command) {
            shortcuts.push(sidebar::shortcut(command, keymap));
        }
    }
    shortcuts
}
