//! The strip beside the device: where the game stands, and which PC keys do what now.

use super::column::{Cap, Click, Item};
use super::command::Command;
use crate::engine::Session;
use crate::parts::panel::{Action, Binding, Control, Panel};

pub fn of(session: &Session, panel: &Panel, toast: Option<&str>) -> Vec<Item> {
    let mut items = vec![
        Item::Title(session.entry.title.to_owned()),
        Item::Small(format!("{} · {}", session.launch.model.name, session.entry.credit)),
        Item::Rule,
        Item::Heading(panel.headline.clone()),
        Item::Text(panel.note.clone()),
    ];
    items.extend(panel.controls.iter().map(|control| control_row(control, session)));
    items.push(Item::Spring);
    items.extend(toast.map(|message| Item::Notice(message.to_owned())));
    items.push(Item::Rule);
    items.extend(Command::ALL.map(command_row));
    items.push(Item::Small(format!("Seed {}", session.launch.seed)));
    items
}

pub fn control_row(control: &Control, session: &Session) -> Item {
    let cap = |binding: &Binding| Cap {
        legend: binding.pc.legend(),
        click: Click::Device(binding.action.clone()),
        down: matches!(binding.action, Action::Hold(key) if session.held().contains(&key)),
    };
    Item::Keys(control.bindings.iter().map(cap).collect(), control.label.clone())
}

pub fn command_row(command: Command) -> Item {
    let cap = Cap { legend: command.key().legend(), click: Click::Command(command), down: false };
    Item::Keys(vec![cap], command.label().to_owned())
}
