//! ANTIC and GTIA beside atari800's.

use std::fs;
use std::path::Path;

use super::{
    Peer, RUN, Tour, assert_all_the_same, assert_one_cell_differs, measured_programs, own_programs,
};
use crate::atari_files::atari800::emulator;
use crate::comp3::NINE_MISSES;
use crate::desktop::{Desktop, Process, eventually};
use crate::support::{Folder, binary};

/// atari800 logs POKEY's registers here in each frame, so the file's length tells the machine's
/// time, however busy the host is.
const LOG: &str = "pokeyrec.dat";
const LOG_BYTES_PER_FRAME: u64 = 9;
/// Enough to start the machine and load a program.
const FRAMES: u64 = 300;

/// It takes a screenshot only when F10 is pressed in its window.
struct Atari800(Desktop);

impl Atari800 {
    /// The window fills so small a screen, so it is under the pointer and gets the keys.
    fn new() -> Self {
        Self(Desktop::running(&[binary()], (336, 240)))
    }

    fn frames_so_far(&self) -> u64 {
        let log = fs::metadata(self.folder().path(LOG));
        log.map_or(0, |log| log.len() / LOG_BYTES_PER_FRAME)
    }
}

impl Peer for Atari800 {
    const EXTENSION: &str = "xex";

    fn folder(&self) -> &Folder {
        &self.0.folder
    }

    fn show(&self, program: &str, tv: &str, screenshot: &str) {
        let folder = self.folder();
        // On NTSC it would otherwise leave out the first and the last eight lines.
        let options = format!(
            "-{tv} -windowed -win-width 336 -win-height 240 -vert-area full -pokeyrec \
             -screenshots shot#.png -run {program}"
        );
        folder.write(LOG, "");
        let mut command = emulator::command(&folder.path(""), &options);
        let running = Process(command.env("DISPLAY", self.0.display()).spawn().unwrap());
        eventually("atari800 ran the program", || {
            self.frames_so_far() >= FRAMES
        });

        let first_shot = folder.path("shot0.png");
        self.0.xdotool("keydown F10");
        eventually("atari800 took a screenshot", || is_whole_png(&first_shot));
        self.0.xdotool("keyup F10");
        drop(running);
        fs::rename(first_shot, folder.path(screenshot)).unwrap();
    }
}

/// A PNG ends with the name of its last chunk and a checksum of four bytes.
fn is_whole_png(file: &Path) -> bool {
    let bytes = fs::read(file).unwrap_or_default();
    bytes[..bytes.len().saturating_sub(4)].ends_with(b"IEND")
}

fn games_and_samples() -> Vec<Tour> {
    let three_aces = format!("SELECT START {} FIRE", "DOWN ".repeat(12));
    let player = [
        "",
        "START UP FIRE",
        "UP UP FIRE RIGHT",
        "LEFT DOWN DOWN DOWN FIRE",
    ];
    let computer = ["SELECT", "START", "FIRE FIRE", "FIRE"];
    let lost = [NINE_MISSES, "wait:700000"];
    let catch = [RUN, "START at:3200"];
    vec![
        Tour::new("player", "comp3 --setup 123", &player),
        Tour::new("player-loses", "comp3 --setup 123", &lost),
        Tour::new("computer", "comp3", &computer),
        Tour::new("computer-wins", "comp3", &[&three_aces, "BREAK"]),
        Tour::new("ready", "atari", &["", r#""BYE" RETURN "HELLO""#]),
        Tour::new("catch", "atari --seed 1 --load catch", &catch),
        Tour::new(
            "rainbow",
            "atari --load rainbow",
            &[&format!("{RUN} at:90000")],
        ),
        Tour::new("tune", "atari --load tune", &[&format!("{RUN} at:20000")]),
    ]
}

fn assert_atari800_agrees(tv: &str) {
    let programs = [
        ("graphics.txt", 12),
        ("antic.txt", 7),
        ("players.txt", 12),
        ("places.txt", 2),
        ("scattered.txt", 1),
    ];
    let mut tours = games_and_samples();
    tours.extend(own_programs("atari", &programs));
    tours.extend(measured_programs("atari"));
    assert_all_the_same(&Atari800::new(), "atari800", tv, &tours);
}

#[test]
#[ignore = "needs atari800, Xvfb and xdotool"]
fn atari800_draws_our_screens_on_pal() {
    assert_atari800_agrees("pal");
}

#[test]
#[ignore = "needs atari800, Xvfb and xdotool"]
fn atari800_draws_our_screens_on_ntsc() {
    assert_atari800_agrees("ntsc");
}

#[test]
#[ignore = "needs atari800, Xvfb and xdotool"]
fn one_changed_cell_in_atari800_is_a_difference() {
    let atari800 = Atari800::new();
    let listing = "10 OPEN #1,4,0,\"K:\":GET #1,K:POKE 40820,128:GET #1,K\n";
    atari800.folder().write("cell.txt", listing);
    let tour = Tour::of_program("atari", &atari800.folder().path("cell.txt"), 2);
    assert_one_cell_differs(&atari800, "atari800", &tour);
}
