//! From launch to the first frame.

use anyhow::Result;

use super::desktop::{Desktop, LAPTOP, SoundCard};
use super::subject::{PEERS, Subject};
use crate::bench::Bench;
use crate::samples::medians_in_turn;
use crate::table;

const ROUNDS: usize = 11;

pub fn print_table(bench: &Bench) -> Result<()> {
    let desktop = Desktop::new(LAPTOP, SoundCard::Missing)?;
    let subjects = Subject::all(bench);
    let time = |subject: &Subject| {
        let launched = desktop.launch(subject.command(bench, desktop.home()))?;
        Ok(match subject {
            // It draws as soon as it has a window, but the Atari's screen is black as it starts.
            Subject::Atari800 => launched.millis_to_first_frame,
            _ => launched.millis_to_first_picture,
        })
    };
    // A first launch reads from the disk, and writes caches and settings.
    medians_in_turn(1, &subjects, time)?;
    let times = medians_in_turn(bench.repeats(ROUNDS), &subjects, time)?;

    let peers_times = times[..PEERS.len()].iter().copied();
    let quickest = peers_times.fold(f64::INFINITY, f64::min);
    table::print_head("| Launch | First frame | Beside the quickest other program |");
    for (subject, millis) in subjects.iter().zip(times) {
        println!("| {subject} | {millis:.1} ms | {:.2}× |", millis / quickest);
    }
    Ok(())
}
