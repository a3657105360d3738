//! The sidebar: where the game stands, and the few keys that matter now. The Help page has the rest.

use super::click::{Click, Column};
use super::command::Command;
use super::keymap::Keymap;
use crate::common::Action;
use crate::engine::editor::EditorInfo;
use crate::engine::panel::{Binding, KeyHelp, Panel};
use crate::engine::{Coach, Session};
use crate::render::scene::{Cap, Item, Shortcut};

/// Everything that the sidebar is made from.
pub struct Sidebar<'a> {
    pub session: &'a Session,
    pub panel: &'a Panel,
    pub keymap: &'a Keymap,
    /// What is going on besides plain play.
    pub notices: &'a [String],
    /// What the coach has to say. It stands between the game's keys and the shortcuts.
    pub coach_items: Column,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Sidebar<'_> {
    pub fn items(self) -> Column {
        let shortcuts = self.shortcut_rows();
        let mut items = vec![
            Item::Title(self.session.info.title.to_owned()),
            Item::Small(self.session.launch.device.name.to_owned()),
            Item::Rule,
            Item::Heading(self.panel.headline.clone()),
            Item::Text(self.panel.note.clone()),
        ];
        for help in &self.panel.key_help {
            items.push(key_help_row(help, self.session));
        }
        if let Some(editor) = self.session.info.editor {
            items.push(open_editor_row(editor, self.keymap));
        }
        if !self.coach_items.is_empty() {
            items.push(Item::Rule);
            items.extend(self.coach_items);
        }
        items.push(Item::Spring);
        if !self.notices.is_empty() {
            items.push(Item::Notice(self.notices.join("\n")));
        }
        items.push(Item::Rule);
        items.extend(shortcuts);
        items
    }

    /// Each shortcut has a place of its own, counted from the bottom. So none moves away from under
    /// the mouse when another comes or goes.
    fn shortcut_rows(&self) -> Column {
        let offer = |command| shortcut(command, self.keymap);
        let undo = self.can_undo.then(|| offer(Command::Undo));
        let redo = self.can_redo.then(|| offer(Command::Redo));
        let paste = self.panel.typing.then(|| offer(Command::Paste));
        let has_exports = !self.session.info.exports.is_empty();
        let middle_row = match self.session.game().coach() {
            Some(coach) => [self.coach_shortcut(coach), paste],
            None => [paste, has_exports.then(|| offer(Command::Export))],
        };
        let mut rows = vec![
            [undo, redo],
            middle_row,
            [Some(offer(Command::Help)), Some(offer(Command::Shelf))],
        ];
        if self.keymap.key_set.offers(Command::Share) {
            rows.push([Some(offer(Command::Share)), Some(offer(Command::Open))]);
        }
        rows.into_iter()
            .skip_while(|row| row.iter().all(Option::is_none))
            .map(Item::Shortcuts)
            .collect()
    }

    fn coach_shortcut(&self, coach: &dyn Coach) -> Option<Shortcut<Click>> {
        let mut shortcut = shortcut(Command::Coach, self.keymap);
        if self.panel.has_ended {
            shortcut.label = "Review";
        } else if coach.obstacle().is_some() {
            return None;
        }
        Some(shortcut)
    }
}

fn open_editor_row(editor: &EditorInfo, keymap: &Keymap) -> Item<Click> {
    let key = keymap.key_set.open_editor_key();
    Item::key(Cap::new(key.legend(), Click::EditorKey(key)), editor.title)
}

/// The caps go down with the device's keys.
pub fn key_help_row(help: &KeyHelp, session: &Session) -> Item<Click> {
    let cap = |binding: &Binding| Cap {
        legend: binding.pc.legend(),
        click: Click::Cap(binding.action.clone()),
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
