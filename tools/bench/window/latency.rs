//! From a key press to its pixels, beside a bare minifb window.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::desktop::{Desktop, MONITOR, SoundCard};
use super::program::Program;
use super::subject::Subject;
use crate::bench::Bench;
use crate::common::command;
use crate::plays::{KEY_A, Play};
use crate::samples::Samples;
use crate::table;

const PRESSES: usize = 100;
/// Longer than any pause between the frames that follow a key. A tapped key comes up after 70 ms.
const AT_REST: Duration = Duration::from_millis(80);
/// So that our window, like the bare one, has to wake a computer that is doing nothing.
const AFTER_THE_BARE_WINDOW: Duration = Duration::from_millis(10);
/// The Commodore's cursor stays lit for a third of a second after a key. No other blinks here.
const STEADY_CURSOR: Duration = Duration::from_millis(280);

pub fn print_table(bench: &Bench) -> Result<()> {
    let desktop = Desktop::new(MONITOR, SoundCard::Missing)?;
    let mut bare = command(std::env::current_exe()?, "--bare-window", desktop.home());
    bare.env("XMODIFIERS", "@im=none");
    let bare = Program::start(bare, desktop)?;

    table::print_head("| Key to pixels | Median | 99th percentile | The bare window's two |");
    for play in bench.plays() {
        let desktop = Desktop::new(MONITOR, SoundCard::Silent)?;
        let program = Program::start(Subject::Game(play).command(bench, desktop.home()), desktop)?;
        program.maximise()?;
        program.type_keys(play.opening)?.finish()?;

        let (ours, theirs) = press_in_turn(&program, &bare, play, bench.repeats(PRESSES))?;
        println!(
            "| `{}` | {:.1} ms ({:.2}×) | {:.1} ms ({:.2}×) | {:.1} ms, {:.1} ms |",
            play.game,
            ours.median(),
            ours.median() / theirs.median(),
            ours.quantile(0.99),
            ours.quantile(0.99) / theirs.quantile(0.99),
            theirs.median(),
            theirs.quantile(0.99)
        );
    }
    Ok(())
}

/// Returns our times and the bare window's.
fn press_in_turn(
    program: &Program,
    bare: &Program,
    play: &Play,
    presses: usize,
) -> Result<(Samples, Samples)> {
    let damage = &program.desktop.damage;
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    let mut last_press: Option<Instant> = None;
    for &key in play.keys.iter().cycle().take(5 * presses) {
        damage.wait_for_pause(AT_REST)?;
        let their_time = bare.time_key(KEY_A)?;
        let was_at_rest = damage.wait_for_pause(AFTER_THE_BARE_WINDOW)?.is_none();
        let cannot_blink = last_press.is_some_and(|time| time.elapsed() < STEADY_CURSOR);
        last_press = Some(Instant::now());
        let our_time = program.time_key(key)?;

        // Otherwise some other drawing may have been taken for the key's.
        if was_at_rest && cannot_blink {
            ours.push(our_time);
            theirs.push(their_time);
        }
        if ours.len() == presses {
            return Ok((Samples::new(ours), Samples::new(theirs)));
        }
    }
    bail!("{} was seldom at rest in time for the next key", play.game)
}
