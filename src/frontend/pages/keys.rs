//! The page on which any key can be changed.

use anyhow::Result;

use super::context::{AfterInput, PageContext, choice_row, key_row};
use super::key_uses::{typical_panel, uses_of_keys};
use super::key_warnings::{in_everyday_words, warnings_about};
use crate::common::text::listed;
use crate::common::{Action, Named, OrderByKey, PcKey};
use crate::devices::DeviceSpec;
use crate::engine::Session;
use crate::engine::panel::{Panel, Question};
use crate::frontend::click::Column;
use crate::frontend::command::Group;
use crate::frontend::game_view::GameView;
use crate::frontend::key_set::KeySet;
use crate::frontend::keymap::{KeyTarget, Keymap};
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::render::scene::Item;

const INTRODUCTION: &str =
    "Choose a row, and then press the key or the gamepad button that you want for it.";

pub struct KeysPage {
    /// The keys that the game uses, the window's commands, and the rest of the machine's keys.
    rows: Vec<Row>,
    /// The row that begins the second column.
    column_break: usize,
    /// What the PC's keys mean in the game, before the user's own choices.
    panel: Panel,
    chosen: usize,
    /// Whether the next key that is pressed goes to the chosen row.
    is_listening: bool,
}

struct Row {
    target: KeyTarget,
    label: String,
    /// The heading that it stands under.
    section: String,
}

impl KeysPage {
    pub fn new(game: Option<&GameView>, key_set: KeySet) -> Self {
        let session = game.map(GameView::session);
        let panel = session.map(typical_panel).unwrap_or_default();
        let (mut rows, other_keys) = match session {
            Some(session) => device_rows(session, &panel),
            None => (Vec::new(), Vec::new()),
        };
        rows.extend(command_rows(key_set));
        let column_break = rows.len();
        rows.extend(other_keys);
        Self {
            rows,
            column_break,
            panel,
            chosen: 0,
            is_listening: false,
        }
    }

    pub fn is_listening(&self) -> bool {
        self.is_listening
    }

    pub fn columns(&self, context: &PageContext) -> Vec<Column> {
        let keymap = context.settings.keymap();
        let meanings = match &context.game {
            Some(game) => meanings_of_plain_keys(game.session().launch.device, &self.panel, keymap),
            None => Vec::new(),
        };
        let mut columns = vec![self.introduction(keymap)];
        let mut column = Column::new();
        for (index, row) in self.rows.iter().enumerate() {
            if self.starts_section(index) {
                if index > 0 {
                    column.push(Item::Gap);
                }
                if index == self.column_break {
                    columns.push(column);
                    column = Column::new();
                }
                column.push(Item::Heading(row.section.clone()));
            }
            let keys = if self.is_listening && index == self.chosen {
                "Press a key".to_owned()
            } else {
                legends(&keys_of(row.target, keymap, &meanings))
            };
            column.push(choice_row(&row.label, keys, index, self.chosen));
        }
        columns.push(column);
        columns
    }

    fn introduction(&self, keymap: &Keymap) -> Column {
        let mut items = vec![
            Item::Title("Keys".to_owned()),
            Item::Rule,
            Item::Text(INTRODUCTION.to_owned()),
            key_row("Enter", MenuInput::Accept, "Change the key"),
            key_row("Tab", MenuInput::Alternative, "Use the default key"),
            key_row("→", MenuInput::Right, "Next group"),
            Item::Gap,
        ];
        let warnings = warnings_about(self.target(), keymap);
        items.extend(warnings.into_iter().map(Item::Notice));
        items
    }

    fn starts_section(&self, index: usize) -> bool {
        index == 0 || self.rows[index].section != self.rows[index - 1].section
    }

    fn target(&self) -> KeyTarget {
        self.rows[self.chosen].target
    }

    /// Left and right go from heading to heading.
    fn next_choice(&self, input: MenuInput) -> usize {
        let count = self.rows.len();
        let is_start = |index: &usize| self.starts_section(*index);
        match input {
            MenuInput::Left => (0..self.chosen).rfind(is_start).unwrap_or(0),
            MenuInput::Right => (self.chosen + 1..count).find(is_start).unwrap_or(0),
            _ => input.next_choice(self.chosen, count, Strides::LIST),
        }
    }

    pub fn handle(&mut self, input: MenuInput, context: &mut PageContext) -> Result<AfterInput> {
        self.chosen = self.next_choice(input);
        self.is_listening = input.accepts();

        let target = self.target();
        let own_keys = context.settings.keymap().chosen(target);
        match (input, target) {
            // Esc belongs to the devices, so for the window's keys it can mean "never mind".
            (MenuInput::Key(pc), KeyTarget::Window(_)) if pc == Named::Esc.into() => {}
            (MenuInput::Key(pc), _) => {
                let bound = context.settings.bind(target, pc, context.storage);
                bound.map_err(|error| in_everyday_words(error, target))?;
            }
            (MenuInput::Alternative, _) if !own_keys.is_empty() => {
                return Ok(AfterInput::Ask(reset_question(target, own_keys)));
            }
            _ => {}
        }
        Ok(AfterInput::StayOpen)
    }

    /// Gives the chosen target its default keys again.
    pub fn go_ahead(&self, context: &mut PageContext) -> Result<()> {
        let target = self.target();
        let unbound = context.settings.unbind(target, context.storage);
        unbound.map_err(|error| in_everyday_words(error, target))
    }
}

fn command_rows(key_set: KeySet) -> Vec<Row> {
    let mut rows = Vec::new();
    for group in Group::ALL {
        for target in group.commands(key_set.commands()).map(KeyTarget::Window) {
            rows.push(Row {
                target,
                label: target.label(),
                section: group.title().to_owned(),
            });
        }
    }
    rows
}

/// Returns the rows of the keys that the game uses, and those of the machine's other keys.
fn device_rows(session: &Session, panel: &Panel) -> (Vec<Row>, Vec<Row>) {
    let device = session.launch.device;
    let mut used = Vec::new();
    for (key, purpose) in uses_of_keys(panel) {
        let target = KeyTarget::Device(device, key);
        used.push(Row {
            target,
            label: with_purpose(target.label(), purpose),
            section: session.info.title.to_owned(),
        });
    }

    let mut others = Vec::new();
    for target in KeyTarget::all_keys(device) {
        if used.iter().all(|row| row.target != target) {
            others.push(Row {
                target,
                label: target.label(),
                section: format!("Other {} keys", device.name),
            });
        }
    }
    (used, others)
}

/// Such as `A · Red`. The name is not repeated if the purpose has it already.
fn with_purpose(name: String, purpose: &str) -> String {
    if purpose.is_empty() || purpose.eq_ignore_ascii_case(&name) {
        name
    } else if purpose.starts_with(&format!("{name},")) {
        purpose.to_owned()
    } else {
        let purpose = purpose.trim_end_matches(&format!(" ({name})"));
        format!("{name} · {purpose}")
    }
}

fn legends(keys: &[PcKey]) -> String {
    if keys.is_empty() {
        return "No key".to_owned();
    }
    listed(keys.iter().map(|pc| pc.legend()))
}

fn reset_question(target: KeyTarget, own_keys: &[PcKey]) -> Question {
    Question {
        title: "Use the default key?".to_owned(),
        text: format!(
            "Your own choice for {} ({}) will be forgotten.",
            target.label(),
            legends(own_keys)
        ),
        safe_answer: "Keep mine",
        risky_answer: "Use the default",
    }
}

/// What each PC key without Ctrl or Alt does to the device.
fn meanings_of_plain_keys(
    device: &'static DeviceSpec,
    panel: &Panel,
    keymap: &Keymap,
) -> Vec<(PcKey, Action)> {
    let panel = keymap.adapt(device, panel.clone());
    let mut meanings = Vec::new();
    for pc in PcKey::plain_keys() {
        if let Some(action) = keymap.meaning(pc, &panel, device) {
            meanings.push((pc, action));
        }
    }
    meanings
}

fn keys_of(target: KeyTarget, keymap: &Keymap, meanings: &[(PcKey, Action)]) -> Vec<PcKey> {
    let key = match target {
        KeyTarget::Window(command) => return keymap.keys_of(command),
        KeyTarget::Device(_, key) => key,
    };
    // A chosen keyboard key leaves the gamepad's usual button at work, and the reverse.
    let mut keys = keymap.chosen(target).to_vec();
    for (pc, action) in meanings {
        if *action == Action::Hold(key) && !keys.contains(pc) {
            keys.push(*pc);
        }
    }
    keys.order_by_key(|pc| pc.is_gamepad());
    keys
}
