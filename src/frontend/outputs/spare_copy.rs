//! Keeps a copy of a file that a play in the window will write over without having read it.
//!
//! `play` writes its outputs as it goes. So `--export` in place of `--load`, or `--save` in place of
//! `--resume`, would replace the user's file before the mistake was noticed.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::common::FileKind;
use crate::engine::script::SCRIPT;
use crate::frontend::storage::{Folder, Storage};

/// A recording is the largest file that a play writes.
pub const ANY_FILE: FileKind = FileKind::new("file", SCRIPT.limit);

/// Beside the folders of saves.
const FOLDER_NAME: &str = "replaced";
/// Older copies are deleted.
const COPIES_KEPT: usize = 50;

/// Returns a message that says where the copy is, or why there is none. `reason` follows the file's
/// name in it.
pub fn keep(storage: &dyn Storage, name: &Path, reason: &str) -> String {
    let outcome = match copy(storage, name) {
        Ok(copy) => format!("A copy is kept as {}", copy.display()),
        Err(error) => format!("No copy could be kept: {error:#}"),
    };
    format!(
        "{} {reason}, and may be replaced as you play. {outcome}",
        name.display()
    )
}

/// Returns where the copy is.
pub fn copy(storage: &dyn Storage, name: &Path) -> Result<PathBuf> {
    let bytes = storage.read(ANY_FILE, name)?;
    let folder = storage.folder(Folder::Saves)?.join(FOLDER_NAME);

    // The checksum tells the versions of one file apart, and gives each only one copy.
    let file_name = name.file_name().unwrap_or_default().display();
    let copy = folder.join(format!("{:08x}-{file_name}", crc32fast::hash(&bytes)));
    storage.write_with_folder(&copy, &bytes)?;

    for old in storage.list(&folder).iter().skip(COPIES_KEPT) {
        storage.remove(old).ok();
    }
    Ok(copy)
}
