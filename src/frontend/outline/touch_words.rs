//! Words for a phone, which has no mouse, no PC keys and no sidebar.

use super::node::{Node, Outline, RegionKind};
use crate::common::Action;
use crate::devices::case::Case;
use crate::engine::Session;
use crate::frontend::click::Click;
use crate::frontend::runner::Pace;

/// Longer phrases come first.
const FOR_FINGERS: [(&str, &str); 6] = [
    ("Mouse eraser", "Eraser"),
    ("The mouse", "Your finger"),
    ("the mouse", "your finger"),
    ("clicked", "tapped"),
    ("click", "tap"),
    ("Click", "Tap"),
];
/// A sentence about these is left out.
const PC_ONLY: &str = "The arrow keys";
/// How a command's key begins, where it follows the command's name.
const CHORDS: [&str; 2] = [" (Alt+", " (Ctrl+"];

const ABOUT_KEYS: &str = "The menu has every key of the machine, under All the keys.";
const ABOUT_PEN: &str = "Your finger is the pen: tap the screen, or write under it.";

/// Comes after the keypad has been added.
pub fn of_game(outline: &mut Outline, session: &Session) {
    let device = session.launch.device;
    if device.has_pen {
        replace_text(outline, device.keys, &format!("{ABOUT_PEN} {ABOUT_KEYS}"));
        if let Some(page) = outline.nodes_mut(RegionKind::Page) {
            page.retain(|node| !stands_in_for_pen(node, &device.case));
        }
    } else {
        replace_text(outline, device.keys, ABOUT_KEYS);
    }
    for node in outline.nodes_mut(RegionKind::Page).into_iter().flatten() {
        if let Node::Text(text) = node {
            for (old, new) in session.info.touch_phrases {
                *text = text.replace(old, new);
            }
        }
    }
    for region in &mut outline.regions {
        name_machines_menu(&mut region.nodes, device.name);
    }
    if let Some(status) = outline.nodes_mut(RegionKind::Status) {
        put_pause_in_headline(status);
    }
}

/// Such keys are the PC's, and the case has none of them.
fn stands_in_for_pen(node: &Node, case: &'static Case) -> bool {
    match node {
        Node::Group(group) => group.nodes.iter().any(|key| stands_in_for_pen(key, case)),
        Node::Button(button) => {
            let Click::Cap(Action::Hold(key)) = button.click else {
                return false;
            };
            !case
                .caps()
                .any(|cap| cap.key() == key && case.style(cap).is_some())
        }
        _ => false,
    }
}

/// The bar has a Menu button of its own.
fn name_machines_menu(nodes: &mut [Node], machine: &str) {
    for node in nodes {
        match node {
            Node::Button(button) if button.name == "Menu" => {
                button.name = format!("{machine} menu");
                button.legend = button.name.clone();
            }
            Node::Group(group) => name_machines_menu(&mut group.nodes, machine),
            _ => {}
        }
    }
}

/// The notices stand right under the headline, which may say that a program is running.
fn put_pause_in_headline(status: &mut Vec<Node>) {
    let paused = Pace::Paused.notice().unwrap_or_default();
    let mut is_paused = false;
    status.retain_mut(|node| {
        if let Node::Notice(notices) = node
            && let Some(others) = notices.strip_prefix(paused)
        {
            is_paused = true;
            *notices = others.trim_start().to_owned();
            return !notices.is_empty();
        }
        true
    });
    let headline = status
        .iter_mut()
        .find(|node| matches!(node, Node::Heading(_)));
    if is_paused && let Some(headline) = headline {
        *headline = Node::Heading(paused.to_owned());
    }
}

pub(super) fn replace_text(outline: &mut Outline, old: &str, new: &str) {
    for node in outline
        .regions
        .iter_mut()
        .flat_map(|region| &mut region.nodes)
    {
        if matches!(node, Node::Text(text) if text == old) {
            *node = Node::Text(new.to_owned());
        }
    }
}

pub(super) fn reword(nodes: &mut [Node]) {
    for node in nodes {
        match node {
            Node::Text(text) | Node::Notice(text) => *text = for_fingers(text),
            Node::Group(group) => reword(&mut group.nodes),
            _ => {}
        }
    }
}

pub(super) fn for_fingers(text: &str) -> String {
    let mut text = text.split(PC_ONLY).next().unwrap_or(text).to_owned();
    for opening in CHORDS {
        while let Some((before, rest)) = text.split_once(opening)
            && let Some((_, after)) = rest.split_once(')')
        {
            text = format!("{before}{after}");
        }
    }
    for (old, new) in FOR_FINGERS {
        text = text.replace(old, new);
    }
    text
}
