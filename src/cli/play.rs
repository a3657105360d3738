//! `bygone play`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::capture_options::CaptureOptions;
use super::gate::Gate;
use super::launch::LaunchOptions;
use super::role::Role;
use super::script_text::{self, ScriptText};
use crate::common::Millis;
use crate::engine::recording::Header;
use crate::engine::script::Script;
use crate::engine::{Launch, ScriptRunner, Session};
use crate::frontend::outputs::spare_copy;
use crate::frontend::{Folder, PlayRequest, Settings, StartMode, Storage, read_reference};
use crate::hosts::{Disk, desktop, terminal};

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    options: LaunchOptions,
    /// Reset the game, keeping high scores and a typed BASIC program. The old game is kept as a
    /// recovery save
    #[arg(long)]
    new: bool,
    /// Watch a script or a recording play in the window
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Lay this picture of an original over the screen
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    #[command(flatten)]
    captures: CaptureOptions,
}

impl Play {
    pub fn perform(mut self) -> Result<()> {
        desktop::open(Some(self.request()?))
    }

    fn request(&mut self) -> Result<PlayRequest> {
        let captures = self.captures.choices()?;
        let (session, script) = self.session_and_script()?;
        let reference = self
            .reference
            .as_deref()
            .map(|path| read_reference(&Disk, path, &session))
            .transpose()?;
        let gate = self.gate(script.as_ref());
        gate.check_screenshot_names(&session, captures.style())?;
        gate.check()?;

        let output_files = self.options.media.output_files(&session, &gate)?;
        for (role, name) in gate.outputs() {
            if *role != Role::Shot && gate.replaces_unread(name) {
                terminal::warn(spare_copy::keep(&Disk, name, "is there already"));
            }
        }
        Ok(PlayRequest {
            mode: self.start_mode(&session),
            recorder: self.options.recorder(&session)?,
            output_files,
            resumed_from: self.options.media.resume.as_deref().map(as_our_own_name),
            session,
            // In the window a busy machine is no error: the user can take over.
            script: script.map(|script| ScriptRunner::new(script, Millis::NEVER)),
            reference,
            captures,
        })
    }

    fn session_and_script(&mut self) -> Result<(Session, Option<Script>)> {
        let Some(text) = ScriptText::find(&mut self.options, &mut self.script, "play")? else {
            let seed = Launch::fresh_seed(rand::random());
            return Ok((self.options.session(Header::default(), seed)?, None));
        };
        let (session, script) = text.start(&self.options)?;
        Ok((session, Some(script)))
    }

    fn gate(&self, script: Option<&Script>) -> Gate {
        let mut gate = self.options.gate();
        gate.add_option(Role::Reference, &self.reference);
        gate.add_option(Role::Settings, &Settings::file_name(&Disk).ok());
        if let Some(path) = &self.script {
            // Even a recording is no replay here: the user may stop it half way.
            script_text::add_source(&mut gate, Role::Script, path);
        }
        if let Some(script) = script {
            gate.add_shots(script);
        }
        gate
    }

    fn start_mode(&self, session: &Session) -> StartMode {
        if self.script.is_some() || self.options.sets_starting_state(session) {
            StartMode::Isolated
        } else if self.new {
            StartMode::New
        } else {
            StartMode::Continue
        }
    }
}

/// The front end knows its own saves by their names, and the user may have spelt one another way.
fn as_our_own_name(path: &Path) -> PathBuf {
    let among_our_saves = || {
        let saves = Disk.folder(Folder::Saves).ok()?;
        let real_path = path.canonicalize().ok()?;
        let rest = real_path.strip_prefix(saves.canonicalize().ok()?).ok()?;
        Some(saves.join(rest))
    };
    among_our_saves().unwrap_or_else(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use tempfile::TempDir;

    use super::*;
    use crate::capture::{Picture, png};

    #[derive(Parser)]
    struct Line {
        #[command(flatten)]
        play: Play,
    }

    /// `FILE` in the arguments stands for a file with these bytes.
    fn request(arguments: &str, bytes: &[u8]) -> PlayRequest {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("file");
        std::fs::write(&file, bytes).unwrap();
        let words = arguments
            .split(' ')
            .map(|word| word.replace("FILE", file.to_str().unwrap()));
        let mut line = Line::parse_from(std::iter::once("play".to_owned()).chain(words));
        line.play.request().unwrap()
    }

    #[test]
    fn only_a_play_that_fixes_nothing_touches_the_game_in_progress() {
        let cases = [
            ("mastermind", StartMode::Continue),
            ("tihp --castle keep", StartMode::Continue),
            ("meta-tac-toe --opponent hard", StartMode::Continue),
            ("basic --new --export FILE", StartMode::New),
            ("mastermind --seed 1", StartMode::Isolated),
            ("mastermind --new --setup RBGP", StartMode::Isolated),
            ("mastermind --record FILE", StartMode::Isolated),
            ("mastermind --script FILE", StartMode::Isolated),
            ("basic --load lander", StartMode::Isolated),
        ];
        for (arguments, mode) in cases {
            assert_eq!(request(arguments, b"").mode, mode, "{arguments}");
        }
    }

    #[test]
    fn a_program_that_is_started_by_its_name_leaves_the_game_in_progress_alone() {
        assert_eq!(
            request("FILE --new", b"10 BEEP 1").mode,
            StartMode::Isolated
        );
    }

    #[test]
    fn a_castle_that_is_started_by_its_name_goes_on_with_its_own_game() {
        assert_eq!(request("FILE", b"11 13 99").mode, StartMode::Continue);
    }

    #[test]
    fn a_reference_is_passed_to_the_window() {
        let screen = request("tenpin --seed 1", b"").session.screen();
        let picture = Picture::upright(&screen);
        let file = png::encode(&picture, &[]).unwrap();
        let reference = request("tenpin --seed 2 --reference FILE", &file).reference;
        assert!(reference.unwrap().image == picture.to_image());
    }
}
