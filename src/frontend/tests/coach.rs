//! Hints and reviews in the window.

use super::fake_host::FakeHost;
use super::window::{SIZE, Window, replay, session};
use crate::common::Point;
use crate::engine::Advice;
use crate::frontend::HostEvent;
use crate::frontend::click::Click;
use crate::frontend::review_input::ReviewInput;
use crate::render::scene::Content;

const RRRR: &str = "r Right r Right r Right r";
const RRBG: &str = "r Right r Right b Right g";
const RBGP: &str = "r Right b Right g Right p";

fn mastermind() -> Window {
    let mut window = Window::recorded(session("mastermind", Some("RBGP")));
    window.keys("a");
    window
}

/// Of its four guesses, the second and the third are slips.
fn in_review() -> Window {
    let mut window = mastermind();
    for row in [RRBG, RRRR, RRRR, RBGP] {
        window.keys(row).keys("Enter");
    }
    window.click("Review");
    window
}

fn advice(window: &mut Window) -> Option<Advice> {
    match window.app.scene().content {
        Content::Game(game) => game.advice,
        _ => None,
    }
}

#[test]
fn a_hint_stays_until_the_next_move_and_leaves_the_shortcuts() {
    let mut window = mastermind();
    window
        .click("Hint")
        .keys(RRRR)
        .assert_shows("1296 possible codes");
    window.assert_shows("[F1] Help");
    assert_eq!(advice(window.keys("Enter")), None);
}

#[test]
fn f6_closes_a_hint_and_its_marks() {
    let mut window = mastermind();
    let before = window.pixels();
    assert!(window.keys("F6").pixels() != before);
    assert!(window.keys("F6").pixels() == before);
}

#[test]
fn a_remark_on_the_entry_goes_when_the_entry_changes() {
    let mut window = mastermind();
    window.keys(RRRR).keys("Enter").keys(RRRR).keys("F6");
    window.assert_shows("You already tried");
    assert!(!window.keys("b").text().contains("You already tried"));
    window.assert_shows("500 possible codes");
}

#[test]
fn a_hint_goes_for_good_when_the_game_goes_out_of_view() {
    for (game, start, leave, come_back) in [
        ("mastermind", "a", "Esc", "a"),
        ("tenpin", "", "F2", "F2"),
        ("tenpin", "", "F3", "Enter"),
        ("tenpin", "", "h", "Enter"),
        ("comp3", "F4", "F5", "F4"),
        ("meta-tac-toe", "", "Esc", ""),
        ("tihp", "", "Esc", ""),
    ] {
        let mut window = Window::play(&FakeHost::default(), game);
        window.wait_until_idle().keys(start).keys("F6");
        assert!(advice(&mut window).is_some(), "{game}");
        assert_eq!(advice(window.keys(leave)), None, "{game} {leave}");
        assert_eq!(advice(window.keys(come_back)), None, "{game} {leave}");
    }
}

#[test]
fn f6_says_why_there_is_no_hint() {
    for (game, reason) in [
        ("basic", "Hints are for the five games only."),
        ("mastermind", "Start the game to get a hint."),
    ] {
        let mut window = Window::play(&FakeHost::default(), game);
        assert_eq!(window.keys("F6").toast(), reason);
    }
}

#[test]
fn a_copy_of_the_screen_holds_neither_a_hint_nor_a_review() {
    let copied = |window: &mut Window| window.keys("Ctrl+B").host.clipping().unwrap().png;
    let mut hinted = mastermind();
    hinted.keys("F6");
    for mut window in [hinted, in_review()] {
        let with_coach = copied(&mut window);
        assert!(advice(&mut window).is_some());
        assert!(copied(window.keys("F6")) == with_coach);
    }
}

#[test]
fn keys_step_through_a_review_and_stop_at_its_ends() {
    let mut window = in_review();
    for (keys, guess) in [
        ("Left", 1),
        ("Right", 2),
        ("End Right", 4),
        ("Up", 3),
        ("Up Up", 2),
        ("Home Down Down Down", 3),
        ("PadRight", 4),
    ] {
        window
            .keys(keys)
            .assert_shows(&format!("Guess {guess} of 4"));
    }
}

#[test]
fn the_mouse_steps_through_a_review() {
    let mut window = in_review();
    window.click_key("A").assert_shows("Guess 2 of 4");
    for _ in 0..2 {
        window.send(HostEvent::MouseWheel(-0.5));
    }
    window.assert_shows("Guess 3 of 4");

    window.app.draw(SIZE);
    let first = Click::Review(ReviewInput::GoTo(0));
    let on_strip = window.app.painter().point_of_widget(&first).unwrap();
    window.click_at(on_strip).assert_shows("Guess 1 of 4");
}

#[test]
fn a_review_leaves_the_game_and_its_recording_alone() {
    let mut window = in_review();
    let state = window.state();
    assert!(window.app.scene().devices[0].screen != window.session().screen());

    window.keys("a Enter Right Esc");
    assert!(window.app.scene().devices[0].screen == window.session().screen());
    assert_eq!(window.state(), state);
    assert_eq!(replay(&window.quit()).game().state(), state);
}

/// The places of the window's pixels that F6 changes.
fn changed_by_f6(window: &mut Window) -> Vec<Point> {
    let before = window.pixels();
    let after = window.keys("F6").pixels();
    let [width, _] = SIZE;
    let changed = (0..)
        .zip(before.iter().zip(&after))
        .filter(|(_, (old, new))| old != new);
    changed
        .map(|(index, _)| Point::new(index % width, index / width))
        .collect()
}

fn in_screen_only(game: &str) -> Window {
    let host = FakeHost::default();
    host.put("settings.toml", "screen-only = true\nghosting = false");
    Window::play(&host, game)
}

#[test]
fn in_screen_only_the_sentence_stands_beside_a_narrow_display() {
    let mut window = in_screen_only("mastermind");
    let changed = changed_by_f6(window.keys("a"));
    let [width, height] = SIZE;
    let lower_half: Vec<_> = changed.iter().filter(|at| at.y > height / 2).collect();
    assert!(!lower_half.is_empty());
    assert!(lower_half.iter().all(|at| at.x > width * 3 / 5));
}

#[test]
fn in_screen_only_the_sentence_makes_room_for_a_message() {
    let lowest = |window: &mut Window| changed_by_f6(window.keys("a")).last().unwrap().y;
    let alone = lowest(&mut in_screen_only("mastermind"));
    let mut window = in_screen_only("mastermind");
    window.app.show_message("A message.".to_owned());
    assert!(lowest(&mut window) < alone);
}

#[test]
fn undo_closes_a_review() {
    assert_eq!(advice(in_review().keys("Ctrl+Z")), None);
}
