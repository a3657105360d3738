//! The share of a core that a program takes while it is left alone: idle, or running a game.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::desktop::{Desktop, LAPTOP, MONITOR, SoundCard};
use super::program::Program;
use super::subject::{PEERS, Subject};
use super::usage::ProcessorTime;
use crate::bench::Bench;
use crate::{sprite_game, table, vice};

const WATCHING_TIME: Duration = Duration::from_secs(6);
/// By then both machines have started, and the sprites are on their screens.
const STARTING_TIME: Duration = Duration::from_secs(4);
/// A little more than those two together, at a million cycles a second.
const VICES_CYCLES: u64 = 11_500_000;

struct Load {
    percent: f64,
    servers_percent: f64,
    frames_per_second: f64,
}

pub fn print_idle_table(bench: &Bench) -> Result<()> {
    table::print_head("| Idle | CPU | Frames a second |");
    // The emulators keep a core busy, which would slow our programs.
    print_idle_rows(bench, &PEERS)?;
    print_idle_rows(bench, &Subject::games(bench))
}

fn print_idle_rows(bench: &Bench, subjects: &[Subject]) -> Result<()> {
    let mut programs = Vec::new();
    let mut typings = Vec::new();
    for subject in subjects {
        let desktop = Desktop::new(MONITOR, SoundCard::Silent)?;
        let program = Program::start(subject.command(bench, desktop.home()), desktop)?;
        let mut keys = subject.opening().to_owned();
        if let Subject::Game(play) = subject {
            program.maximise()?;
            keys += &format!(" sleep 1 key Shift_L {}", play.to_cursor);
        }
        typings.push(program.type_keys(&keys)?);
        programs.push(program);
    }
    for typing in typings {
        typing.finish()?;
    }
    for (subject, load) in subjects.iter().zip(watch(&programs)?) {
        println!(
            "| {subject} | {:.2}% | {:.1} |",
            load.percent, load.frames_per_second
        );
    }
    Ok(())
}

pub fn print_sprites_table(bench: &Bench) -> Result<()> {
    sprite_game::write(bench)?;
    let theirs = vices_load(bench)?;
    let play = format!("play {} --device c64", sprite_game::LISTING);
    let (_, ours) = start_and_watch(bench.command(&play))?;

    table::print_head(
        "| Moving sprites | CPU | Beside `x64sc` | Frames a second | The X server's CPU |",
    );
    for (name, load) in [("`x64sc`", &theirs), ("`commodore`", &ours)] {
        println!(
            "| {name} | {:.1}% | {:.2}× | {:.0} | {:.1}% |",
            load.percent,
            load.percent / theirs.percent,
            load.frames_per_second,
            load.servers_percent
        );
    }
    Ok(())
}

fn vices_load(bench: &Bench) -> Result<Load> {
    let options = format!(
        "{} -limitcycles {VICES_CYCLES} +autostart-warp {}",
        vice::at_real_pace("ntsc"),
        sprite_game::vices_options()
    );
    let (mut program, load) = start_and_watch(vice::command(bench.folder(), &options))?;
    program.launched.process.0.wait()?;
    ensure!(
        sprite_game::vice_showed_the_screen(bench)?,
        "x64sc did not show the screen"
    );
    Ok(load)
}

fn start_and_watch(command: Command) -> Result<(Program, Load)> {
    let program = Program::start(command, Desktop::new(LAPTOP, SoundCard::Missing)?)?;
    sleep(STARTING_TIME);
    let load = watch(std::slice::from_ref(&program))?.remove(0);
    Ok((program, load))
}

/// Watches them all at once.
fn watch(programs: &[Program]) -> Result<Vec<Load>> {
    let mut meters = Vec::new();
    for program in programs {
        meters.push(Meter::start(program)?);
    }
    sleep(WATCHING_TIME);
    meters.iter().map(Meter::read).collect()
}

struct Meter<'a> {
    program: &'a Program,
    started_at: Instant,
    programs_time: ProcessorTime,
    servers_time: ProcessorTime,
}

impl<'a> Meter<'a> {
    fn start(program: &'a Program) -> Result<Self> {
        program.desktop.damage.take_frame_count();
        Ok(Self {
            program,
            started_at: Instant::now(),
            programs_time: ProcessorTime::of(&program.launched.process)?,
            servers_time: ProcessorTime::of(&program.desktop.server.process)?,
        })
    }

    fn read(&self) -> Result<Load> {
        let Program { launched, desktop } = self.program;
        let elapsed = self.started_at.elapsed();
        let percent = |process, before| -> Result<f64> {
            let used = ProcessorTime::of(process)?.since(before);
            Ok(used.div_duration_f64(elapsed) * 100.0)
        };
        Ok(Load {
            percent: percent(&launched.process, &self.programs_time)?,
            servers_percent: percent(&desktop.server.process, &self.servers_time)?,
            frames_per_second: desktop.damage.take_frame_count() as f64 / elapsed.as_secs_f64(),
        })
    }
}
