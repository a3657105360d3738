//! Which game `play` picks up: with two windows, a damaged file, a castle or an opponent.

use super::fake_host::FakeHost;
use super::window::{Window, session};
use crate::engine::{Launch, Session};
use crate::frontend::PlayRequest;
use crate::games::CATALOGUE;
use crate::games::file_kinds::CASTLE;

const AUTOSAVE: &str = "saves/mastermind-hp48sx/auto-1.json";
const PLAN: &str = "11 13\n. 99\n";

/// `bygone play tihp --castle FILE`, at its first question.
fn play_castle(host: &FakeHost, plan: &str) -> Window {
    let mut session = session("tihp", None);
    let media = session.game_mut().media_mut().unwrap();
    media
        .load(CASTLE, plan.into(), &mut Default::default())
        .unwrap();
    let mut window = Window::open(host, Some(PlayRequest::continuing(session)));
    window.wait_until_idle();
    window
}

fn enter_room_13(mut window: Window) {
    window.keys("1 3 Enter").wait_until_idle();
    assert_eq!(window.state()["room"], 13);
}

/// `bygone play meta-tac-toe --opponent OPPONENT`
fn play_against(host: &FakeHost, opponent: &str) -> Window {
    let info = CATALOGUE.game("meta-tac-toe").unwrap();
    let mut launch = Launch::plain(info, 0);
    launch.options = [("opponent".to_owned(), opponent.to_owned())].into();
    let session = Session::start(info, launch).unwrap();
    Window::open(host, Some(PlayRequest::continuing(session)))
}

#[test]
fn an_idle_second_window_does_not_become_the_newest_game() {
    let host = FakeHost::default();
    let mut first = Window::play(&host, "mastermind");
    first.keys("a");
    let idle = Window::play(&host, "mastermind");
    first.keys("g");
    first.quit();
    idle.quit();
    assert_eq!(Window::play(&host, "mastermind").state()["row"], "G...");
}

#[test]
fn an_idle_first_window_does_not_become_the_newest_game() {
    let host = FakeHost::default();
    Window::play(&host, "mastermind").keys("a");
    let mut idle = Window::play(&host, "mastermind");
    Window::play(&host, "mastermind").keys("g");
    // The game has no use for this key.
    idle.keys("s").wait(5000);
    idle.quit();
    assert_eq!(Window::play(&host, "mastermind").state()["row"], "G...");
}

#[test]
fn a_key_that_does_nothing_does_not_make_an_older_game_the_newest() {
    let host = FakeHost::default();
    let mut older = Window::play(&host, "mastermind");
    older.keys("a").wait(5000);
    Window::play(&host, "mastermind").keys("g");
    older.keys("s").wait(5000);
    older.quit();
    assert_eq!(Window::play(&host, "mastermind").state()["row"], "G...");
}

#[test]
fn a_window_that_changes_nothing_writes_nothing() {
    for info in CATALOGUE.games() {
        let host = FakeHost::default();
        let mut window = Window::play(&host, info.id);
        window.wait(10_000).keys("F1 F1");
        window.quit();
        assert_eq!(host.writes(), 0, "{}", info.id);
    }
}

#[test]
fn typing_writes_once_for_each_key_and_once_more_when_it_stops() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "mastermind");
    window.keys("a g y b");
    assert_eq!(host.writes(), 4);

    window.wait(5000);
    assert_eq!(host.writes(), 5);
    assert!(host.text(AUTOSAVE).contains(r#""held":[]"#));
}

#[test]
fn an_empty_or_damaged_autosave_gives_the_one_before_it() {
    for damaged in ["", r#"{"format":"bygone-save","#] {
        let host = FakeHost::default();
        Window::play(&host, "mastermind").keys("a g Right y");
        host.put(AUTOSAVE, damaged);

        let mut window = Window::play(&host, "mastermind");
        assert!(window.toast().contains("the save before it"));
        assert_eq!(window.keys("r").state()["row"], "GR..");
        assert_eq!(host.text(AUTOSAVE), damaged);
    }
}

#[test]
fn a_castle_is_known_by_its_plan_however_its_file_is_written() {
    let host = FakeHost::default();
    enter_room_13(play_castle(&host, PLAN));
    let saved_again = "# My castle\r\n11,13\r\n,99\r\n";
    assert_eq!(play_castle(&host, saved_again).state()["room"], 13);
    assert_eq!(play_castle(&host, "11 13 99").state()["room"], 11);
}

#[test]
fn a_copy_of_the_default_castle_shares_its_game() {
    let host = FakeHost::default();
    let (_, lodge) = CATALOGUE.game("tihp").unwrap().samples[0];
    enter_room_13(play_castle(&host, &lodge.replace('\n', "\r\n")));
    assert!(host.has("saves/tihp-pc1211/auto-1.json"));
}

#[test]
fn a_folder_that_was_named_after_a_castles_bytes_is_still_used() {
    let elsewhere = FakeHost::default();
    let mut window = play_castle(&elsewhere, PLAN);
    window.keys("1 3 Enter").wait_until_idle();
    let save = crate::engine::save::write(window.session());

    let host = FakeHost::default();
    let old_folder = format!("saves/tihp-pc1211-{:08x}", crc32fast::hash(PLAN.as_bytes()));
    host.put(&format!("{old_folder}/auto-1.json"), &save);
    assert_eq!(play_castle(&host, "11 13 99").state()["room"], 11);

    let mut window = play_castle(&host, PLAN);
    assert_eq!(window.state()["room"], 13);
    window.keys("Ctrl+S Tab");
    assert!(host.has(&format!("{old_folder}/slot-1.json")));
}

#[test]
fn an_opponent_has_the_save_folder_that_the_first_release_gave_it() {
    let host = FakeHost::default();
    play_against(&host, "HARD").keys("5");
    assert!(host.has("saves/meta-tac-toe-c64-ntsc-c1151fd2/auto-1.json"));
}

#[test]
fn the_opponent_option_wins_over_the_one_in_the_game_in_progress() {
    let host = FakeHost::default();
    let mut window = play_against(&host, "o:hard");
    window.keys("F2 5").assert_shows("Opponent: a friend");
    window.quit();

    let mut window = play_against(&host, "o:hard");
    window.assert_shows("Opponent: hard, playing O");
    assert_eq!(window.state()["grid"], "5");
}
