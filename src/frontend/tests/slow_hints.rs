//! Hints that take long, and hints that are no longer wanted.

use std::time::Duration;

use super::fake_host::FakeHost;
use super::window::{Window, session};

fn while_the_coach_thinks() -> Window {
    let mut window = Window::recorded(session("mastermind", Some("RBGP")));
    window.host.delay_jobs();
    window.keys("a r F6").wait(1000);
    window
}

#[test]
fn the_sidebar_says_that_a_slow_coach_is_thinking() {
    while_the_coach_thinks().assert_shows("The coach is thinking");
}

#[test]
fn f6_or_esc_stops_a_hint_and_does_nothing_else() {
    for key in ["F6", "Esc"] {
        let mut window = while_the_coach_thinks();
        window.keys(key).host.finish_jobs();
        window.wait(1000).assert_shows("[F1] Help");
        assert_eq!(window.state()["row"], "R...", "{key}");
    }
}

#[test]
fn closing_a_review_that_has_not_come_stops_the_wait_for_it() {
    for key in ["F6", "Esc"] {
        let mut window = while_the_coach_thinks();
        window.keys("Right b Right g Right p Enter F6").wait(1000);
        window.assert_shows("Review");
        window.keys(key).wait(1000);
        let wakes_soon = window.now + Duration::from_millis(100);
        let deadline = window.app.next_deadline();
        assert!(deadline.is_none_or(|time| time > wakes_soon), "{key}");
    }
}

#[test]
fn tihps_coach_says_so_when_the_count_of_moves_has_been_changed() {
    let mut window = Window::play(&FakeHost::default(), "tihp");
    window.wait_until_idle();
    window.keys("Esc m = 9 0 0 0 0 0 0 0 0 Enter c o n t Enter");
    window.wait_until_idle().keys("Enter 1 4 Enter");
    window.wait_until_idle().keys("F6");
    window.assert_shows("M has been changed by hand");
}
