//! A quiet sidebar, and pages that a stranger can read and click.

use super::fake_host::FakeHost;
use super::window::{SIZE, Window};
use crate::frontend::HostEvent;
use crate::frontend::key_set::KeySet;
use crate::games::CATALOGUE;

fn play(game: &str) -> Window {
    Window::play(&FakeHost::default(), game)
}

#[test]
fn the_sidebar_offers_a_hint_only_where_there_is_one() {
    let mut window = play("mastermind");
    assert!(!window.text().contains("Hint"));
    window.keys("a").assert_shows("[F6] Hint");
    assert!(!play("basic").text().contains("Hint"));
}

#[test]
fn the_sidebar_offers_undo_only_when_there_is_something_to_undo() {
    let mut window = play("mastermind");
    assert!(!window.text().contains("Undo"));
    window.keys("Ctrl+R").assert_shows("[Ctrl+Z] Undo");
    assert!(!window.click("Undo").text().contains("Undo"));
}

#[test]
fn a_computers_sidebar_offers_paste_and_export() {
    let mut window = play("commodore");
    window.assert_shows("[Ctrl+V] Paste");
    window.assert_shows("[Ctrl+E] Export");
}

#[test]
fn a_message_of_the_hosts_leaves_the_reason_for_a_refusal_in_view() {
    let mut window = play("mastermind");
    let reason = window.keys("a y Enter").toast();
    assert_ne!(reason, "");
    window.app.show_message("No sound.".to_owned());
    assert_eq!(window.toast(), format!("{reason}\nNo sound."));
}

#[test]
fn a_hint_leaves_the_shortcuts_in_view() {
    play("mastermind").keys("a F6").assert_shows("[F1] Help");
}

#[test]
fn the_seed_is_on_the_help_page_and_not_in_the_sidebar() {
    let mut window = play("mastermind");
    assert!(!window.text().contains("seed"));
    let seed = window.session().launch.seed;
    window
        .keys("F1")
        .assert_shows(&format!("Random seed: {seed}"));
}

#[test]
fn the_mouse_can_reach_every_command_on_the_help_page() {
    let mut window = play("mastermind");
    window.click("Help");
    for command in KeySet::Desktop.commands() {
        window.hover(command.label());
    }
    assert!(window.click("Quit").app.wants_to_quit());
}

#[test]
fn a_click_beside_a_bare_screen_opens_help() {
    let host = FakeHost::default();
    host.put("settings.toml", "screen-only = true");
    let mut window = Window::play(&host, "tenpin");
    assert!(window.click_at([1.0, 1.0]).has_page());
}

#[test]
fn a_long_page_scrolls_by_arrow_and_wheel_and_opens_at_its_top_again() {
    let mut window = play("mastermind");
    let top = window.keys("F1").pixels();
    assert!(window.keys("Down").pixels() != top);
    window.send(HostEvent::MouseWheel(1.0));
    assert!(window.pixels() == top);
    window.keys("Down Down Esc").app.draw(SIZE);
    assert!(window.keys("F1").pixels() == top);
}

#[test]
fn the_keys_page_says_what_a_key_does_in_the_game() {
    play("mastermind")
        .keys("Ctrl+K")
        .assert_shows("A · Red: 1, A, R");
}

#[test]
fn the_keys_page_has_no_names_from_scripts_or_the_settings_file() {
    const INTERNAL: [&str; 12] = [
        "TICK",
        "photograph",
        "coach",
        "PadNorth",
        "PadSouth",
        "RSHIFT",
        "JOY2",
        "KP0",
        "CRSRDOWN",
        "OPENPAREN",
        "LINESTART",
        "BACKARROW",
    ];
    for info in CATALOGUE.games() {
        let text = play(info.id).keys("Ctrl+K").text();
        for name in INTERNAL {
            assert!(!text.contains(name), "{name} is in:\n{text}");
        }
    }
}

#[test]
fn no_two_keys_of_a_machine_have_the_same_label() {
    for device in CATALOGUE.devices() {
        let mut labels = Vec::new();
        for cap in device.case.caps() {
            let label = device.case.label(cap.key());
            assert!(
                !label.trim().is_empty(),
                "{} on the {}",
                cap.name,
                device.name
            );
            assert!(!labels.contains(&label), "{label} on the {}", device.name);
            labels.push(label);
        }
    }
}

#[test]
fn enter_saves_in_an_empty_slot_which_then_shows_its_date() {
    let mut window = play("mastermind");
    window.host.set_time_of_day("09:05");
    window
        .keys("a Ctrl+S")
        .assert_shows("[Enter] Save in slot 1");
    window
        .keys("Enter")
        .assert_shows("Slot 1 · Guess 1 of 10 · 3 Feb 1991, 09:05");
    window.assert_shows("[Enter] Load slot 1\n[Tab] Replace slot 1");
}

#[test]
fn enter_asks_before_it_replaces_what_another_window_has_just_saved() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "mastermind");
    window.keys("Ctrl+S");
    Window::play(&host, "mastermind").keys("Ctrl+S Enter");
    window.keys("Enter").assert_shows("Replace slot 1?");
}
