//! Waits of up to ten years. Each of these would take many minutes if all of its time were played.

use super::folder_with_case;
use crate::support::{Folder, play};

const TEN_YEARS: u64 = 315_360_000_000;
const HOUR: u64 = 3_600_000;

/// Counts in `A` for ever.
fn endless_loop() -> Folder {
    let folder = Folder::new();
    folder.write("loop.bas", "10 A=A+1:GOTO 10\n");
    folder
}

fn run_loop(steps: &str) -> String {
    format!("basic --load loop.bas --keys '\"RUN\" hold:ENTER {steps}'")
}

#[test]
fn a_script_may_wait_ten_years_and_no_longer() {
    let folder = Folder::new();
    folder.ok(&format!("run mastermind --keys wait:{TEN_YEARS}"));
    let line = format!("run mastermind --keys at:{}", TEN_YEARS + 1);
    folder.refuses(&line, &["at most 315360000000"]);
}

#[test]
fn ten_years_of_an_endless_loop_are_refused() {
    for steps in [format!("at:{TEN_YEARS}"), format!("at:0 wait:{TEN_YEARS}")] {
        let line = format!("run {} --limit 1", run_loop(&steps));
        endless_loop().refuses(&line, &["--keys:1:", "100 days", "--limit"]);
    }
}

#[test]
fn a_timed_step_breaks_into_a_loop_that_has_run_for_hours_whatever_the_limit() {
    let arguments = run_loop(&format!("at:{} ON", 13 * HOUR));
    let state = endless_loop().state(&format!("{arguments} --limit 1"));
    assert_eq!(state["display"].as_str().unwrap().trim(), "BREAK AT 10");
}

#[test]
fn a_program_that_ends_may_be_followed_by_ten_years() {
    let folder = Folder::new();
    folder.write("loop.bas", "10 A=A+1:IF A<20000 GOTO 10\n");
    let arguments = run_loop(&format!("at:{TEN_YEARS}"));
    let state = folder.state(&format!("{arguments} --limit 1"));
    assert_eq!(state["variables"]["A"], "20000");
}

#[test]
fn ten_years_of_a_stick_that_repeats_are_refused() {
    let line = format!("run comp3 --keys 'hold:UP wait:{TEN_YEARS}'");
    Folder::new().refuses(&line, &["7 days"]);
}

/// Plays that end with something blinking or cycling.
const IDLE_PLAYS: [(&str, &str); 4] = [
    ("basic", "\"12\" LEFT"),
    ("comp3", ""),
    ("tenpin", "HOME"),
    (
        "meta-tac-toe",
        "\"7789F456E123D0ABC 4789F456E123D0ABC 8789F456E123D0ABC 5789F456E123D0ABC \
         9789F456E123D0ABC N\"",
    ),
];

#[test]
fn ten_idle_years_change_nothing_but_the_picture() {
    for (game, keys) in IDLE_PLAYS {
        let folder = Folder::new();
        let output = |keys| folder.ok(&format!("run {game} --keys '{keys}' --transcript --state"));
        let with_wait = format!("{keys} at:{TEN_YEARS}");
        assert_eq!(output(with_wait), output(keys.to_owned()), "{game}");
    }
    let (game, keys) = IDLE_PLAYS[3];
    assert_eq!(play(game, keys)["ready"], true);
}

/// A GIF sees every blink, so a run that writes one skips nothing.
#[test]
fn skipping_idle_time_leads_to_the_same_picture_and_save() {
    let folder = Folder::new();
    for (game, keys) in IDLE_PLAYS {
        // Attract mode begins after nine minutes.
        let start = if game == "comp3" { 545_000 } else { 12_000 };
        folder.ok(&format!(
            "run {game} --keys '{keys} at:{start}' --save start.json"
        ));
        for wait in [2300, 2700] {
            let arguments = format!("--resume start.json --keys wait:{wait} --save save.json");
            let skipped = folder.screenshot(&arguments);
            let save = folder.text("save.json");
            let played = folder.screenshot(&format!("{arguments} --gif all.gif"));
            assert!(skipped == played, "{game} after {wait}");
            assert_eq!(save, folder.text("save.json"));
        }
    }
}

#[test]
fn a_gif_of_ten_years_of_blinking_is_refused() {
    let folder = Folder::new();
    let line = format!("run basic --keys '\"12\" LEFT wait:{TEN_YEARS}' --gif blink.gif");
    folder.refuses(&line, &["7 days"]);
    assert!(!folder.path("blink.gif").exists());
}

#[test]
fn a_wav_of_over_12_hours_is_refused() {
    let line = format!("run comp3 --keys at:{} --wav long.wav", 12 * HOUR + 1);
    Folder::new().refuses(&line, &["long.wav", "12 hours"]);
}

#[test]
fn a_recording_that_ends_at_ten_years_replays() {
    let folder = Folder::new();
    let recorded = folder.state(&format!(
        "comp3 --keys 'START at:{TEN_YEARS}' --record r.keys"
    ));
    assert_eq!(folder.state("--script r.keys"), recorded);
}

#[test]
fn no_recording_is_written_past_ten_years() {
    let folder = folder_with_case("other/time-max.json");
    folder.ok("run --resume time-max.json --keys A");
    for line in [
        "run --resume time-max.json --record r.keys".to_owned(),
        format!("run mastermind --keys 'wait:{TEN_YEARS} A' --record r.keys"),
    ] {
        folder.refuses(&line, &["r.keys", "ten years"]);
        assert!(!folder.path("r.keys").exists());
    }
}
