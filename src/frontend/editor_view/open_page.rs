//! The page that lists what can be opened in the editor.

use std::path::PathBuf;

use crate::engine::GameInfo;
use crate::engine::editor::EditorInfo;
use crate::frontend::click::Column;
use crate::frontend::menu_input::MenuInput;
use crate::frontend::own_files;
use crate::frontend::pages::MenuPage;
use crate::frontend::storage::Storage;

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
    rows: Vec<Openable>,
    menu: MenuPage,
}

impl OpenPage {
    pub fn new(
        game: &GameInfo,
        info: &EditorInfo,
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
        let noun = info.kind.name;
        let answers = rows.iter().map(|row| describe(row, noun)).collect();
        let menu = MenuPage::new(&format!("Open a {noun}"), Vec::new(), answers);
        Self { rows, menu }
    }

    pub fn column(&self) -> Column {
        self.menu.column()
    }

    /// Returns the row, once one is accepted.
    pub fn handle(&mut self, input: MenuInput) -> Option<Openable> {
        let place = self.menu.handle(input)?;
        Some(self.rows[place].clone())
    }
}

fn describe(row: &Openable, noun: &str) -> (String, String) {
    let (label, value) = match row {
        Openable::InPlay(_) => (format!("The {noun} that you are playing"), ""),
        Openable::File(path) => (own_files::name_of(path), "Yours"),
        Openable::Sample { name, .. } => (format!("The {name}"), "Built in"),
        Openable::AnyFile => ("Another file…".to_owned(), ""),
    };
    (label, value.to_owned())
}
