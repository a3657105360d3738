//! The Atari's BASIC in the window.

use super::fake_host::FakeHost;
use super::window::{Window, replay, session};

/// Its rows start at the left margin.
fn atari() -> Window {
    Window::recorded(session("atari", None))
}

#[test]
fn print_two_and_two_is_four() {
    atari().enter("print 2+2").assert_has_row("  4");
}

#[test]
fn the_arrows_edit_a_line_in_place() {
    let mut window = atari();
    window
        .enter("?1+1")
        .keys("Up Up Up Up Right Right Left Insert 5 Right Right Delete 2 Enter")
        .wait(300);
    window.assert_has_row("  53");
}

#[test]
fn every_kind_of_key_reaches_the_machine() {
    let mut window = atari();
    window.enter("10 open #1,4,0,\"k:\"\n20 get #1,k:? k;\" \";:goto 20\nrun");
    for keys in [
        "Alt+A",
        "Home",
        "`",
        "Tab",
        "|",
        "PageDown a",
        "PageUp End a",
    ] {
        window.keys(keys).wait(100);
    }
    window.assert_has_row("  1 125 27 127 124 97 193");
}

#[test]
fn the_arrows_become_the_joystick_while_a_program_reads_it() {
    let mut window = atari();
    window.enter("10 pos. 2,9:? stick(0);\" \";strig(0):goto 10\nrun");
    window.assert_shows("Joystick 1");
    window.hold("Left").hold("Space").wait(200);
    window.assert_has_row("  11 0");
}

#[test]
fn the_numeric_pad_is_the_second_joystick() {
    let mut window = atari();
    window.enter("10 pos. 2,9:? stick(1);\" \";strig(1):goto 10\nrun");
    window.assert_shows("Joystick 2");
    window.hold("Num8").hold("Num0").wait(200);
    window.assert_has_row("  14 0");
}

#[test]
fn an_endless_loop_leaves_the_window_alive_and_esc_stops_it() {
    let mut window = atari();
    window
        .enter("10 goto 10\nrun")
        .wait(3000)
        .assert_shows("Running");
    window.keys("Esc").wait(300);
    window.assert_has_row("  STOPPED  AT LINE 10");
}

#[test]
fn machine_code_stops_with_a_note_and_a_key_goes_on_past_it() {
    for typed in ["", "x", "PageDown End x"] {
        let mut window = atari();
        window.enter("10 x=usr(1600):print \"on\"\nrun");
        window.assert_shows("machine code");
        window.keys(typed).keys("F2").wait(500);
        window.assert_has_row("  ON");
    }
}

#[test]
fn undo_brings_back_a_program_after_new() {
    let mut window = atari();
    window
        .enter("10 rem mine\nnew")
        .keys("Ctrl+Z")
        .enter("list");
    let text = window.screen_text();
    assert_eq!(text.matches("10 REM MINE").count(), 2, "{text}");
}

#[test]
fn a_recording_with_an_undo_replays_to_the_same_screen() {
    let mut window = atari();
    window.enter("10 ? peek(20),rnd(0):if peek(764)=255 then 10\nrun");
    window
        .wait(1500)
        .keys("x")
        .wait(500)
        .keys("Ctrl+Z")
        .wait(700);
    let screen = window.screen_text();
    assert_eq!(replay(&window.quit()).machine().text(), screen);
}

#[test]
fn a_running_program_is_picked_up_where_it_was_left() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "atari");
    window
        .enter("10 for i=1 to 1500:next i:print i\nrun")
        .wait(1000);
    window.quit();

    let mut again = Window::play(&host, "atari");
    again.wait(2500).assert_has_row("  1501");
}

#[test]
fn a_reset_keeps_the_program_and_the_disk() {
    let mut window = atari();
    window
        .enter("10 rem kept\nsave \"d:a\"")
        .wait(5000)
        .keys("Ctrl+R")
        .enter("list");
    window.assert_has_row("  10 REM KEPT");
    window.assert_shows("The disk holds A.");
}

#[test]
fn comp3_can_be_stopped_and_continued() {
    let mut window = Window::recorded(session("comp3", None));
    let game = window.keys("F4 Down Space").screen_text();
    window
        .keys("Esc")
        .wait(300)
        .assert_shows("Type CONT for me");
    assert_eq!(window.keys("F2").wait(300).screen_text(), game);
    assert_eq!(replay(&window.quit()).machine().text(), game);
}
