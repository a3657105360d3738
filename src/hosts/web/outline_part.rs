//! The outline in the form that the shell is sent. `site/protocol.d.ts` has the same type.

use serde::Serialize;

use crate::common::Rgb;
use crate::engine::keypad::{KeyLook, Switch};
use crate::frontend::outline::{Button, ButtonState, Node, Region};

/// A region or a node. A region with no parts has gone.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Part<'a> {
    kind: &'static str,
    id: &'a str,
    /// What is written.
    text: &'a str,
    /// What is spoken, for a button.
    name: String,
    value: &'a str,
    shortcut: &'a str,
    state: &'static str,
    can_be_held: bool,
    look: &'static str,
    /// Red, green and blue, for a piece.
    colour: Option<[u8; 3]>,
    is_off: bool,
    parts: Vec<Part<'a>>,
}

impl<'a> Part<'a> {
    fn new(kind: &'static str, text: &'a str) -> Self {
        Self {
            kind,
            text,
            ..Self::default()
        }
    }

    pub fn of_region(region: &'a Region) -> Self {
        Self {
            id: region.kind.id(),
            ..Self::holding("region", &region.name, &region.nodes)
        }
    }

    pub fn of_gone_region(region: &Region) -> Self {
        Self {
            id: region.kind.id(),
            ..Self::new("region", "")
        }
    }

    fn holding(kind: &'static str, name: &'a str, nodes: &'a [Node]) -> Self {
        Self {
            parts: nodes.iter().map(Self::of_node).collect(),
            ..Self::new(kind, name)
        }
    }

    fn of_node(node: &'a Node) -> Self {
        match node {
            Node::Title(text) => Self::new("title", text),
            Node::Heading(text) => Self::new("heading", text),
            Node::Text(text) => Self::new("text", text),
            Node::Small(text) => Self::new("small", text),
            Node::Notice(text) => Self::new("notice", text),
            Node::Group(group) => {
                let kind = if group.is_folded { "folded" } else { "group" };
                Self::holding(kind, &group.name, &group.nodes)
            }
            Node::Field(field) => Self {
                value: &field.text,
                ..Self::new("field", field.label)
            },
            Node::Button(button) => Self::of_button(button),
        }
    }

    fn of_button(button: &'a Button) -> Self {
        Self {
            id: &button.id,
            name: button.spoken(),
            value: &button.value,
            shortcut: &button.shortcut,
            state: match button.state {
                ButtonState::Plain => "",
                ButtonState::Current => "current",
                ButtonState::Chosen(true) => "chosen",
                ButtonState::Chosen(false) => "notChosen",
            },
            can_be_held: button.can_be_held(),
            look: look_name(button.look),
            colour: match button.look {
                KeyLook::Piece(Rgb(colour)) => Some(colour),
                _ => None,
            },
            is_off: button.is_off,
            ..Self::new("button", &button.legend)
        }
    }
}

fn look_name(look: KeyLook) -> &'static str {
    match look {
        KeyLook::Plain => "",
        KeyLook::Main => "main",
        KeyLook::Lit => "lit",
        KeyLook::Piece(colour) if colour.is_light() => "light-piece",
        KeyLook::Piece(_) => "dark-piece",
        KeyLook::Switch(Switch::Up) => "stick-up",
        KeyLook::Switch(Switch::Down) => "stick-down",
        KeyLook::Switch(Switch::Left) => "stick-left",
        KeyLook::Switch(Switch::Right) => "stick-right",
        KeyLook::Switch(Switch::Fire) => "fire",
    }
}
