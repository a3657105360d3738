//! Pasting text into each machine.

use proptest::prelude::*;
use serde_json::json;

use super::fake_host::FakeHost;
use super::window::{Window, replay, session};
use crate::common::seeded;
use crate::common::text::Warnings;
use crate::engine::{Launch, Session};
use crate::games::CATALOGUE;

/// In the host's milliseconds. The fake clock gives each tick one.
const LONGEST_PASTE: usize = 2000;

fn play(game: &str) -> Window {
    Window::play(&FakeHost::default(), game)
}

fn start_pasting(window: &mut Window, text: &str) {
    window.host.copy_text(text);
    window.hold("Ctrl+Shift+V").release("Ctrl+Shift+V");
}

fn paste(window: &mut Window, text: &str) {
    start_pasting(window, text);
    for _ in 0..LONGEST_PASTE / 20 {
        if !window.wait(20).text().contains("Esc stops it") {
            window.wait(300);
            return;
        }
    }
    panic!("the paste has not ended:\n{}", window.screen_text());
}

fn after_pasting(game: &str, text: &str) -> Window {
    let mut window = play(game);
    paste(&mut window, text);
    window
}

/// The program in memory, as the listing that would be exported.
fn listing_of(session: &Session) -> String {
    let media = session.game().media().unwrap();
    let bytes = media.export(session.info.media[0]).unwrap().bytes;
    String::from_utf8_lossy(&bytes).into_owned()
}

#[track_caller]
fn assert_goes_in_as_if_loaded(mut loaded: Session, text: &str) {
    let mut window = Window::recorded(loaded.clone());
    paste(&mut window, text);
    assert_eq!(window.host.warnings(), [""; 0]);

    let kind = loaded.info.media[0];
    let media = loaded.game_mut().media_mut().unwrap();
    media
        .load(kind, text.into(), &mut Warnings::default())
        .unwrap();
    let pasted = listing_of(window.session());
    assert_eq!(pasted, listing_of(&loaded));
    assert_eq!(listing_of(&replay(&window.quit())), pasted);
}

fn long_listing(lines: usize) -> String {
    let line = |number| format!("{number} PRINT \"LINE {number}!\";A+{number}\r\n");
    (1..=lines).map(line).collect()
}

fn c128() -> Session {
    let info = CATALOGUE.game("commodore").unwrap();
    let device = info.device(Some("c128-40")).unwrap();
    let launch = Launch {
        device,
        ..Launch::plain(info, 0)
    };
    Session::start(info, launch).unwrap()
}

#[test]
fn five_hundred_lines_go_into_a_commodore_whole() {
    assert_goes_in_as_if_loaded(session("commodore", None), &long_listing(500));
}

#[test]
fn five_hundred_lines_go_into_an_atari_whole() {
    assert_goes_in_as_if_loaded(session("atari", None), &long_listing(500));
}

#[test]
fn a_commodore_listing_may_have_comments_braces_shifted_letters_and_typography() {
    let text = "; a comment\n10 print\u{A0}“{clr}{3 down}{red}Hi π{CBM-A}”\n20\tpoke 53280,0:rem £\n30 end";
    assert_goes_in_as_if_loaded(session("commodore", None), text);
    assert_goes_in_as_if_loaded(c128(), text);
}

#[test]
fn an_atari_listing_may_have_braces_small_letters_and_inverse_text() {
    let text = "10 print \"{CLEAR}{2 DOWN}Hi {INVERSE You}{A}{BELL}|\"\n20 rem Small\n30 end";
    assert_goes_in_as_if_loaded(session("atari", None), text);
}

#[test]
fn a_line_that_is_too_long_for_the_editor_goes_in_with_short_keywords() {
    let line = |count| format!("10 {}END\n", "POKE 1000,1:PRINT 1:".repeat(count));
    assert_goes_in_as_if_loaded(session("commodore", None), &line(4));
    assert_goes_in_as_if_loaded(session("atari", None), &line(6));
}

#[test]
fn the_longest_lines_fit_and_longer_ones_are_reported() {
    let machines = [
        (session("commodore", None), 79),
        (c128(), 160),
        (session("atari", None), 113),
    ];
    for (machine, room) in machines {
        let line = |length: usize| format!("1A$=\"{}\"\n2 END\n", "X".repeat(length - 6));
        assert_goes_in_as_if_loaded(machine.clone(), &line(room));
        let mut window = Window::recorded(machine);
        paste(&mut window, &line(room + 1));
        window.assert_shows("Pasted line 1: left out");
        window.assert_shows(&format!("there is room for {room}"));
        assert!(!listing_of(window.session()).contains("XX"));
    }
}

#[test]
fn a_line_with_a_character_that_basic_lacks_is_left_out_and_reported_until_the_next_key() {
    for game in ["commodore", "atari", "basic"] {
        let mut window = after_pasting(game, "10 A=1\n20 PRINT \"é\"\n30 B=2\n");
        let listing = listing_of(window.session()).to_uppercase();
        assert!(
            listing.contains("B=2") && !listing.contains("PRINT"),
            "{listing}"
        );
        window.wait(60_000).assert_shows("Pasted line 2: left out");
        assert!(window.host.warnings()[0].contains('é'));
        assert!(!window.keys("a").text().contains("Pasted"));
    }
}

#[test]
fn a_control_that_the_commodores_editor_would_obey_is_reported() {
    let mut window = after_pasting("commodore", "10 print \"ab{del}\"\n");
    window.assert_shows("would act on a control key");
}

#[test]
fn the_text_waits_while_a_program_works_and_then_answers_it() {
    let text = "10 FOR I=1 TO 40:NEXT I\n20 INPUT A\n30 PRINT A*2\nRUN\n617\n";
    for game in ["commodore", "atari", "basic"] {
        let mut window = after_pasting(game, text);
        let screen = window.wait(2000).screen_text();
        assert!(screen.contains("1234"), "{game}: {screen}");
    }
}

#[test]
fn a_program_that_polls_the_keyboard_gets_every_key() {
    let program = "10 GET A$:IF A$=\"\" THEN 10\n20 FOR I=1 TO 300:NEXT:PRINT A$;:GOTO 10\nRUN\n";
    let mut window = after_pasting("commodore", &format!("{program}MORE THAN TEN KEYS"));
    window.wait(1000).assert_has_row("MORE THAN TEN KEYS");
}

#[test]
fn an_answer_keeps_its_small_letters_on_the_atari_and_the_lock_comes_back() {
    let text = "10 DIM A$(9):INPUT A$:PRINT \"<\";A$;\">\"\nRUN\nMr Li\n";
    let mut window = after_pasting("atari", text);
    window.wait(500).keys("q");
    let screen = window.screen_text();
    assert!(
        screen.contains("<Mr Li>") && screen.contains('Q'),
        "{screen}"
    );
}

#[test]
fn text_that_is_under_the_cursor_does_not_join_a_pasted_line() {
    for game in ["commodore", "atari"] {
        let mut window = after_pasting(game, "10 REM A LONG LINE\n");
        paste(window.keys("Up").wait(100), "20 END\n");
        let listing = listing_of(window.session()).to_uppercase();
        assert!(listing.trim_end().ends_with("20 END"), "{listing}");
    }
}

#[test]
fn the_pc1211_changes_its_mode_and_says_when_it_is_full() {
    assert_goes_in_as_if_loaded(
        session("basic", None),
        "' Roots\n10: A=SQR 2e3 ' one\n20 print [PI]\n",
    );
    let mut window = after_pasting("basic", &long_listing(500));
    window.assert_shows("of 500: BASIC's memory is full");
}

#[test]
fn the_hp_takes_numbers_names_and_commands() {
    let mut window = after_pasting("mastermind", "2.5E1 'Ab' STO\n\nAb -5 + 2 ^\n");
    assert_eq!(window.state()["stack"], json!(["400"]));
    paste(&mut window, "0 /\n7\n");
    window.assert_shows("Pasting stopped at line 1 of 2: the calculator said");
}

#[test]
fn a_memo_keeps_its_case_and_reports_what_it_lacks() {
    let mut window = play("tenpin");
    paste(window.keys("F4"), "\r\nDear\tZoë,\r\n“Hi” {~}");
    assert_eq!(window.state()["memos"], json!(["\nDear Zo?,\n\"Hi\" {~}"]));
    window.assert_shows("Pasted line 2: \"ë\" cannot be written");
    paste(&mut window, &"x".repeat(4090));
    window.assert_shows("a memo holds 4096 characters");
}

#[test]
fn ctrl_v_is_the_palms_own_paste_once_something_has_been_copied_there() {
    let mut window = play("tenpin");
    window.host.copy_text("ab");
    window.keys("F4 Ctrl+V F2 Right Down Down Down Down Enter Ctrl+C End");
    window.host.copy_text("c");
    window.keys("Ctrl+V Ctrl+Shift+V");
    assert_eq!(window.state()["memos"], json!(["ababc"]));
}

#[test]
fn undo_takes_a_paste_out_of_a_memo_unless_the_player_has_added_to_it() {
    let mut window = play("tenpin");
    paste(window.keys("F4 a"), "bc");
    assert_eq!(window.keys("Ctrl+Z").state()["memos"], json!(["a"]));
    assert_eq!(window.keys("Ctrl+Y").state()["memos"], json!(["abc"]));
    assert_eq!(window.keys("d Ctrl+Z").state()["memos"], json!(["abcd"]));
}

#[test]
fn the_hex_editor_takes_bytes_with_spaces_between_them() {
    let mut window = play("tenpin");
    paste(window.keys("F3 Right Enter"), "00 00\n00 00\n");
    assert_eq!(window.state()["pins"][0], json!(null));
    assert_eq!(window.state()["pins"][1], json!(null));
    window.assert_shows("Byte 4");
}

#[test]
fn in_a_game_each_character_is_its_pc_key() {
    let mut window = Window::recorded(session("tenpin", Some("11111111113331099999")));
    paste(&mut window, "aszjqwej123j4j☃");
    assert_eq!(window.state()["rolls"], json!([10]));
    window.assert_shows("☃ cannot be typed here");
    assert_eq!(window.keys("Ctrl+Z").state()["rolls"], json!([]));
}

#[test]
fn a_pasted_guess_fills_masterminds_row() {
    let mut window = Window::recorded(session("mastermind", Some("RRBB")));
    paste(window.keys("a"), "RRBB\n");
    assert!(window.session().game().panel().has_ended);
    assert_eq!(
        window.toast(),
        "The text was pasted as key presses. Undo takes them back."
    );
}

#[test]
fn a_pasted_guess_that_is_refused_gets_the_games_own_reason() {
    let mut window = play("mastermind");
    paste(window.keys("a"), "RR\n");
    window.assert_shows("Pasted line 1: A guess needs four pegs. 2 holes are still empty.");
}

#[test]
fn one_undo_takes_a_paste_back_even_if_it_has_started_a_program() {
    for game in ["commodore", "atari", "basic"] {
        let mut window = after_pasting(game, "5 END\n");
        let before = listing_of(window.session());
        paste(&mut window, "5 A=1\n10 GOTO 10\nRUN\n");
        assert!(window.wait(3000).session().machine().busy());
        assert_eq!(
            listing_of(window.keys("Ctrl+Z").session()),
            before,
            "{game}"
        );
        assert!(window.keys("Ctrl+Y").session().machine().busy(), "{game}");
    }
}

#[test]
fn the_sidebar_shows_progress_other_keys_wait_outside_and_esc_stops_it() {
    let mut window = play("commodore");
    start_pasting(&mut window, &long_listing(500));
    window.assert_shows("of 500. Esc stops it.");
    window.hold("z").release("z").wait(1).keys("Esc");
    window.assert_shows("Pasting stopped at line");
    let listing = listing_of(window.wait(1000).session()).to_uppercase();
    assert!(listing.contains("LINE 10!") && !listing.contains("LINE 500"));
    assert!(!window.screen_text().contains('Z'));
    window.keys("Ctrl+Z");
    assert!(!window.screen_text().contains("LINE"));
}

#[test]
fn a_program_that_reads_only_the_joystick_runs_at_its_own_pace_while_the_rest_waits() {
    let mut window = play("commodore");
    start_pasting(&mut window, "10 IF PEEK(56320) AND 16 THEN 10\nRUN\nLIST\n");
    window
        .wait(1000)
        .assert_shows("The rest waits for the program");
    let before = window.session().now();
    assert_eq!((window.wait(1000).session().now() - before).0, 1000);
}

#[test]
fn a_key_that_a_waiting_paste_drops_gets_a_message() {
    let mut window = play("commodore");
    start_pasting(&mut window, "10 IF PEEK(56320) AND 16 THEN 10\nRUN\nLIST\n");
    let message = window.wait(1000).keys("z").toast();
    assert_eq!(message, "The last paste is still going on. Esc stops it.");
}

#[test]
fn a_slow_clipboard_does_not_hold_the_window_up() {
    let mut window = play("basic");
    window.host.delay_jobs();
    start_pasting(&mut window, "23");
    window.keys("1").wait(500).host.finish_jobs();
    assert_eq!(window.wait(10).screen_text().trim(), "123_");
}

#[test]
fn a_clipboard_that_is_empty_too_full_or_busy_gets_a_message() {
    let mut window = play("basic");
    assert_eq!(
        window.keys("Ctrl+V").toast(),
        "There is no text on the clipboard."
    );
    window.host.copy_text(&"1".repeat((1 << 20) + 1));
    let message = "Nothing was pasted: it is over the limit of 1 MiB";
    assert_eq!(window.keys("Ctrl+V").toast(), message);
    window.host.make_clipboard_busy();
    assert!(
        window
            .keys("Ctrl+V")
            .toast()
            .ends_with("the clipboard is busy")
    );
}

#[test]
fn a_settings_file_that_has_another_use_for_ctrl_v_or_ctrl_y_keeps_it() {
    let host = FakeHost::default();
    host.put(
        "settings.toml",
        "[keys.window]\npause = \"Ctrl+V\"\nhelp = \"Ctrl+Y\"\n",
    );
    let mut window = Window::play(&host, "basic");
    window.keys("Ctrl+V").assert_shows("Paused");
    assert!(window.keys("Ctrl+Y").has_page());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_text_ends_without_a_panic_and_one_undo_takes_it_back(
        text in r#"([0-9]{1,2} ?)?(PRINT |rem |é|π|\{down\}|\{del\}|\r|\n[0-9] |[ -~]|"|\x01){0,40}"#,
    ) {
        for game in ["commodore", "atari", "basic"] {
            let mut window = play(game);
            let before = window.state();
            start_pasting(&mut window, &text);
            prop_assert_eq!(window.wait(20).keys("Ctrl+Z").state(), before);
        }
    }
}
