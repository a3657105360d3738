//! The files that go into a game at its start and come out at its end.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::font::load_font;
use super::game_files::load;
use super::gate::{Gate, is_stream};
use super::role::Role;
use crate::common::FileKind;
use crate::common::text::listed;
use crate::engine::save::SAVE;
use crate::engine::{GameInfo, Replaced, Session};
use crate::frontend::outputs::{Existing, OutputFiles, OutputFormat};
use crate::games::CATALOGUE;
use crate::games::file_kinds::{CASTLE, usual_kind};
use crate::hosts::files;

#[derive(clap::Args)]
pub struct MediaOptions {
    /// Start with this BASIC listing, tape, program or disk, or with tenpin's .pdb file
    ///
    /// It can also be the name of a sample program:
    ///   basic      factors, lander, weekday
    ///   commodore  maze, round, stars
    ///   atari      catch, rainbow, tune
    #[arg(long, value_name = "FILE", verbatim_doc_comment)]
    load: Option<PathBuf>,
    /// At the end, write the BASIC program as a listing, or tenpin's game and scores as a .pdb file
    ///
    /// These extensions choose another format:
    ///   PC-1211    .wav, .tap or .img (a tape)
    ///   Commodore  .prg or .p00 (a program); .d64, .d71 or .d81 (a disk)
    ///   Atari      .bas (tokenised); .lst (ATASCII text); .atr or .xfd (a disk)
    #[arg(long, value_name = "FILE", verbatim_doc_comment)]
    export: Option<PathBuf>,
    /// The floor plan for tihp: lodge, keep, labyrinth or a file
    #[arg(long, value_name = "FILE")]
    castle: Option<PathBuf>,
    /// Draw with your own character set: a C64 or C128 character ROM, or an Atari font
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Attach the PC-1211's printer, switched on, and write its paper as text
    #[arg(long, value_name = "FILE")]
    printer: Option<PathBuf>,
    /// Start from a save file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "setup", "load", "castle"])]
    pub resume: Option<PathBuf>,
    /// Write a save file at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl MediaOptions {
    /// Whether they put anything into the game that a recording's header cannot name.
    pub fn changes_game(&self) -> bool {
        self.has_own_state() || self.castle.is_some() || self.printer.is_some()
    }

    /// The first of the options that bring a file of their own to start from.
    pub fn starting_option(&self) -> Option<&'static str> {
        let options = [
            ("--load", &self.load),
            ("--castle", &self.castle),
            ("--resume", &self.resume),
        ];
        let given = options.into_iter().find(|(_, path)| path.is_some());
        given.map(|(option, _)| option)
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
        if self.printer.is_some() {
            ensure!(
                session.attach_printer(),
                "the {} has no printer; --printer is for the Sharp PC-1211",
                session.launch.device.name
            );
        }
        Ok(())
    }

    pub fn add_files(&self, gate: &mut Gate) {
        gate.add_option(Role::Load, &self.load);
        gate.add_option(Role::Castle, &self.castle);
        gate.add_option(Role::Font, &self.font);
        gate.add_option(Role::Resume, &self.resume);
        gate.add_option(Role::Export, &self.export);
        gate.add_option(Role::Save, &self.save);
        gate.add_option(Role::Printer, &self.printer);
    }

    /// The files of `--export`, `--save` and `--printer`, once they have passed the gate.
    pub fn output_files(&self, session: &Session, gate: &Gate) -> Result<OutputFiles> {
        let mut files = OutputFiles::default();
        if let Some(name) = &self.export {
            let usual = required_kind(session.info, "--export")?;
            let existing = what_is_at(name, usual, gate)?;
            let kind = export_kind(name, usual, &existing, session)?;
            files.add(name.clone(), OutputFormat::Export(kind), existing, session);
        }
        if let Some(name) = &self.save {
            let existing = what_is_at(name, SAVE, gate)?;
            files.add(name.clone(), OutputFormat::Save, existing, session);
        }
        if let Some(name) = &self.printer {
            let existing = if is_stream(name) {
                Existing::Stream
            } else {
                Existing::Nothing
            };
            files.add(name.clone(), OutputFormat::Printout, existing, session);
        }
        Ok(files)
    }
}

fn what_is_at(output: &Path, kind: FileKind, gate: &Gate) -> Result<Existing> {
    Ok(if is_stream(output) {
        Existing::Stream
    } else if gate.is_read_too(output) {
        Existing::Source(files::read(kind, output)?)
    } else if gate.replaces_unread(output) {
        Existing::Unread
    } else {
        Existing::Nothing
    })
}

/// Asks the game what to write under this name.
fn export_kind(
    name: &Path,
    usual: FileKind,
    existing: &Existing,
    session: &Session,
) -> Result<FileKind> {
    let Some(media) = session.game().media() else {
        return Ok(usual);
    };
    let unread;
    let replaced = match existing {
        Existing::Nothing | Existing::Stream => Replaced::Nothing,
        Existing::Source(bytes) => Replaced::Source(bytes),
        Existing::Unread => {
            // A file may be ours to write and not to read.
            unread = files::read_start(name, usual.limit).unwrap_or_default();
            Replaced::Unread(&unread)
        }
    };
    let extension = name.extension().unwrap_or_default().to_ascii_lowercase();
    match media.export_kind(&extension.to_string_lossy(), replaced) {
        Ok(kind) => Ok(kind.unwrap_or(usual)),
        Err(error) => bail!("cannot write {}: {error}", name.display()),
    }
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
