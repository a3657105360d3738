//! COMP III on the Atari 800.

use image::{GenericImageView, RgbImage};
use serde_json::{Value, json};

use crate::support::{Folder, colours, play, screen_text};

const GAME: &str = "comp3 --setup 123";
/// Guesses 923 nine times.
pub const NINE_MISSES: &str = "START DOWN FIRE FIRE FIRE FIRE FIRE FIRE FIRE FIRE FIRE";

fn comp3(keys: &str) -> Value {
    play(GAME, keys)
}

fn screenshot(tv: &str, keys: &str) -> RgbImage {
    Folder::new().screenshot(&format!("comp3 --tv {tv} --keys '{keys}'"))
}

#[test]
fn no_row_has_more_colours_than_its_mode_allows() {
    let scenes = [
        "",
        "START FIRE UP FIRE",
        "SELECT START DOWN FIRE",
        "START wait:600000",
    ];
    for keys in scenes {
        let picture = screenshot("ntsc", keys);
        assert_eq!(picture.dimensions(), (336, 240));

        let background = picture[(0, 0)].0;
        for y in 24..216 {
            let row = colours(&picture.view(8, y, 320, 1).to_image());
            // The wide modes have four colours on the background. 40-column text has only its paper
            // and ink.
            let allowed = if row.contains(&background) { 5 } else { 2 };
            assert!(row.len() <= allowed, "line {y} after '{keys}'");
        }
    }
}

#[test]
fn a_digit_wraps_around_and_the_cursor_stops_at_the_ends() {
    let state = comp3("START LEFT DOWN RIGHT RIGHT RIGHT UP");
    assert_eq!(state["entry"], "924");
    assert_eq!(state["cursor"], 2);
}

#[test]
fn a_held_stick_counts_at_once_then_after_400_ms_and_then_every_150() {
    let entry_after = |millis| {
        let state = comp3(&format!("START hold:UP wait:{millis} release:UP wait:999"));
        state["entry"].clone()
    };
    assert_eq!(entry_after(399), "223");
    assert_eq!(entry_after(400), "323");
    assert_eq!(entry_after(699), "423");
    assert_eq!(entry_after(700), "523");
}

#[test]
fn a_repeated_digit_costs_no_attempt() {
    let keys = "START UP FIRE";
    assert_eq!(comp3(keys)["guesses"], json!([]));
    assert!(screen_text(GAME, keys).contains("No digit may be used twice."));
}

#[test]
fn a_guess_is_scored_and_stays_on_the_dials() {
    let state = comp3("START UP UP RIGHT RIGHT UP UP UP UP FIRE");
    assert_eq!(
        state["guesses"],
        json!([{"code": "327", "aces": 1, "pars": 1}])
    );
    assert_eq!(state["entry"], "327");
    assert_eq!(state["cursor"], 0);
}

#[test]
fn the_screen_lists_a_guess_with_its_clue() {
    let text = screen_text(GAME, "START UP UP RIGHT RIGHT DOWN DOWN FIRE");
    assert!(text.contains("321   Ace Par Par"), "{text}");
}

#[test]
fn guessing_the_secret_wins() {
    assert_eq!(comp3("START FIRE")["phase"], "won");
}

#[test]
fn nine_misses_lose_and_the_result_stays() {
    let state = comp3(&format!("{NINE_MISSES} UP OPTION wait:9999"));
    assert_eq!(state["phase"], "lost");
}

#[test]
fn fire_after_a_result_starts_a_new_game() {
    let state = comp3(&format!("{NINE_MISSES} FIRE"));
    assert_eq!(state["phase"], "player");
    assert_eq!(state["entry"], "123");
    assert_eq!(state["guesses"], json!([]));
}

#[test]
fn reset_goes_back_to_the_title_screen() {
    let keys = "SELECT START RESET";
    assert_eq!(comp3(keys)["phase"], "select");
    assert_eq!(screen_text(GAME, keys), screen_text(GAME, ""));
}

#[test]
fn the_atari_wins_on_three_aces() {
    let state = comp3(&format!("SELECT START {} FIRE", "DOWN ".repeat(12)));
    assert_eq!(state["phase"], "won");
    assert_eq!(state["secret"], Value::Null);
    assert_eq!(state["guesses"][0]["aces"], 3);
}

#[test]
fn three_zips_rule_out_all_nine_digits_and_are_a_contradiction() {
    assert_eq!(comp3("SELECT START FIRE FIRE")["phase"], "computer");
    assert_eq!(
        comp3("SELECT START FIRE FIRE FIRE")["phase"],
        "contradiction"
    );
}

#[test]
fn attract_mode_begins_after_nine_minutes_on_ntsc() {
    let normal = screenshot("ntsc", "");
    assert!(screenshot("ntsc", "wait:540000") == normal);
    assert!(screenshot("ntsc", "wait:552000") != normal);
}

#[test]
fn attract_mode_begins_after_eleven_minutes_on_pal() {
    let normal = screenshot("pal", "");
    assert!(screenshot("pal", "wait:650000") == normal);
    assert!(screenshot("pal", "wait:663000") != normal);
}

#[test]
fn even_the_stick_ends_attract_mode() {
    for tv in ["ntsc", "pal"] {
        assert!(
            screenshot(tv, "wait:663000 UP") == screenshot(tv, ""),
            "{tv}"
        );
    }
}

#[test]
fn break_stops_the_game_at_ready_where_basic_works() {
    let text = screen_text(GAME, r#"START BREAK "?2+2" RETURN "LIST" RETURN"#);
    let rows: Vec<&str> = text.lines().map(str::trim).collect();
    let rows: Vec<&str> = rows.into_iter().filter(|row| !row.is_empty()).collect();
    let expected = [
        "STOPPED  AT LINE 10",
        "READY",
        "?2+2",
        "4",
        "READY",
        "LIST",
        "10 X=USR(1536)",
        "READY",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn cont_goes_on_with_the_game_whatever_basic_has_done_to_the_screen() {
    let game = "START DOWN FIRE RIGHT";
    let meddling = r#""GR.7:SE.4,3,8:POKE 53248,99:POKE 53261,255:POKE 756,8" RETURN"#;
    let continued = format!(r#"{game} BREAK {meddling} "CONT" RETURN"#);
    assert_eq!(comp3(&continued), comp3(game));
    assert!(screenshot("ntsc", &continued) == screenshot("ntsc", game));
    assert_eq!(comp3(&format!("{continued} UP"))["entry"], "933");
}

#[test]
fn run_starts_the_game_again() {
    let state = comp3(r#"START DOWN FIRE BREAK "RUN" RETURN"#);
    assert_eq!(state["phase"], "select");
    assert_eq!(state["guesses"], json!([]));
}

#[test]
fn break_in_a_version_1_recording_does_not_stop_the_game() {
    let folder = Folder::new();
    let header = "#! bygone-recording 1\n#! game comp3\n#! device atari800\n#! seed 0\n";
    folder.write("old.keys", format!("{header}START BREAK DOWN\n"));
    assert_eq!(folder.state("--script old.keys")["entry"], "923");
}
