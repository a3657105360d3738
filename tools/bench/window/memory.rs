//! Peak memory.

use anyhow::Result;

use super::desktop::{Desktop, LAPTOP, SoundCard};
use super::program::Program;
use super::subject::Subject;
use super::usage;
use crate::bench::Bench;
use crate::table;

pub fn print_table(bench: &Bench) -> Result<()> {
    let subjects = Subject::all(bench);
    let mut running = Vec::new();
    for subject in &subjects {
        let desktop = Desktop::new(LAPTOP, SoundCard::Missing)?;
        // The first GTK program on a server loads OpenGL to examine it, which takes 55 MB more.
        drop(desktop.launch(subject.command(bench, desktop.home()))?);
        let program = Program::start(subject.command(bench, desktop.home()), desktop)?;
        running.push((program.type_keys(subject.opening())?, program));
    }
    let mut peaks = Vec::new();
    for (typing, program) in running {
        typing.finish()?;
        peaks.push(usage::peak_megabytes(&program.launched.process)?);
    }

    table::print_head(&format!("| Memory | Peak | Beside {} |", subjects[0]));
    for (subject, peak) in subjects.iter().zip(&peaks) {
        println!("| {subject} | {peak:.1} MB | {:.2}× |", peak / peaks[0]);
    }
    Ok(())
}
