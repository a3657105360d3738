//! Whatever throws work away asks first, or can be undone.

use super::fake_host::FakeHost;
use super::window::{Window, replay, session};
use crate::frontend::{HostEvent, KeyStroke};

const LEAVE: &str = "Leave this game?";

fn mastermind_after_a_guess() -> Window {
    let mut window = Window::recorded(session("mastermind", Some("RBGP")));
    window.keys("a r Right r Right r Right r Enter");
    window
}

#[test]
fn one_esc_too_many_after_the_help_page_loses_nothing() {
    let mut window = mastermind_after_a_guess();
    let before = window.state();
    window.keys("F1 Esc Esc").assert_shows(LEAVE);
    assert_eq!(window.state(), before);
}

#[test]
fn the_safe_answer_is_the_default_on_the_keyboard_and_the_gamepad() {
    for answer in [
        "Enter",
        "Space",
        "Esc",
        "PadSouth",
        "PadEast",
        "Down Up Enter",
    ] {
        let mut window = mastermind_after_a_guess();
        let before = window.state();
        assert!(!window.keys("Esc").keys(answer).has_page(), "{answer}");
        assert_eq!(window.state(), before, "{answer}");
    }
}

#[test]
fn the_game_is_left_if_the_player_agrees_and_the_recording_follows() {
    for answer in ["Down Enter", "PadDown PadSouth"] {
        let mut window = mastermind_after_a_guess();
        let state = window.keys("Esc Esc Esc").keys(answer).state();
        assert_eq!(state["phase"], "menu", "{answer}");
        assert_eq!(replay(&window.quit()).game().state(), state);
    }
}

#[test]
fn a_click_on_the_cases_on_key_asks_and_a_click_answers() {
    let mut window = mastermind_after_a_guess();
    window.click_key("ON").click("Keep playing");
    assert_eq!(window.state()["phase"], "playing");
    window.click_key("ON").click("Leave the game");
    assert_eq!(window.state()["phase"], "menu");
}

#[test]
fn a_gamepad_button_that_is_bound_to_on_asks_too() {
    let host = FakeHost::default();
    host.put("settings.toml", "[keys.hp48sx]\nON = 'PadEast'");
    let mut window = Window::play(&host, "mastermind");
    window.keys("a r PadEast").assert_shows(LEAVE);
}

#[test]
fn a_key_whose_release_will_not_be_reported_asks_at_once() {
    let mut window = mastermind_after_a_guess();
    window.send(HostEvent::Press(KeyStroke {
        pc: "Esc".parse().unwrap(),
        fallback_key: None,
        is_capital: false,
        source: None,
        repeat: false,
    }));
    window.assert_shows(LEAVE);
}

#[test]
fn losing_the_focus_with_esc_down_does_not_end_the_game() {
    let mut window = mastermind_after_a_guess();
    window.hold("Esc").send(HostEvent::FocusLost);
    assert!(!window.release("Esc").has_page());
    assert_eq!(window.state()["phase"], "playing");
}

#[test]
fn esc_held_with_plus_sets_the_contrast_without_a_question() {
    let mut window = mastermind_after_a_guess();
    let contrast = window.state()["contrast"].as_u64().unwrap();
    assert!(!window.hold("Esc").keys("+ + -").release("Esc").has_page());
    assert_eq!(window.state()["contrast"], contrast + 1);
    assert_eq!(window.state()["phase"], "playing");
}

#[test]
fn switching_off_and_leaving_an_empty_board_need_no_question() {
    let mut window = mastermind_after_a_guess();
    window.click_key("RSHIFT").keys("Esc");
    window.assert_shows("Switched off");

    let mut window = Window::play(&FakeHost::default(), "mastermind");
    assert_eq!(window.keys("a Esc").state()["phase"], "menu");
}

#[test]
fn a_used_slot_is_replaced_only_if_the_player_agrees() {
    let mut window = Window::play(&FakeHost::default(), "mastermind");
    window.keys("Ctrl+S Tab Esc  a  Ctrl+S Tab");
    window.assert_shows("Replace slot 1?");
    window.keys("Enter").assert_shows("Slot 1 · Press PLAY");
    window.click("Replace").click("Replace it");
    window.assert_shows("Slot 1 · Guess 1 of 10");
}

#[test]
fn a_slot_that_another_window_has_just_filled_counts_as_used() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "mastermind");
    window.keys("Ctrl+S");
    Window::play(&host, "mastermind").keys("Ctrl+S Tab");
    window.keys("Tab").assert_shows("Replace slot 1?");
}

#[test]
fn a_chosen_key_is_forgotten_only_if_the_player_agrees() {
    let host = FakeHost::default();
    host.put("settings.toml", "[keys.window]\nhelp = 'Ctrl+H'");
    let mut window = Window::shelf(&host);
    window
        .keys("Ctrl+K Right Tab")
        .assert_shows("Help (Ctrl+H)");
    window.keys("Enter").assert_shows("Help: Ctrl+H");
    assert!(host.text("settings.toml").contains("Ctrl+H"));
}

#[test]
fn each_way_to_lose_work_in_a_game_without_a_question_can_be_undone() {
    let plays = [
        ("comp3", "F4 Space", "F5"),
        ("comp3", "F3 F4 Space", "F5"),
        ("meta-tac-toe", "5", "F2"),
        ("tenpin", "Space Space", "Ctrl+R"),
        (
            "mastermind",
            "a r Right r Right r Right r Enter",
            "Esc Down Enter",
        ),
    ];
    for (game, work, loss) in plays {
        let mut window = Window::play(&FakeHost::default(), game);
        let before = window.keys(work).state();
        window.keys(loss).wait_until_idle();
        assert_ne!(window.state(), before, "{game}");
        assert_eq!(window.keys("Ctrl+Z").state(), before, "{game}");
    }
}

#[test]
fn tenpin_asks_before_a_new_game_and_that_can_be_undone_too() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    let rolls = window.keys("Space Space").state()["rolls"].clone();
    window.keys("n").assert_shows("New game?");
    assert_ne!(window.keys("Enter").state()["rolls"], rolls);
    assert_eq!(window.keys("Ctrl+Z").state()["rolls"], rolls);
}

#[test]
fn each_way_to_lose_work_in_basic_can_be_undone() {
    // It starts in RUN mode, and Tab goes on to PRO, RESERVE and DEF.
    let work = "a = 7 Enter  Tab 1 0 e n d Enter  c s a v e Enter  2 0 e n d Enter  \
                Tab F2 a 4 2 Enter  Tab Tab";
    let losses = [
        ("", "n e w Enter"),
        ("", "c l e a r Enter"),
        ("", "c l o a d Enter"),
        ("", "c s a v e Enter"),
        ("Tab", "1 0 Enter"),
        ("Tab", "1 0 s t o p Enter"),
        ("Tab Tab", "n e w Enter"),
        ("Tab Tab", "F2 a 9 Enter"),
    ];
    for (mode, loss) in losses {
        let mut window = Window::play(&FakeHost::default(), "basic");
        window.keys(work).keys(mode).keys("Delete");
        let before = window.session().game().save();
        window.keys(loss).keys("Delete");
        assert_ne!(window.session().game().save(), before, "{loss}");
        window.keys("Ctrl+Z");
        assert_eq!(window.session().game().save(), before, "{loss}");
    }
}

#[test]
fn erasing_tihps_program_before_the_first_move_can_be_undone() {
    let mut window = Window::play(&FakeHost::default(), "tihp");
    window.wait_until_idle().keys("Esc Esc n e w Enter Ctrl+Z");
    window.keys("r u n Enter").wait_until_idle();
    assert!(window.screen_text().contains("POSITION"));
}
