//! The command line: arguments, files, messages and exit codes.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the command line looks at the user's files"
)]

mod capture_options;
mod choices;
mod compare;
mod font;
mod game_files;
mod gate;
mod install;
mod launch;
mod list;
mod media;
mod play;
mod role;
mod run;
mod script_text;
mod solve;
mod start_file;

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser, Subcommand};

use crate::hosts::{desktop, terminal};

/// The exit status when `compare` finds a difference.
const DIFFERENT: u8 = 1;
/// The exit status for bad arguments, bad input and any other failure. clap uses it too.
const FAILURE: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  bygone play mastermind
  bygone run comp3 --keys 'START UP' --screenshot comp3.png

`bygone help COMMAND` lists a command's options. The manual starts at README.md,
which comes with the source and with each package.";

/// Five small historical games, each inside a ROM-free model of its machine
///
/// With no command, it opens a window in which you choose a game.
#[derive(Parser)]
#[command(name = "bygone", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// List the games and their machines
    List(list::List),
    /// Play a game, or a program, disk or other file, in a window
    Play(play::Play),
    /// Play a script with no window, display or sound card
    Run(run::Run),
    /// Compare two pictures, or two folders of them. Exits with 1 if they differ
    Compare(compare::Compare),
    /// Print the solution of a game
    Solve(solve::Solve),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
    /// Add bygone to the applications menu, on Linux
    Desktop {
        /// The data folder to write the menu entry and its icon into [default: ~/.local/share]
        folder: Option<PathBuf>,
    },
}

/// Runs the `bygone` command with the process's arguments, and returns its exit status.
///
/// Call it before any other thread has been started: opening a window sets an environment variable.
pub fn main() -> ExitCode {
    match parse_arguments().and_then(|arguments| perform(arguments.command)) {
        Ok(status) => status,
        Err(error) => {
            terminal::warn(format_args!("{error:#}"));
            ExitCode::from(FAILURE)
        }
    }
}

/// clap prints its own messages and exits, unless it might echo a control character.
fn parse_arguments() -> Result<Arguments> {
    let has_control = |word: OsString| word.to_string_lossy().contains(terminal::is_command);
    match Arguments::try_parse() {
        Ok(arguments) => Ok(arguments),
        Err(error) if error.use_stderr() && env::args_os().any(has_control) => bail!("{error}"),
        Err(error) => error.exit(),
    }
}

fn perform(command: Option<CliCommand>) -> Result<ExitCode> {
    let Some(command) = command else {
        desktop::open(None)?;
        return Ok(ExitCode::SUCCESS);
    };
    match command {
        CliCommand::List(list) => list.perform()?,
        CliCommand::Play(play) => play.perform()?,
        CliCommand::Run(run) => run.perform()?,
        CliCommand::Compare(compare) => {
            let are_the_same = compare.perform()?;
            if !are_the_same {
                return Ok(ExitCode::from(DIFFERENT));
            }
        }
        CliCommand::Solve(solve) => solve.perform()?,
        CliCommand::Completions { shell } => install::completions(shell, Arguments::command())?,
        CliCommand::Man => install::manual(&Arguments::command())?,
        CliCommand::Desktop { folder } => install::desktop(folder)?,
    }
    Ok(ExitCode::SUCCESS)
}
