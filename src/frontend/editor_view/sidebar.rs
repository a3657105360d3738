//! The sidebar beside the drawing.

use super::work::Work;
use crate::common::{Named, PcKey};
use crate::engine::editor::{Assessment, EditorInfo, EditorPanel, ToolHelp};
use crate::frontend::click::{Click, Column};
use crate::frontend::command::Command;
use crate::frontend::keymap::Keymap;
use crate::frontend::sidebar::{command_cap, shortcut};
use crate::render::scene::{Cap, Item, Shortcut};

pub const PLAY_KEY: char = 'p';
pub const OPEN_KEY: char = 'o';

/// What changes as the user draws comes last, so that no button moves away from under the mouse.
pub fn items(
    info: &EditorInfo,
    work: &Work,
    panel: &EditorPanel,
    assessment: Option<&Assessment>,
    keymap: &Keymap,
) -> Column {
    let mut items = vec![
        Item::Title(info.title.to_owned()),
        Item::Small(status(work)),
        Item::Rule,
    ];
    items.extend(panel.tools.iter().map(tool_row));
    items.push(Item::Rule);
    for template in info.templates {
        items.push(Item::key(cap(template.key), template.label));
    }
    items.push(Item::Rule);
    match assessment {
        Some(assessment) => {
            items.push(Item::Heading(assessment.headline.clone()));
            items.push(Item::Text(assessment.note.clone()));
        }
        None => items.push(Item::Heading("Checking…".to_owned())),
    }
    items.push(Item::Notice(panel.note.clone()));
    items.push(Item::Spring);
    items.push(Item::Rule);
    items.extend(shortcut_rows(keymap));
    items
}

fn status(work: &Work) -> String {
    match (work.origin.name.as_str(), work.is_in_a_file()) {
        ("", _) => "Not saved yet".to_owned(),
        (name, true) => name.to_owned(),
        (name, false) => format!("{name} · changes not saved yet"),
    }
}

fn cap(key: impl Into<PcKey>) -> Cap<Click> {
    let key = key.into();
    Cap::new(key.legend(), Click::EditorKey(key))
}

fn tool_row(tool: &ToolHelp) -> Item<Click> {
    let tool_cap = |&key: &PcKey| Cap {
        is_down: tool.is_on,
        ..cap(key)
    };
    Item::Keys {
        caps: tool.keys.iter().map(tool_cap).collect(),
        label: tool.label.to_owned(),
    }
}

fn shortcut_rows(keymap: &Keymap) -> Column {
    let named = |cap, label| Shortcut { cap, label };
    let command = |command| shortcut(command, keymap);
    let save = command_cap(Command::Saves, keymap);
    let mut rows = vec![
        [named(cap(PLAY_KEY), "Play"), named(save, "Save")],
        [named(cap(OPEN_KEY), "Open"), named(cap(Named::Esc), "Back")],
        [command(Command::Undo), command(Command::Redo)],
        [command(Command::Help), command(Command::Shelf)],
    ];
    if keymap.key_set.offers(Command::Share) {
        rows.push([command(Command::Share), command(Command::Export)]);
    }
    let rows = rows.into_iter();
    rows.map(|row| Item::Shortcuts(row.map(Some))).collect()
}
