//! Reads a listing, a database or a castle into a game.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::common::FileKind;
use crate::common::text::{Warnings, listed};
use crate::engine::{GameInfo, Session};
use crate::frontend::opening::load_media;
use crate::hosts::{files, terminal};

/// Gives the game a file, or one of its samples.
pub fn load(kind: FileKind, path: &Path, session: &mut Session) -> Result<()> {
    let bytes = read_file_or_sample(kind, path, session.info)?;
    // `--load` asks the game for its kind, so only a castle can be of the wrong one.
    ensure!(
        session.info.media.contains(&kind),
        "{}: this game has no floor plan; --castle is for tihp",
        path.display()
    );
    let mut warnings = Vec::new();
    let outcome = load_media(kind, path, bytes, session, &mut warnings);
    terminal::warn_of_all(warnings);
    outcome
}

/// Prints what was skipped or replaced in a file.
pub fn report(warnings: &Warnings, source: impl Display) {
    terminal::warn_of_all(warnings.in_source(source));
}

/// The user's file, or if there is none of that name, the game's own sample.
fn read_file_or_sample(kind: FileKind, path: &Path, info: &GameInfo) -> Result<Vec<u8>> {
    // The samples are all of the game's first kind.
    let samples = if info.media.first() == Some(&kind) {
        info.samples
    } else {
        &[]
    };
    let sample = samples
        .iter()
        .find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name));
    if let Some((_, text)) = sample
        && !path.is_file()
    {
        return Ok(text.as_bytes().to_vec());
    }
    match files::read(kind, path) {
        Err(error) if !path.exists() && !samples.is_empty() => {
            let names = listed(samples.iter().map(|(name, _)| name));
            bail!("{error:#}; the built-in ones are {names}")
        }
        outcome => outcome,
    }
}
