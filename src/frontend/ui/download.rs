//! A file for a host whose files leave as downloads, so that no folder or name is asked for.

use anyhow::{Context, Result};

use crate::engine::{ExportFormat, Session};
use crate::frontend::editor_view::EditorView;
use crate::frontend::outputs::exported_file;
use crate::frontend::runner::Runner;
use crate::frontend::save_io::save_file;

const SAVE_EXTENSION: &str = "json";
const REPLAY_EXTENSION: &str = "keys";

/// A row of the Export page.
#[derive(Clone, Copy)]
pub enum Exportable {
    Format(&'static ExportFormat),
    Save,
    Replay,
}

impl Exportable {
    /// Its label, and how the name of its file ends.
    pub fn describe(self) -> (String, String) {
        let (label, extension) = match self {
            Self::Format(format) => (format.label, format.extension),
            Self::Save => ("The save, for any bygone", SAVE_EXTENSION),
            Self::Replay => ("A replay of your play", REPLAY_EXTENSION),
        };
        (label.to_owned(), format!(".{extension}"))
    }
}

#[derive(Clone)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
    warnings: Vec<String>,
}

impl Download {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self {
            name,
            bytes,
            warnings: Vec::new(),
        }
    }

    pub fn export(session: &Session, format: &ExportFormat) -> Result<Self> {
        let export = exported_file::make(session, format)?;
        Ok(Self {
            name: format!("{}.{}", session.info.id, format.extension),
            bytes: export.bytes,
            warnings: export.warnings,
        })
    }

    pub fn drawing(editor: &EditorView) -> Self {
        Self::new(editor.file_name(), editor.file().to_vec())
    }

    pub fn replay(runner: &Runner) -> Result<Self> {
        let name = format!("{}-replay.{REPLAY_EXTENSION}", runner.session().info.id);
        let file = runner.replay();
        Ok(Self::new(name, file.context("the play is too long")?))
    }

    pub fn save(session: &Session) -> Self {
        let name = format!("{}.{SAVE_EXTENSION}", session.info.id);
        Self::new(name, save_file(session))
    }

    /// What the user should know of it, if anything.
    pub fn notes(&self) -> Option<String> {
        let notes = self.warnings.join(". Note that ");
        (!notes.is_empty()).then(|| format!("Note that {notes}."))
    }
}
