//! Keeps a copy of a file that a play in the window will write over without having read it.
//!
//! `play` writes its outputs as it goes. So `--export` in place of `--load`, or `--save` in place of
//! `--resume`, would replace the user's file before the mistake was noticed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::frontend::{Folder, Storage};
use crate::hosts::{Disk, terminal};

/// Beside the folders of saves.
const FOLDER_NAME: &str = "replaced";
/// Older copies are deleted.
const COPIES_KEPT: usize = 50;

/// Says where the copy is. If none can be made, it says so, and the play goes on.
pub fn keep(name: &Path) {
    let outcome = match copy(name) {
        Ok(copy) => format!("A copy is kept as {}", copy.display()),
        Err(error) => format!("No copy could be kept: {error:#}"),
    };
    terminal::warn(format_args!(
        "{} is there already, and this play may replace it. {outcome}",
        name.display()
    ));
}

fn copy(name: &Path) -> Result<PathBuf> {
    let folder = Disk.folder(Folder::Saves)?.join(FOLDER_NAME);
    fs::create_dir_all(&folder)?;

    // A few random letters in front of the name tell the copies of one file apart.
    let file_name = name.file_name().unwrap_or_default().to_string_lossy();
    let mut copy = tempfile::Builder::new()
        .prefix("")
        .suffix(&format!("-{file_name}"))
        .tempfile_in(&folder)?;
    io::copy(&mut File::open(name)?, &mut copy)?;
    copy.as_file().sync_all()?;
    let (_, path) = copy.keep()?;

    for old in Disk.list(&folder).iter().skip(COPIES_KEPT) {
        fs::remove_file(old).ok();
    }
    Ok(path)
}
