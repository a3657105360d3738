//! The time to show a first hint.

use anyhow::Result;

use super::desktop::{Desktop, LAPTOP, SoundCard};
use super::program::Program;
use crate::bench::Bench;
use crate::common::command;
use crate::plays::KEY_F6;
use crate::table;

/// A position in which a hint has much to work out.
struct HardPosition {
    game: &'static str,
    options: &'static str,
    /// For xdotool.
    opening: &'static str,
}

const HARD_POSITIONS: [HardPosition; 5] = [
    HardPosition {
        game: "mastermind",
        options: "--setup BGYP",
        opening: "a r Right r Right r Right r Down",
    },
    HardPosition {
        game: "meta-tac-toe",
        options: "--seed 1",
        opening: "5",
    },
    HardPosition {
        game: "comp3",
        options: "--setup 192",
        opening: "F4 Up Up Up space",
    },
    HardPosition {
        game: "tenpin",
        options: "--seed 1",
        opening: "",
    },
    HardPosition {
        game: "tihp",
        options: "--seed 1 --castle labyrinth",
        opening: "sleep 6",
    },
];

pub fn print_table(bench: &Bench) -> Result<()> {
    let mut running = Vec::new();
    for position in HARD_POSITIONS {
        if bench.includes(position.game) {
            let arguments = format!("{} {}", position.game, position.options);
            let desktop = Desktop::new(LAPTOP, SoundCard::Silent)?;
            let play = command(&bench.bygone, &format!("play {arguments}"), desktop.home());
            let program = Program::start(play, desktop)?;
            running.push((arguments, program.type_keys(position.opening)?, program));
        }
    }

    table::print_head("| Hint | Key to pixels |");
    for (arguments, typing, program) in running {
        typing.finish()?;
        println!("| `{arguments}` | {:.0} ms |", program.time_key(KEY_F6)?);
    }
    Ok(())
}
