//! The outline of the shelf.

use super::items;
use super::node::{Button, ButtonState, Group, Node, Outline, RegionKind};
use crate::frontend::click::Click;
use crate::frontend::menu_input::MenuInput;
use crate::render::scene::{Card, Details, Selector, ShelfLayout};

pub fn of_shelf(outline: &mut Outline, shelf: &ShelfLayout<Click>) {
    let mut games = Vec::new();
    let mut computers = Vec::new();
    for (index, card) in shelf.cards.iter().enumerate() {
        let button = of_card(card, index).current_if(index == shelf.chosen);
        if card.is_computer {
            computers.push(button.into());
        } else {
            games.push(button.into());
        }
    }
    let cards = vec![
        Node::group("Games", games),
        Node::group("Computers", computers),
        Node::Small("Choose one to learn about it, and again to start it.".to_owned()),
    ];
    outline.add(RegionKind::Shelf, "Shelf", cards);
    outline.add(
        RegionKind::Status,
        "Your choice",
        of_details(&shelf.details),
    );

    let mut commands = Vec::new();
    for shortcut in &shelf.shortcuts {
        // The others only move the shelf's own highlight.
        if matches!(shortcut.cap.click, Click::Command(_)) {
            items::add_shortcut(&mut commands, shortcut);
        }
    }
    outline.add(RegionKind::Commands, "Commands", commands);
}

fn of_card(card: &Card<Click>, index: usize) -> Button {
    let mut button = Button::new(card.title, MenuInput::Choose(index).into());
    button.value = match &card.progress {
        Some(progress) => format!("{}. {progress}", card.machine),
        None => card.machine.to_owned(),
    };
    button
}

fn of_details(details: &Details<Click>) -> Vec<Node> {
    let mut nodes = vec![
        Node::Title(details.title.to_owned()),
        Node::Small(details.byline.clone()),
        Node::Text(details.story.to_owned()),
    ];
    if !details.note.is_empty() {
        nodes.push(Node::Small(details.note.to_owned()));
    }
    nodes.extend(details.selectors.iter().map(of_selector));
    for drawn in &details.buttons {
        let button = Button::new(&drawn.label, drawn.click.clone());
        nodes.push(button.current_if(drawn.has_focus).into());
    }
    nodes
}

fn of_selector(selector: &Selector<Click>) -> Node {
    let mut values = Vec::new();
    for (place, value) in selector.values.iter().enumerate() {
        let mut button = Button::new(&value.legend, value.click.clone());
        button.state = ButtonState::Chosen(place == selector.chosen);
        values.push(button.into());
    }
    Node::Group(Group {
        is_current: selector.has_focus,
        ..Group::new(&selector.label, values)
    })
}
