//! What the kernel says that a running process has used.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::common::Process;

/// The unit of the times in `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);

pub fn peak_megabytes(process: &Process) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id()))?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .context("the kernel reports no peak memory")?;
    let kilobytes: f64 = peak.trim_end_matches("kB").trim().parse()?;
    Ok(kilobytes / 1000.0)
}

/// The processor time that a process has had so far, counted in two ways.
pub struct ProcessorTime {
    /// Exact, but without the threads that have ended.
    of_living_threads: Duration,
    /// The user time and the system time, each rounded down to a tick.
    of_all_threads: Duration,
}

impl ProcessorTime {
    pub fn of(process: &Process) -> Result<Self> {
        Ok(Self {
            of_living_threads: time_of_living_threads(process)?,
            of_all_threads: time_of_all_threads(process)?,
        })
    }

    pub fn since(&self, before: &Self) -> Duration {
        let exact = self
            .of_living_threads
            .saturating_sub(before.of_living_threads);
        let at_least = self
            .of_all_threads
            .saturating_sub(before.of_all_threads + 2 * TICK);
        exact.max(at_least)
    }
}

fn time_of_living_threads(process: &Process) -> Result<Duration> {
    let mut total = Duration::ZERO;
    for thread in fs::read_dir(format!("/proc/{}/task", process.0.id()))? {
        // A thread may have ended since it was listed.
        let Ok(statistics) = fs::read_to_string(thread?.path().join("schedstat")) else {
            continue;
        };
        let (nanoseconds, _) = statistics.split_once(' ').context("schedstat is empty")?;
        total += Duration::from_nanos(nanoseconds.parse()?);
    }
    Ok(total)
}

fn time_of_all_threads(process: &Process) -> Result<Duration> {
    const FIELDS_BETWEEN_NAME_AND_TIMES: usize = 11;

    let statistics = fs::read_to_string(format!("/proc/{}/stat", process.0.id()))?;
    let (_, after_name) = statistics.rsplit_once(") ").context("stat has no name")?;
    let fields = after_name.split(' ');
    let mut total = Duration::ZERO;
    for ticks in fields.skip(FIELDS_BETWEEN_NAME_AND_TIMES).take(2) {
        total += TICK * ticks.parse::<u32>()?;
    }
    Ok(total)
}
