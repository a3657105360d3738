//! The outline of a game that is being played, and of a game's editor.

use super::items;
use super::node::{Button, Node, Outline, RegionKind};
use crate::common::Action;
use crate::devices::DeviceSpec;
use crate::engine::Session;
use crate::frontend::click::Click;
use crate::frontend::keymap::Keymap;
use crate::frontend::sidebar::shortcut;
use crate::render::scene::{GameLayout, Item};

/// The sidebar's items, sorted by what they are for.
#[derive(Default)]
struct SidebarNodes {
    status: Vec<Node>,
    keys: Vec<Node>,
    commands: Vec<Node>,
}

impl SidebarNodes {
    fn of(sidebar: &[Item<Click>]) -> Self {
        let mut sorted = Self::default();
        for item in sidebar {
            let nodes = match item {
                Item::Keys { .. } | Item::Choice { .. } => &mut sorted.keys,
                Item::Shortcuts(_) => &mut sorted.commands,
                _ => &mut sorted.status,
            };
            items::add(nodes, item);
        }
        sorted
    }
}

pub fn of_game(
    outline: &mut Outline,
    layout: &GameLayout<Click>,
    session: &Session,
    keymap: &Keymap,
) {
    let device = session.launch.device;
    let mut sidebar = SidebarNodes::of(&layout.sidebar);
    let more = other_commands(&sidebar.commands, keymap);
    sidebar.commands.push(more);
    outline.add(RegionKind::Status, "Status", sidebar.status);
    outline.add(RegionKind::Screen, "Screen", screen(session));
    outline.add(RegionKind::Keys, "Controls", sidebar.keys);
    outline.add(RegionKind::Commands, "Commands", sidebar.commands);
    outline.add(RegionKind::Machine, device.name, machine_keys(device));
}

pub fn of_editor(outline: &mut Outline, layout: &GameLayout<Click>) {
    let sidebar = SidebarNodes::of(&layout.sidebar);
    outline.add(RegionKind::Status, "Status", sidebar.status);
    outline.add(RegionKind::Keys, "Controls", sidebar.keys);
    outline.add(RegionKind::Commands, "Commands", sidebar.commands);
}

fn screen(session: &Session) -> Vec<Node> {
    let text = session.game().machine().text();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| Node::Text(line.to_owned())).collect()
}

fn other_commands(offered: &[Node], keymap: &Keymap) -> Node {
    let mut nodes = Vec::new();
    for command in keymap.key_set.commands() {
        let is_it = |node: &Node| matches!(node, Node::Button(own) if own.click == command.into());
        if !offered.iter().any(is_it) {
            items::add_shortcut(&mut nodes, &shortcut(command, keymap));
        }
    }
    Node::folded("More commands", nodes)
}

/// In the rows of the case.
fn machine_keys(device: &'static DeviceSpec) -> Vec<Node> {
    let case = &*device.case;
    let mut rows = Vec::new();
    for (index, row) in case.key_rows().enumerate() {
        let mut buttons = Vec::new();
        for key in row.iter().map(|cap| cap.key()) {
            buttons.push(Button::new(&case.label(key), Action::Hold(key).into()).into());
        }
        rows.push(Node::group(&format!("Row {}", index + 1), buttons));
    }
    vec![Node::folded("All the keys", rows)]
}
