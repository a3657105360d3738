//! The sidebar: where the game stands, and which PC keys do what now.

use super::click::{Click, Column};
use super::command::Command;
use super::keymap::Keymap;
use crate::common::Action;
use crate::engine::panel::{Binding, KeyHelp, Panel};
use crate::engine::{Advice, Session};
use crate::render::scene::{Cap, Item, Shortcut};

const SHORTCUTS_IN_A_ROW: usize = 2;

/// `notices` say what is going on besides plain play. A hint takes the place of the shortcuts.
pub fn items(
    session: &Session,
    panel: &Panel,
    keymap: &Keymap,
    notices: &[String],
    hint: Option<&Advice>,
) -> Column {
    let launch = &session.launch;
    let mut items = vec![
        Item::Title(session.info.title.to_owned()),
        Item::Small(format!("{} · seed {}", launch.device.name, launch.seed)),
        Item::Rule,
        Item::Heading(panel.headline.clone()),
        Item::Text(panel.note.clone()),
    ];
    items.extend(
        panel
            .key_help
            .iter()
            .map(|help| key_help_row(help, session)),
    );
    items.push(Item::Spring);
    if !notices.is_empty() {
        items.push(Item::Notice(notices.join("\n")));
    }
    items.push(Item::Rule);
    match hint {
        Some(hint) => items.extend(hint_items(hint)),
        None => items.extend(shortcut_rows(keymap, panel.has_ended)),
    }
    items
}

/// The caps go down with the device's keys.
pub fn key_help_row(help: &KeyHelp, session: &Session) -> Item<Click> {
    let cap = |binding: &Binding| Cap {
        legend: binding.pc.legend(),
        click: Click::Device(binding.action.clone()),
        is_down: matches!(binding.action, Action::Hold(key) if session.held().contains(&key)),
    };
    Item::Keys {
        caps: help.bindings.iter().map(cap).collect(),
        label: help.label.clone(),
    }
}

/// A cap with the first of the command's keys.
pub fn command_cap(command: Command, keymap: &Keymap) -> Cap<Click> {
    let legend = keymap.keys_of(command).first().map(|key| key.legend());
    Cap::new(legend.unwrap_or_else(|| "No key".to_owned()), command)
}

pub fn shortcut(command: Command, keymap: &Keymap) -> Shortcut<Click> {
    Shortcut {
        cap: command_cap(command, keymap),
        label: command.short_label(),
    }
}

fn hint_items(hint: &Advice) -> Column {
    let mut items = vec![Item::Heading(hint.headline.clone())];
    items.extend(hint.lines.iter().cloned().map(Item::Text));
    if !hint.table.is_empty() {
        items.push(Item::Table(hint.table.clone()));
    }
    items
}

fn shortcut_rows(keymap: &Keymap, has_ended: bool) -> Column {
    let mut shortcuts = Vec::new();
    for &command in Command::ALL {
        let mut shortcut = shortcut(command, keymap);
        if command == Command::Coach && has_ended {
            shortcut.label = "Review";
        }
        shortcuts.push(shortcut);
    }
    let rows = shortcuts.chunks(SHORTCUTS_IN_A_ROW);
    rows.map(|row| Item::Shortcuts(row.to_vec())).collect()
}
