//! Meta Tac Toe on the three Commodores, through the command line.

use std::collections::BTreeSet;

use image::{GenericImageView, RgbImage};
use serde_json::Value;

use crate::support::{Folder, colours, has_words_of, play, screen_text};

/// In reading order the picker takes every second dot, and with them the left and right columns of
/// squares.
pub const PICKER_WINS: &str = "7 8 9 F 4 5 6 E 1 2 3 D 0 A B C";
/// The squares come out as XXX XOO OOO: one row each.
pub const TIE: &str = "0 1 A 2 9 5 C 8 6 7 4 E B 3 F D";

/// Whole grids that their pickers win.
pub fn grids(picks: &str) -> String {
    picks
        .split(' ')
        .map(|pick| format!("{pick} {PICKER_WINS} SPACE "))
        .collect()
}

/// A game that O wins with the top row, and then more keys.
fn won_game_and(keys: &str) -> String {
    grids("7 4 8 5 9") + keys
}

fn state(keys: &str) -> Value {
    play("meta-tac-toe", keys)
}

#[test]
fn a_pick_is_a_turn() {
    let picked = state("5");
    assert_eq!(picked["phase"], "dots");
    assert_eq!(picked["grid"], "5");
    assert_eq!(picked["turn"], "X");
}

#[test]
fn a_taken_dot_costs_no_turn() {
    assert_eq!(state("5 7 7")["turn"], "O");
}

#[test]
fn a_won_grid_cannot_be_picked() {
    let refused = state(&(grids("5") + "5"));
    assert_eq!(refused["phase"], "pick");
    assert_eq!(refused["turn"], "X");
    assert_eq!(refused["board"], "....O....");
}

#[test]
fn a_shifted_digit_is_not_a_move() {
    assert_eq!(state("SHIFT 5")["phase"], "pick");
}

#[test]
fn a_full_grid_stays_on_show() {
    let full = state(&format!("9 {PICKER_WINS}"));
    assert_eq!(full["phase"], "result");
    assert_eq!(full["board"], "..O......");
    assert_eq!(full["squares"], "OXOOXOOXO");
}

#[test]
fn a_cats_grid_is_played_again() {
    let tie = format!("5 {TIE}");
    assert_eq!(state(&tie)["board"], ".........");
    assert!(screen_text("meta-tac-toe", &tie).contains("CAT"));

    let replayed = state(&format!("{tie} SPACE {}", grids("5")));
    assert_eq!(replayed["board"], "....X....");
}

#[test]
fn three_grids_in_a_row_win() {
    let won = state(&won_game_and(""));
    assert_eq!(won["phase"], "over");
    assert_eq!(won["winner"], "O");
}

#[test]
fn a_full_board_is_a_draw() {
    assert_eq!(state(&grids("7 8 9 5 4 6 2 1 3"))["winner"], "draw");
}

#[test]
fn y_starts_a_new_game() {
    assert_eq!(state(&won_game_and("Y")), state(""));
}

#[test]
fn n_ends_at_a_ready_prompt_where_run_starts_again() {
    assert_eq!(
        screen_text("meta-tac-toe", &won_game_and("N \"LIST\" RETURN")),
        "\nREADY.\nLIST\n\n10 SYS 49152\nREADY.\n"
    );
    assert_eq!(state(&won_game_and("N \"RUN\" RETURN")), state(""));
}

/// The first release made both recordings, and printed their endings. They press RUN/STOP, other
/// modifiers and keys out of turn, and type NEW at READY.
#[test]
fn recordings_of_version_1_end_as_they_did_though_more_keys_work_now() {
    for name in ["game", "ready"] {
        let project = env!("CARGO_MANIFEST_DIR");
        let stem = format!("{project}/tests/fixtures/recording-v1-meta-tac-toe-{name}");
        let ending = std::fs::read_to_string(format!("{stem}.txt")).unwrap();

        let folder = Folder::new();
        let command = format!("run --script '{stem}.keys' --record again.keys --text --state");
        let printed = folder.ok(&command);
        assert_eq!(printed.lines().last(), ending.lines().last());
        assert_eq!(has_words_of(&printed, &ending), Ok(()));
        assert!(
            folder
                .text("again.keys")
                .starts_with("#! bygone-recording 2")
        );
        assert_eq!(folder.ok("run --script again.keys --text --state"), printed);
    }
}

#[test]
fn stop_breaks_into_basic_and_cont_goes_on_with_the_game() {
    for device in ["c64", "c128-40", "c128-80"] {
        let game = format!("meta-tac-toe --device {device}");
        let interrupted = screen_text(&game, r#"5 7 STOP "PRINT 2+2" RETURN "CONT" RETURN 8"#);
        assert_eq!(interrupted, screen_text(&game, "5 7 8"));
    }
}

#[test]
fn an_opponent_that_is_chosen_at_ready_plays_the_next_game() {
    // The first opponent is X, which answers O's pick with a dot.
    let answered = state(&won_game_and("N F7 \"RUN\" RETURN 5"));
    assert_eq!(answered["turn"], "O");
}

#[test]
fn the_pad_works_on_a_c128_and_is_dead_on_a_c64() {
    let pad = "KP5 KP7 KP8 KP9 KPPLUS KP4 KP5 KP6 KPMINUS KP1 KP2 KP3 KPENTER KP0 A KPDOT C";
    assert_eq!(state(pad), state(""));

    let with_main_keys = state(&format!("5 {PICKER_WINS}"));
    for device in ["c128-40", "c128-80"] {
        let with_pad = play(&format!("meta-tac-toe --device {device}"), pad);
        assert_eq!(with_pad, with_main_keys, "{device}");
    }
}

/// A machine's picture, as VICE frames it.
struct ExpectedPicture {
    options: &'static str,
    width: u32,
    height: u32,
    /// The text area's top left pixel.
    left: u32,
    top: u32,
    columns: u32,
    /// The start-up colours.
    border: u32,
    background: u32,
    ink: u32,
}

const C64: ExpectedPicture = ExpectedPicture {
    options: "--device c64 --tv ntsc",
    width: 384,
    height: 247,
    left: 32,
    top: 23,
    columns: 40,
    border: 0x706DEB,
    background: 0x2E2C9B,
    ink: 0x706DEB,
};

const C128_40_PAL: ExpectedPicture = ExpectedPicture {
    options: "--device c128-40 --tv pal",
    height: 272,
    top: 35,
    border: 0xA9FF9F,
    background: 0x4A4A4A,
    ink: 0xA9FF9F,
    ..C64
};

const C128_80: ExpectedPicture = ExpectedPicture {
    options: "--device c128-80 --tv ntsc",
    width: 856,
    height: 240,
    left: 112,
    top: 19,
    columns: 80,
    border: 0x000000,
    background: 0x000000,
    ink: 0x55FFFF,
};

const C128_80_PAL: ExpectedPicture = ExpectedPicture {
    options: "--device c128-80 --tv pal",
    height: 288,
    top: 39,
    ..C128_80
};

impl ExpectedPicture {
    fn cell_colours(&self, picture: &RgbImage, column: u32, row: u32) -> BTreeSet<[u8; 3]> {
        let cell = picture.view(self.left + 8 * column, self.top + 8 * row, 8, 8);
        colours(&cell.to_image())
    }
}

fn rgb(hex: u32) -> [u8; 3] {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// In 80 columns the border and the background are both black, so the cursor is what shows where
/// the text area is.
#[test]
fn each_machine_has_its_frame_and_its_start_up_colours() {
    // The cursor is lit at the start of every even second.
    let keys = won_game_and("N at:60000");
    for machine in [C64, C128_40_PAL, C128_80, C128_80_PAL] {
        let options = machine.options;
        let picture = Folder::new().screenshot(&format!("meta-tac-toe {options} --keys '{keys}'"));
        assert_eq!(picture.width(), machine.width, "{options}");
        assert_eq!(picture.height(), machine.height, "{options}");

        let left_of_text = picture[(machine.left - 1, machine.top)].0;
        let above_text = picture[(machine.left, machine.top - 1)].0;
        assert_eq!(left_of_text, rgb(machine.border), "{options}");
        assert_eq!(above_text, rgb(machine.border), "{options}");

        let empty_cell = machine.cell_colours(&picture, 0, 0);
        let cursor = machine.cell_colours(&picture, 0, 2);
        assert_eq!(empty_cell, [rgb(machine.background)].into(), "{options}");
        assert_eq!(cursor, [rgb(machine.ink)].into(), "{options}");
    }
}

#[test]
fn no_commodore_cell_has_more_than_one_ink_over_the_background() {
    let game = won_game_and("N");
    let keys: Vec<&str> = game.split_whitespace().collect();
    let stretches = keys.chunks(5);
    let shots = stretches.len();
    let mut script = String::new();
    for (shot, stretch) in stretches.enumerate() {
        script += &format!("{} shot:{shot}.png ", stretch.join(" "));
    }

    for machine in [C64, C128_80] {
        let folder = Folder::new();
        let options = machine.options;
        folder.ok(&format!("run meta-tac-toe {options} --keys '{script}'"));
        for shot in 0..shots {
            assert_one_ink_in_each_cell(&machine, &folder.image(&format!("{shot}.png")));
        }
    }
}

fn assert_one_ink_in_each_cell(machine: &ExpectedPicture, picture: &RgbImage) {
    // Nothing is ever drawn on the bottom row.
    let background = picture[(machine.left, machine.top + 199)].0;
    for row in 0..25 {
        for column in 0..machine.columns {
            let mut inks = machine.cell_colours(picture, column, row);
            inks.remove(&background);
            assert!(inks.len() <= 1, "{} at {column},{row}", machine.options);
        }
    }
}
