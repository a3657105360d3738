//! Keys that the user has chosen, and what they take away.

use super::fake_host::FakeHost;
use super::window::Window;
use crate::frontend::{HostEvent, KeyStroke};

const SETTINGS: &str = "settings.toml";
const R_IS_LOST: &str = "R is your key for Hint, so it no longer works as usual in";

#[test]
fn the_keys_page_warns_when_a_command_takes_a_key_from_a_game() {
    let mut window = Window::shelf(&FakeHost::default());
    window.keys("Ctrl+K").click("Hint").keys("r");
    window.assert_shows(R_IS_LOST);
    window.assert_shows("PC-1211 BASIC");
}

#[test]
fn the_keys_page_warns_when_one_key_of_a_machine_takes_anothers() {
    let mut window = Window::play(&FakeHost::default(), "basic");
    window.keys("Ctrl+K").click("Q").keys("r");
    window.assert_shows("R is your key for Q, so it no longer works as usual in");
}

#[test]
fn a_settings_file_that_takes_a_key_from_a_game_loads_with_a_warning() {
    let host = FakeHost::default();
    host.put(SETTINGS, "[keys.window]\ncoach = 'R'");
    let mut window = Window::play(&host, "basic");
    assert!(window.toast().contains(R_IS_LOST));
    assert!(host.warnings()[0].starts_with(R_IS_LOST));
    assert_eq!(
        window.keys("r").toast(),
        "Hints are for the five games only."
    );
}

#[test]
fn a_key_that_no_game_uses_brings_no_warning() {
    let host = FakeHost::default();
    host.put(SETTINGS, "[keys.window]\ncoach = ['Ctrl+H', 'F6']");
    assert_eq!(Window::shelf(&host).toast(), "");
}

#[test]
fn a_new_key_for_a_command_leaves_its_gamepad_button_and_the_reverse() {
    let mut window = Window::shelf(&FakeHost::default());
    window.keys("Ctrl+K").click("Hint").keys("Ctrl+H");
    window.assert_shows("Hint: Ctrl+H, Gamepad upper button");
    window.click("Undo").keys("PadSelect");
    window.assert_shows("Undo: Ctrl+Z, Gamepad Select");
    window.click("Undo").keys("Ctrl+U");
    window.assert_shows("Undo: Ctrl+U, Gamepad Select");
}

#[test]
fn a_new_key_for_a_machine_leaves_its_gamepad_button() {
    let host = FakeHost::default();
    host.put(SETTINGS, "[keys.hp48sx]\nA = 'X'");
    let mut window = Window::play(&host, "mastermind");
    window.keys("Ctrl+K").assert_shows("A · Red: X");
    assert_eq!(window.keys("Esc PadSouth").state()["phase"], "playing");
}

#[test]
fn a_command_on_a_letter_works_under_a_russian_layout() {
    let host = FakeHost::default();
    host.put(SETTINGS, "[keys.window]\ncoach = 'R'");
    let mut window = Window::play(&host, "basic");
    window.send(HostEvent::Press(KeyStroke {
        pc: 'к'.into(),
        fallback_key: Some('r'.into()),
        is_capital: false,
        source: None,
        repeat: false,
    }));
    assert_eq!(window.toast(), "Hints are for the five games only.");
}

#[test]
fn the_users_own_key_wins_over_the_latin_letter_that_shares_it() {
    let host = FakeHost::default();
    host.put(SETTINGS, "[keys.hp48sx]\nB = 'ρ'");
    let mut window = Window::play(&host, "mastermind");
    window.keys("a").send(HostEvent::Press(KeyStroke {
        pc: 'ρ'.into(),
        fallback_key: Some('r'.into()),
        is_capital: false,
        source: None,
        repeat: false,
    }));
    assert_eq!(window.state()["row"], "B...");
}

#[test]
fn the_greek_p_key_types_p_and_not_pi() {
    let mut window = Window::play(&FakeHost::default(), "basic");
    window.send(HostEvent::Press(KeyStroke {
        pc: 'π'.into(),
        fallback_key: Some('p'.into()),
        is_capital: false,
        source: None,
        repeat: false,
    }));
    assert!(window.screen_text().starts_with('P'));
}
