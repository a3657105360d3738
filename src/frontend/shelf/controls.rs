//! The selectors and the buttons of the chosen game, made from its `GameInfo`.

use super::entry::Entry;
use crate::common::text::capitalised;
use crate::engine::{Category, GameOption};
use crate::frontend::choices::{Choices, Material};
use crate::frontend::own_files;

/// A row of values, of which one is chosen.
pub struct Selector {
    pub label: String,
    pub values: Vec<Value>,
    pub chosen: usize,
}

pub struct Value {
    pub label: String,
    /// All the game's choices, once this value is chosen.
    pub choices: Choices,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    /// Goes on with the game in progress, or starts one.
    Play,
    NewGame,
    /// Opens the editor.
    Draw(&'static str),
    /// Opens it with the chosen file.
    Edit,
    Recover,
    Open,
}

/// Only where there is a choice.
pub fn selectors(entry: &Entry) -> Vec<Selector> {
    let mut rows = vec![
        ("Machine".to_owned(), machines(entry)),
        ("TV".to_owned(), tvs(entry)),
    ];
    for option in entry.info.options {
        rows.push((capitalised(option.name), option_values(entry, option)));
    }
    if let Some(kind) = entry.info.media.first() {
        let label = match entry.info.category {
            Category::Game => capitalised(kind.name),
            Category::Computer => "Program".to_owned(),
        };
        rows.push((label, materials(entry)));
    }

    let mut selectors = Vec::new();
    for (label, values) in rows {
        let is_current = |value: &Value| value.choices == entry.choices;
        let chosen = values.iter().position(is_current).unwrap_or(0);
        if values.len() > 1 {
            selectors.push(Selector {
                label,
                values,
                chosen,
            });
        }
    }
    selectors
}

fn value(entry: &Entry, label: String, change: impl FnOnce(&mut Choices)) -> Value {
    let mut choices = entry.choices.clone();
    change(&mut choices);
    Value { label, choices }
}

fn machines(entry: &Entry) -> Vec<Value> {
    let mut values = Vec::new();
    for &device in entry.info.devices {
        let label = device.id.to_uppercase();
        values.push(value(entry, label, |choices| choices.device = device));
    }
    values
}

fn tvs(entry: &Entry) -> Vec<Value> {
    let mut values = Vec::new();
    for &tv in entry.choices.device.tvs() {
        let label = tv.name().to_uppercase();
        values.push(value(entry, label, |choices| choices.tv = tv));
    }
    values
}

fn option_values(entry: &Entry, option: &GameOption) -> Vec<Value> {
    let mut texts = option.values.to_vec();
    // The command line takes more values than the shelf offers.
    if let Some(current) = entry.choices.options.get(option.name)
        && !texts.contains(&current.as_str())
    {
        texts.push(current);
    }
    let mut values = vec![value(entry, option.unset.to_owned(), |choices| {
        choices.options.remove(option.name);
    })];
    for text in texts {
        values.push(value(entry, capitalised(text), |choices| {
            let name = option.name.to_owned();
            choices.options.insert(name, text.to_owned());
        }));
    }
    values
}

fn materials(entry: &Entry) -> Vec<Value> {
    let mut values = Vec::new();
    for material in &entry.materials {
        let label = material_label(entry, material);
        values.push(value(entry, label, |choices| {
            choices.material = material.clone();
        }));
    }
    values
}

fn material_label(entry: &Entry, material: &Material) -> String {
    match (material, entry.info.category, entry.info.samples.first()) {
        (Material::Usual, Category::Game, Some((name, _))) => capitalised(name),
        (Material::Usual, ..) => "Your own".to_owned(),
        (Material::Sample { name, .. }, ..) => capitalised(name),
        (Material::File(path), ..) => own_files::name_of(path),
    }
}

/// The first is the one that Enter presses.
pub fn buttons(entry: &Entry) -> Vec<Button> {
    let mut buttons = if entry.is_unfinished {
        vec![Button::Edit]
    } else {
        vec![Button::Play]
    };
    if entry.progress.is_some() {
        buttons.push(Button::NewGame);
    }
    if let Some(editor) = entry.info.editor {
        buttons.push(Button::Draw(editor.title));
        if !entry.is_unfinished {
            buttons.push(Button::Edit);
        }
    }
    if entry.recoveries > 0 {
        buttons.push(Button::Recover);
    }
    buttons.push(Button::Open);
    buttons
}

impl Button {
    pub fn label(self, entry: &Entry) -> String {
        let is_game = entry.info.category == Category::Game;
        let label = match self {
            Self::Play if entry.progress.is_some() => "Continue",
            Self::Play if is_game => "Play",
            Self::Play if entry.choices.material == Material::Usual => "Switch on",
            Self::Play => "Run",
            Self::NewGame if is_game => "New game",
            Self::NewGame => "Reset",
            Self::Recover => return format!("Recover ({})", entry.recoveries),
            Self::Draw(title) => title,
            Self::Edit => "Edit this one",
            Self::Open => "Open a file",
        };
        label.to_owned()
    }
}

/// What the user may fear to lose by the buttons and will not, or why Play is missing.
pub fn note(entry: &Entry) -> &'static str {
    match entry.info.category {
        _ if entry.is_unfinished => "This one cannot be played until it is finished.",
        Category::Game if entry.progress.is_some() => "New game keeps the old one to recover.",
        Category::Computer if entry.progress.is_some() => "Reset keeps your program.",
        Category::Computer if entry.choices.material != Material::Usual => {
            "Your own program stays as it is."
        }
        _ => "",
    }
}
