//! The files that go into a game at its start and come out at its end.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::engine::Session;
use crate::games::{CATALOGUE, Entry, Medium, Refusal};
use crate::hosts::Keeper;
use crate::hosts::files::{self, Kind};
use crate::parts::text::{self, AtLine, listed};

#[derive(clap::Args)]
pub struct Media {
    /// Start with this BASIC listing or Palm database
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Write the BASIC listing or Palm database at the end
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// The floor plan for tihp: lodge, keep, labyrinth or a file
    #[arg(long, value_name = "FILE")]
    castle: Option<PathBuf>,
    /// Draw with your own character set: a C64 or C128 character ROM, or an Atari font
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Start from a saved play
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "setup", "load", "castle"])]
    pub resume: Option<PathBuf>,
    /// Write a saved play at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Media {
    pub fn has_input(&self) -> bool {
        self.has_own_state() || self.castle.is_some()
    }

    pub fn has_own_state(&self) -> bool {
        self.load.is_some() || self.resume.is_some()
    }

    /// Tells one castle from another, so that each has its own game in progress.
    pub fn castle_hash(&self, entry: &Entry) -> Result<Option<u32>> {
        let plan = self.castle.as_deref().map(|path| read(Kind::CASTLE, path, entry)).transpose()?;
        let is_default = |plan: &Vec<u8>| entry.samples.first().is_some_and(|(_, text)| text.as_bytes() == plan);
        Ok(plan.filter(|plan| !is_default(plan)).map(|plan| crc32fast::hash(&plan)))
    }

    pub fn load_into(&self, session: &mut Session) -> Result<()> {
        if let Some(path) = &self.font {
            let (model, font) = (session.launch.model, Kind::FONT.read(path)?);
            ensure!(
                !model.font_sizes.is_empty(),
                "the {} takes no font; --font is for the Commodores and the Atari",
                model.name
            );
            let sizes = model.font_sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" or ");
            ensure!(
                model.font_sizes.contains(&font.len()),
                "{} has {} bytes, and a font for the {} has {sizes}",
                path.display(),
                font.len(),
                model.name
            );
            session.font = Some(font.into());
        }
        if let Some(path) = &self.load {
            let bytes = read(kind(session.entry, "--load")?, path, session.entry)?;
            if let Some(remark) = session.game_mut().load(bytes).map_err(|refusal| refused(path, refusal))? {
                files::warn(format_args!("{}: {remark}", path.display()));
            }
        }
        self.castle.iter().try_for_each(|path| set_castle(path, session))
    }

    pub fn keeper(&self, session: &Session) -> Result<Keeper> {
        if self.export.is_some() {
            kind(session.entry, "--export")?;
        }
        Keeper::new(self.export.clone(), self.save.clone())
    }
}

pub fn set_castle(path: &Path, session: &mut Session) -> Result<()> {
    let plan = text::decode(read(Kind::CASTLE, path, session.entry)?);
    session.game_mut().set_castle(&plan).map_err(|refusal| refused(path, refusal))
}

fn kind(entry: &Entry, option: &str) -> Result<Kind> {
    let others = || listed(CATALOGUE.iter().filter(|entry| entry.medium.is_some()).map(|entry| entry.id));
    Ok(
        match entry
            .medium
            .with_context(|| format!("{} has no files of its own; {option} is for {}", entry.id, others()))?
        {
            Medium::Listing => Kind::LISTING,
            Medium::Database => Kind::DATABASE,
        },
    )
}

/// The user's file, or if there is none of that name, the game's own sample.
fn read(kind: Kind, path: &Path, entry: &Entry) -> Result<Vec<u8>> {
    match entry.samples.iter().find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name)) {
        Some((_, text)) if !path.is_file() => Ok(text.as_bytes().to_vec()),
        _ if path.exists() || entry.samples.is_empty() => kind.read(path),
        _ => kind.read(path).map_err(|error| {
            anyhow!("{error:#}; the built-in ones are {}", listed(entry.samples.iter().map(|(name, _)| name)))
        }),
    }
}

fn refused(path: &Path, refusal: Refusal) -> anyhow::Error {
    match refusal.downcast::<AtLine<String>>() {
        Ok(fault) => files::located(path.display(), *fault),
        Err(refusal) => anyhow!("{}: {refusal}", path.display()),
    }
}
