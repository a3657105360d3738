//! Turns the items of the sidebar and of a page into nodes.

use super::node::{Button, Field, Node, Outline, RegionKind};
use crate::engine::keypad::KeyLook;
use crate::frontend::click::Click;
use crate::frontend::menu_input::MenuInput;
use crate::render::scene::{Cap, Icon, Item, List, Overlay, ScrollTo, Shortcut, Slot};

pub fn of_page(outline: &mut Outline, page: &Overlay<Click>) {
    let mut nodes = Vec::new();
    for item in page.columns.iter().flatten() {
        add(&mut nodes, item);
    }
    let title = page.columns.iter().flatten().find_map(|item| match item {
        Item::Title(title) => Some(title.as_str()),
        _ => None,
    });
    outline.add(RegionKind::Page, title.unwrap_or("Page"), nodes);
}

pub fn add(nodes: &mut Vec<Node>, item: &Item<Click>) {
    match item {
        Item::Title(text) | Item::Heading(text) | Item::Text(text) | Item::Small(text)
            if text.is_empty() => {}
        Item::Title(text) => nodes.push(Node::Title(text.clone())),
        Item::Heading(text) => nodes.push(Node::Heading(text.clone())),
        Item::Text(text) => nodes.push(Node::Text(text.clone())),
        Item::Small(text) => nodes.push(Node::Small(text.clone())),
        Item::Notice(text) => nodes.push(Node::Notice(text.clone())),
        Item::Keys { caps, label } => add_keys(nodes, caps, label),
        Item::Shortcuts(shortcuts) => {
            for shortcut in shortcuts.iter().flatten() {
                add_shortcut(nodes, shortcut);
            }
        }
        Item::Choice {
            label,
            value,
            is_chosen,
            click,
        } => {
            let mut button = Button::new(label, click.clone()).current_if(*is_chosen);
            button.value = value.clone();
            nodes.push(button.into());
        }
        Item::Field { text, placeholder } => nodes.push(Node::Field(Field {
            label: placeholder,
            text: text.clone(),
        })),
        Item::List(list) => nodes.push(of_list(list)),
        Item::Slot(slot) => nodes.push(of_slot(slot)),
        Item::Review(_) | Item::Rule | Item::Gap | Item::Spring => {}
    }
}

pub fn add_shortcut(nodes: &mut Vec<Node>, shortcut: &Shortcut<Click>) {
    add_keys(nodes, std::slice::from_ref(&shortcut.cap), shortcut.label);
}

/// Keys that do the same are one button.
fn add_keys(nodes: &mut Vec<Node>, caps: &[Cap<Click>], label: &str) {
    let mut different: Vec<&Cap<Click>> = Vec::new();
    for cap in caps {
        let is_new = different.iter().all(|known| known.click != cap.click);
        if !only_moves_highlight(&cap.click) && is_new {
            different.push(cap);
        }
    }
    let button = |name: &str, cap: &Cap<Click>| Button {
        look: match cap.click {
            Click::Menu(MenuInput::Accept) => KeyLook::Main,
            _ => KeyLook::Plain,
        },
        shortcut: match cap.click {
            // On a button that has the focus, Enter and Tab mean something else.
            Click::Menu(MenuInput::Accept | MenuInput::Alternative) => String::new(),
            _ => cap.legend.clone(),
        },
        ..Button::new(name, cap.click.clone())
    };
    match different[..] {
        [] => {}
        [cap] => nodes.push(button(label, cap).into()),
        _ => {
            let mut buttons = Vec::new();
            for (place, cap) in different.iter().enumerate() {
                let key = arrow_name(&cap.legend).unwrap_or(&cap.legend);
                let is_for_machine = matches!(cap.click, Click::Cap(_));
                let name = part_of_label(label, place)
                    .filter(|_| different.len() == 2 && !is_for_machine)
                    .unwrap_or_else(|| format!("{label}: {key}"));
                let mut button = button(&name, cap);
                button.legend = cap.legend.trim_start_matches("Ctrl+").to_owned();
                buttons.push(button.into());
            }
            nodes.push(Node::group(label, buttons));
        }
    }
}

/// Each row of a page is a button of its own, so the outline needs no arrows to reach it.
fn only_moves_highlight(click: &Click) -> bool {
    matches!(
        click,
        Click::Menu(MenuInput::Up | MenuInput::Down | MenuInput::Right)
    )
}

/// "Previous, next move" names two keys: "Previous move" and "Next move".
fn part_of_label(label: &str, place: usize) -> Option<String> {
    let (first, second) = label.split_once(", ")?;
    if place == 0 {
        return Some(match second.split_once(' ') {
            Some((_, noun)) => format!("{first} {noun}"),
            None => first.to_owned(),
        });
    }
    let mut name = second.to_owned();
    name.get_mut(..1)?.make_ascii_uppercase();
    Some(name)
}

/// Screen readers differ in what they make of an arrow, and some skip it.
pub fn arrow_name(legend: &str) -> Option<&'static str> {
    match legend.trim_start_matches("Ctrl+") {
        "←" | "◄" | "◀" => Some("left"),
        "→" | "►" | "▶" => Some("right"),
        "↑" | "▲" => Some("up"),
        "↓" | "▼" => Some("down"),
        _ => None,
    }
}

fn of_list(list: &List<Click>) -> Node {
    let scroll = |name, row| Button::new(name, ScrollTo::Row(row).into()).into();
    let mut nodes = Vec::new();
    if list.first > 0 {
        nodes.push(scroll("Earlier rows", list.first.saturating_sub(list.room)));
    }
    for row in &list.rows {
        let mut button = Button::new(&row.label, row.click.clone()).current_if(row.is_chosen);
        if row.icon == Icon::Folder {
            button.value = "folder".to_owned();
        }
        nodes.push(button.into());
    }
    let end = list.first + list.rows.len();
    if end < list.total {
        nodes.push(scroll("Later rows", end));
    }
    Node::group(&list.heading, nodes)
}

fn of_slot(slot: &Slot<Click>) -> Node {
    let mut nodes = vec![Node::Text(slot.summary.clone())];
    if let Some(date) = slot.date {
        nodes.push(Node::Small(date.to_string()));
    }
    for (place, cap) in slot.buttons.iter().enumerate() {
        let mut button = Button::new(&cap.legend, cap.click.clone());
        button.name = format!("{}: {}", cap.legend, slot.title);
        nodes.push(button.current_if(slot.is_chosen && place == 0).into());
    }
    Node::group(&slot.title, nodes)
}
