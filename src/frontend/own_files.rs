//! The files that the user has saved from a game's editor.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::storage::{Folder, Storage, has_extension};
use crate::engine::editor::EditorInfo;

pub fn folder(storage: &dyn Storage, editor: &EditorInfo) -> Result<PathBuf> {
    Ok(storage.folder(Folder::Data)?.join(editor.folder))
}

/// The most recently written first.
pub fn list(storage: &dyn Storage, editor: &EditorInfo) -> Vec<PathBuf> {
    let Ok(folder) = folder(storage, editor) else {
        return Vec::new();
    };
    let mut files = storage.list(&folder);
    files.retain(|file| has_extension(file, &[editor.extension]));
    files
}

/// The name that the user gave a file.
pub fn name_of(file: &Path) -> String {
    let name = file.file_stem().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
