//! The folder of a game's slots and of its game in progress, which `play` picks up where it was
//! left. Each machine, television standard, variant and set of options has a folder of its own.

use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::autosave::{self, Autosave};
use crate::common::DisplayKind;
use crate::engine::{Document, Session};
use crate::frontend::new_game;
use crate::frontend::save_io::read_save;
use crate::frontend::storage::{Folder, Storage};

pub const SLOTS: usize = 6;
/// How many games in progress a folder can hold.
const AUTOSAVES: usize = 100;

pub struct GameFolder {
    path: PathBuf,
    /// Other folders with saves of the same variant.
    aliases: Vec<PathBuf>,
}

/// What was found in a game's folder.
#[derive(Default)]
pub struct Found {
    /// The game to go on with.
    pub session: Option<Session>,
    /// The file that it came from, if this window may write there.
    pub autosave: Option<Autosave>,
    /// About files that could not be read, and are kept.
    pub warnings: Vec<String>,
}

impl GameFolder {
    /// Earlier releases named a variant's folder after the bytes of its file, so that one castle
    /// can have several. They are known by the saves in them, and the one that was used last is
    /// used again.
    pub fn of(storage: &dyn Storage, session: &Session) -> Result<Self> {
        let saves = storage.folder(Folder::Saves)?;
        let machine = machine_name(session);
        let usual = match variant_hash(session).or_else(|| options_hash(session)) {
            Some(hash) => saves.join(format!("{machine}-{hash:08x}")),
            None => saves.join(&machine),
        };

        let mut aliases = Vec::new();
        if let Some(variant) = session.game().variant() {
            let prefix = format!("{machine}-");
            aliases = storage.list(&saves);
            aliases.retain(|folder| {
                let name = folder.file_name().unwrap_or_default().to_string_lossy();
                *folder == usual
                    || (name.starts_with(&prefix) && holds_variant(storage, folder, &variant))
            });
        }
        let in_use = aliases
            .iter()
            .find(|folder| !autosaves_in(storage, folder).is_empty());
        let path = in_use.or(aliases.first()).cloned().unwrap_or(usual);
        aliases.retain(|folder| *folder != path);
        Ok(Self { path, aliases })
    }

    /// Takes the newest game that no other window has, or else a copy of the newest. The
    /// `preferred` one counts as the newest.
    pub fn find_game(&self, storage: &dyn Storage, preferred: Option<&Path>) -> Found {
        let mut names = autosaves_in(storage, &self.path);
        if let Some(place) = names.iter().position(|name| Some(&**name) == preferred) {
            let name = names.remove(place);
            names.insert(0, name);
        }
        let mut found = Found::default();
        for name in names {
            let autosave = Autosave::lock(storage, &name);
            let loaded = match autosave::load(storage, &name) {
                Ok(loaded) => loaded,
                Err(error) => {
                    let warning = format!("{error:#}; the file has been left as it is");
                    found.warnings.push(warning);
                    continue;
                }
            };
            if autosave.is_none() {
                found.session.get_or_insert(loaded.session);
                continue;
            }
            found.session = Some(loaded.session);
            match loaded.warning {
                Some(warning) => found.warnings.push(warning),
                None => found.autosave = autosave,
            }
            break;
        }
        found
    }

    /// The file of the game that changed last. Nothing is read or locked.
    pub fn newest_autosave(&self, storage: &dyn Storage) -> Option<PathBuf> {
        autosaves_in(storage, &self.path).into_iter().next()
    }

    pub fn new_autosave(&self, storage: &dyn Storage) -> Result<Autosave> {
        // If this fails so does the write, whose error names the file.
        storage.create_folder(&self.path).ok();
        Autosave::lock_unused(storage, autosave_names(&self.path)).with_context(|| {
            format!(
                "{} has {AUTOSAVES} games in progress; delete some",
                self.path.display()
            )
        })
    }

    /// The names of the slots, used or not, and then of the other saves of this game. A slot that is
    /// empty here is an alias's, if one has used it.
    pub fn list(&self, storage: &dyn Storage) -> Vec<PathBuf> {
        let mut names = Vec::new();
        for slot in 1..=SLOTS {
            let file_name = format!("slot-{slot}.json");
            let folders = iter::once(&self.path).chain(&self.aliases);
            let mut candidates = folders.map(|folder| folder.join(&file_name));
            let used = candidates.find(|name| storage.exists(name));
            names.push(used.unwrap_or_else(|| self.path.join(&file_name)));
        }
        names.extend(autosaves_in(storage, &self.path));
        for folder in &self.aliases {
            let mut others = saves_in(storage, folder);
            others.retain(|name| !names.contains(name));
            names.extend(others);
        }
        names
    }
}

fn machine_name(session: &Session) -> String {
    let launch = &session.launch;
    let mut parts = vec![session.info.id, launch.device.id];
    if launch.device.display == DisplayKind::Tv {
        parts.push(launch.tv.name());
    }
    parts.join("-")
}

/// The variant that a game starts with by itself has no hash.
fn variant_hash(session: &Session) -> Option<u32> {
    let variant = session.game().variant()?;
    let default = new_game::with_same_seed(session).ok()?.game().variant()?;
    (variant != default).then(|| crc32fast::hash(variant.to_string().as_bytes()))
}

fn options_hash(session: &Session) -> Option<u32> {
    let options = &session.launch.options;
    let values: Vec<&str> = options.values().map(String::as_str).collect();
    let text = values.join(" ").to_lowercase();
    (!options.is_empty()).then(|| crc32fast::hash(text.as_bytes()))
}

/// Goes by the newest save that can be read.
fn holds_variant(storage: &dyn Storage, folder: &Path, variant: &Document) -> bool {
    let names = storage.list(folder);
    let newest = names.iter().find_map(|name| read_save(storage, name).ok());
    newest.is_some_and(|session| session.game().variant().as_ref() == Some(variant))
}

fn saves_in(storage: &dyn Storage, folder: &Path) -> Vec<PathBuf> {
    let mut names = storage.list(folder);
    names.retain(|name| name.extension().is_some_and(|ending| ending == "json"));
    names
}

/// The newest first.
fn autosaves_in(storage: &dyn Storage, folder: &Path) -> Vec<PathBuf> {
    let ours: Vec<PathBuf> = autosave_names(folder).collect();
    let mut names = storage.list(folder);
    names.retain(|name| ours.contains(name));
    names
}

fn autosave_names(folder: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=AUTOSAVES).map(|number| folder.join(format!("auto-{number}.json")))
}
