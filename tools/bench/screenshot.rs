//! From a listing to a screenshot, beside VICE's warp mode showing the same screen.

use anyhow::{Result, ensure};

use crate::bench::Bench;
use crate::common::XServer;
use crate::samples::{Samples, medians_in_turn};
use crate::{process, sprite_game, table, vice};

const ROUNDS: usize = 5;
/// Ours are short, and so vary more.
const OUR_RUNS_IN_A_ROUND: usize = 5;
/// Enough for VICE to start the machine and run the program.
const PLENTY_OF_CYCLES: u64 = 4_000_000;
/// About one frame.
const CYCLES_PRECISION: u64 = 17_000;

enum Subject {
    Bygone,
    ViceInAWindow,
    ViceWithNoWindow,
}

pub fn print_table(bench: &Bench) -> Result<()> {
    sprite_game::write(bench)?;
    let cycles = fewest_cycles(bench)?;
    let server = XServer::start("1366x768")?;
    let subjects = [
        Subject::Bygone,
        Subject::ViceInAWindow,
        Subject::ViceWithNoWindow,
    ];
    let times = medians_in_turn(bench.repeats(ROUNDS), &subjects, |subject| {
        let server = match subject {
            Subject::Bygone => {
                let time = || bench.time(&sprite_game::our_arguments());
                return Ok(Samples::take(OUR_RUNS_IN_A_ROUND, time)?.median());
            }
            Subject::ViceInAWindow => Some(&server),
            Subject::ViceWithNoWindow => None,
        };
        let millis = time_vice(bench, cycles, server)?;
        ensure!(
            sprite_game::vice_showed_the_screen(bench)?,
            "x64sc did not show the screen in {cycles} cycles"
        );
        Ok(millis)
    })?;

    table::print_head("| A listing to a screenshot | Time | bygone is |");
    let ours = times[0];
    println!("| `bygone run` | {ours:.1} ms | |");
    for (options, theirs) in [("-warp", times[1]), ("-console -warp", times[2])] {
        println!(
            "| `x64sc {options}`, {:.2} million cycles | {theirs:.0} ms | {:.0}× as fast |",
            cycles as f64 / 1e6,
            theirs / ours
        );
    }
    Ok(())
}

/// Searches for the shortest run after which VICE's screenshot shows the screen.
fn fewest_cycles(bench: &Bench) -> Result<u64> {
    let mut too_few = 0;
    let mut enough = PLENTY_OF_CYCLES;
    while enough - too_few > CYCLES_PRECISION {
        let cycles = too_few.midpoint(enough);
        time_vice(bench, cycles, None)?;
        if sprite_game::vice_showed_the_screen(bench)? {
            enough = cycles;
        } else {
            too_few = cycles;
        }
    }
    // The moment at which the picture is whole varies a little from run to run.
    Ok(enough + 2 * CYCLES_PRECISION)
}

fn time_vice(bench: &Bench, cycles: u64, server: Option<&XServer>) -> Result<f64> {
    let console = if server.is_some() { "" } else { "-console" };
    let machine = vice::machine("ntsc", cycles);
    let options = format!("{console} {machine} {}", sprite_game::vices_options());
    let mut vice = vice::command(bench.folder(), &options);
    if let Some(server) = server {
        vice.env("DISPLAY", &server.display);
    }
    process::time(&mut vice, process::VICE_AT_ITS_LIMIT)
}
