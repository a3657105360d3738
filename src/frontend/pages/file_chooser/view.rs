//! What the file chooser shows: its places and keys at the left, and the list at the right.

use super::chooser::{FileChooser, Row};
use super::cursor::SHOWN_ROWS;
use super::listing::printable;
use crate::common::text::{capitalised, counted, listed};
use crate::frontend::click::{Click, Column};
use crate::frontend::menu_input::MenuInput;
use crate::frontend::pages::context::key_row;
use crate::render::scene::{Icon, Item, List, ListRow};

impl FileChooser {
    pub fn columns(&self) -> Vec<Column> {
        vec![self.side_column(), self.list_column()]
    }

    fn side_column(&self) -> Column {
        let is_naming = self.rows.contains(&Row::New);
        let mut items = vec![
            Item::Title(self.request.title.to_owned()),
            Item::Rule,
            Item::Text(printable(&self.request.explanation)),
        ];
        for (button, place) in self.places.iter().enumerate() {
            let is_here = place.folder == self.listing.folder;
            items.push(Item::Choice {
                label: place.label.to_owned(),
                value: if is_here { "●" } else { "" }.to_owned(),
                is_chosen: false,
                click: MenuInput::Button { index: 0, button }.into(),
            });
        }
        items.extend([
            Item::Rule,
            key_row(
                "Enter",
                MenuInput::Accept,
                if is_naming { "Choose" } else { "Open" },
            ),
            key_row("←", MenuInput::Left, "Up a folder"),
            key_row("Tab", MenuInput::Alternative, "Next place"),
        ]);
        if let Some(problem) = &self.problem {
            items.push(Item::Rule);
            items.push(Item::Notice(sentence(problem)));
        }
        items
    }

    fn list_column(&self) -> Column {
        let first = self.cursor.first_shown();
        let shown = self.rows.iter().enumerate().skip(first).take(SHOWN_ROWS);
        let list = List {
            heading: printable(&self.listing.folder.to_string_lossy()),
            rows: shown
                .map(|(index, &row)| self.list_row(index, row))
                .collect(),
            room: SHOWN_ROWS,
            first,
            total: self.rows.len(),
        };
        vec![
            Item::Field {
                text: self.typed.clone(),
                placeholder: match self.new_name() {
                    Some(_) => "Type a name for the new file",
                    None => "Type part of a name, or a path",
                },
            },
            Item::List(list),
            Item::Small(self.summary()),
        ]
    }

    fn list_row(&self, index: usize, row: Row) -> ListRow<Click> {
        let save_as;
        let (icon, label) = match row {
            Row::New => {
                save_as = format!("Save as {}", self.new_name().unwrap_or_default());
                (Icon::File, save_as.as_str())
            }
            Row::NoFile => (Icon::Cross, self.request.no_file.unwrap_or_default()),
            Row::Up => (Icon::Up, "Up a folder"),
            Row::Here => (Icon::Folder, "Go to this folder"),
            Row::Entry(place) => {
                let entry = &self.listing.entries[place];
                let icon = if entry.is_folder {
                    Icon::Folder
                } else {
                    Icon::File
                };
                (icon, entry.name.as_str())
            }
        };
        ListRow {
            icon,
            label: label.to_owned(),
            is_chosen: index == self.cursor.chosen(),
            click: MenuInput::Choose(index).into(),
        }
    }

    fn summary(&self) -> String {
        let mut folders = 0;
        let mut files = 0;
        for row in &self.rows {
            match row {
                Row::Entry(place) if self.listing.entries[*place].is_folder => folders += 1,
                Row::Entry(_) => files += 1,
                Row::NoFile | Row::New | Row::Up | Row::Here => {}
            }
        }
        let (_, filter) = self.split_typed();
        let mut summary = if folders + files == 0 && !filter.is_empty() {
            "No name here matches.".to_owned()
        } else {
            format!(
                "{} and {}.",
                counted(folders, "folder"),
                counted(files, "file")
            )
        };
        if !self.request.extensions.is_empty() {
            let extensions = self.request.extensions.iter();
            let kinds = listed(extensions.map(|extension| format!(".{extension}")));
            summary += &format!(" Showing only {kinds}");
        }
        summary
    }
}

/// An error's text, with a capital and a full stop.
fn sentence(error: &str) -> String {
    let lines: Vec<String> = error.lines().map(printable).collect();
    let text = lines.join("\n");
    format!("{}.", capitalised(text.trim_end_matches('.')))
}
