//! The Palm in the window: the mouse in the writing area, memos that are kept, and the clock.

use std::path::Path;

use serde_json::json;

use super::fake_host::FakeHost;
use super::window::{RECORDING, Window, replay, session};
use crate::common::Point;
use crate::engine::Session;
use crate::frontend::outputs::InputRecorder;
use crate::frontend::{HostEvent, KeyStroke, PlayRequest, StartMode};

fn drag(window: &mut Window, pixels: &[(i32, i32)]) {
    for (index, &(x, y)) in pixels.iter().enumerate() {
        let point = window.point_of_pixel(Point::new(x, y));
        window.send(match index {
            0 => HostEvent::MouseDown(point),
            _ => HostEvent::MouseMove(point),
        });
    }
}

fn hour_and_minute(session: &Session) -> (u32, u32) {
    let time = session.machine().time_of_day(session.now()).unwrap();
    (time.hour(), time.minute())
}

#[test]
fn a_drag_under_the_screen_writes_unless_the_window_loses_the_focus() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window.keys("F4");
    drag(&mut window, &[(45, 172), (45, 205), (75, 205)]);
    window.send(HostEvent::MouseUp);
    drag(&mut window, &[(60, 172), (60, 205)]);
    window.send(HostEvent::FocusLost);
    assert_eq!(window.state()["memos"], json!(["l"]));
    window.assert_shows("Memo Pad");
}

#[test]
fn a_drag_in_a_memo_selects_nothing_if_the_window_loses_the_focus() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window.keys("F4 1 2 3");
    drag(&mut window, &[(11, 22), (6, 22)]);
    window.send(HostEvent::FocusLost);
    assert_eq!(window.keys("4").state()["memos"], json!(["1234"]));
}

#[test]
fn memos_outlive_an_undo_a_reset_a_restart_and_a_new_game() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "tenpin");
    window.keys("Space F4 h i Ctrl+Z");
    assert_eq!(window.state()["ball"], 1);
    assert_eq!(window.state()["memos"], json!(["hi"]));
    assert_eq!(window.keys("Ctrl+R").state()["memos"], json!(["hi"]));
    window.quit();

    assert_eq!(
        Window::play(&host, "tenpin").state()["memos"],
        json!(["hi"])
    );
    assert_eq!(
        Window::play_anew(&host, "tenpin").state()["memos"],
        json!(["hi"])
    );
}

#[test]
fn a_slot_brings_back_a_deleted_memo_and_loses_no_newer_one() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window.keys("F4 a F4 b Ctrl+S Tab Esc");
    window.keys("c F4 Up Enter").tap("delete").tap("ok");
    assert_eq!(window.state()["memos"], json!(["bc"]));
    window.keys("Ctrl+S Enter");
    assert_eq!(window.state()["memos"], json!(["bc", "a"]));
}

#[test]
fn a_slot_does_not_add_an_older_version_of_a_memo() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window.keys("F4 a t 5 Ctrl+S Tab Esc Backspace 6 Ctrl+S Enter");
    assert_eq!(window.state()["memos"], json!(["at6"]));
}

#[test]
fn the_pcs_editing_keys_work_in_a_memo_or_say_that_they_do_not() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window.keys("F4 a Enter b c Home Delete x End y");
    assert_eq!(window.state()["memos"], json!(["a\nxcy"]));
    window.keys("Tab").assert_shows("Tabs are not modelled");
    window.keys("é").assert_shows("Accents");
    window.keys("F5 PageDown");
    assert!(window.screen_text().contains("Digits:"));
}

#[test]
fn the_sidebar_names_a_missing_application() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window
        .click_key("DATE")
        .assert_shows("Date Book is not modelled");
}

#[test]
fn the_clock_has_the_hosts_time_when_a_game_is_picked_up_and_after_an_undo() {
    let host = FakeHost::default();
    host.set_time_of_day("09:15");
    let mut window = Window::play(&host, "tenpin");
    assert_eq!(hour_and_minute(window.keys("Space").session()), (9, 15));
    window.quit();

    host.set_time_of_day("21:40");
    let mut window = Window::play(&host, "tenpin");
    assert_eq!(hour_and_minute(window.session()), (21, 40));
    window.keys("Space").wait(300_000).keys("Ctrl+Z");
    assert_eq!(hour_and_minute(window.session()), (21, 45));
}

#[test]
fn a_recording_replays_the_hosts_time_to_the_same_pixels() {
    let host = FakeHost::default();
    host.set_time_of_day("17:29:30");
    let session = session("tenpin", None);
    let request = PlayRequest {
        mode: StartMode::Isolated,
        recorder: Some(InputRecorder::new(&host, Path::new(RECORDING), &session).unwrap()),
        ..PlayRequest::continuing(session)
    };
    let mut window = Window::open(&host, Some(request));
    window
        .keys("Space F4 a")
        .wait(90_000)
        .keys("Ctrl+Z Ctrl+P")
        .wait(60_000)
        .keys("F3");
    let screen = window.session().screen();

    let replayed = replay(&window.quit());
    assert_eq!(hour_and_minute(&replayed), (17, 32));
    assert!(replayed.screen() == screen);
}

#[test]
fn delete_repeats_in_a_memo() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window.keys("F4 a b c Home").hold("Delete").repeat("Delete");
    assert_eq!(window.state()["memos"][0], "c");
}

#[test]
fn a_french_keyboards_e_acute_is_an_accent_in_a_memo_and_a_pin_on_the_table() {
    let e_acute = HostEvent::Press(KeyStroke {
        pc: 'é'.into(),
        fallback_key: Some('2'.into()),
        is_capital: false,
        source: None,
        repeat: false,
    });
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window.send(e_acute);
    assert_eq!(window.state()["selected"][0], 1);
    window.keys("F4 a").send(e_acute);
    assert_eq!(window.state()["memos"][0], "a");
    window.assert_shows("Accents");
}

#[test]
fn a_selection_that_cannot_be_played_is_kept_with_a_warning() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    window
        .keys("1")
        .assert_has_row("No back-row pins on the first card.");
    assert_eq!(window.state()["selected"][0], 0);

    window
        .keys("1 q e")
        .assert_shows("Add a pin that joins them");
    assert!(!window.screen_text().contains("must touch"));
    window
        .keys("z")
        .assert_has_row("The pins must touch each other.");
    window.keys("z w").assert_shows("Now tap the card");
}
