//! Saving, recording and leaving while the disk is full.

use super::fake_host::{FakeHost, RESCUE_NAME};
use super::window::{Window, saved_state, session};

const AUTOSAVE: &str = "saves/mastermind-hp48sx/auto-1.json";

/// A game whose green peg could not be saved.
fn unsaved_game(host: &FakeHost) -> Window {
    let mut window = Window::play(host, "mastermind");
    window.keys("a").wait(2000);
    host.fill_disk();
    window.keys("g");
    window
}

fn error_at_the_end(window: Window) -> String {
    format!("{:#}", window.app.finish().unwrap_err())
}

#[test]
fn a_failed_save_is_tried_again_while_idle_paused_or_under_a_page() {
    for keys in ["", "Ctrl+P", "F1"] {
        let host = FakeHost::default();
        let mut window = unsaved_game(&host);
        window.keys(keys).wait(20_000);
        assert_eq!(saved_state(&host, AUTOSAVE)["row"], "....");
        assert!(window.app.next_deadline().is_some());

        host.free_disk();
        window.wait(3000);
        assert_eq!(saved_state(&host, AUTOSAVE)["row"], "G...", "{keys}");
        assert_eq!(window.toast(), "Saving works again.");
        window.quit();
    }
}

#[test]
fn the_message_comes_once_and_the_sidebar_goes_on_saying_it() {
    let mut window = unsaved_game(&FakeHost::default());
    assert!(window.toast().starts_with("the game is not being saved"));

    window.wait(20_000).keys("r");
    assert_eq!(window.toast(), "");
    window.assert_shows("Cannot save");
}

#[test]
fn quitting_says_that_the_game_could_not_be_saved_anywhere() {
    let host = FakeHost::default();
    let error = error_at_the_end(unsaved_game(&host));
    assert!(error.contains("auto-1.json"), "{error}");
    assert!(error.ends_with("is lost"), "{error}");
    assert!(!host.has(RESCUE_NAME));
}

#[test]
fn a_game_that_cannot_be_saved_is_not_left_for_the_shelf() {
    let host = FakeHost::default();
    let mut window = unsaved_game(&host);
    window.keys("F10");
    assert!(window.toast().starts_with("Leaving now would lose"));
    assert_eq!(window.state()["row"], "G...");

    host.free_disk();
    window.keys("F10");
    assert!(window.app.session().is_none());
    assert_eq!(saved_state(&host, AUTOSAVE)["row"], "G...");
}

#[test]
fn a_recording_that_has_stopped_is_an_error_at_the_end_even_from_the_shelf() {
    for keys in ["", "F10"] {
        let mut window = Window::recorded(session("mastermind", None));
        window.host.fill_disk();
        window.keys("a");
        window.host.free_disk();
        window.keys(keys);
        let error = error_at_the_end(window);
        assert!(error.starts_with("the recording has stopped"), "{error}");
    }
}

#[test]
fn a_capture_that_fails_leaves_no_empty_file() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "mastermind");
    window.keys("Ctrl+G");
    host.fill_disk();
    window.keys("F12 Ctrl+A a g").wait(500);
    assert!(error_at_the_end(window).contains("mastermind-001.gif"));
    for extension in ["gif", "png", "wav"] {
        assert!(!host.has(&format!("captures/mastermind-001.{extension}")));
    }
}
