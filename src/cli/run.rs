//! `bygone run`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::capture_options::CaptureOptions;
use super::gate::Gate;
use super::launch::LaunchOptions;
use super::role::Role;
use super::script_text::{self, ScriptText};
use crate::common::Millis;
use crate::engine::ScriptRunner;
use crate::engine::script::Script;
use crate::hosts::headless::{self, RunOutputs};
use crate::hosts::{Disk, terminal};

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    options: LaunchOptions,
    /// The steps to play, with spaces between them, as in '"2+3" ENTER wait:500'
    ///
    /// The usual steps are:
    ///   KEY                    Press one of the machine's keys
    ///   "TEXT"                 Type the text
    ///   hold:KEY, release:KEY  Keep a key down; let it go
    ///   tap:X,Y                Tap the Palm's screen
    ///   wait:MS                Wait this many milliseconds of the machine's time
    ///   shot:FILE              Take a screenshot
    ///
    /// docs/command-line.md in the manual has them all.
    #[arg(
        long,
        verbatim_doc_comment,
        value_name = "TEXT",
        conflicts_with = "script",
        allow_hyphen_values = true
    )]
    keys: Option<String>,
    /// A file of steps, or - for standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Stop with an error if a step keeps the machine busy for this long, in the machine's own time
    #[arg(long, value_name = "SECONDS", default_value = "3600", value_parser = parse_seconds)]
    limit: Millis,
    #[command(flatten)]
    output: OutputOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct OutputOptions {
    /// Write the last frame as a PNG
    ///
    /// A name that ends in .grob gives the HP 48's own picture format. One that ends in .prg or
    /// .xex gives a program that shows the frame on a real C64 or Atari.
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Record the screen as an animated GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Record the sound as a WAV file
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    #[command(flatten)]
    captures: CaptureOptions,
    /// Print the last screen as text
    #[arg(long)]
    text: bool,
    /// Print the screen as text each time that it shows something new
    #[arg(long)]
    transcript: bool,
    /// Print the game's state as one JSON object
    #[arg(long)]
    state: bool,
}

impl Run {
    pub fn perform(mut self) -> Result<()> {
        let captures = self.output.captures.choices()?;
        let text = match ScriptText::find(&mut self.options, &mut self.script, "run")? {
            Some(text) if self.keys.is_some() => {
                bail!("{} is a recording, so leave --keys out", text.source)
            }
            Some(text) => text,
            None => ScriptText::from_argument(self.keys.as_deref().unwrap_or_default()),
        };
        let source = text.source.clone();
        let script_role = if text.is_recording() {
            Role::Replay
        } else {
            Role::Script
        };
        let (mut session, script) = text.start(&self.options)?;
        let gate = self.gate(script_role, &script);
        gate.check_screenshot_names(&session, captures.style())?;
        gate.check()?;
        if captures.scale.is_some() && !writes_pictures(&gate) {
            terminal::warn("--scale has nothing to enlarge; add --screenshot or --gif");
        }

        let mut output_files = self.options.media.output_files(&session, &gate)?;
        let outputs = RunOutputs {
            recorder: self.options.recorder(&session)?,
            screenshot: self.output.screenshot,
            gif: self.output.gif,
            wav: self.output.wav,
            style: captures.style(),
            prints_text: self.output.text,
            prints_transcript: self.output.transcript,
            prints_state: self.output.state,
        };
        headless::run(
            &mut session,
            ScriptRunner::new(script, self.limit),
            &source,
            outputs,
        )?;

        output_files.finish(&Disk, &session)?;
        terminal::warn_of_all(output_files.warnings());
        match output_files.spared() {
            Some(message) => bail!(message),
            None => Ok(()),
        }
    }

    fn gate(&self, script_role: Role, script: &Script) -> Gate {
        let mut gate = self.options.gate();
        if let Some(path) = &self.script {
            script_text::add_source(&mut gate, script_role, path);
        }
        gate.add_shots(script);
        gate.add_option(Role::Screenshot, &self.output.screenshot);
        gate.add_option(Role::Gif, &self.output.gif);
        gate.add_option(Role::Wav, &self.output.wav);
        if self.output.text || self.output.transcript || self.output.state {
            gate.add_standard_output();
        }
        gate
    }
}

fn writes_pictures(gate: &Gate) -> bool {
    let mut outputs = gate.outputs().iter();
    outputs.any(|(role, _)| matches!(role, Role::Screenshot | Role::Shot | Role::Gif))
}

fn parse_seconds(text: &str) -> Result<Millis, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds.is_finite() && seconds >= 0.0 => {
            Ok(Millis((seconds * 1000.0) as u64))
        }
        _ => Err("write a number of seconds, such as 60"),
    }
}
