//! A program, a disk or a database that the user exports from the window.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use crate::engine::{Export, ExportFormat, Replaced, Session};
use crate::frontend::storage::Storage;
use crate::games::file_kinds::usual_kind;

/// The game's file in one of its formats. One with nothing in it is refused.
pub fn make(session: &Session, format: &ExportFormat) -> Result<Export> {
    let media = session.game().media().context("it has no files")?;
    let kind = media
        .export_kind(format.extension, Replaced::Nothing)
        .map_err(|error| anyhow!(error))?;
    let kind = kind.or(usual_kind(session.info));
    let export = media
        .export(kind.context("it has no files")?)
        .map_err(|error| anyhow!(error))?;
    ensure!(!export.is_blank, "there is nothing in it yet");
    Ok(export)
}

/// Never replaces a file.
pub fn write(export: &Export, name: &Path, storage: &dyn Storage) -> Result<()> {
    let is_free = storage
        .reserve(name)
        .with_context(|| format!("cannot write {}", name.display()))?;
    ensure!(
        is_free,
        "{} is there already; type another name",
        name.display()
    );
    let outcome = storage.write(name, &export.bytes);
    if outcome.is_err() {
        storage.remove(name).ok();
    }
    outcome
}
