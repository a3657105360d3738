//! Measures the program beside its peers, and prints the tables of `docs/performance.md`:
//!
//!     cargo run --example bench [-- BINARY] [--only PART,PART] [--game GAME,GAME]
//!
//! Without BINARY it builds a release first. It needs Linux, and Debian's xvfb, xdotool,
//! libasound2, sgt-puzzles, bwbasic, time, vice, open-roms and atari800.

#[path = "../atari800.rs"]
mod atari800;
#[path = "../common.rs"]
pub mod common;
#[path = "../vice.rs"]
mod vice;

mod basic;
mod bench;
mod builds;
mod commands;
mod full_speed;
// Other systems have no window to use the keys in.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
mod plays;
mod process;
mod samples;
mod scaling;
mod screenshot;
mod sprite_game;
mod table;
#[cfg(target_os = "linux")]
mod window;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};

use crate::bench::Bench;
use crate::plays::PLAYS;

/// Measure speed and memory
#[derive(Parser)]
struct Arguments {
    /// The bygone to measure [default: a fresh release build]
    binary: Option<PathBuf>,
    /// Measure only these parts [default: all but builds]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    only: Vec<Part>,
    /// Where a table has a row for each game, measure only these
    #[arg(long, value_delimiter = ',', value_parser = PLAYS.map(|play| play.game))]
    game: Vec<String>,
    /// How many launches, key presses or runs to take each figure from
    #[arg(long, value_name = "N")]
    repeats: Option<NonZeroUsize>,
    /// Another checkout, whose release build is timed beside ours
    #[arg(long, value_name = "DIR")]
    beside: Option<PathBuf>,
    /// Be the bare window whose key presses are timed beside ours
    #[cfg(target_os = "linux")]
    #[arg(long, hide = true)]
    bare_window: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    #[cfg(target_os = "linux")]
    Launch,
    #[cfg(target_os = "linux")]
    Memory,
    #[cfg(target_os = "linux")]
    Idle,
    #[cfg(target_os = "linux")]
    Sprites,
    #[cfg(target_os = "linux")]
    Latency,
    #[cfg(target_os = "linux")]
    Hints,
    FullSpeed,
    Screenshot,
    Basic,
    Commands,
    Scaling,
    Builds,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    #[cfg(target_os = "linux")]
    if arguments.bare_window {
        return window::bare::run();
    }

    let mut parts = arguments.only;
    if parts.is_empty() {
        parts = Part::value_variants().to_vec();
        parts.retain(|&part| part != Part::Builds);
    }
    let bench = Bench {
        bygone: common::given_or_built(arguments.binary, "release")?,
        scratch: tempfile::tempdir()?,
        games: arguments.game,
        repeats: arguments.repeats,
    };
    for part in parts {
        match part {
            #[cfg(target_os = "linux")]
            Part::Launch => window::launch::print_table(&bench)?,
            #[cfg(target_os = "linux")]
            Part::Memory => window::memory::print_table(&bench)?,
            #[cfg(target_os = "linux")]
            Part::Idle => window::load::print_idle_table(&bench)?,
            #[cfg(target_os = "linux")]
            Part::Sprites => window::load::print_sprites_table(&bench)?,
            #[cfg(target_os = "linux")]
            Part::Latency => window::latency::print_table(&bench)?,
            #[cfg(target_os = "linux")]
            Part::Hints => window::hints::print_table(&bench)?,
            Part::FullSpeed => full_speed::print_tables(&bench)?,
            Part::Screenshot => screenshot::print_table(&bench)?,
            Part::Basic => basic::print_table(&bench)?,
            Part::Commands => commands::print_table(&bench)?,
            Part::Scaling => scaling::print_table(&bench)?,
            Part::Builds => {
                let other = arguments.beside.as_deref();
                builds::print_table(other.context("builds needs --beside DIR")?)?;
            }
        }
    }
    Ok(())
}
