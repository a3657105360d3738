//! Other emulators draw our screens as we do.
//!
//! Each screen is written both as a PNG and as a program for the real machine. VICE or atari800
//! runs the program and takes a screenshot in its default colours, and `bygone compare` judges the
//! two pictures.

mod atari;
mod commodore;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::Folder;

/// The tests' own BASIC programs, and those that were run on the real firmware.
const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");
/// Where pictures that differ are kept.
const KEPT: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/peers");
const RUN: &str = r#""RUN" RETURN"#;

/// Another emulator of one of our machines.
trait Peer {
    /// That of its programs.
    const EXTENSION: &str;

    fn folder(&self) -> &Folder;

    /// Runs a program in its folder, and writes a screenshot there.
    fn show(&self, program: &str, tv: &str, screenshot: &str);
}

/// One run of bygone, which leads through several screens.
struct Tour {
    name: String,
    /// Those of `bygone run`.
    arguments: String,
    /// The script from each screen to the next.
    legs: Vec<String>,
}

impl Tour {
    fn new(name: &str, arguments: &str, legs: &[&str]) -> Self {
        Self {
            name: name.to_owned(),
            arguments: arguments.to_owned(),
            legs: legs.iter().map(|&leg| leg.to_owned()).collect(),
        }
    }

    /// Runs a BASIC program that waits for a key at each of its screens.
    fn of_program(game: &str, file: &Path, screens: usize) -> Self {
        // The first frame after a change can still have a line that was left by the one before.
        let mut legs = vec!["SPACE wait:100"; screens];
        legs[0] = RUN;
        let name = file.file_stem().unwrap().to_string_lossy();
        Self::new(&name, &format!("{game} --load '{}'", file.display()), &legs)
    }

    /// Writes each screen as a PNG and as a program, and returns their names without extensions.
    fn take<P: Peer>(&self, peer: &P, tv: &str) -> Vec<String> {
        let mut script = String::new();
        let mut screens = Vec::new();
        for (number, leg) in (1..).zip(&self.legs) {
            let screen = format!("{}-{}-{number}-{tv}", P::EXTENSION, self.name);
            // A program that is still at work must not go on between the shots, or after them.
            let last_step = leg.split(' ').next_back();
            let stay = last_step
                .filter(|step| step.starts_with("at:"))
                .unwrap_or("");
            let program = format!("{screen}.{}", P::EXTENSION);
            script += &format!("{leg} shot:{screen}.png {stay} shot:{program} {stay}\n");
            screens.push(screen);
        }
        let folder = peer.folder();
        folder.write("tour.keys", script);
        let arguments = &self.arguments;
        let text = folder.ok(&format!(
            "run {arguments} --tv {tv} --script tour.keys --text"
        ));
        assert!(!text.contains("ERROR"), "{}:\n{text}", self.name);
        screens
    }
}

/// The programs in `tests/peers/GAME`, each given with its number of screens.
fn own_programs(game: &str, programs: &[(&str, usize)]) -> Vec<Tour> {
    let folder = Path::new(TESTS).join("peers").join(game);
    let tour = |&(name, screens)| Tour::of_program(game, &folder.join(name), screens);
    programs.iter().map(tour).collect()
}

/// The programs whose pictures were measured on the real firmware.
fn measured_programs(game: &str) -> Vec<Tour> {
    let mut tours = Vec::new();
    for entry in fs::read_dir(format!("{TESTS}/data/{game}/pictures")).unwrap() {
        let file = entry.unwrap().path();
        if file.extension().unwrap() != "png" {
            tours.push(Tour::of_program(game, &file, 1));
        }
    }
    tours
}

/// The report on one of our screens and the peer's picture of another, or of the same.
fn compare<P: Peer>(peer: &P, device: &str, tv: &str, ours: &str, theirs: &str) -> Value {
    let screenshot = format!("{theirs}-theirs.png");
    peer.show(&format!("{theirs}.{}", P::EXTENSION), tv, &screenshot);
    let line = format!("compare {ours}.png {screenshot} --device {device} --json");
    let output = peer.folder().output(&line);
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| String::from_utf8_lossy(&output.stderr).into())
}

fn assert_all_the_same<P: Peer>(peer: &P, device: &str, tv: &str, tours: &[Tour]) {
    let mut failures = String::new();
    for tour in tours {
        for screen in tour.take(peer, tv) {
            let report = compare(peer, device, tv, &screen, &screen);
            if report["same"] != true || report["approximate"] != false {
                failures += &format!("{screen}: {report}\n");
                keep(peer.folder(), &format!("{screen}.png"));
                keep(peer.folder(), &format!("{screen}-theirs.png"));
            }
        }
    }
    assert!(failures.is_empty(), "{failures}The pictures are in {KEPT}");
}

/// The tour's second screen must be its first with one blank cell filled.
fn assert_one_cell_differs<P: Peer>(peer: &P, device: &str, tour: &Tour) {
    let screens = tour.take(peer, "pal");
    let report = compare(peer, device, "pal", &screens[0], &screens[1]);
    assert_eq!(report["same"], false, "{report}");
    assert_eq!(report["approximate"], false, "{report}");
    assert_eq!(report["different"], 8 * 8, "{report}");
}

fn keep(folder: &Folder, name: &str) {
    fs::create_dir_all(KEPT).unwrap();
    fs::copy(folder.path(name), Path::new(KEPT).join(name)).unwrap();
}
