//! What is in one folder, in the order in which people expect it.

use std::path::{Component, Path, PathBuf};

use anyhow::Result;

use crate::common::OrderByKey;
use crate::frontend::storage::{FolderEntry, Storage, has_extension};

/// Numbers in names are padded to this many digits, so that `shot2` sorts before `shot10`.
const NUMBER_WIDTH: usize = 20;

#[derive(Default)]
pub struct Listing {
    pub folder: PathBuf,
    /// The folders, and then the files.
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub path: PathBuf,
    /// As it is shown. The real name need not be text.
    pub name: String,
    pub is_folder: bool,
}

impl Listing {
    pub fn read(storage: &dyn Storage, folder: PathBuf) -> Result<Self> {
        let mut entries = Vec::new();
        for FolderEntry { name, is_folder } in storage.browse(&folder)? {
            entries.push(Entry {
                name: printable(&name.to_string_lossy()),
                path: folder.join(name),
                is_folder,
            });
        }
        entries.order_by_key(|entry| (!entry.is_folder, sort_key(&entry.name), entry.path.clone()));
        Ok(Self { folder, entries })
    }

    /// The places of the entries whose names contain `filter`, the best matches first. A file with
    /// another extension is found only by its whole name, and a hidden one only by its start.
    pub fn matching(&self, filter: &str, extensions: &[&str]) -> Vec<usize> {
        let lower_filter = filter.to_lowercase();
        let mut matches = Vec::new();
        for (place, entry) in self.entries.iter().enumerate() {
            let name = entry.name.to_lowercase();
            let is_whole_name = name == lower_filter;
            let is_start = name.starts_with(&lower_filter);
            let is_hidden = name.starts_with('.') && (filter.is_empty() || !is_start);
            let is_wanted = entry.is_folder || is_whole_name || entry.has_one_of(extensions);
            if is_wanted && !is_hidden && name.contains(&lower_filter) {
                matches.push((entry.name != filter, !is_whole_name, !is_start, place));
            }
        }
        matches.sort_unstable();
        matches.into_iter().map(|(.., place)| place).collect()
    }
}

impl Entry {
    /// An empty list allows any file.
    fn has_one_of(&self, extensions: &[&str]) -> bool {
        extensions.is_empty() || has_extension(&self.path, extensions)
    }
}

/// Text that has no line breaks or other control characters.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}

/// Where a typed path leads from a folder. `..` goes back the way that it came, as in a shell.
pub fn follow(folder: &Path, typed: &Path) -> PathBuf {
    let mut path = PathBuf::new();
    for component in folder.join(typed).components() {
        if component == Component::ParentDir {
            path.pop();
        } else {
            path.push(component);
        }
    }
    path
}

fn sort_key(name: &str) -> String {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let mut key = String::new();
    for run in characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key += &"0".repeat(NUMBER_WIDTH.saturating_sub(run.len()));
        }
        key.extend(run);
    }
    key
}
