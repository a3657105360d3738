//! Rebuilds every picture in `docs/pictures`, and `docs/gallery.md`:
//!
//!     cargo run --example gallery [-- [--animation] BINARY]
//!
//! Without BINARY it builds a release first. It needs ImageMagick, and for the pictures of the
//! window also Xvfb and xdotool.

mod animation;
pub mod common;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tempfile::TempDir;

use common::{PROJECT, Process, XServer, command, given_or_built};

const INTRODUCTION: &str = "\
# Gallery

First the window, as you see it while you play. Then each machine's own screen, as in a
[screenshot](command-line.md#captures-to-show-people).
";
const SCREEN_SIZE: &str = "1320x768";
const WINDOW_SIZE: &str = "1320x696";
const SETTINGS: &str = "muted = true\nwindow-size = [1320, 696]";
const START_UP: Duration = Duration::from_secs(2);
/// The PC-1211 takes this long to reach Tihp's first message.
const TIHP_START_UP: Duration = Duration::from_secs(7);
/// The exit status of `bygone compare` for pictures that differ.
const DIFFERENT: i32 = 1;

/// Rebuild docs/pictures and docs/gallery.md
#[derive(Parser)]
struct Arguments {
    /// The bygone to take pictures of [default: a fresh release build]
    binary: Option<PathBuf>,
    /// Rebuild only the README's animation
    #[arg(long)]
    animation: bool,
}

struct WindowScene {
    name: &'static str,
    arguments: &'static str,
    start_up: Duration,
    /// As xdotool names them.
    keys: &'static str,
    /// A further line for the settings file.
    setting: &'static str,
}

const WINDOWS: [WindowScene; 12] = [
    WindowScene {
        name: "shelf",
        arguments: "",
        start_up: START_UP,
        keys: "Right",
        setting: "",
    },
    WindowScene {
        name: "mastermind",
        arguments: "play mastermind --seed 1 --setup RBGP",
        start_up: START_UP,
        keys: "a r r y g Down o b p g Down r b",
        setting: "",
    },
    WindowScene {
        name: "meta-tac-toe",
        arguments: "play meta-tac-toe --seed 1",
        start_up: START_UP,
        keys: "7 7 8 9 f 4 5 6 e 1 2 3 d 0 a b c space 5 7 8 9 4 5 6 e 1 2 0 F6",
        setting: "",
    },
    WindowScene {
        name: "comp3",
        arguments: "play comp3 --seed 1",
        start_up: START_UP,
        keys: "F3 F4 Down space Down Down Down space Down",
        setting: "",
    },
    WindowScene {
        name: "tenpin",
        arguments: "play tenpin --seed 1 --setup 25086791334567802419",
        start_up: START_UP,
        keys: "a s j q F6",
        setting: "",
    },
    WindowScene {
        name: "tihp",
        arguments: "play tihp --seed 1 --castle keep",
        start_up: TIHP_START_UP,
        keys: "F6",
        setting: "",
    },
    WindowScene {
        name: "basic",
        arguments: "play basic --seed 1 --load factors",
        start_up: START_UP,
        keys: "ctrl+l r u n Return 3 6 0 Return sleep 15",
        setting: "",
    },
    WindowScene {
        name: "commodore",
        arguments: "play commodore --seed 1 --load maze",
        start_up: START_UP,
        keys: "l i s t minus 5 0 Return",
        setting: "",
    },
    WindowScene {
        name: "atari",
        arguments: "play atari --seed 1 --load rainbow",
        start_up: START_UP,
        keys: "l i s t Return sleep 5",
        setting: "",
    },
    WindowScene {
        name: "review",
        arguments: "play mastermind --seed 1 --setup RBGP",
        start_up: START_UP,
        keys: "a r r r r Down o b p g Down r b g p Down sleep 1 key F6 sleep 2",
        setting: "",
    },
    WindowScene {
        name: "castle-editor",
        arguments: "play tihp --seed 1",
        start_up: START_UP,
        keys: "ctrl+n m sleep 1",
        setting: "",
    },
    WindowScene {
        name: "tube",
        arguments: "play meta-tac-toe --seed 1 --device c128-80",
        start_up: START_UP,
        keys: "5 7 8 9 4 5 6",
        setting: "curved-tube = true",
    },
];

/// Runs programs in `docs/pictures`, on a private display and with private settings.
struct Gallery {
    bygone: PathBuf,
    pictures: PathBuf,
    home: TempDir,
    server: XServer,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let docs = Path::new(PROJECT).join("docs");
    let pictures = docs.join("pictures");
    let bygone = given_or_built(arguments.binary, "release")?;
    fs::create_dir_all(&pictures)?;

    animation::write(&bygone, &pictures.join("five-games.gif"))?;
    if arguments.animation {
        return Ok(());
    }

    let gallery = Gallery {
        bygone,
        pictures,
        home: tempfile::tempdir()?,
        server: XServer::start(SCREEN_SIZE)?,
    };
    let mut page = INTRODUCTION.to_owned();
    gallery.add_windows(&mut page)?;
    gallery.add_screens(&mut page)?;
    gallery.draw_comparison()?;
    fs::write(docs.join("gallery.md"), page)?;
    Ok(())
}

fn succeed(mut command: Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

impl Gallery {
    fn add_windows(&self, page: &mut String) -> Result<()> {
        page.push_str("\n## Windows\n\n");
        for scene in WINDOWS {
            let WindowScene { name, keys, .. } = scene;
            let settings = format!("{SETTINGS}\n{}\n", scene.setting);
            fs::write(self.home.path().join("settings.toml"), settings)?;
            let _window = Process(self.command(&self.bygone, scene.arguments).spawn()?);
            sleep(scene.start_up);

            let focus = "search --class bygone windowmove 0 0 windowfocus --sync";
            self.run(
                "xdotool",
                &format!("{focus} key --window 0 {keys} sleep 0.5"),
            )?;
            self.run(
                "import",
                &format!("-window root -crop {WINDOW_SIZE}+0+0 -strip window-{name}.png"),
            )?;
            writeln!(page, "![{name}](pictures/window-{name}.png)")?;
        }
        Ok(())
    }

    /// These are the scenes of the golden tests.
    fn add_screens(&self, page: &mut String) -> Result<()> {
        page.push_str("\n## Screens\n\n| Screen | Name |\n|---|---|\n");
        for line in include_str!("../tests/golden/scenes.txt").lines() {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let (name, arguments) = line.split_once(' ').context("a scene has no arguments")?;
            self.screenshot(
                &format!("{arguments} --view upright"),
                &format!("{name}.png"),
            )?;
            writeln!(page, "| ![{name}](pictures/{name}.png) | `{name}` |")?;
        }
        Ok(())
    }

    /// The worked example of `docs/comparing.md`.
    fn draw_comparison(&self) -> Result<()> {
        let ours = format!("{}/ours.png", self.home.path().display());
        let theirs = format!("{}/theirs.png", self.home.path().display());
        self.screenshot("tenpin", &ours)?;
        self.screenshot("tenpin --keys tap:pin9 --view device", &theirs)?;

        let arguments = format!("compare '{ours}' '{theirs}' --device palm-iiixe --diff diff.png");
        let status = self.command(&self.bygone, &arguments).status()?;
        ensure!(status.code() == Some(DIFFERENT), "{arguments}: {status}");
        Ok(())
    }

    fn screenshot(&self, arguments: &str, file: &str) -> Result<()> {
        self.run(
            &self.bygone,
            &format!("run {arguments} --screenshot '{file}'"),
        )
    }

    fn run(&self, program: impl AsRef<Path>, arguments: &str) -> Result<()> {
        succeed(self.command(program, arguments))
    }

    fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = command(program, arguments, &self.pictures);
        command
            .env("DISPLAY", &self.server.display)
            .env("BYGONE_HOME", self.home.path());
        command
    }
}
