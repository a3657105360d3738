//! The page on which any key can be changed.

use anyhow::Result;

use super::context::{AfterInput, PageContext, choice_row, key_row};
use super::key_warnings::warnings_about;
use crate::common::text::listed;
use crate::common::{Action, Named, PcKey};
use crate::engine::panel::Question;
use crate::frontend::click::Column;
use crate::frontend::game_view::GameView;
use crate::frontend::keymap::{KeyTarget, Keymap};
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::render::scene::Item;

const ROWS: usize = 20;
const COLUMNS: usize = 3;
const SHOWN_AT_ONCE: usize = ROWS * COLUMNS;

const INTRODUCTION: &str = "The window's own keys come first, and then the machine's. Choose one, \
                            and press the key or the gamepad button that it should have.";

pub struct KeysPage {
    /// The window's keys, and then the device's.
    targets: Vec<KeyTarget>,
    chosen: usize,
    /// Whether the next key that is pressed goes to the chosen target.
    is_listening: bool,
}

impl KeysPage {
    pub fn new(game: Option<&GameView>) -> Self {
        let mut targets = KeyTarget::all_commands();
        if let Some(game) = game {
            targets.extend(KeyTarget::all_keys(game.session().launch.device));
        }
        Self {
            targets,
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
            Some(game) => meanings_of_plain_keys(game, keymap),
            None => Vec::new(),
        };
        let first_shown = self.chosen - self.chosen % SHOWN_AT_ONCE;

        let mut columns = vec![Column::new(); COLUMNS];
        for (place, &target) in self.targets[first_shown..]
            .iter()
            .take(SHOWN_AT_ONCE)
            .enumerate()
        {
            let index = first_shown + place;
            let keys = if self.is_listening && index == self.chosen {
                "press a key".to_owned()
            } else {
                listed(keys_of(target, keymap, &meanings))
            };
            columns[place / ROWS].push(choice_row(target.name(), keys, index, self.chosen));
        }
        let mut introduction = self.introduction(first_shown);
        let warnings = warnings_about(self.targets[self.chosen], keymap);
        introduction.extend(warnings.into_iter().map(Item::Notice));
        columns.insert(0, introduction);
        columns
    }

    fn introduction(&self, first_shown: usize) -> Column {
        let mut items = vec![
            Item::Title("Keys".to_owned()),
            Item::Rule,
            Item::Text(INTRODUCTION.to_owned()),
            key_row("Enter", MenuInput::Accept, "Change it"),
            key_row("Tab", MenuInput::Alternative, "Back to the usual"),
        ];
        if self.targets.len() > SHOWN_AT_ONCE {
            let mut next = first_shown + SHOWN_AT_ONCE;
            if next >= self.targets.len() {
                next = 0;
            }
            items.push(key_row("→", MenuInput::Highlight(next), "More keys"));
        }
        items
    }

    pub fn handle(&mut self, input: MenuInput, context: &mut PageContext) -> Result<AfterInput> {
        // The last column may be short. A step to the right into its empty part lands on its last
        // row.
        let last = self.targets.len() - 1;
        let wanted = input.next_choice(
            self.chosen,
            last + ROWS,
            Strides {
                across: ROWS,
                down: 1,
            },
        );
        self.chosen = wanted.min(last);
        self.is_listening = input.accepts();

        let target = self.targets[self.chosen];
        let own_keys = context.settings.keymap().chosen(target);
        match (input, target) {
            // Esc belongs to the devices, so for the window's keys it can mean "never mind".
            (MenuInput::Key(pc), KeyTarget::Window(_)) if pc == Named::Esc.into() => {}
            (MenuInput::Key(pc), _) => context.settings.bind(target, pc, context.storage)?,
            (MenuInput::Alternative, _) if !own_keys.is_empty() => {
                return Ok(AfterInput::Ask(reset_question(target, own_keys)));
            }
            _ => {}
        }
        Ok(AfterInput::StayOpen)
    }

    /// Gives the chosen target its usual keys again.
    pub fn go_ahead(&self, context: &mut PageContext) -> Result<()> {
        let target = self.targets[self.chosen];
        context.settings.unbind(target, context.storage)
    }
}

fn reset_question(target: KeyTarget, own_keys: &[PcKey]) -> Question {
    Question {
        title: "Back to the usual key?".to_owned(),
        text: format!(
            "Your own choice for {} ({}) will be forgotten.",
            target.label(),
            listed(own_keys)
        ),
        safe_answer: "Keep mine",
        risky_answer: "Use the usual key",
    }
}

/// What each PC key without Ctrl or Alt does to the device now.
fn meanings_of_plain_keys(game: &GameView, keymap: &Keymap) -> Vec<(PcKey, Action)> {
    let panel = game.panel(keymap);
    let mut meanings = Vec::new();
    for pc in PcKey::plain_keys() {
        if let Some(action) = keymap.meaning(pc, &panel, game.session().launch.device) {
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
    keys.sort_by_key(|pc| pc.is_gamepad());
    keys
}
