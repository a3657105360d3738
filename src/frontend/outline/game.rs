//! The outline of a game that is being played, and of a game's editor.

use super::node::{Button, Field, Node, Outline, RegionKind};
use super::{companion, controls, items};
use crate::common::Action;
use crate::devices::DeviceSpec;
use crate::engine::words::Words;
use crate::frontend::click::Click;
use crate::frontend::game_view::GameView;
use crate::frontend::keymap::Keymap;
use crate::frontend::sidebar::shortcut;
use crate::render::scene::{Companion, GameLayout, Item};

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
    game: &GameView,
    keymap: &Keymap,
) {
    let session = game.session();
    let device = session.launch.device;
    let mut sidebar = SidebarNodes::of(&layout.sidebar);
    let more = other_commands(&sidebar.commands, keymap);
    sidebar.commands.push(more);

    // A review shows past positions, which only its own sentences describe.
    let mut words = Words::default();
    let mut keys = Vec::new();
    if !game.is_in_review() {
        words = session.game().words();
        let panel = session.game().panel();
        if panel.typing || panel.entry_row.is_some() {
            keys.push(Node::Field(Field {
                label: "Type a line, and press Enter",
                text: String::new(),
            }));
        }
    }
    keys.append(&mut controls::of(words.controls, sidebar.keys, device));
    if let Some(advice) = &layout.advice {
        words.news.extend(advice.marks_in_words.clone());
    }
    let mut screen: Vec<Node> = words.news.into_iter().map(Node::Text).collect();
    screen.extend(words.details.into_iter().map(Node::Small));

    outline.is_transcript = words.is_transcript;
    outline.add(RegionKind::Status, "Status", sidebar.status);
    outline.add(RegionKind::Screen, "Screen", screen);
    outline.add(RegionKind::Keys, "Controls", keys);
    match &layout.companion {
        Some(Companion::Paper(view)) => companion::add_paper(outline, &view.paper),
        Some(Companion::Grid(_)) => companion::add_plan(outline, words.plan),
        None => {}
    }
    outline.add(RegionKind::Commands, "Commands", sidebar.commands);
    outline.add(RegionKind::Machine, device.name, machine_keys(device));
}

pub fn of_editor(outline: &mut Outline, layout: &GameLayout<Click>) {
    let sidebar = SidebarNodes::of(&layout.sidebar);
    outline.add(RegionKind::Status, "Status", sidebar.status);
    outline.add(RegionKind::Keys, "Controls", sidebar.keys);
    if let Some(Companion::Grid(grid)) = &layout.companion {
        companion::add_drawing(outline, grid);
    }
    outline.add(RegionKind::Commands, "Commands", sidebar.commands);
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
            let mut button = Button::new(&case.label(key), Action::Hold(key).into());
            button.name = controls::spoken_key(&button.legend);
            buttons.push(button.into());
        }
        rows.push(Node::group(&format!("Row {}", index + 1), buttons));
    }
    vec![Node::folded("All the keys", rows)]
}
