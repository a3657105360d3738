//! `shelf.json`, among the saves: the last game, and each game's choices.
//!
//! It holds nobody's work, so no fault in it is an error. A value that makes no sense gives way to
//! the usual one, and a damaged file is replaced at the next change.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::values::{Choices, Material};
use crate::common::FileKind;
use crate::common::file_kind::KIB;
use crate::engine::GameInfo;
use crate::frontend::storage::{Folder, Storage};

const FILE_NAME: &str = "shelf.json";
const KIND: FileKind = FileKind::new("shelf's choices", 64 * KIB);
const VERSION: u32 = 1;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShelfMemory {
    version: u32,
    #[serde(default)]
    last: String,
    /// By their names on the command line.
    #[serde(default)]
    games: BTreeMap<String, SavedChoices>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedChoices {
    device: String,
    tv: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sample: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

/// All that a later version is sure to have.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("it is from a newer bygone")]
struct NewerVersion;

impl ShelfMemory {
    /// With no file, nothing is remembered.
    pub fn read(storage: &dyn Storage) -> Result<Self> {
        let Some(name) = file_name(storage).ok().filter(|name| storage.exists(name)) else {
            return Ok(Self::default());
        };
        let text = storage.read_text(KIND, &name)?;
        Self::parse(&text).with_context(|| format!("cannot use {}", name.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let Versioned { version } = serde_json::from_str(text)?;
        ensure!(version <= VERSION, NewerVersion);
        Ok(serde_json::from_str(text)?)
    }

    /// Stores a game's choices, and makes it the last game. The file is read again first, because
    /// another window may have changed it.
    pub fn store(info: &GameInfo, choices: &Choices, storage: &dyn Storage) -> Result<()> {
        let mut memory = match Self::read(storage) {
            Ok(memory) => memory,
            Err(error) if error.is::<NewerVersion>() => return Ok(()),
            Err(_) => Self::default(),
        };
        if memory.is_last(info) && memory.choices(info) == *choices {
            return Ok(());
        }
        memory.version = VERSION;
        memory.last = info.id.to_owned();
        let saved = SavedChoices::of(choices);
        memory.games.insert(info.id.to_owned(), saved);
        let text = serde_json::to_string_pretty(&memory)? + "\n";
        storage.write_with_folder(&file_name(storage)?, text.as_bytes())
    }

    pub fn is_last(&self, info: &GameInfo) -> bool {
        self.last == info.id
    }

    pub fn choices(&self, info: &GameInfo) -> Choices {
        let usual = Choices::usual(info);
        let Some(saved) = self.games.get(info.id) else {
            return usual;
        };
        let mut options = saved.options.clone();
        options.retain(|name, _| info.option(name).is_some());
        Choices {
            device: info.device(Some(&saved.device)).unwrap_or(usual.device),
            tv: saved.tv.parse().unwrap_or(usual.tv),
            options,
            material: saved.material(info),
        }
    }
}

impl SavedChoices {
    fn of(choices: &Choices) -> Self {
        let mut saved = Self {
            device: choices.device.id.to_owned(),
            tv: choices.tv.name().to_owned(),
            options: choices.options.clone(),
            ..Self::default()
        };
        match &choices.material {
            Material::Usual => {}
            Material::Sample { name, .. } => saved.sample = Some((*name).to_owned()),
            // JSON cannot hold a name that is not text.
            Material::File(path) => saved.file = path.to_str().map(str::to_owned),
        }
        saved
    }

    fn material(&self, info: &GameInfo) -> Material {
        let mut samples = info.samples.iter();
        let sample = samples.find(|(name, _)| self.sample.as_deref() == Some(name));
        match (sample, &self.file) {
            (Some(&(name, text)), _) => Material::Sample { name, text },
            (None, Some(file)) if !info.media.is_empty() => Material::File(file.into()),
            (None, _) => Material::Usual,
        }
    }
}

fn file_name(storage: &dyn Storage) -> Result<PathBuf> {
    Ok(storage.folder(Folder::Saves)?.join(FILE_NAME))
}
