//! A loop of arithmetic in each of the three BASICs, beside the Bywater BASIC interpreter.

use anyhow::{Result, ensure};

use crate::bench::Bench;
use crate::samples::medians_in_turn;
use crate::{common, process, table};

const ROUNDS: usize = 5;

/// All four can run this.
const LISTING: &str = "\
10 I=0:S=0
20 I=I+1
30 S=S+I*2/3-1
40 IF I<100000 THEN 60
50 GOTO 70
60 GOTO 20
70 PRINT S
";
const SUM: f64 = 3_333_266_666.7;
/// The Atari cuts its numbers short, and loses 28,000 in all. One pass less would lose 67,000.
const ROUNDING: f64 = 40_000.0;

enum Basic {
    Bywater,
    Ours {
        game: &'static str,
        enter_key: &'static str,
    },
}

pub fn print_table(bench: &Bench) -> Result<()> {
    bench.write("loop.bas", LISTING)?;
    let mut basics = vec![Basic::Bywater];
    for (game, enter_key) in [
        ("basic", "ENTER"),
        ("commodore", "RETURN"),
        ("atari", "RETURN"),
    ] {
        if bench.includes(game) {
            basics.push(Basic::Ours { game, enter_key });
        }
    }
    let times = medians_in_turn(bench.repeats(ROUNDS), &basics, |basic| time(bench, basic))?;

    table::print_head("| 100,000 passes | Time | Beside `bwbasic` |");
    for (basic, millis) in basics.iter().zip(&times) {
        let ratio = times[0] / millis;
        match basic {
            Basic::Bywater => println!("| `bwbasic` | {millis:.0} ms | |"),
            Basic::Ours { game, .. } => {
                println!("| `{game}` | {millis:.0} ms | {ratio:.1}× as fast |");
            }
        }
    }
    Ok(())
}

fn time(bench: &Bench, basic: &Basic) -> Result<f64> {
    let mut command = match basic {
        Basic::Bywater => common::command("bwbasic", "loop.bas", bench.folder()),
        Basic::Ours { game, enter_key } => bench.command(&format!(
            "run {game} --load loop.bas --keys '\"RUN\" {enter_key}' --limit 999999 --text"
        )),
    };
    let finished = process::run(&mut command, process::SUCCESS)?;
    let text = finished.stdout;
    ensure!(
        text.split_whitespace().any(is_the_sum),
        "{command:?} did not print the sum:\n{text}"
    );
    Ok(finished.millis)
}

fn is_the_sum(word: &str) -> bool {
    word.parse()
        .is_ok_and(|number: f64| (number - SUM).abs() < ROUNDING)
}
