//! The page of save slots. A save holds no pixels, so each thumbnail is drawn from the saved game.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::context::{AfterInput, PageContext, key_row};
use crate::engine::panel::Question;
use crate::engine::{ReplaceReason, Session};
use crate::frontend::click::Column;
use crate::frontend::game_view::GameView;
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::frontend::runner::SLOTS;
use crate::frontend::save_io::{read_save, save_file};
use crate::frontend::storage::Storage;
use crate::render::scene::{Cap, DeviceView, Item};

const COLUMNS: usize = 3;
/// The slots, and one row of games that other windows have left.
const SHOWN: usize = SLOTS + COLUMNS;

const INTRODUCTION: &str = "The game in progress is saved by itself. A slot keeps a moment that \
                            you want to come back to. Loading keeps your high scores, and can be \
                            undone.";

pub struct SavesPage {
    saves: Vec<ListedSave>,
    chosen: usize,
}

struct ListedSave {
    name: PathBuf,
    contents: Contents,
}

enum Contents {
    Empty,
    Unreadable,
    Game(Box<Session>),
}

impl SavesPage {
    pub fn new(game: &GameView, storage: &dyn Storage) -> Self {
        let names = game.runner.save_names(storage).into_iter().take(SHOWN);
        let saves = names.map(|name| ListedSave::read(name, storage)).collect();
        Self { saves, chosen: 0 }
    }

    pub fn columns(&self) -> Vec<Column> {
        let mut columns = vec![Column::new(); COLUMNS];
        for (index, save) in self.saves.iter().enumerate() {
            columns[index % COLUMNS].extend(save.items(index, index == self.chosen));
        }
        let introduction = vec![
            Item::Title("Saves".to_owned()),
            Item::Rule,
            Item::Text(INTRODUCTION.to_owned()),
            key_row("Enter", MenuInput::Accept, "Load"),
            key_row("Tab", MenuInput::Alternative, "Save here"),
        ];
        columns.insert(0, introduction);
        columns
    }

    pub fn handle(&mut self, input: MenuInput, context: &mut PageContext) -> Result<AfterInput> {
        let Some(game) = context.game.as_deref_mut() else {
            return Ok(AfterInput::Close);
        };
        self.chosen = input.next_choice(
            self.chosen,
            self.saves.len(),
            Strides {
                across: 1,
                down: COLUMNS,
            },
        );
        let Some(save) = self.saves.get_mut(self.chosen) else {
            return Ok(AfterInput::StayOpen);
        };
        if input.accepts() && save.exists() {
            save.load(game, context.storage)?;
            return Ok(AfterInput::Close);
        }
        let wants_to_save = matches!(input, MenuInput::Alternative | MenuInput::Button { .. });
        if wants_to_save && self.chosen < SLOTS {
            // Another window may have filled the slot while the page was open.
            *save = ListedSave::read(save.name.clone(), context.storage);
            if let Contents::Game(saved) = &save.contents {
                return Ok(AfterInput::Ask(replace_question(self.chosen, saved)));
            }
            self.go_ahead(context)?;
        }
        Ok(AfterInput::StayOpen)
    }

    /// Saves in the chosen slot.
    pub fn go_ahead(&mut self, context: &PageContext) -> Result<()> {
        match (self.saves.get_mut(self.chosen), &context.game) {
            (Some(save), Some(game)) => save.write(game.session(), context.storage),
            _ => Ok(()),
        }
    }
}

fn replace_question(slot: usize, saved: &Session) -> Question {
    let summary = saved.game().panel().headline;
    Question {
        title: format!("Replace slot {}?", slot + 1),
        text: format!("The save in it ({summary}) will be lost. This cannot be undone."),
        safe_answer: "Keep the old save",
        risky_answer: "Replace it",
    }
}

impl ListedSave {
    fn read(name: PathBuf, storage: &dyn Storage) -> Self {
        let contents = if !storage.exists(&name) {
            Contents::Empty
        } else if let Ok(session) = read_save(storage, &name) {
            Contents::Game(Box::new(session))
        } else {
            Contents::Unreadable
        };
        Self { name, contents }
    }

    fn exists(&self) -> bool {
        !matches!(self.contents, Contents::Empty)
    }

    /// Reads the file again, since another window may have written it while the page was open.
    fn load(&self, game: &mut GameView, storage: &dyn Storage) -> Result<()> {
        let saved = read_save(storage, &self.name)?;
        ensure!(
            saved.is_same_game(game.session()),
            "{} is a save of another game or machine",
            self.name.display()
        );
        game.runner.replace_undoably(saved, ReplaceReason::Return);
        Ok(())
    }

    /// Never overwrites a file that this release cannot read: it may come from a newer one.
    fn write(&mut self, session: &Session, storage: &dyn Storage) -> Result<()> {
        if storage.exists(&self.name) {
            read_save(storage, &self.name).context("the slot has been left as it is")?;
        }
        storage.write_with_folder(&self.name, &save_file(session))?;
        self.contents = Contents::Game(Box::new(session.clone()));
        Ok(())
    }

    fn items(&self, index: usize, is_chosen: bool) -> Column {
        let is_slot = index < SLOTS;
        let title = if is_slot {
            format!("Slot {}", index + 1)
        } else {
            "Left by another window".to_owned()
        };
        let (view, summary) = match &self.contents {
            Contents::Empty => (None, "Empty".to_owned()),
            Contents::Unreadable => (None, "Cannot be read".to_owned()),
            Contents::Game(session) => (
                Some(Box::new(DeviceView::of(session))),
                session.game().panel().headline,
            ),
        };
        let mut caps = Vec::new();
        if self.exists() {
            caps.push(Cap::new("Load", MenuInput::Choose(index)));
        }
        if is_slot {
            caps.push(Cap::new("Save", MenuInput::Button { index, button: 0 }));
        }
        vec![
            Item::Thumbnail {
                view,
                is_chosen,
                click: MenuInput::Highlight(index).into(),
            },
            Item::Small(format!("{title} · {summary}")),
            Item::Keys {
                caps,
                label: String::new(),
            },
            Item::Rule,
        ]
    }
}
