//! The times of commands that open no window, and that have no peer.

use anyhow::Result;
use image::imageops::{self, Nearest};
use image::{Rgb, RgbImage};

use crate::bench::Bench;
use crate::table;

// How many runs a median is taken over: the quicker the command, the more it varies.
const MANY_RUNS: usize = 21;
const FEW_RUNS: usize = 3;

pub fn print_table(bench: &Bench) -> Result<()> {
    table::print_head("| Whole process | Time |");
    for play in bench.plays() {
        let arguments = format!("run {} --screenshot", play.game);
        let millis = bench.median_time(&format!("{arguments} out.png"), MANY_RUNS)?;
        println!("| `{arguments}` | {millis:.1} ms |");
    }
    for arguments in ["solve mastermind --all", "solve comp3 --all"] {
        let millis = bench.median_time(arguments, FEW_RUNS)?;
        println!("| `{arguments}` | {millis:.0} ms |");
    }
    print_comparisons(bench)
}

fn print_comparisons(bench: &Bench) -> Result<()> {
    for (game, device) in [("mastermind", "hp48sx"), ("meta-tac-toe", "c64")] {
        bench.run(&format!("run {game} --screenshot out.png"))?;
        let screenshot = image::open(bench.folder().join("out.png"))?.to_rgb8();
        on_a_desktop(&screenshot).save(bench.folder().join("desktop.png"))?;

        let arguments = format!("compare out.png desktop.png --device {device}");
        let millis = bench.median_time(&arguments, FEW_RUNS)?;
        println!("| `compare --device {device}`, 1920×1080 | {millis:.0} ms |");
    }
    Ok(())
}

/// Imitates a capture of an emulator: the screenshot, enlarged and off centre, on a wallpaper of
/// many colours.
fn on_a_desktop(screenshot: &RgbImage) -> RgbImage {
    const SCALE: u32 = 3;
    const LEFT: i64 = 301;
    const TOP: i64 = 170;

    let gradient = |x, y| Rgb([(x / 8) as u8, (y / 5) as u8, 90]);
    let mut desktop = RgbImage::from_fn(1920, 1080, gradient);
    let (width, height) = screenshot.dimensions();
    let enlarged = imageops::resize(screenshot, SCALE * width, SCALE * height, Nearest);
    imageops::replace(&mut desktop, &enlarged, LEFT, TOP);
    desktop
}
