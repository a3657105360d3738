//! Keeps a drawing that is in no other file, so that leaving or quitting never loses it.
//!
//! A draft is an ordinary file of the editor's kind, and its name for the user is in a second file
//! beside it. Each window has a draft of its own, which it holds with a lock.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::work::{OpenedDrawing, Origin, Work};
use crate::common::FileKind;
use crate::common::file_kind::KIB;
use crate::common::text::Warnings;
use crate::engine::editor::EditorInfo;
use crate::frontend::storage::{Folder, Lock, Storage};

const FOLDER: &str = "drafts";
const MOST_DRAFTS: usize = 100;
const NAME_EXTENSION: &str = "name";
const NAME_FILE: FileKind = FileKind::new("name", KIB);

pub struct Draft {
    info: &'static EditorInfo,
    /// Taken when it is first needed.
    file: Option<(PathBuf, Lock)>,
    /// What the two files hold, if they are there.
    bytes: Option<Vec<u8>>,
    name: Option<String>,
}

impl Draft {
    /// Opens the newest draft that no other window has, if there is one. A draft that cannot be
    /// read is left as it is.
    pub fn reopen(
        info: &'static EditorInfo,
        storage: &dyn Storage,
    ) -> (Self, Option<OpenedDrawing>) {
        let mut draft = Self {
            info,
            file: None,
            bytes: None,
            name: None,
        };
        let Ok(folder) = folder(storage) else {
            return (draft, None);
        };
        let ours: Vec<PathBuf> = paths(info, &folder).collect();
        for path in storage.list(&folder) {
            if ours.contains(&path)
                && let Some(lock) = storage.lock(&path)
                && let Some(opened) = read(info, &path, storage)
            {
                draft.file = Some((path, lock));
                draft.bytes = Some(opened.editor.bytes());
                draft.name = Some(opened.origin.name.clone());
                return (draft, Some(opened));
            }
        }
        (draft, None)
    }

    /// Brings the draft up to date, or removes it if the work needs none.
    pub fn keep(&mut self, work: &Work, storage: &dyn Storage) -> Result<()> {
        if work.is_in_a_file() || work.bytes() == self.info.blank().bytes() {
            self.remove(storage);
            return Ok(());
        }
        let path = self.path(storage)?;
        if self.bytes.as_deref() != Some(work.bytes()) {
            storage.write_with_folder(&path, work.bytes())?;
            self.bytes = Some(work.bytes().to_vec());
        }
        let name = &work.origin.name;
        if self.name.as_ref() != Some(name) {
            storage.write(&path.with_extension(NAME_EXTENSION), name.as_bytes())?;
            self.name = Some(name.clone());
        }
        Ok(())
    }

    fn remove(&mut self, storage: &dyn Storage) {
        self.bytes = None;
        self.name = None;
        if let Some((path, _lock)) = self.file.take() {
            for file in [path.with_extension(NAME_EXTENSION), path] {
                // A draft that stays behind loses nothing, so a failure is not worth a message.
                storage.remove(&file).ok();
            }
        }
    }

    fn path(&mut self, storage: &dyn Storage) -> Result<PathBuf> {
        if let Some((path, _)) = &self.file {
            return Ok(path.clone());
        }
        let folder = folder(storage)?;
        // If this fails so does the write, whose error names the file.
        storage.create_folder(&folder).ok();
        let (path, lock) = paths(self.info, &folder)
            .filter(|path| !storage.exists(path))
            .find_map(|path| storage.lock(&path).map(|lock| (path, lock)))
            .with_context(|| format!("{} is full of drafts; delete some", folder.display()))?;
        self.file = Some((path.clone(), lock));
        Ok(path)
    }
}

fn folder(storage: &dyn Storage) -> Result<PathBuf> {
    Ok(storage.folder(Folder::Data)?.join(FOLDER))
}

fn paths(info: &EditorInfo, folder: &Path) -> impl Iterator<Item = PathBuf> {
    let name = |number| format!("{}-{number}.{}", info.kind.name, info.extension);
    (1..=MOST_DRAFTS).map(move |number| folder.join(name(number)))
}

fn read(info: &EditorInfo, path: &Path, storage: &dyn Storage) -> Option<OpenedDrawing> {
    let bytes = storage.read(info.kind, path).ok()?;
    let editor = (info.open)(&bytes, &mut Warnings::default()).ok()?;
    let name = storage.read_text(NAME_FILE, &path.with_extension(NAME_EXTENSION));
    let origin = Origin {
        name: name.unwrap_or_default(),
        ..Origin::default()
    };
    Some(OpenedDrawing { editor, origin })
}
