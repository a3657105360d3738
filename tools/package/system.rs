//! Runs other programs.

use std::env;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::common::PROJECT;

pub fn require(tool: &str) -> Result<()> {
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH").unwrap_or_default();
    ensure!(
        env::split_paths(&folders).any(|folder| folder.join(&file).is_file()),
        "`{tool}` is not installed; install it, or name only the packages that you want"
    );
    Ok(())
}

/// Returns what the command prints. Its errors go to the user.
pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed");
    String::from_utf8(output.stdout).with_context(|| format!("{program} did not print UTF-8"))
}

/// The cargo that started this tool, in the checkout.
pub fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or(env!("CARGO").into()));
    command.current_dir(PROJECT);
    command
}
