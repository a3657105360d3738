//! Keys that are typed while Meta Tac Toe's opponent thinks.

use super::window::{Window, replay, session};
use crate::common::Millis;
use crate::engine::script::Script;
use crate::engine::{Progress, ScriptRunner};

/// The opponent is X, and is about to take the first dot of a grid.
fn while_x_thinks() -> Window {
    let mut window = Window::recorded(session("meta-tac-toe", None));
    window.keys("F2 5");
    window
}

/// Waits for each of the opponent's moves, as a patient player does.
fn patiently(keys: &str) -> Window {
    let mut window = while_x_thinks();
    for key in keys.split(' ') {
        window.wait_until_idle().keys(key);
    }
    window.wait_until_idle();
    window
}

#[test]
fn keys_typed_early_count_as_if_the_player_had_waited() {
    let mut window = while_x_thinks();
    let screen = window.keys("7 8 9").wait_until_idle().screen_text();
    assert_eq!(screen, patiently("7 8 9").screen_text());
    assert_eq!(replay(&window.quit()).machine().text(), screen);
}

#[test]
fn the_buffer_holds_ten_keys() {
    let mut window = while_x_thinks();
    window.keys(&"z ".repeat(9)).keys("7 8").wait_until_idle();
    assert_eq!(window.screen_text(), patiently("7").screen_text());
}

#[test]
fn the_key_that_changes_the_opponent_does_not_wait() {
    while_x_thinks()
        .keys("F2")
        .assert_shows("Opponent: medium, playing X");
}

#[test]
fn undo_drops_the_keys_that_wait() {
    let mut window = while_x_thinks();
    window.keys("7 Ctrl+Z").wait(2000);
    assert_eq!(window.state()["phase"], "pick");
}

#[test]
fn an_old_recordings_early_key_is_still_lost() {
    let mut session = session("meta-tac-toe", None);
    let steps = "#! bygone-recording 1\nat:0 hold:F7 at:5 release:F7 at:10 hold:5 at:15 release:5 \
                 at:100 hold:7 at:105 release:7 at:3000";
    let script = Script::new(steps.to_owned(), session.launch.device).unwrap();
    let mut script = ScriptRunner::new(script, Millis::NEVER);
    while script.play(&mut session, Millis::NEVER, &mut ()).unwrap() != Progress::Finished {}
    assert_eq!(
        session.machine().text(),
        while_x_thinks().wait_until_idle().screen_text()
    );
}
