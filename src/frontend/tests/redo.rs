//! Redo.

use serde_json::json;

use super::fake_host::FakeHost;
use super::window::{Window, replay, session};

/// Every pin is 1, and the first stack is 3 3 3 1.
const ONES: &str = "11111111113331099999";
const NOTHING: &str = "There is nothing to redo.";

fn tenpin() -> Window {
    Window::recorded(session("tenpin", Some(ONES)))
}

#[test]
fn moves_come_back_in_order_and_can_be_undone_again() {
    let mut window = tenpin();
    let first = window.keys("a s z j").state();
    let second = window.keys("q w e j").state();
    assert_eq!(window.keys("Ctrl+Z Ctrl+Z Ctrl+Y").state(), first);
    assert_eq!(window.keys("Ctrl+Shift+Z").state(), second);
    assert_eq!(window.keys("Ctrl+Y").toast(), NOTHING);
    assert_eq!(window.keys("Ctrl+Z").state(), first);
}

#[test]
fn a_new_move_forgets_it_and_a_selected_pin_does_not() {
    let mut window = tenpin();
    let moved = window.keys("a s z j").state();
    assert_eq!(window.keys("Ctrl+Z q Ctrl+Y").state(), moved);
    assert_eq!(window.keys("Ctrl+Z Space Ctrl+Y").toast(), NOTHING);
    assert_eq!(window.keys("Ctrl+Z Ctrl+Y").state()["ball"], 2);
    assert_eq!(window.keys("Ctrl+Y").state()["ball"], 2);
}

#[test]
fn a_move_that_is_still_running_forgets_it_too() {
    let mut window = Window::play(&FakeHost::default(), "commodore");
    window.enter("1 goto 1\n2 end").keys("Ctrl+Z").enter("run");
    assert_eq!(window.keys("Ctrl+Y").toast(), NOTHING);
}

#[test]
fn a_reset_is_redone_with_the_same_deal() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    let old = window.keys("Space").state();
    let new = window.keys("Ctrl+R").state();
    assert_eq!(window.keys("Ctrl+Z").state(), old);
    assert_eq!(window.keys("Ctrl+Y").state(), new);
    assert_eq!(window.keys("Ctrl+Z").state(), old);
}

#[test]
fn a_recording_and_the_autosave_follow_it() {
    let mut window = tenpin();
    let state = window
        .keys("a s z j Ctrl+Z Ctrl+Y Space Ctrl+Z Ctrl+Y q")
        .state();
    assert_eq!(replay(&window.quit()).game().state(), state);

    let host = FakeHost::default();
    let mut window = Window::play(&host, "tenpin");
    let state = window.keys("Space Ctrl+Z Ctrl+Y").state();
    drop(window);
    assert_eq!(Window::play(&host, "tenpin").state(), state);
}

#[test]
fn a_memo_that_was_written_after_the_undo_stays() {
    let mut window = tenpin();
    let state = window.keys("Space Ctrl+Z F4 h i Ctrl+Y").state();
    assert_eq!(
        (&state["ball"], &state["memos"]),
        (&json!(2), &json!(["hi"]))
    );
}

#[test]
fn a_game_that_ends_again_has_one_high_score() {
    let mut window = tenpin();
    window.keys("a s z j").keys(&"Space ".repeat(20));
    let ended = window.keys("a l Enter Enter").state();
    assert_eq!(ended["high_scores"], json!([{"name": "Al", "score": 3}]));
    assert_eq!(window.keys("Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+Y").state(), ended);
}

#[test]
fn a_loaded_save_is_redone_and_can_be_undone_again() {
    let mut window = Window::play(&FakeHost::default(), "mastermind");
    window.keys("a g F1").click("Saves").click("Save");
    window.keys("Esc r Ctrl+S").click("Load");
    assert_eq!(window.state()["row"], "G...");
    assert_eq!(window.keys("Ctrl+Z").state()["row"], "GR..");
    assert_eq!(window.keys("Ctrl+Y").state()["row"], "G...");
    assert_eq!(window.keys("Ctrl+Z").state()["row"], "GR..");
}
