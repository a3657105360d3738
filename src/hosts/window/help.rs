//! The page of rules and keys.

use super::column::Item;
use super::command::Command;
use super::strip::{command_row, control_row};
use crate::engine::Session;
use crate::parts::panel::Panel;

/// The page's columns.
pub fn page(session: &Session, panel: &Panel) -> Vec<Vec<Item>> {
    let entry = session.entry;
    let mut rules = vec![Item::Title(entry.title.to_owned()), Item::Small(entry.credit.to_owned()), Item::Rule];
    rules.extend(entry.rules.iter().map(|&paragraph| Item::Text(paragraph.to_owned())));
    rules.extend([Item::Spring, Item::Small("Esc or a click goes back to the game.".to_owned())]);

    let mut device = vec![Item::Heading(format!("The {} now", session.launch.model.name))];
    device.extend(panel.controls.iter().map(|control| control_row(control, session)));
    device.extend([Item::Rule, Item::Text(session.launch.model.keys.to_owned())]);

    let mut host = vec![Item::Heading("In every game".to_owned())];
    host.extend(Command::ALL.map(command_row));
    vec![rules, device, host]
}
