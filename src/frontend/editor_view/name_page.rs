//! The page on which a drawing is given the name to be saved under.

use super::files;
use crate::engine::editor::EditorInfo;
use crate::frontend::click::Column;
use crate::frontend::menu_input::MenuInput;
use crate::frontend::pages::ChooserInput;
use crate::frontend::storage::Storage;
use crate::render::scene::{Cap, Item};

/// In characters. Even at four bytes each, the name of the file fits on every system.
const LONGEST_NAME: usize = 40;
/// Some system allows none of these in the name of a file.
const FORBIDDEN: &str = "/\\:*?\"<>|";
/// Windows keeps these for devices, also with a digit after them.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub struct NamePage {
    info: &'static EditorInfo,
    typed: String,
    /// Whether the name is still the one that was offered, which typing replaces.
    is_offered: bool,
    problem: Option<String>,
}

impl NamePage {
    /// A drawing with no name is offered one that is free, so that a mouse is enough to save it.
    pub fn new(info: &'static EditorInfo, name: &str, storage: &dyn Storage) -> Self {
        let typed = match name {
            "" => free_name(info, storage),
            _ => name.to_owned(),
        };
        Self {
            info,
            typed,
            is_offered: true,
            problem: None,
        }
    }

    pub fn column(&self) -> Column {
        let mut items = vec![
            Item::Title(format!("Save your {}", self.info.kind.name)),
            Item::Rule,
            Item::Text("Keep this name, or type another.".to_owned()),
            Item::Field {
                text: self.typed.clone(),
                placeholder: "Type a name",
            },
        ];
        if let Some(problem) = &self.problem {
            items.push(Item::Notice(problem.clone()));
        }
        items.push(Item::key(Cap::new("Enter", MenuInput::Accept), "Save"));
        items
    }

    /// Returns the name, once a good one is accepted.
    pub fn handle(&mut self, input: ChooserInput) -> Option<String> {
        self.problem = None;
        match input {
            ChooserInput::Type(character) => self.type_character(character),
            ChooserInput::Backspace { .. } => {
                self.is_offered = false;
                self.typed.pop();
            }
            ChooserInput::Menu(MenuInput::Accept) => {
                let ending = format!(".{}", self.info.extension);
                let typed = self.typed.trim();
                let name = typed.strip_suffix(&ending).unwrap_or(typed);
                self.problem = problem_with(name);
                return self.problem.is_none().then(|| name.to_owned());
            }
            _ => {}
        }
        None
    }

    fn type_character(&mut self, character: char) {
        if self.is_offered {
            self.is_offered = false;
            self.typed.clear();
        }
        if self.typed.chars().count() < LONGEST_NAME {
            self.typed.push(character);
        } else {
            self.problem = Some(format!(
                "A name can have {LONGEST_NAME} characters at most."
            ));
        }
    }
}

fn free_name(info: &EditorInfo, storage: &dyn Storage) -> String {
    let is_taken =
        |name: &str| files::path_of(info, name, storage).is_ok_and(|path| storage.exists(&path));
    let mut name = format!("My {}", info.kind.name);
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("My {} {number}", info.kind.name);
    }
    name
}

fn problem_with(name: &str) -> Option<String> {
    if name.is_empty() {
        return Some("Type a name first.".to_owned());
    }
    let is_forbidden = |character: &char| FORBIDDEN.contains(*character) || character.is_control();
    if let Some(character) = name.chars().find(is_forbidden) {
        return Some(format!("A name cannot have {character} in it."));
    }
    if name.starts_with('.') {
        return Some("A name cannot start with a dot.".to_owned());
    }
    let before_dot = name.split('.').next().unwrap_or(name).to_lowercase();
    let word = before_dot.trim_end_matches(|character: char| character.is_ascii_digit());
    if DEVICE_NAMES.contains(&word) {
        return Some("Some computers keep that name for themselves. Type another.".to_owned());
    }
    None
}
