//! The VIC-II beside VICE's.

#[path = "../../../tools/vice.rs"]
mod vice;

use super::{
    Peer, RUN, Tour, assert_all_the_same, assert_one_cell_differs, measured_programs, own_programs,
};
use crate::meta_tac_toe::{PICKER_WINS, TIE, grids};
use crate::support::Folder;

/// Enough for VICE to start the machine and type RUN, and for the program to copy a bitmap.
const CYCLES: u64 = 6_000_000;

struct Vice(Folder);

impl Peer for Vice {
    const EXTENSION: &str = "prg";

    fn folder(&self) -> &Folder {
        &self.0
    }

    fn show(&self, program: &str, tv: &str, screenshot: &str) {
        let machine = vice::machine(tv, CYCLES);
        // With -console, which must come first, it needs no display.
        let options = format!("-console {machine} {}", vice::showing(program, screenshot));
        let output = vice::command(&self.0.path(""), &options).output().unwrap();
        assert!(self.0.path(screenshot).exists(), "{output:?}");
    }
}

fn games_and_samples() -> Vec<Tour> {
    let won_grid = format!("7 {PICKER_WINS}");
    let won_game = format!("SPACE {}", grids("4 8 5 9"));
    let tied_grid = format!("Y 5 {TIE}");
    let drawn_game = format!("SPACE {}", grids("7 8 9 5 4 6 2 1 3"));
    let game = [
        "",
        "7 7 8 9 F 4",
        "5 6 E 1 2 3 D 0 A B C",
        &won_game,
        &tied_grid,
        &drawn_game,
        "N",
    ];
    let c128_game = [won_grid.as_str()];
    let maze = [RUN, "CRSRRIGHT CRSRDOWN CRSRRIGHT CRSRDOWN"];
    vec![
        Tour::new("game", "meta-tac-toe --device c64", &game),
        Tour::new("c128-game", "meta-tac-toe --device c128-40", &c128_game),
        Tour::new("ready", "commodore", &[""]),
        Tour::new("c128-ready", "commodore --device c128-40", &[""]),
        Tour::new(
            "stars",
            "commodore --load stars",
            &[&format!("{RUN} at:11000")],
        ),
        Tour::new("maze", "commodore --load maze", &maze),
        Tour::new(
            "round",
            "commodore --device c128-40 --load round",
            &[&format!("{RUN} at:22000")],
        ),
    ]
}

fn assert_vice_agrees(tv: &str) {
    let programs = [("modes.bas", 19), ("sprites.bas", 4), ("places.bas", 5)];
    let mut tours = games_and_samples();
    tours.extend(own_programs("commodore", &programs));
    tours.extend(measured_programs("commodore"));
    assert_all_the_same(&Vice(Folder::new()), "c64", tv, &tours);
}

#[test]
#[ignore = "needs VICE and open-roms"]
fn vice_draws_our_screens_on_pal() {
    assert_vice_agrees("pal");
}

#[test]
#[ignore = "needs VICE and open-roms"]
fn vice_draws_our_screens_on_ntsc() {
    assert_vice_agrees("ntsc");
}

#[test]
#[ignore = "needs VICE and open-roms"]
fn one_changed_cell_in_vice_is_a_difference() {
    let vice = Vice(Folder::new());
    let listing = "10 get a$:if a$=\"\" then 10\n20 poke 1900,160:poke 56172,14:goto 10\n";
    vice.0.write("cell.bas", listing);
    let tour = Tour::of_program("commodore", &vice.0.path("cell.bas"), 2);
    assert_one_cell_differs(&vice, "c64", &tour);
}
