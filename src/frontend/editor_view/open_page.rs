//! The page that lists what can be opened in the editor.

use std::path::PathBuf;

use crate::engine::GameInfo;
use crate::engine::editor::EditorInfo;
use crate::frontend::click::Column;
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::frontend::own_files;
use crate::frontend::storage::Storage;
use crate::render::scene::Item;

/// Older ones are reached through the file chooser. A host's picker cannot reach them.
const OWN_FILES_LISTED: usize = 8;

#[derive(Clone)]
pub enum Openable {
    InPlay(Vec<u8>),
    File(PathBuf),
    Sample {
        name: &'static str,
        text: &'static str,
    },
    AnyFile,
}

pub struct OpenPage {
    info: &'static EditorInfo,
    rows: Vec<Openable>,
    chosen: usize,
}

impl OpenPage {
    pub fn new(
        game: &GameInfo,
        info: &'static EditorInfo,
        in_play: Option<Vec<u8>>,
        storage: &dyn Storage,
    ) -> Self {
        let mut rows = Vec::new();
        if let Some(file) = in_play {
            rows.push(Openable::InPlay(file));
        }
        let own = own_files::list(storage, info).into_iter();
        let listed = match storage.picker() {
            Some(_) => usize::MAX,
            None => OWN_FILES_LISTED,
        };
        rows.extend(own.take(listed).map(Openable::File));
        for &(name, text) in game.samples {
            rows.push(Openable::Sample { name, text });
        }
        rows.push(Openable::AnyFile);
        Self {
            info,
            rows,
            chosen: 0,
        }
    }

    pub fn column(&self) -> Column {
        let noun = self.info.kind.name;
        let mut items = vec![Item::Title(format!("Open a {noun}")), Item::Rule];
        for (index, row) in self.rows.iter().enumerate() {
            let (label, value) = match row {
                Openable::InPlay(_) => (format!("The {noun} that you are playing"), ""),
                Openable::File(path) => (own_files::name_of(path), "Yours"),
                Openable::Sample { name, .. } => (format!("The {name}"), "Built in"),
                Openable::AnyFile => ("Another file…".to_owned(), ""),
            };
            items.push(Item::Choice {
                label,
                value: value.to_owned(),
                is_chosen: index == self.chosen,
                click: MenuInput::Choose(index).into(),
            });
        }
        items.push(Item::Rule);
        items
    }

    /// Returns the row, once one is accepted.
    pub fn handle(&mut self, input: MenuInput) -> Option<Openable> {
        let strides = Strides { across: 0, down: 1 };
        self.chosen = input.next_choice(self.chosen, self.rows.len(), strides);
        input.accepts().then(|| self.rows[self.chosen].clone())
    }
}
