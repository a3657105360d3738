//! Undo, rewind and reset, and the recording through all of them.

use serde_json::json;

use super::fake_host::FakeHost;
use super::window::{RECORDING, Window, replay, session};

#[test]
fn undo_takes_back_one_whole_move() {
    let plays = [
        ("mastermind", "a r Right r Right r Right r", "Enter"),
        ("meta-tac-toe", "5 7", "8"),
        ("comp3", "F4 Up Up Up", "Space"),
        ("tenpin", "Space", "Space"),
        ("basic", "a = 7 Enter Delete", "a = 8 Enter"),
    ];
    for (game, preparation, last_key) in plays {
        let mut window = Window::play(&FakeHost::default(), game);
        window.keys(preparation);
        let before = window.state();
        window.keys(last_key).wait_until_idle();
        assert_ne!(window.state(), before, "{game}");

        window.keys("Ctrl+Z");
        assert_eq!(window.state(), before, "{game}");
    }
}

#[test]
fn undo_takes_back_a_move_that_a_basic_program_took_seconds_over() {
    let mut window = Window::play(&FakeHost::default(), "tihp");
    window
        .wait_until_idle()
        .keys("Ctrl+Right")
        .wait_until_idle();
    assert_eq!(window.state()["room"], 13);
    window.keys("Ctrl+Z");
    assert_eq!(window.state()["room"], 11);
}

#[test]
fn with_nothing_to_undo_the_window_says_so() {
    let mut window = Window::play(&FakeHost::default(), "meta-tac-toe");
    window.keys("Ctrl+Z");
    assert_eq!(window.toast(), "There is no move to undo.");
}

#[test]
fn undo_takes_back_the_opponents_reply_with_the_move() {
    let mut window = Window::play(&FakeHost::default(), "meta-tac-toe");
    window.keys("F2 5").wait_until_idle();
    assert_eq!(window.state()["turn"], "O");
    assert_eq!(window.state()["phase"], "dots");
    window.keys("Ctrl+Z");
    assert_eq!(window.state()["phase"], "pick");
}

#[test]
fn rewind_goes_back_a_key_at_a_time_for_as_long_as_it_is_held() {
    let mut window = Window::play(&FakeHost::default(), "mastermind");
    window.keys("a r Right b Right g").hold("F7");
    assert_eq!(window.state()["row"], "RB..");
    window.assert_shows("Rewinding");

    window.wait(250).release("F7").wait(1000);
    assert_eq!(window.state()["row"], "R...");
}

#[test]
fn a_reset_has_a_new_seed_and_can_be_undone() {
    let mut window = Window::play(&FakeHost::default(), "mastermind");
    window.keys("a g Ctrl+R");
    assert_eq!(window.state()["phase"], "menu");
    assert_ne!(window.session().launch.seed, 0);

    window.keys("Ctrl+Z");
    assert_eq!(window.state()["row"], "G...");
    assert_eq!(window.session().launch.seed, 0);
}

#[test]
fn undo_cuts_the_move_out_of_the_recording() {
    let mut window = Window::recorded(session("meta-tac-toe", None));
    window.keys("5 7 Ctrl+Z 8");
    let recording = window.quit().text(RECORDING);
    assert!(recording.contains("hold:8"), "{recording}");
    assert!(!recording.contains("hold:7"), "{recording}");
}

#[test]
fn a_recording_stays_true_through_undo_rewind_reset_pause_and_slots() {
    let mut window = Window::recorded(session("tenpin", Some("25086791334567802419")));
    window.keys("a s j  Ctrl+S Tab Esc");
    window.keys(&"Space ".repeat(20)).keys("b Enter Enter");
    window.keys("Ctrl+Z Ctrl+Z F7  Ctrl+P Space  Ctrl+R Space  Ctrl+S Enter  z");

    let state = window.state();
    assert_eq!(state["rolls"], json!([]));
    assert_eq!(state["selected"], json!([9]));
    assert_eq!(state["high_scores"][0], json!({"name": "B", "score": 2}));
    assert_eq!(replay(&window.quit()).game().state(), state);
}

#[test]
fn a_held_undo_key_goes_on_undoing() {
    let mut window = Window::play(&FakeHost::default(), "meta-tac-toe");
    window.keys("5 7").hold("Ctrl+Z").repeat("Ctrl+Z");
    assert_eq!(window.state()["phase"], "pick");
}
