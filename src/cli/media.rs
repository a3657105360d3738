//! The files that go into a game at its start and come out at its end.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::font::load_font;
use super::game_files::load;
use crate::common::FileKind;
use crate::common::text::listed;
use crate::engine::{GameInfo, Session};
use crate::frontend::outputs::{Export, OutputFiles};
use crate::games::CATALOGUE;
use crate::games::file_kinds::CASTLE;
use crate::hosts::Disk;

#[derive(clap::Args)]
pub struct MediaOptions {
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

impl MediaOptions {
    /// Whether any file goes into the game.
    pub fn has_input(&self) -> bool {
        self.has_own_state() || self.castle.is_some()
    }

    /// Whether a file says where the play starts from.
    pub fn has_own_state(&self) -> bool {
        self.load.is_some() || self.resume.is_some()
    }

    pub fn load_into(&self, session: &mut Session) -> Result<()> {
        if let Some(path) = &self.font {
            load_font(path, session)?;
        }
        if let Some(path) = &self.load {
            load(required_kind(session.info, "--load")?, path, session)?;
        }
        if let Some(path) = &self.castle {
            load(CASTLE, path, session)?;
        }
        Ok(())
    }

    pub fn output_files(&self, session: &Session) -> Result<OutputFiles> {
        let mut export = None;
        if let Some(path) = &self.export {
            let kind = required_kind(session.info, "--export")?;
            Disk.check_writable(path)?;
            export = Some(Export {
                name: path.clone(),
                kind,
            });
        }
        if let Some(path) = &self.save {
            Disk.check_writable(path)?;
        }
        Ok(OutputFiles {
            export,
            save: self.save.clone(),
        })
    }
}

/// The kind of file that `--load` and `--export` mean for a game. A castle has an option of its
/// own.
fn usual_kind(info: &GameInfo) -> Option<FileKind> {
    info.media.iter().copied().find(|&kind| kind != CASTLE)
}

fn required_kind(info: &GameInfo, option: &str) -> Result<FileKind> {
    usual_kind(info).with_context(|| {
        let others = CATALOGUE
            .games()
            .filter(|other| usual_kind(other).is_some());
        format!(
            "{} has no files of its own; {option} is for {}",
            info.id,
            listed(others.map(|other| other.id))
        )
    })
}
