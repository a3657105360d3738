//! Where the file chooser stands, and what each input does to it.

use std::path::{self, Path, PathBuf};

use anyhow::Result;

use super::cursor::{ListCursor, SHOWN_ROWS};
use super::input::ChooserInput;
use super::listing::{self, Entry, Listing};
use crate::frontend::menu_input::MenuInput;
use crate::frontend::storage::{Folder, Storage};

/// The shortcuts, in the order in which Tab visits them.
const PLACES: [(Folder, &str); 3] = [
    (Folder::Home, "Home"),
    (Folder::Working, "Working folder"),
    (Folder::Captures, "Captures"),
];

/// What a file is wanted for.
pub struct FileRequest {
    pub title: &'static str,
    pub explanation: String,
    /// Without their dots. An empty list shows every file.
    pub extensions: &'static [&'static str],
    /// The label of a first row, if choosing no file is an answer too.
    pub no_file: Option<&'static str>,
}

/// The name to suggest for a file that is to be written: the stem, a number and the extension.
pub struct NewFile {
    pub stem: &'static str,
    pub extension: &'static str,
}

pub enum FileAnswer {
    File(PathBuf),
    NoFile,
    Cancelled,
}

pub struct FileChooser {
    pub(super) request: FileRequest,
    /// Set if it names a file that is to be written.
    new_file: Option<NewFile>,
    /// Those that this host has.
    pub(super) places: Vec<Place>,
    /// Which of them Tab goes to next.
    next_place: usize,
    /// The folder from which a typed path starts.
    base: PathBuf,
    /// A path, whose last part filters the list.
    pub(super) typed: String,
    /// Of `base`, or of the folder that has been typed.
    pub(super) listing: Listing,
    pub(super) rows: Vec<Row>,
    pub(super) cursor: ListCursor,
    /// What went wrong last. It stays until something else is tried.
    pub(super) problem: Option<String>,
}

pub(super) struct Place {
    pub label: &'static str,
    pub folder: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    NoFile,
    /// The file that is to be written.
    New,
    Up,
    /// The folder that has been typed.
    Here,
    /// By its place in the listing.
    Entry(usize),
}

impl FileChooser {
    /// Starts in the first of these that can be read: `last_folder`, the working folder, and home.
    pub fn new(request: FileRequest, last_folder: Option<PathBuf>, storage: &dyn Storage) -> Self {
        let working = storage.folder(Folder::Working).unwrap_or_default();
        let mut places: Vec<Place> = Vec::new();
        for (kind, label) in PLACES {
            if let Ok(folder) = storage.folder(kind) {
                let folder = listing::follow(&working, &folder);
                if !places.iter().any(|place| place.folder == folder) {
                    places.push(Place { label, folder });
                }
            }
        }
        let mut chooser = Self {
            request,
            new_file: None,
            places,
            next_place: 0,
            base: PathBuf::new(),
            typed: String::new(),
            listing: Listing::default(),
            rows: Vec::new(),
            cursor: ListCursor::default(),
            problem: None,
        };
        chooser.filter();
        let usual = [Folder::Working, Folder::Home].map(|kind| storage.folder(kind).ok());
        for folder in last_folder.into_iter().chain(usual.into_iter().flatten()) {
            chooser.enter(folder, storage);
            if chooser.problem.is_none() {
                break;
            }
        }
        chooser
    }

    /// Makes it ask for the name of a file to write, in any folder.
    pub fn name_new_file(&mut self, new_file: NewFile) {
        self.new_file = Some(new_file);
        self.filter();
    }

    /// What has been typed, with the extension, or else a name that no file here has.
    pub(super) fn new_name(&self) -> Option<String> {
        let NewFile { stem, extension } = self.new_file.as_ref()?;
        let ending = format!(".{extension}");
        let (_, typed) = self.split_typed();
        if typed.to_lowercase().ends_with(&ending) {
            return Some(typed.to_owned());
        }
        if !typed.is_empty() {
            return Some(format!("{typed}{ending}"));
        }
        let entries = &self.listing.entries;
        let mut names = (1..=entries.len() + 1).map(|number| format!("{stem}-{number}{ending}"));
        names.find(|name| entries.iter().all(|entry| entry.name != *name))
    }

    /// The folder that is on show.
    pub fn folder(&self) -> &Path {
        &self.listing.folder
    }

    /// Says why the file that was chosen is no good, so that another can be.
    pub fn refuse(&mut self, error: &anyhow::Error) {
        self.problem = Some(format!("{error:#}"));
    }

    /// Returns the answer, once one is given.
    pub fn handle(&mut self, input: ChooserInput, storage: &dyn Storage) -> Option<FileAnswer> {
        match input {
            ChooserInput::Menu(input) => return self.handle_menu(input, storage),
            ChooserInput::Type(character) => {
                self.typed.push(character);
                self.follow_typing(storage);
            }
            ChooserInput::Backspace { is_repeat } => {
                if self.typed.pop().is_some() {
                    self.follow_typing(storage);
                } else if !is_repeat {
                    self.go_up(storage);
                }
            }
            ChooserInput::PageUp => self.cursor.go_up(SHOWN_ROWS),
            ChooserInput::PageDown => self.cursor.go_down(SHOWN_ROWS),
            ChooserInput::First => self.cursor.go_to(0),
            ChooserInput::Last => self.cursor.go_to(self.rows.len()),
            ChooserInput::Wheel(notches) => self.cursor.turn_wheel(notches),
            ChooserInput::ScrollTo(row) => self.cursor.scroll_to(row),
        }
        None
    }

    fn handle_menu(&mut self, input: MenuInput, storage: &dyn Storage) -> Option<FileAnswer> {
        match input {
            MenuInput::Up => self.cursor.go_up(1),
            MenuInput::Down => self.cursor.go_down(1),
            MenuInput::Highlight(row) => self.cursor.go_to(row),
            MenuInput::Left => self.go_up(storage),
            MenuInput::Right if self.chosen_entry().is_some_and(|entry| entry.is_folder) => {
                return self.accept(storage);
            }
            MenuInput::Accept => return self.accept(storage),
            MenuInput::Choose(row) => {
                self.cursor.go_to(row);
                return self.accept(storage);
            }
            MenuInput::Alternative => self.go_to_place(self.next_place, storage),
            MenuInput::Button { button, .. } => self.go_to_place(button, storage),
            MenuInput::Back if self.typed.is_empty() => return Some(FileAnswer::Cancelled),
            MenuInput::Back => {
                self.typed.clear();
                self.follow_typing(storage);
            }
            MenuInput::Right | MenuInput::Blank | MenuInput::Key(_) => {}
        }
        None
    }

    fn chosen_entry(&self) -> Option<&Entry> {
        match self.rows.get(self.cursor.chosen())? {
            Row::Entry(place) => self.listing.entries.get(*place),
            Row::NoFile | Row::New | Row::Up | Row::Here => None,
        }
    }

    fn accept(&mut self, storage: &dyn Storage) -> Option<FileAnswer> {
        match *self.rows.get(self.cursor.chosen())? {
            Row::NoFile => return Some(FileAnswer::NoFile),
            Row::New => return Some(FileAnswer::File(self.folder().join(self.new_name()?))),
            Row::Up => self.go_up(storage),
            Row::Here => self.enter(self.listing.folder.clone(), storage),
            Row::Entry(place) => {
                let entry = &self.listing.entries[place];
                if !entry.is_folder {
                    return Some(FileAnswer::File(entry.path.clone()));
                }
                self.enter(entry.path.clone(), storage);
            }
        }
        None
    }

    /// Goes to a folder, or stays and says why it cannot be read.
    fn enter(&mut self, folder: PathBuf, storage: &dyn Storage) {
        match Listing::read(storage, folder) {
            Ok(listing) => {
                self.base.clone_from(&listing.folder);
                self.listing = listing;
                self.typed.clear();
                self.problem = None;
                self.filter();
            }
            Err(error) => self.refuse(&error),
        }
    }

    /// The folder that was left is chosen, so that it is easy to go back or on to the next.
    fn go_up(&mut self, storage: &dyn Storage) {
        let left = self.listing.folder.clone();
        let Some(parent) = left.parent() else {
            return;
        };
        self.enter(parent.to_owned(), storage);
        let entries = &self.listing.entries;
        let is_left = |row: &Row| matches!(row, Row::Entry(place) if entries[*place].path == left);
        if let Some(row) = self.rows.iter().position(is_left) {
            self.cursor = ListCursor::new(self.rows.len(), row);
        }
    }

    fn go_to_place(&mut self, index: usize, storage: &dyn Storage) {
        if let Some(place) = self.places.get(index) {
            self.next_place = (index + 1) % self.places.len();
            self.enter(place.folder.clone(), storage);
        }
    }

    /// The typed text up to its last separator, and the filter after that.
    pub(super) fn split_typed(&self) -> (&str, &str) {
        let separator = self.typed.rfind(path::is_separator);
        self.typed.split_at(separator.map_or(0, |at| at + 1))
    }

    fn typed_folder(&self, storage: &dyn Storage) -> PathBuf {
        let typed = Path::new(self.split_typed().0);
        let below_home = || -> Result<PathBuf> {
            let rest = typed.strip_prefix("~")?;
            Ok(listing::follow(&storage.folder(Folder::Home)?, rest))
        };
        below_home().unwrap_or_else(|_| listing::follow(&self.base, typed))
    }

    /// Shows the folder that has been typed so far. One that cannot be read is shown empty, since
    /// the rest of the path may still lead to one that can.
    fn follow_typing(&mut self, storage: &dyn Storage) {
        let folder = self.typed_folder(storage);
        if folder != self.listing.folder {
            self.problem = None;
            self.listing = Listing::read(storage, folder.clone()).unwrap_or_else(|error| {
                self.refuse(&error);
                let entries = Vec::new();
                Listing { folder, entries }
            });
        } else if !self.listing.entries.is_empty() {
            self.problem = None;
        }
        self.filter();
    }

    /// Makes the rows anew, and chooses the first entry.
    fn filter(&mut self) {
        let (_, filter) = self.split_typed();
        let mut rows = Vec::new();
        if self.typed.is_empty() && self.request.no_file.is_some() {
            rows.push(Row::NoFile);
        }
        let can_go_up = self.listing.folder.parent().is_some();
        if can_go_up && (self.typed.is_empty() || filter == "..") {
            rows.push(Row::Up);
        }
        let first_entry = rows.len();
        if self.new_file.is_some() && filter != ".." {
            rows.push(Row::New);
        }
        if filter.is_empty() && !self.typed.is_empty() {
            rows.push(Row::Here);
        }
        let matches = self.listing.matching(filter, self.request.extensions);
        rows.extend(matches.into_iter().map(Row::Entry));
        self.cursor = ListCursor::new(rows.len(), first_entry);
        self.rows = rows;
    }
}
