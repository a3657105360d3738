//! Gives a game the bytes of a listing, a disk, a database or a castle.

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::common::FileKind;
use crate::common::text::{AtLine, Warnings};
use crate::engine::{GameError, Session};

/// Adds a message to `warnings` for each thing that is skipped or replaced, even if the file is
/// then refused. `name` is for the messages.
pub fn load_media(
    kind: FileKind,
    name: &Path,
    bytes: Vec<u8>,
    session: &mut Session,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let media = session.game_mut().media_mut();
    let media = media.with_context(|| format!("{}: this game takes no files", name.display()))?;
    let mut found = Warnings::default();
    let outcome = media.load(kind, bytes, &mut found);
    warnings.extend(found.in_source(name.display()));
    outcome.map_err(|error| with_file_name(name, error))
}

fn with_file_name(name: &Path, error: GameError) -> anyhow::Error {
    match error.downcast::<AtLine<String>>() {
        Ok(located) => anyhow!(located.in_source(name.display())),
        Err(error) => anyhow!("{}: {error}", name.display()),
    }
}
