//! The Help page: the rules, the machine's keys, and a button for every command.

use super::context::PageContext;
use crate::common::Action;
use crate::devices::DeviceSpec;
use crate::engine::Session;
use crate::engine::panel::KeyHelp;
use crate::frontend::click::Column;
use crate::frontend::command::Group;
use crate::frontend::game_view::GameView;
use crate::frontend::keymap::Keymap;
use crate::frontend::sidebar::{command_cap, key_help_row};
use crate::frontend::touch_words::Pointer;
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
const KEYS_ON_A_PHONE: &str = "The menu has every key of the machine, under All the keys.";
const PEN_ON_A_PHONE: &str = "Your finger is the pen: tap the screen, or write under it.";

pub fn columns(context: &PageContext, pointer: Pointer) -> Vec<Column> {
    let keymap = context.settings.keymap();
    let mut columns = match &context.game {
        Some(game) => vec![
            rules(game.session(), keymap, pointer),
            device_keys(game, keymap, pointer),
        ],
        None => vec![about_the_shelf(pointer)],
    };
    for groups in Group::ALL.chunks(GROUPS_IN_A_COLUMN) {
        columns.push(commands(groups, keymap));
    }
    columns
}

fn about_the_shelf(pointer: Pointer) -> Column {
    let mut items = vec![Item::Title("bygone".to_owned()), Item::Rule];
    for paragraph in ABOUT_THE_SHELF {
        items.push(Item::Text(pointer.reword(paragraph)));
    }
    items
}

fn rules(session: &Session, keymap: &Keymap, pointer: Pointer) -> Column {
    let info = session.info;
    let mut items = vec![
        Item::Title(info.title.to_owned()),
        Item::Small(format!("{} · {}", info.credit, info.year)),
        Item::Rule,
    ];
    for paragraph in info.rules {
        let mut text = keymap.adapt_text(paragraph);
        if pointer == Pointer::Finger {
            for (old, new) in info.touch_phrases {
                text = text.replace(old, new);
            }
        }
        items.push(Item::Text(pointer.reword(&text)));
    }
    items.push(Item::Small(format!("Random seed: {}", session.launch.seed)));
    items
}

fn device_keys(game: &GameView, keymap: &Keymap, pointer: Pointer) -> Column {
    let session = game.session();
    let device = session.launch.device;
    let mut items = vec![Item::Heading(format!("{} keys", device.name))];
    for help in &game.panel(keymap).key_help {
        if pointer == Pointer::Mouse || !stands_in_for_pen(help, device) {
            items.push(key_help_row(help, session));
        }
    }
    items.push(Item::Rule);
    items.push(Item::Text(match pointer {
        Pointer::Mouse => device.keys.to_owned(),
        Pointer::Finger if device.has_pen => format!("{PEN_ON_A_PHONE} {KEYS_ON_A_PHONE}"),
        Pointer::Finger => KEYS_ON_A_PHONE.to_owned(),
    }));
    if let Some(text) = session.info.gamepad {
        items.push(Item::Text(format!("Gamepad: {text}")));
    }
    items.push(Item::Gap);
    items
}

/// Such keys are the PC's, and the case has none of them.
fn stands_in_for_pen(help: &KeyHelp, device: &'static DeviceSpec) -> bool {
    let case = &*device.case;
    let is_on_case = |key| case.drawn_caps().any(|cap| cap.key() == key);
    let mut actions = help.bindings.iter().map(|binding| &binding.action);
    device.has_pen && actions.any(|action| matches!(*action, Action::Hold(key) if !is_on_case(key)))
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
