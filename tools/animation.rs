//! The README's animation, for `gallery.rs`: the five games being played side by side.
//!
//! bygone draws each machine after every step of a script. ImageMagick lays those pictures out and
//! joins them into a GIF.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::common::command;
use crate::succeed;

const FRAMES: usize = 12;
const SIZE: &str = "1200x660";
/// What `--view device` has behind a case, so that the five pictures join without a seam.
const BACKGROUND: &str = "#59636b";
/// In hundredths of a second.
const FRAME_DELAY: u32 = 80;
const LAST_FRAME_DELAY: u32 = 300;

struct Play {
    game: &'static str,
    options: &'static str,
    /// Its size in the animation, as a percentage of `--view device`.
    percent: u32,
    /// Where its top left corner goes. Each picture covers the margins of those before it.
    position: (i32, i32),
    /// The script steps that lead to each frame.
    steps: [&'static str; FRAMES],
}

const PLAYS: [Play; 5] = [
    Play {
        game: "meta-tac-toe",
        options: "--seed 1",
        percent: 38,
        position: (-55, 10),
        steps: [
            "7 7 8 9 F 4 5 6 E 1 2 3 D 0 A B C SPACE",
            "5",
            "7",
            "8",
            "4",
            "5",
            "9",
            "6",
            "1 2",
            "3",
            "F E",
            "D",
        ],
    },
    Play {
        game: "comp3",
        options: "--seed 1",
        percent: 38,
        position: (395, 10),
        steps: [
            "",
            "START",
            "RIGHT RIGHT FIRE",
            "UP RIGHT UP UP",
            "RIGHT UP UP",
            "FIRE",
            "RIGHT UP UP RIGHT UP UP",
            "FIRE",
            "DOWN DOWN DOWN",
            "RIGHT DOWN DOWN DOWN",
            "RIGHT DOWN DOWN",
            "FIRE",
        ],
    },
    Play {
        game: "tenpin",
        options: "--seed 1",
        percent: 38,
        position: (910, 11),
        steps: [
            "",
            "tap:pin7 tap:pin8 tap:pin9",
            "tap:stack0",
            "tap:pin1 tap:pin2 tap:pin4",
            "tap:stack0",
            "tap:pin0",
            "tap:stack0",
            "tap:pin5",
            "tap:stack1",
            "tap:pin3 tap:pin6",
            "tap:stack1",
            "",
        ],
    },
    Play {
        game: "mastermind",
        options: "--setup GOBY",
        percent: 45,
        position: (65, 426),
        steps: [
            "A  A UP A",
            "UP B UP C",
            "RIGHT",
            "A UP D UP A UP E",
            "RIGHT",
            "D UP B UP C UP C",
            "RIGHT",
            "B UP C UP B UP D",
            "RIGHT",
            "C UP F",
            "UP B UP D",
            "RIGHT",
        ],
    },
    Play {
        game: "tihp",
        options: "",
        percent: 73,
        position: (605, 427),
        steps: [
            "", "ENTER", "\"13\"", "ENTER", "", "ENTER", "\"19\"", "ENTER", "", "ENTER", "\"23\"",
            "ENTER",
        ],
    },
];

pub fn write(bygone: &Path, gif: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    for play in &PLAYS {
        succeed(command(bygone, &play.arguments_for_shots()?, folder))?;
    }

    let mut frames = String::new();
    for frame in 0..FRAMES {
        let is_last = frame == FRAMES - 1;
        let delay = if is_last {
            LAST_FRAME_DELAY
        } else {
            FRAME_DELAY
        };
        succeed(command("convert", &arguments_for_frame(frame)?, folder))?;
        write!(frames, "-delay {delay} frame-{frame}.png ")?;
    }

    // With one palette and no dithering the cases are the same in every frame, and so are stored
    // only once.
    let arguments = format!("{frames} -loop 0 +dither +remap -layers Optimize -strip all.gif");
    succeed(command("convert", &arguments, folder))?;
    fs::copy(folder.join("all.gif"), gif)?;
    Ok(())
}

impl Play {
    /// Has bygone write `GAME-FRAME.png` for every frame.
    fn arguments_for_shots(&self) -> Result<String> {
        let Self { game, options, .. } = self;
        let mut script = String::new();
        for (frame, steps) in self.steps.iter().enumerate() {
            write!(script, "{steps} shot:{game}-{frame}.png ")?;
        }
        Ok(format!(
            "run {game} {options} --view device --keys '{script}'"
        ))
    }
}

/// Has ImageMagick lay the five shots out in `frame-FRAME.png`.
fn arguments_for_frame(frame: usize) -> Result<String> {
    let mut arguments = format!("-size {SIZE} xc:{BACKGROUND} -depth 8");
    for play in &PLAYS {
        let Play { game, percent, .. } = play;
        let (x, y) = play.position;
        write!(arguments, " ( {game}-{frame}.png -resize {percent}% )")?;
        write!(arguments, " -geometry {x:+}{y:+} -composite")?;
    }
    write!(arguments, " frame-{frame}.png")?;
    Ok(arguments)
}
