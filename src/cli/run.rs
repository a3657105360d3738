//! `bygone run`.

use std::path::PathBuf;

use anyhow::Result;

use super::launch::Options;
use crate::engine::Player;
use crate::engine::recording::Header;
use crate::engine::script::Script;
use crate::hosts::files::{Kind, located};
use crate::hosts::headless::{self, Outputs};
use crate::parts::{Millis, text};

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    options: Options,
    /// The steps to play
    #[arg(long, value_name = "TEXT", conflicts_with = "script", allow_hyphen_values = true)]
    keys: Option<String>,
    /// A file of steps, or - for standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The device time after which a step that never comes to rest is an error
    #[arg(long, value_name = "SECONDS", default_value = "3600", value_parser = seconds)]
    limit: Millis,
    #[command(flatten)]
    outputs: Outputs,
}

fn seconds(text: &str) -> Result<Millis, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    seconds.map(|seconds| Millis((seconds * 1000.0) as u64)).ok_or("write a number of seconds, such as 60")
}

impl Run {
    pub fn perform(&self) -> Result<()> {
        let (source, steps) = match &self.script {
            Some(path) if path.as_os_str() == "-" => ("standard input".to_owned(), Kind::SCRIPT.read_standard_input()?),
            Some(path) => (path.display().to_string(), Kind::SCRIPT.read_text(path)?),
            None => ("--keys".to_owned(), text::plain(self.keys.as_deref().unwrap_or_default())),
        };
        let header = Header::read(&steps).map_err(|fault| located(&source, fault))?;
        let mut session = self.options.session(header, 0)?;
        let script = Script::new(steps, session.launch.model).map_err(|fault| located(&source, fault))?;
        let recorder = self.options.recorder(&session)?;
        let keeper = self.options.media.keeper(&session)?;
        headless::run(&mut session, Player::new(script, self.limit), &source, recorder, &self.outputs)?;
        keeper.write(&session)
    }
}
