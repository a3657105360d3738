//! What undo must not leave behind: half-typed input, a second high score, an edit.

use serde_json::json;

use super::fake_host::FakeHost;
use super::window::{Window, replay, session};

const RACK: &str = "25086791334567802419";

#[track_caller]
fn assert_replays(window: Window) {
    let state = window.state();
    assert_eq!(replay(&window.quit()).game().state(), state);
}

fn tihp() -> Window {
    let mut window = Window::recorded(session("tihp", None));
    window.wait_until_idle();
    window
}

#[test]
fn an_undone_room_number_does_not_join_the_next() {
    let mut window = tihp();
    window.keys("9").wait_until_idle().keys("9 Enter");
    window.wait_until_idle().keys("Ctrl+Z 1 3 Enter");
    assert_eq!(window.wait_until_idle().state()["room"], 13);
    assert_eq!(window.state()["moves"], 1);
    assert_replays(window);
}

#[test]
fn an_undone_line_of_basic_does_not_join_the_next() {
    let mut window = Window::recorded(session("basic", None));
    window.keys("a = 7 Enter Ctrl+Z a + 2 Enter");
    assert_eq!(window.screen_text().trim(), "2.");
    assert_replays(window);
}

#[test]
fn an_undone_def_key_leaves_no_shift_waiting() {
    let mut window = Window::play(&FakeHost::default(), "basic");
    window.keys("Tab 1 0 \" a \" b = 5 Enter  Tab Tab F2 a");
    window.wait_until_idle().keys("Ctrl+Z b Enter");
    assert_eq!(window.screen_text().trim(), "0.");
}

#[test]
fn an_undone_run_at_the_commodores_ready_prompt_is_rubbed_out() {
    let mut window = Window::play(&FakeHost::default(), "meta-tac-toe");
    while let Some(best) = window
        .session()
        .game()
        .coach()
        .unwrap()
        .next_move()
        .unwrap()
    {
        window.keys(&best.steps);
    }
    let at_ready = window.keys("n").screen_text();
    assert!(at_ready.contains("READY."), "{at_ready}");
    assert_eq!(window.keys("F2 Ctrl+Z").screen_text(), at_ready);
}

#[test]
fn undo_while_the_machine_is_busy_takes_back_only_the_move_in_hand() {
    let mut window = tihp();
    window.keys("Ctrl+Right").wait_until_idle();
    let after_one_move = window.state();
    window.keys("Ctrl+Left").wait(1000).keys("Ctrl+Z");
    assert_eq!(window.state(), after_one_move);
    assert_replays(window);
}

#[test]
fn undo_after_a_rewind_into_a_move_goes_to_before_that_move() {
    let mut window = tihp();
    let before = window.state();
    window.keys("Ctrl+Right").wait(1800).keys("F7");
    assert!(window.session().machine().busy());
    window.wait_until_idle().keys("Ctrl+Z");
    assert_eq!(window.state(), before);
    assert_replays(window);
}

#[test]
fn the_pins_of_an_undone_card_do_not_join_the_next_group() {
    let mut window = Window::recorded(session("tenpin", Some(RACK)));
    assert_eq!(
        window.keys("a s j Ctrl+Z z").state()["selected"],
        json!([9])
    );
    assert_replays(window);
}

/// Two pins in the first frame, and then nothing up to the last ball.
fn tenpin_before_the_last_ball() -> Window {
    let setup = [RACK; 10].join(",");
    let mut window = Window::recorded(session("tenpin", Some(&setup)));
    window.keys("a s j").keys(&"Space ".repeat(19));
    window
}

fn tenpin_signed_by_b() -> Window {
    let mut window = tenpin_before_the_last_ball();
    window.keys("Space b Enter Enter");
    window
}

#[test]
fn a_game_that_is_ended_twice_has_one_high_score() {
    let mut window = tenpin_signed_by_b();
    let table = json!([{"name": "B", "score": 2}]);
    assert_eq!(window.keys("Ctrl+Z").state()["high_scores"], table);
    assert_eq!(
        window.keys("Ctrl+Z Space Space").state()["high_scores"],
        table
    );
    assert_eq!(window.state()["phase"], "over");
    assert_replays(window);
}

#[test]
fn a_better_ending_replaces_the_games_high_score_and_a_worse_one_does_not() {
    let mut window = tenpin_signed_by_b();
    window.keys("Ctrl+Z Ctrl+Z  a s j Space Space  c Enter Enter");
    let table = json!([{"name": "C", "score": 4}]);
    assert_eq!(window.state()["high_scores"], table);
    window.keys("Ctrl+Z Ctrl+Z Ctrl+Z  Space Space");
    assert_eq!(window.state()["phase"], "over");
    assert_eq!(window.state()["high_scores"], table);
    assert_replays(window);
}

#[test]
fn a_game_that_is_ended_again_from_a_slot_has_one_high_score() {
    let mut window = tenpin_before_the_last_ball();
    window.keys("Ctrl+S Tab Esc  Space b Enter Enter  Ctrl+S Enter  Space");
    assert_eq!(
        window.state()["high_scores"],
        json!([{"name": "B", "score": 2}])
    );
}

#[test]
fn another_game_with_the_same_deal_keeps_its_high_score_when_a_slot_is_loaded() {
    let mut window = tenpin_signed_by_b();
    window.keys("Ctrl+S Tab Esc  Ctrl+R");
    window
        .keys("a s j Space Space  a s j")
        .keys(&"Space ".repeat(18));
    window.keys("c Enter Enter  Ctrl+S Enter");
    let table = json!([{"name": "C", "score": 4}, {"name": "B", "score": 2}]);
    assert_eq!(window.state()["high_scores"], table);
}

#[test]
fn a_half_typed_name_is_asked_for_again() {
    let mut window = tenpin_before_the_last_ball();
    window.keys("Space a Ctrl+Z Space b Enter");
    assert_eq!(
        window.state()["high_scores"],
        json!([{"name": "B", "score": 2}])
    );
}

/// Opens the hex editor on the low byte of the first high score, which is byte 157.
fn edit_first_high_score(window: &mut Window) {
    window.keys("F3 h").keys(&"Down ".repeat(19));
    window.keys(&"Right ".repeat(5)).assert_shows("Byte 157");
}

#[test]
fn an_edit_of_a_high_score_is_one_step_and_is_really_taken_back() {
    for digits in ["6 3", "0 0", "6"] {
        let mut window = tenpin_signed_by_b();
        edit_first_high_score(&mut window);
        let before = window.state();
        assert_ne!(window.keys(digits).state(), before, "{digits}");
        assert_eq!(window.keys("Ctrl+Z").state(), before, "{digits}");
        assert_replays(window);
    }
}

#[test]
fn a_score_that_was_bowled_after_an_edit_outlives_the_edits_undo() {
    let mut window = tenpin_before_the_last_ball();
    edit_first_high_score(&mut window);
    window.keys("6 3 Enter  Space b Enter Enter  Ctrl+Z Ctrl+Z");
    let table = json!([{"name": "B", "score": 2}]);
    assert_eq!(window.state()["high_scores"], table);
    assert_eq!(window.keys("Enter Space").state()["high_scores"], table);
    assert_replays(window);
}
