//! The pace of a play, when the host may sleep, and what it hears.

use std::time::Duration;

use super::fake_host::FakeHost;
use super::window::{Window, session};
use crate::common::sound::Sound;
use crate::common::{Millis, Tv};
use crate::engine::script::Script;
use crate::engine::{ScriptRunner, Session};
use crate::frontend::{HostEvent, PlayRequest, StartMode};

fn play(game: &str) -> Window {
    Window::play(&FakeHost::default(), game)
}

/// The pitches that would be sounding or waiting if no time had passed.
fn uncut_pitches(window: &Window) -> Vec<u32> {
    let mut pitches = Vec::new();
    for sound in &window.sounds {
        match sound {
            Sound::Play(tone) => pitches.push(tone.hertz as u32),
            Sound::Voice(change) => pitches.extend(change.voice.map(|voice| voice.hertz as u32)),
            Sound::Stop => pitches.clear(),
        }
    }
    pitches
}

fn won_mastermind() -> Window {
    let mut window = Window::recorded(session("mastermind", Some("RRRR")));
    window.keys("a r Right r Right r Right r Enter");
    window
}

#[test]
fn an_idle_machines_clock_keeps_up_with_a_host_that_sleeps() {
    let mut window = play("meta-tac-toe");
    window.wait(60_000);
    assert_eq!(window.session().now(), Millis(60_000));
}

#[test]
fn a_paused_game_lets_the_host_sleep_until_the_next_event() {
    let mut window = play("tihp");
    window.keys("Ctrl+P");
    assert_eq!(window.app.next_deadline(), None);
}

#[test]
fn a_message_wakes_the_host_when_its_time_is_up() {
    let mut window = play("meta-tac-toe");
    window.keys("Ctrl+P").hold("Ctrl+Z");
    assert_eq!(
        window.app.next_deadline(),
        Some(window.now + Duration::from_secs(5))
    );
    window.wait(5000);
    assert_eq!(window.toast(), "");
}

#[test]
fn device_time_stands_still_in_a_pause_and_under_a_page() {
    for (stop, go_on) in [("Ctrl+P", "Ctrl+P"), ("F1", "Esc")] {
        let mut window = play("tihp");
        window.wait(100).keys(stop).wait(60_000);
        assert_eq!(window.session().now(), Millis(100));
        window.hold(go_on).wait(100);
        assert_eq!(window.session().now(), Millis(200));
    }
}

#[test]
fn a_stall_of_the_host_counts_as_half_a_second() {
    let mut window = play("tihp");
    let due_at = window.session().wake_at().unwrap();
    window.app.tick(window.now + Duration::from_secs(3600));
    assert_eq!(window.session().now(), due_at + Millis(500));
}

#[test]
fn full_speed_gets_a_slow_program_through_at_once() {
    let mut window = play("tihp");
    window.wait(50);
    assert!(window.session().machine().busy());
    window.hold("F8").wait(50);
    assert!(!window.session().machine().busy());
}

#[test]
fn full_speed_in_an_endless_loop_still_takes_keys() {
    let mut window = play("basic");
    window
        .keys("Tab 1 0 g o t o 1 0 Enter Tab Tab Tab r u n Enter")
        .hold("F8")
        .wait(3);
    assert_eq!(window.state()["waiting"], "running");
    window.keys("Esc");
    assert_eq!(window.state()["waiting"], "command");
}

#[test]
fn a_held_stick_repeats_until_the_focus_is_lost() {
    let mut window = play("comp3");
    // The first push counts at once, the second after 400 ms, and the third 150 ms later.
    window.keys("F4").hold("Up").wait(600);
    assert_eq!(window.state()["entry"], "423");
    window.send(HostEvent::FocusLost);
    window.wait(2000);
    assert_eq!(window.state()["entry"], "423");
}

#[test]
fn a_script_is_shown_at_its_own_pace_until_a_key_takes_over() {
    let session = session("meta-tac-toe", None);
    let script = Script::new("wait:1000 5 wait:1000 7".to_owned(), session.launch.device).unwrap();
    let script = Some(ScriptRunner::new(script, Millis::NEVER));
    let request = PlayRequest {
        mode: StartMode::Isolated,
        script,
        ..PlayRequest::continuing(session)
    };
    let mut window = Window::open(&FakeHost::default(), Some(request));
    window.wait(900).assert_shows("Playing a script");
    assert_eq!(window.state()["phase"], "pick");
    window.wait(300);
    assert_eq!(window.state()["grid"], "5");

    // Had the script gone on, its dot would have given the turn back to X.
    window.keys("8").wait(5000);
    assert_eq!(window.state()["turn"], "O");
}

#[test]
fn undo_cuts_a_tune_off() {
    let mut window = won_mastermind();
    assert_eq!(uncut_pitches(&window), [1047, 1319, 1568, 2093]);
    window.keys("Ctrl+Z");
    assert!(uncut_pitches(&window).is_empty());
}

#[test]
fn switching_off_cuts_a_tune_off() {
    let mut window = won_mastermind();
    window.keys("F3");
    assert_eq!(uncut_pitches(&window).len(), 4);
    window.keys("Esc");
    assert!(uncut_pitches(&window).is_empty());
}

#[test]
fn a_muted_window_plays_nothing() {
    let mut window = play("mastermind");
    window.keys("b");
    assert_eq!(uncut_pitches(&window), [337]);
    window.keys("Ctrl+M b");
    assert_eq!(uncut_pitches(&window), [337]);
}

/// A Commodore at READY, whose SID has been left holding a note of 440 Hz on either standard.
fn droning_commodore() -> Session {
    let mut session = session("commodore", None);
    let pitch = match session.launch.tv {
        Tv::Ntsc => "POKES,52:POKES+1,28",
        Tv::Pal => "POKES,72:POKES+1,29",
    };
    let keys = format!(r#""S=54272:{pitch}:POKES+24,15:POKES+6,240:POKES+4,17" RETURN wait:500"#);
    let script = Script::new(keys, session.launch.device).unwrap();
    let mut script = ScriptRunner::new(script, Millis::NEVER);
    script.play(&mut session, Millis::NEVER, &mut ()).unwrap();
    session
}

#[test]
fn a_held_note_stops_while_the_play_is_not_heard_and_then_sounds_again() {
    for (stop, go_on) in [
        ("Ctrl+P", "Ctrl+P"),
        ("Ctrl+M", "Ctrl+M"),
        ("Ctrl+O", "Esc"),
    ] {
        let mut window = Window::recorded(droning_commodore());
        assert_eq!(uncut_pitches(&window), [440]);
        assert_eq!(uncut_pitches(window.keys(stop)), [0; 0], "{stop}");
        assert_eq!(uncut_pitches(window.keys(go_on)), [440], "{stop}");
    }
}

#[test]
fn a_held_note_is_silent_at_full_speed() {
    let mut window = Window::recorded(droning_commodore());
    assert!(uncut_pitches(window.hold("F8")).is_empty());
    assert_eq!(uncut_pitches(window.release("F8")), [440]);
}

#[test]
fn a_held_note_stops_when_the_game_is_left_and_sounds_again_from_its_save() {
    let host = FakeHost::default();
    let request = PlayRequest::continuing(droning_commodore());
    let mut window = Window::open(&host, Some(request));
    assert!(uncut_pitches(window.keys("a F10")).is_empty());
    window.quit();
    assert_eq!(uncut_pitches(&Window::play(&host, "commodore")), [440]);
}

#[test]
fn undo_brings_a_held_note_back() {
    let mut window = Window::recorded(droning_commodore());
    assert!(uncut_pitches(window.keys("Ctrl+R")).is_empty());
    assert_eq!(uncut_pitches(window.keys("Ctrl+Z")), [440]);
}

#[test]
fn a_machine_with_nothing_to_do_asks_for_no_tick_and_loses_no_time() {
    for game in ["mastermind", "meta-tac-toe", "basic"] {
        let mut window = play(game);
        window.wait(10_000);
        let sleep = window
            .app
            .next_deadline()
            .map(|time| time.since(window.now));
        // A pocket machine still switches itself off after some minutes.
        assert!(sleep.is_none_or(|sleep| sleep.as_secs() > 60), "{game}");
        window.app.tick(window.now + Duration::from_secs(50));
        assert_eq!(window.session().now(), Millis::seconds(60), "{game}");
    }
}

#[test]
fn a_button_of_the_outline_wakes_the_shelfs_demos() {
    let mut window = Window::shelf(&FakeHost::default());
    window.app.set_compact(Some(1.0));
    window.wait(31_000);
    assert_eq!(window.app.next_deadline(), None);
    window.app.press_button("bar/Help", None);
    window.app.press_button("close", None);
    window.wait(1000);
    assert!(!window.has_page());
    assert!(window.app.next_deadline().is_some());
}

#[test]
fn the_shelfs_demos_rest_until_somebody_comes() {
    let mut window = Window::shelf(&FakeHost::default());
    window.wait(31_000);
    assert_eq!(window.app.next_deadline(), None);
    window.send(HostEvent::MouseMove([0.0, 0.0]));
    assert!(window.app.next_deadline().is_some());
}
