//! What every part is given: the program to measure, a folder to work in, and the user's choices.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use crate::plays::{PLAYS, Play};
use crate::samples::Samples;
use crate::{common, process};

pub struct Bench {
    pub bygone: PathBuf,
    pub scratch: TempDir,
    /// Empty for all of them.
    pub games: Vec<String>,
    pub repeats: Option<NonZeroUsize>,
}

impl Bench {
    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        Ok(fs::write(self.folder().join(name), contents)?)
    }

    pub fn includes(&self, game: &str) -> bool {
        self.games.is_empty() || self.games.iter().any(|chosen| chosen == game)
    }

    pub fn plays(&self) -> impl Iterator<Item = &'static Play> {
        PLAYS.iter().filter(|play| self.includes(play.game))
    }

    pub fn repeats(&self, by_default: usize) -> usize {
        self.repeats.map_or(by_default, NonZeroUsize::get)
    }

    pub fn command(&self, arguments: &str) -> Command {
        common::command(&self.bygone, arguments, self.folder())
    }

    /// Runs bygone, and returns what it printed.
    pub fn run(&self, arguments: &str) -> Result<String> {
        Ok(process::run(&mut self.command(arguments), process::SUCCESS)?.stdout)
    }

    /// Runs bygone, and returns how many milliseconds it took.
    pub fn time(&self, arguments: &str) -> Result<f64> {
        process::time(&mut self.command(arguments), process::SUCCESS)
    }

    pub fn median_time(&self, arguments: &str, runs: usize) -> Result<f64> {
        Ok(Samples::take(self.repeats(runs), || self.time(arguments))?.median())
    }
}
