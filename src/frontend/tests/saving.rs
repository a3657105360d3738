//! The game in progress, the slots, and what happens when they cannot be written.

use serde_json::json;

use super::fake_host::{FakeHost, RESCUE_NAME};
use super::window::{Window, saved_state, session};
use crate::frontend::outputs::{Existing, OutputFiles, OutputFormat};
use crate::frontend::{PlayRequest, StartMode};
use crate::games::file_kinds::LISTING;

const AUTOSAVE: &str = "saves/mastermind-hp48sx/auto-1.json";
const SECOND_AUTOSAVE: &str = "saves/mastermind-hp48sx/auto-2.json";
const FIRST_SLOT: &str = "saves/mastermind-hp48sx/slot-1.json";

#[test]
fn every_game_goes_on_where_it_was_even_after_a_kill() {
    let plays = [
        ("mastermind", "a g Right y"),
        ("meta-tac-toe", "5 7 8"),
        ("comp3", "F4 Up Space"),
        ("tenpin", "Space z"),
        ("tihp", "1 3 Enter"),
        ("basic", "a = 7 Enter"),
    ];
    for (game, keys) in plays {
        let host = FakeHost::default();
        let mut window = Window::play(&host, game);
        let first_state = window.wait_until_idle().state();
        let last_state = window.keys(keys).wait_until_idle().state();
        assert_ne!(last_state, first_state, "{game}");

        drop(window);
        assert_eq!(Window::play(&host, game).state(), last_state, "{game}");
    }
}

#[test]
fn an_autosave_of_version_1_is_picked_up() {
    let host = FakeHost::default();
    let old_saves = include_str!("../../../tests/fixtures/saves-v1.jsonl");
    host.put(AUTOSAVE, old_saves.lines().next().unwrap());
    let mut window = Window::play(&host, "mastermind");
    window.keys("Right g");
    assert_eq!(window.state()["secret"], "PRYG");
    assert_eq!(saved_state(&host, AUTOSAVE)["row"], "YG..");
}

#[test]
fn a_key_that_was_down_in_the_save_is_up_when_the_game_goes_on() {
    let host = FakeHost::default();
    Window::play(&host, "comp3").keys("F4").hold("Up");
    assert!(
        host.text("saves/comp3-atari800-ntsc/auto-1.json")
            .contains(r#""held":["UP"]"#)
    );
    assert!(Window::play(&host, "comp3").session().held().is_empty());
}

#[test]
fn an_isolated_play_leaves_the_game_in_progress_alone() {
    let host = FakeHost::default();
    Window::play(&host, "mastermind").keys("a g");
    let request = PlayRequest::new(session("mastermind", None), StartMode::Isolated);
    let mut isolated = Window::open(&host, Some(request));
    assert_eq!(isolated.state()["phase"], "menu");

    isolated.keys("a r");
    isolated.quit();
    assert_eq!(saved_state(&host, AUTOSAVE)["row"], "G...");
}

#[test]
fn a_new_game_replaces_the_one_in_progress() {
    let host = FakeHost::default();
    Window::play(&host, "mastermind").keys("a g");
    Window::play_anew(&host, "mastermind");
    assert_eq!(saved_state(&host, AUTOSAVE)["row"], "....");
}

#[test]
fn a_new_game_keeps_a_typed_program_and_exports_it_as_it_goes() {
    let host = FakeHost::default();
    Window::play(&host, "basic").keys("Tab 1 0 e n d Enter");
    let session = session("basic", None);
    let mut output_files = OutputFiles::default();
    let format = OutputFormat::Export(LISTING);
    output_files.add("program.bas".into(), format, Existing::Nothing, &session);
    let request = PlayRequest {
        mode: StartMode::New,
        output_files,
        ..PlayRequest::continuing(session)
    };
    Window::open(&host, Some(request));
    assert_eq!(host.text("program.bas"), "10 END\n");
}

#[test]
fn a_high_score_outlives_a_kill_and_a_new_game() {
    let host = FakeHost::default();
    // The hex editor knocks the ten pins down, which is a strike.
    let mut window = Window::play(&host, "tenpin");
    window.keys("F3 h").keys(&"0 ".repeat(40)).keys("Enter");
    window.keys(&"Space ".repeat(19)).keys("b o Enter");
    drop(window);

    let state = Window::play_anew(&host, "tenpin").state();
    assert_eq!(state["phase"], "playing");
    assert_eq!(state["high_scores"], json!([{"name": "Bo", "score": 10}]));
}

#[test]
fn a_second_window_gets_a_copy_and_the_first_can_load_it() {
    let host = FakeHost::default();
    let mut first = Window::play(&host, "mastermind");
    first.keys("a g");
    Window::play(&host, "mastermind").keys("Right y");
    assert_eq!(saved_state(&host, AUTOSAVE)["row"], "G...");
    assert_eq!(saved_state(&host, SECOND_AUTOSAVE)["row"], "GY..");

    first.keys("Ctrl+S").assert_shows("From another window");
    first.click("Load");
    assert_eq!(first.state()["row"], "GY..");
}

#[test]
fn a_damaged_autosave_is_named_and_never_overwritten() {
    let host = FakeHost::default();
    let damaged = r#"{"format":"bygone-save","#;
    host.put(AUTOSAVE, damaged);
    let mut window = Window::play(&host, "mastermind");
    window.keys("a g");
    assert!(window.toast().contains("auto-1.json"));
    assert!(host.warnings()[0].contains("auto-1.json"));
    assert_eq!(host.text(AUTOSAVE), damaged);
    assert_eq!(saved_state(&host, SECOND_AUTOSAVE)["row"], "G...");
}

#[test]
fn a_game_that_cannot_be_saved_is_played_and_then_rescued() {
    let host = FakeHost::default();
    host.make_read_only("saves");
    let mut window = Window::play(&host, "mastermind");
    window.keys("a p");
    assert!(window.toast().starts_with("the game is not being saved"));

    let error = window.app.finish().unwrap_err().to_string();
    assert!(
        error.ends_with(&format!("bygone play --resume {RESCUE_NAME}")),
        "{error}"
    );
    assert_eq!(saved_state(&host, RESCUE_NAME)["row"], "P...");
}

#[test]
fn a_slot_is_saved_and_loaded_by_clicking() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "mastermind");
    window.keys("a g F1").click("Saves").click("Save");
    window.assert_shows("Slot 1 · Guess 1 of 10");
    assert_eq!(saved_state(&host, FIRST_SLOT)["row"], "G...");

    window.keys("Esc r Ctrl+S").click("Load");
    assert!(!window.has_page());
    assert_eq!(window.state()["row"], "G...");
}

#[test]
fn a_slot_that_cannot_be_read_is_not_overwritten() {
    let host = FakeHost::default();
    let newer = r#"{"format":"bygone-save","version":99}"#;
    host.put(FIRST_SLOT, newer);
    let mut window = Window::play(&host, "mastermind");
    window
        .keys("Ctrl+S Tab")
        .assert_shows("Slot 1 · Cannot be read");
    assert!(window.toast().contains("newer bygone"));
    assert_eq!(host.text(FIRST_SLOT), newer);
}

#[test]
fn a_blinking_cursor_is_not_saved_and_a_running_program_is_once_a_second() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "basic");
    window.keys("Tab 1 0 g o t o 1 0 Enter Tab Tab Tab r u n Left");
    window.wait(1000);
    let before_blinking = host.writes();
    window.wait(5000);
    assert_eq!(host.writes(), before_blinking);

    window.keys("Enter").wait(10_000);
    let while_running = host.writes() - before_blinking;
    assert!((8..=12).contains(&while_running), "{while_running} writes");
}

#[test]
fn the_file_of_the_save_option_is_kept_up_to_date() {
    let host = FakeHost::default();
    let session = session("mastermind", None);
    let mut output_files = OutputFiles::default();
    let format = OutputFormat::Save;
    output_files.add("mine.json".into(), format, Existing::Nothing, &session);
    let request = PlayRequest {
        output_files,
        ..PlayRequest::continuing(session)
    };
    Window::open(&host, Some(request)).keys("a g");
    assert_eq!(saved_state(&host, "mine.json")["row"], "G...");
}
