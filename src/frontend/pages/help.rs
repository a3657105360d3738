//! The Help page: the rules, the machine's keys, and a button for every command.

use super::context::PageContext;
use crate::engine::Session;
use crate::frontend::click::Column;
use crate::frontend::command::Group;
use crate::frontend::game_view::GameView;
use crate::frontend::keymap::Keymap;
use crate::frontend::sidebar::{command_cap, key_help_row};
use crate::render::scene::Item;

const GROUPS_IN_A_COLUMN: usize = 2;

const ABOUT_THE_SHELF: [&str; 4] = [
    "Five small games, each inside a model of the machine that it was written for, and three \
     computers to program.",
    "Choose one with the arrows, the mouse or a gamepad. Enter or a second click starts it. Tab, or \
     Select on a gamepad, goes to its choices and buttons.",
    "Every game continues where you left it. Each machine, TV standard, opponent and castle has a \
     game of its own.",
    "Open starts a listing, a disk, a tape, a castle, a save or a recording on the machine that it \
     is for.",
];

pub fn columns(context: &PageContext) -> Vec<Column> {
    let keymap = context.settings.keymap();
    let mut columns = match &context.game {
        Some(game) => vec![rules(game.session(), keymap), device_keys(game, keymap)],
        None => vec![about_the_shelf()],
    };
    for groups in Group::ALL.chunks(GROUPS_IN_A_COLUMN) {
        columns.push(commands(groups, keymap));
    }
    columns
}

fn about_the_shelf() -> Column {
    let mut items = vec![Item::Title("bygone".to_owned()), Item::Rule];
    items.extend(paragraphs(&ABOUT_THE_SHELF));
    items
}

fn rules(session: &Session, keymap: &Keymap) -> Column {
    let info = session.info;
    let mut items = vec![
        Item::Title(info.title.to_owned()),
        Item::Small(format!("{} · {}", info.credit, info.year)),
        Item::Rule,
    ];
    for paragraph in info.rules {
        items.push(Item::Text(keymap.adapt_text(paragraph)));
    }
    items.push(Item::Small(format!("Random seed: {}", session.launch.seed)));
    items
}

fn device_keys(game: &GameView, keymap: &Keymap) -> Column {
    let session = game.session();
    let device = session.launch.device;
    let mut items = vec![Item::Heading(format!("{} keys", device.name))];
    for help in &game.panel(keymap).key_help {
        items.push(key_help_row(help, session));
    }
    items.push(Item::Rule);
    items.push(Item::Text(device.keys.to_owned()));
    if let Some(text) = session.info.gamepad {
        items.push(Item::Text(format!("Gamepad: {text}")));
    }
    items.push(Item::Gap);
    items
}

fn commands(groups: &[Group], keymap: &Keymap) -> Column {
    let mut items = Vec::new();
    for group in groups {
        items.push(Item::Heading(group.title().to_owned()));
        for command in group.commands(keymap.key_set.commands()) {
            items.push(Item::key(
                command_cap(command, keymap),
                keymap.key_set.label(command),
            ));
        }
        items.push(Item::Gap);
    }
    items
}

fn paragraphs(texts: &[&str]) -> Column {
    texts
        .iter()
        .map(|&text| Item::Text(text.to_owned()))
        .collect()
}
