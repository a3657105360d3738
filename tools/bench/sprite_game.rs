//! A C64 BASIC game with eight sprites that never ends, and one of its screens as a program for
//! VICE, whose free ROMs cannot run the game itself.

use anyhow::Result;

use crate::bench::Bench;
use crate::vice;

pub const LISTING: &str = "dodge.bas";

const PROGRAM: &str = "dodge.prg";
const OUR_PICTURE: &str = "ours.png";
const VICES_PICTURE: &str = "vices.png";

/// Writes the listing, its screen's program, and our picture of that screen.
pub fn write(bench: &Bench) -> Result<()> {
    bench.write(LISTING, include_str!("dodge.bas"))?;
    bench.run(&to_screenshot(PROGRAM))?;
    bench.run(&our_arguments())?;
    Ok(())
}

/// They take the listing to our picture.
pub fn our_arguments() -> String {
    to_screenshot(OUR_PICTURE)
}

fn to_screenshot(name: &str) -> String {
    format!("run commodore --load {LISTING} --keys '\"RUN\" RETURN at:3000' --screenshot {name}")
}

/// They take the screen's program to VICE's picture.
pub fn vices_options() -> String {
    vice::showing(PROGRAM, VICES_PICTURE)
}

/// Whether VICE's last picture is the same as ours. It is removed, so that it cannot be taken for
/// the next run's.
pub fn vice_showed_the_screen(bench: &Bench) -> Result<bool> {
    let arguments = format!("compare {OUR_PICTURE} {VICES_PICTURE} --device c64");
    let comparison = bench.command(&arguments).output()?;
    std::fs::remove_file(bench.folder().join(VICES_PICTURE))?;
    Ok(comparison.status.success())
}
