//! Running and timing a whole process.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::samples::millis;

// Exit statuses.
pub const SUCCESS: i32 = 0;
pub const VICE_AT_ITS_LIMIT: i32 = 1;

pub struct Finished {
    /// From its launch to its exit.
    pub millis: f64,
    pub stdout: String,
    pub stderr: String,
}

/// It is an error if the process does not exit with `status`.
pub fn run(command: &mut Command, status: i32) -> Result<Finished> {
    command.stdout(Stdio::piped());
    let start = Instant::now();
    let output = command.output();
    let millis = millis(start.elapsed());

    let output = output.with_context(|| format!("cannot start {:?}", command.get_program()))?;
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    ensure!(
        output.status.code() == Some(status),
        "{command:?} failed: {stderr}"
    );
    Ok(Finished {
        millis,
        stdout,
        stderr,
    })
}

/// In milliseconds.
pub fn time(command: &mut Command, status: i32) -> Result<f64> {
    Ok(run(command, status)?.millis)
}
