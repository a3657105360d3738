//! The Saves page. A save holds no pixels, so each thumbnail is drawn from the saved game.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::context::{AfterInput, PageContext, key_row};
use crate::common::DateTime;
use crate::engine::panel::Question;
use crate::engine::{ReplaceReason, Session};
use crate::frontend::click::{Click, Column};
use crate::frontend::game_view::GameView;
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::frontend::runner::SLOTS;
use crate::frontend::save_io::{read_save, save_file};
use crate::frontend::storage::Storage;
use crate::render::scene::{Cap, DeviceView, Item, Slot};

/// The slots stand in two columns.
const SLOTS_IN_A_COLUMN: usize = SLOTS / 2;
/// The slots, and a few games that other windows have left.
const SHOWN: usize = SLOTS + 3;

const INTRODUCTION: [&str; 2] = [
    "Your game is saved automatically. Use a slot to keep a moment that you want to come back to.",
    "Loading a slot keeps any high scores, and Undo takes it back.",
];

pub struct SavesPage {
    saves: Vec<ListedSave>,
    chosen: usize,
    /// Whether this play has left the game in progress alone. That game then follows the slots.
    is_isolated: bool,
}

struct ListedSave {
    name: PathBuf,
    contents: Contents,
    written_at: Option<DateTime>,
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
        Self {
            saves,
            chosen: 0,
            is_isolated: !game.runner.is_game_in_progress(),
        }
    }

    pub fn columns(&self) -> Vec<Column> {
        let mut left = Column::new();
        for (index, save) in self.saves.iter().enumerate() {
            left.push(save.item(index, self.title(index), index == self.chosen));
        }
        let right = left.split_off(SLOTS_IN_A_COLUMN.min(left.len()));
        vec![self.introduction(), left, right]
    }

    fn title(&self, index: usize) -> String {
        match index {
            ..SLOTS => format!("Slot {}", index + 1),
            SLOTS if self.is_isolated => "Your game in progress".to_owned(),
            _ => "From another window".to_owned(),
        }
    }

    /// Its keys say what they would do to the chosen save.
    fn introduction(&self) -> Column {
        let mut items = vec![Item::Title("Saves".to_owned()), Item::Rule];
        items.extend(INTRODUCTION.map(|text| Item::Text(text.to_owned())));
        let Some(save) = self.saves.get(self.chosen) else {
            return items;
        };
        let slot = self.chosen + 1;
        let enter = |label: &str| key_row("Enter", MenuInput::Accept, label);
        if self.chosen >= SLOTS {
            items.push(enter("Load this game"));
        } else if save.exists() {
            items.push(enter(&format!("Load slot {slot}")));
            items.push(key_row(
                "Tab",
                MenuInput::Alternative,
                &format!("Replace slot {slot}"),
            ));
        } else {
            items.push(enter(&format!("Save in slot {slot}")));
        }
        items
    }

    pub fn handle(&mut self, input: MenuInput, context: &mut PageContext) -> Result<AfterInput> {
        let Some(game) = context.game.as_deref_mut() else {
            return Ok(AfterInput::Close);
        };
        self.chosen = input.next_choice(
            self.chosen,
            self.saves.len(),
            Strides {
                across: SLOTS_IN_A_COLUMN,
                down: 1,
            },
        );
        let Some(save) = self.saves.get_mut(self.chosen) else {
            return Ok(AfterInput::StayOpen);
        };
        if input.accepts() && save.exists() {
            save.load(game, context.storage)?;
            return Ok(AfterInput::Close);
        }
        let wants_to_save =
            input.accepts() || matches!(input, MenuInput::Alternative | MenuInput::Button { .. });
        if wants_to_save && self.chosen < SLOTS {
            // Another window may have filled the slot while the page was open.
            *save = ListedSave::read(save.name.clone(), context.storage);
            if let Contents::Game(saved) = &save.contents {
                return Ok(AfterInput::Ask(replace_question(
                    self.chosen,
                    saved,
                    save.written_at,
                )));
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

fn replace_question(slot: usize, saved: &Session, written_at: Option<DateTime>) -> Question {
    let mut summary = saved.game().panel().headline;
    if let Some(date) = written_at {
        summary = format!("{summary}, saved {date}");
    }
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
        let written_at = storage.written_at(&name);
        Self {
            name,
            contents,
            written_at,
        }
    }

    fn exists(&self) -> bool {
        !matches!(self.contents, Contents::Empty)
    }

    /// Reads the file again, since another window may have written it while the page was open.
    fn load(&self, game: &mut GameView, storage: &dyn Storage) -> Result<()> {
        let saved = read_save(storage, &self.name)?;
        ensure!(
            saved.is_same_game(game.session()),
            "{} was saved from another game or machine",
            self.name.display()
        );
        game.runner.replace_undoably(saved, ReplaceReason::Return);
        Ok(())
    }

    /// Never overwrites a file that this release cannot read: it may come from a newer one.
    fn write(&mut self, session: &Session, storage: &dyn Storage) -> Result<()> {
        if storage.exists(&self.name) {
            read_save(storage, &self.name).context("the slot was not changed")?;
        }
        storage.write_with_folder(&self.name, &save_file(session))?;
        self.contents = Contents::Game(Box::new(session.clone()));
        self.written_at = storage.written_at(&self.name);
        Ok(())
    }

    fn item(&self, index: usize, title: String, is_chosen: bool) -> Item<Click> {
        let (view, summary) = match &self.contents {
            Contents::Empty => (None, "Empty".to_owned()),
            Contents::Unreadable => (None, "Cannot be read".to_owned()),
            Contents::Game(session) => (
                Some(DeviceView::of(session)),
                session.game().panel().headline,
            ),
        };
        let mut buttons = Vec::new();
        if self.exists() {
            buttons.push(Cap::new("Load", MenuInput::Choose(index)));
        }
        if index < SLOTS {
            let legend = if self.exists() { "Replace" } else { "Save" };
            buttons.push(Cap::new(legend, MenuInput::Button { index, button: 0 }));
        }
        Item::Slot(Box::new(Slot {
            view,
            title,
            summary,
            date: self.written_at,
            buttons,
            is_chosen,
            click: MenuInput::Highlight(index).into(),
        }))
    }
}
