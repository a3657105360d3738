//! Measures the program beside its peers, and prints the tables of `docs/performance.md`:
//!
//!     cargo run --example bench [-- BINARY]
//!
//! Without BINARY it builds a release first. It needs Linux, and Debian's xvfb, xdotool,
//! libasound2, sgt-puzzles, bwbasic, time, vice, open-roms and atari800.

#[path = "../atari800.rs"]
mod atari800;
#[path = "../common.rs"]
pub mod common;
#[path = "../vice.rs"]
mod vice;

#[cfg(target_os = "linux")]
mod desktop;
mod full_speed;
mod headless;
mod process;
mod samples;
#[cfg(target_os = "linux")]
mod window;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

/// Measure speed and memory
#[derive(Parser)]
struct Arguments {
    /// The bygone to measure [default: a fresh release build]
    binary: Option<PathBuf>,
}

fn main() -> Result<()> {
    let bygone = common::given_or_built(Arguments::parse().binary, "release")?;
    let scratch = tempfile::tempdir()?;
    #[cfg(target_os = "linux")]
    window::print_tables(&bygone, scratch.path())?;
    full_speed::print_tables(&bygone, scratch.path())?;
    headless::print_tables(&bygone, scratch.path())
}
