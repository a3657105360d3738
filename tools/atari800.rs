//! Drives the atari800 emulator, for the tests and the benchmark.
//!
//! It has its own OS and BASIC, but no DOS: files come and go through its `H:` device, which is a
//! folder of ours.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// Tells [`run`] that the work is over.
pub const FINISH: &str = "OPEN #2,8,0,\"H:DONE\"";

const TIME_LIMIT: Duration = Duration::from_secs(120);
const MACHINE: &str = "-config atari800.cfg -atari -basic -800-rev altirra -basic-rev altirra \
                       -nosound -no-video-accel";

/// An Atari 800 with BASIC that runs at full speed, and keeps its files in `folder`.
pub fn command(folder: &Path, options: &str) -> Command {
    at_real_pace(folder, &format!("-turbo {options}"))
}

/// The same, at the machine's own speed.
pub fn at_real_pace(folder: &Path, options: &str) -> Command {
    let mut emulator = Command::new("atari800");
    emulator
        .args(MACHINE.split_whitespace())
        .args(options.split_whitespace())
        .current_dir(folder)
        .env("HOME", folder)
        .env("SDL_AUDIODRIVER", "dummy")
        .stdin(Stdio::null())
        .stdout(Stdio::null());
    emulator
}

/// Enters up to four commands, with any disk in drive 1. Returns how long it took until BASIC came
/// to [`FINISH`], as a command or in a program.
pub fn run(folder: &Path, commands: &[&str], disk: Option<&str>) -> Result<Duration> {
    let done = folder.join("DONE");
    fs::write(folder.join("commands.xex"), command_file(commands))?;
    let start = Instant::now();
    let mut emulator = command(folder, "-ntsc -H1 . -hreadwrite -run commands.xex")
        .args(disk)
        .env("SDL_VIDEODRIVER", "dummy")
        .spawn()
        .context("cannot start atari800")?;
    while !done.exists() && start.elapsed() < TIME_LIMIT {
        std::thread::sleep(Duration::from_millis(5));
    }
    let time = start.elapsed();
    emulator.kill()?;
    emulator.wait()?;
    ensure!(done.exists(), "{commands:?} did not finish");
    fs::remove_file(done)?;
    Ok(time)
}

/// An `.xex` that puts commands on the screen, and has the editor enter them by itself. The
/// emulator's own way to start a BASIC file waits for a READY in capitals, which its BASIC never
/// prints.
fn command_file(commands: &[&str]) -> Vec<u8> {
    /// The left margin of the first row below BASIC's greeting.
    const FIRST_COMMAND: u16 = 40_000 + 5 * 40 + 2;
    /// Leaves room for Ready.
    const COMMAND_SPACING: usize = 4 * 40;

    let mut file = vec![0xFF, 0xFF];
    let mut add_segment = |address: u16, bytes: &[u8]| {
        file.extend(address.to_le_bytes());
        file.extend((address + bytes.len() as u16 - 1).to_le_bytes());
        file.extend(bytes);
    };
    for (address, command) in (FIRST_COMMAND..).step_by(COMMAND_SPACING).zip(commands) {
        let screen_codes = Vec::from_iter(command.bytes().map(|code| code - 32));
        add_segment(address, &screen_codes);
    }
    add_segment(842, &[13]);
    // The file's run address, and there a jump to the cartridge.
    add_segment(736, &1536u16.to_le_bytes());
    add_segment(1536, &[0x6C, 0xFA, 0xBF]);
    file
}
