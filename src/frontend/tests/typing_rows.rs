//! Typing and clicking in the code games, which the window turns into their original keys.

use std::collections::BTreeSet;

use super::fake_host::FakeHost;
use super::window::{RECORDING, Window, replay, session};
use crate::common::Point;

fn mastermind(keys: &str) -> Window {
    let mut window = Window::recorded(session("mastermind", Some("GYPO")));
    window.keys("a").keys(keys);
    window
}

fn comp3(keys: &str) -> Window {
    let mut window = Window::recorded(session("comp3", Some("987")));
    window.keys("Enter").keys(keys);
    window
}

/// Clicks a pixel of the machine's picture.
fn click(window: &mut Window, x: i32, y: i32) {
    let point = window.point_of_pixel(Point::new(x, y));
    window.click_at(point);
}

/// The same, for a pixel of the HP's display as the player sees it on its side.
fn click_sideways(window: &mut Window, x: i32, y: i32) {
    click(window, y, 63 - x);
}

#[test]
fn a_mastermind_row_is_typed_with_or_without_arrows() {
    for keys in [
        "r r b b",
        "r Right r Right b Right b",
        "r r Right b b Right",
        "1 1 2 Num2",
        "a a b b",
    ] {
        assert_eq!(mastermind(keys).state()["row"], "RRBB", "{keys}");
    }
}

#[test]
fn a_row_goes_on_in_either_way_after_the_window_was_closed() {
    for keys in ["y", "Right y"] {
        let host = FakeHost::default();
        Window::play(&host, "mastermind").keys("a g");
        let mut window = Window::play(&host, "mastermind");
        assert_eq!(window.keys(keys).state()["row"], "GY..", "{keys}");
    }
}

#[test]
fn a_peg_can_be_corrected() {
    for (keys, row) in [
        ("r g Backspace b", "RB.."),
        ("r g y Backspace Backspace b", "RBY."),
        ("r r b g Backspace b", "RRBB"),
        ("r r b g b", "RRBB"),
        ("r g b b Left Left r", "RRBB"),
        ("r Backspace Backspace Backspace g", "G..."),
        ("r Right Right b", "R.B."),
    ] {
        assert_eq!(mastermind(keys).state()["row"], row, "{keys}");
    }
}

#[test]
fn a_held_colour_is_one_peg() {
    let mut window = mastermind("");
    window.hold("r").repeat("r").wait(1000).repeat("r");
    assert_eq!(window.state()["row"], "R...");
}

#[test]
fn keys_that_overlap_and_take_no_time_all_count() {
    let mut pegs = mastermind("");
    pegs.hold("r").hold("b").hold("g").hold("y").hold("Enter");
    assert_eq!(pegs.state()["guesses"][0]["code"], "RBGY");

    let mut digits = comp3("");
    digits.hold("4").hold("5").hold("6").hold("Enter");
    digits.wait(1000);
    assert_eq!(digits.state()["guesses"][0]["code"], "456");
    assert_eq!(digits.state()["entry"], "456");
    assert_eq!(digits.state()["cursor"], 0);
}

#[test]
fn an_undone_guess_comes_back_to_be_corrected() {
    assert_eq!(mastermind("r r b b Enter Ctrl+Z g").state()["row"], "RRBG");
    assert_eq!(comp3("4 5 6 Enter Ctrl+Z 7 8").state()["entry"], "786");
}

#[test]
fn the_keys_of_the_case_leave_the_pointer_where_it_is() {
    let mut window = mastermind("");
    window.click_key("A").click_key("B");
    assert_eq!(window.state()["row"], "B...");
}

#[test]
fn a_row_with_a_gap_is_refused_with_a_reason() {
    let mut window = mastermind("r r b Enter");
    assert_eq!(
        window.toast(),
        "A guess needs four pegs. One hole is still empty."
    );
    window.wait(20_000).assert_shows("One hole is still empty.");
    assert_eq!(window.keys("b Enter").state()["guesses"][0]["code"], "RRBB");
}

#[test]
fn mastermind_is_played_by_clicking_its_display() {
    let mut window = Window::recorded(session("mastermind", Some("RBGP")));
    // PLAY; then red and blue in the legend.
    click(&mut window, 10, 60);
    click_sideways(&mut window, 4, 10);
    click_sideways(&mut window, 4, 32);
    // The fourth hole, and again to step to red; then the third hole, as far as green.
    for x in [46, 46, 36, 36, 36, 36] {
        click_sideways(&mut window, x, 16);
    }
    assert_eq!(window.state()["row"], "RBGR");

    click_sideways(&mut window, 58, 16);
    assert_eq!(window.state()["guesses"][0]["black"], 3);
}

#[test]
fn a_comp3_guess_is_typed() {
    for (keys, entry) in [
        ("4 5 6", "456"),
        ("Num4 Num5 Num6", "456"),
        ("4 Right 5 Right 6", "456"),
        ("3 2 1", "321"),
        ("4 5 6 7 8 9", "789"),
        ("4 5 7 Backspace 6", "456"),
        ("4 9 Backspace 5 6", "456"),
        ("1 2 9 Backspace Backspace Backspace Backspace 4", "429"),
        ("4 0 5 6", "456"),
    ] {
        let state = comp3(&format!("{keys} Enter")).state();
        assert_eq!(state["guesses"][0]["code"], entry, "{keys}");
    }
}

#[test]
fn a_repeated_digit_is_named_and_costs_no_try() {
    let mut window = comp3("4 4 5");
    window.assert_shows("4 is repeated.");
    window.keys("Enter 4 5 6 Enter");
    assert_eq!(window.state()["guesses"][0]["code"], "456");
}

#[test]
fn a_guess_that_was_typed_with_a_0_costs_no_try() {
    for keys in ["4 0 5", "0 4 5", "4 5 0"] {
        let mut window = comp3(keys);
        window.keys("Enter");
        assert_eq!(window.toast(), "A code has no 0. Use the digits 1 to 9.");
        assert!(window.state()["guesses"][0].is_null(), "{keys}");
        assert_eq!(window.keys("6 Enter").state()["guesses"][0]["code"], "456");
    }
}

#[test]
fn a_short_guess_needs_its_last_digit_or_a_second_enter() {
    for (keys, guess) in [("7 Enter", "127"), ("Enter", "126")] {
        let mut window = comp3("4 5 6 Enter 1 2 Enter");
        assert!(window.toast().ends_with("press Enter again to guess 126."));
        assert!(window.state()["guesses"][1].is_null());
        assert_eq!(window.keys(keys).state()["guesses"][1]["code"], guess);
    }
}

#[test]
fn the_arrows_choose_on_comp3s_title() {
    for (keys, phase) in [("Down Down", "computer"), ("Down Up Up", "player")] {
        let mut window = Window::recorded(session("comp3", None));
        assert_eq!(window.keys(keys).keys("Enter").state()["phase"], phase);
    }
}

#[test]
fn a_dial_is_chosen_and_turned_by_clicks() {
    let mut window = comp3("");
    // The third dial twice, and then FIRE in the footer.
    click(&mut window, 192, 208);
    click(&mut window, 192, 208);
    click(&mut window, 260, 188);
    assert_eq!(window.state()["guesses"][0]["code"], "124");
}

#[test]
fn an_answer_is_given_by_a_click_and_taken_back_by_one_undo() {
    let mut window = Window::recorded(session("comp3", None));
    // "I guess your number", and then the sixth answer: Ace Par.
    click(&mut window, 160, 172);
    click(&mut window, 250, 124);
    assert_eq!(window.state()["guesses"][0]["aces"], 1);
    assert_eq!(window.state()["guesses"][0]["pars"], 1);

    window.keys("Ctrl+Z");
    assert_eq!(window.state()["phase"], "computer");
    assert!(window.state()["guesses"][0].is_null());
}

#[test]
fn a_recording_of_typing_holds_only_the_original_keys() {
    let window = comp3("4 9 Backspace 5 6 Enter");
    let state = window.state();
    let host = window.quit();
    assert_eq!(replay(&host).game().state(), state);

    let recording = host.text(RECORDING);
    let steps = recording.split_whitespace();
    let keys: BTreeSet<&str> = steps
        .filter_map(|step| step.strip_prefix("hold:"))
        .collect();
    assert_eq!(
        keys,
        ["DOWN", "FIRE", "LEFT", "RIGHT", "START", "UP"].into()
    );
}
