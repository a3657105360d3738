//! Help, options and keys.

use super::fake_host::FakeHost;
use super::window::{Window, session};

const SETTINGS: &str = "settings.toml";

fn mastermind() -> Window {
    Window::recorded(session("mastermind", Some("RBGP")))
}

#[test]
fn the_help_page_has_the_rules_and_takes_the_keys() {
    let mut window = mastermind();
    window
        .keys("F1 a")
        .assert_shows("The calculator hides four pegs");
    assert_eq!(window.state()["phase"], "menu");
}

#[test]
fn a_page_is_closed_by_esc_by_its_own_key_and_by_a_click_beside_it() {
    let mut window = mastermind();
    for closing_key in ["Esc", "F1"] {
        assert!(window.keys("F1").has_page());
        assert!(!window.keys(closing_key).has_page());
    }
    assert!(window.keys("F1").has_page());
    assert!(!window.click_at([1.0, 1.0]).has_page());
}

#[test]
fn a_device_key_on_the_help_page_closes_it_and_is_pressed() {
    let mut window = mastermind();
    window.keys("F1").click("PLAY");
    assert!(!window.has_page());
    assert_eq!(window.state()["phase"], "playing");
}

#[test]
fn options_are_changed_by_key_and_by_click_and_are_remembered() {
    let host = FakeHost::default();
    let mut window = Window::shelf(&host);
    window
        .click("Options")
        .click("High contrast")
        .click("→")
        .keys("Left Left");
    assert!(window.app.scene().look.high_contrast);
    assert!(
        host.text(SETTINGS)
            .contains("# From 0 to 100.\nvolume = 70\n")
    );

    let mut next = Window::shelf(&host);
    next.keys("Ctrl+O").assert_shows("High contrast: On");
    next.assert_shows("Volume: 70%");
}

#[test]
fn a_changed_key_replaces_the_usual_one_and_is_remembered() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "mastermind");
    window.keys("Ctrl+K Enter").assert_shows(": Press a key");
    window.keys("x");
    assert!(host.text(SETTINGS).contains("[keys.hp48sx]\nA = [\"X\"]"));
    window.quit();

    // The first X is PLAY, and the second a red peg.
    let mut next = Window::play(&host, "mastermind");
    next.keys("a Right x Right x");
    assert_eq!(next.state()["row"], ".R..");
    next.assert_shows("[X] Red");
}

#[test]
fn a_key_that_has_a_use_is_refused_for_another() {
    let host = FakeHost::default();
    let mut window = Window::shelf(&host);
    window.keys("Ctrl+K").click("Undo").keys("F1");
    assert!(
        window
            .toast()
            .starts_with("F1 is already the key for Help.")
    );
    assert!(!host.has(SETTINGS));
}

#[test]
fn the_copy_key_is_not_given_away_in_silence() {
    let mut window = Window::shelf(&FakeHost::default());
    window.keys("Ctrl+K").click("Undo").keys("Ctrl+B");
    assert!(window.toast().contains("already the key for Copy"));
}

#[test]
fn tab_gives_a_command_its_usual_key_again() {
    let host = FakeHost::default();
    host.put(SETTINGS, "[keys.window]\nhelp = 'Ctrl+H'");
    let mut window = Window::shelf(&host);
    window.keys("Ctrl+K Right").assert_shows("Help: Ctrl+H");
    window.keys("Tab Down Enter").assert_shows("Help: F1");
    assert!(!host.text(SETTINGS).contains("Ctrl+H"));
}

#[test]
fn a_slow_hint_is_shown_when_it_comes() {
    let mut window = mastermind();
    window.host.delay_jobs();
    window.keys("a F6").wait(1000);
    assert!(!window.text().contains("possible codes"));
    window.host.finish_jobs();
    window.wait(5).assert_shows("1296 possible codes");
}

#[test]
fn a_hint_that_comes_after_the_next_move_is_dropped() {
    let mut window = mastermind();
    window.host.delay_jobs();
    window.keys("a F6 r Right r Right r Right r Enter");
    window.host.finish_jobs();
    assert!(!window.wait(5).text().contains("possible codes"));
}

#[test]
fn muting_is_remembered() {
    let host = FakeHost::default();
    Window::shelf(&host).keys("Ctrl+M");
    assert!(host.text(SETTINGS).contains("muted = true"));
    assert_eq!(Window::shelf(&host).app.gain(), 0.0);
}

#[test]
fn a_held_key_repeats_an_arrow_but_not_a_command_or_enter() {
    let mut window = Window::shelf(&FakeHost::default());
    assert!(window.hold("Ctrl+O").repeat("Ctrl+O").has_page());
    window
        .hold("Left")
        .repeat("Left")
        .assert_shows("Volume: 60%");
    window
        .hold("Enter")
        .repeat("Enter")
        .assert_shows("Full screen: On");
}
