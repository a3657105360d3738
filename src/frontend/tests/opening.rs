//! Opening files from the window, and exporting them.

use super::fake_host::FakeHost;
use super::shelf::chosen;
use super::window::{RECORDING, Window, saved_state, session};
use crate::frontend::outputs::exported_file;
use crate::games::CATALOGUE;

/// The shelf, just after a file with this text was chosen.
fn open(text: &str) -> Window {
    let host = FakeHost::default();
    host.put("/workshop/file", text);
    let mut window = Window::shelf(&host);
    window.click("Open a file").click("file");
    window
}

#[test]
fn a_listing_runs_on_the_machine_that_it_is_for() {
    let mut window = open("10 GRAPHICS 0:PRINT 6*7");
    assert_eq!(window.session().info.id, "atari");
    window.wait(3000).assert_has_row("  42");
}

#[test]
fn the_window_asks_if_several_machines_fit() {
    let mut window = open("10 PRINT 6*7");
    window.assert_shows("Which machine?");
    window.click("Commodore BASIC").wait(3000);
    window.assert_has_row(" 42");
}

#[test]
fn a_file_that_nothing_takes_is_refused_in_the_chooser() {
    let mut window = open("Dear Sir,");
    window.assert_shows("It has no line numbers");
    assert!(!window.text().contains("--"));
}

#[test]
fn warnings_are_shown_before_the_file_starts() {
    let mut window = open("10 GRAPHICS 0:PRINT “HI”");
    window.assert_shows("/workshop/file:1: ");
    assert_eq!(window.keys("Enter").session().info.id, "atari");
}

#[test]
fn a_castle_becomes_one_of_the_choices() {
    let mut window = open("11 13 99");
    assert_eq!(chosen(window.keys("F10")), "The Castle of Tihp, file");
}

#[test]
fn a_listing_of_tihp_can_be_played_with_the_floor_plan() {
    let mut window = open(asset!("listings/tihp.bas"));
    window.assert_shows("PC-1211 BASIC");
    assert_eq!(window.click("The Castle of Tihp").session().info.id, "tihp");
}

#[test]
fn a_recording_is_played() {
    let mut recorded = Window::recorded(session("mastermind", None));
    recorded.keys("a g");
    let mut window = open(&recorded.quit().text(RECORDING));
    assert_eq!(window.wait(3000).state()["row"], "G...");
}

#[test]
fn a_save_opens_in_a_game_and_that_game_is_kept() {
    let host = FakeHost::default();
    Window::play(&host, "tenpin").keys("Space");
    host.put(
        "/workshop/old",
        &host.text("saves/tenpin-palm-iiixe/auto-1.json"),
    );
    let mut window = Window::play(&host, "mastermind");
    window.keys("a g Ctrl+I").click("old");
    assert_eq!(window.session().info.id, "tenpin");
    let kept = saved_state(&host, "saves/mastermind-hp48sx/auto-1.json");
    assert_eq!(kept["row"], "G...");
}

#[test]
fn an_export_takes_a_free_name_and_asks_before_it_replaces_a_file() {
    let host = FakeHost::default();
    host.put("/workshop/commodore-1.bas", "mine");
    let mut window = Window::play(&host, "commodore");
    window.wait(3000).enter("10 end");
    window.keys("Ctrl+E").click("The program, as text");
    window
        .click("commodore-1.bas")
        .assert_shows("there already");
    window.keys("Enter Ctrl+E").click("The program, as text");
    window.click("Save as commodore-2.bas");
    assert_eq!(host.text("/workshop/commodore-1.bas"), "mine");
    assert!(host.text("/workshop/commodore-2.bas").contains("10 end"));

    window.keys("Ctrl+E").click("The program, as text");
    let message = window.click("commodore-1.bas").click("Replace it").toast();
    assert!(host.text("/workshop/commodore-1.bas").contains("10 end"));
    let (_, copy) = message.split_once("kept as ").unwrap();
    assert_eq!(host.text(copy), "mine");
}

#[test]
fn an_empty_program_is_not_exported() {
    let mut window = Window::play(&FakeHost::default(), "basic");
    assert!(window.keys("Ctrl+E Enter").toast().contains("nothing"));
}

#[test]
fn each_computer_recognises_every_format_that_it_exports() {
    for (game, sample) in [
        ("basic", "Lander"),
        ("commodore", "Maze"),
        ("atari", "Tune"),
    ] {
        let info = CATALOGUE.game(game).unwrap();
        let mut window = Window::shelf(&FakeHost::default());
        window.click(info.title).click(sample).click("Run");
        for format in info.exports {
            let export = exported_file::make(window.session(), format).unwrap();
            let candidates = CATALOGUE.candidates(&export.bytes);
            let best = candidates.iter().min_by_key(|candidate| candidate.fit);
            assert_eq!(best.unwrap().info.id, game, "{}", format.extension);
        }
    }
}

#[test]
fn no_rules_send_the_user_to_the_command_line() {
    for info in CATALOGUE.games() {
        assert!(!info.rules.concat().contains("--"), "{}", info.id);
    }
}

#[test]
fn a_path_can_be_pasted_with_its_quotes() {
    let host = FakeHost::default();
    host.put("/workshop/deep/tower.txt", "11 13 99");
    host.copy_text("\"/workshop/deep/tower.txt\"");
    let mut window = Window::shelf(&host);
    window.keys("Ctrl+I Ctrl+V Enter");
    assert_eq!(window.session().info.id, "tihp");
}

#[test]
fn a_listing_is_not_pasted_as_a_path() {
    let host = FakeHost::default();
    host.copy_text("10 PRINT\n20 END");
    let mut window = Window::play(&host, "basic");
    let message = window.keys("Ctrl+I Ctrl+V").toast();
    assert_eq!(message, "Only a name or a path can be pasted here.");
}

#[test]
fn a_script_warns_of_its_screenshots_and_replaces_no_file() {
    let host = Window::recorded(session("mastermind", None)).quit();
    let script = host.text(RECORDING) + "\nshot:/workshop/mine.png\n";
    host.put("/workshop/script", &script);
    let mut window = Window::shelf(&host);
    window.keys("Ctrl+I").click("script");
    window.assert_shows("will save screenshots, such as /workshop/mine.png");

    host.put("/workshop/mine.png", "mine");
    window.keys("Esc Ctrl+I").click("script").wait(3000);
    window.assert_shows("would replace /workshop/mine.png");
    assert_eq!(host.text("/workshop/mine.png"), "mine");
}

#[test]
fn leaving_an_opened_file_says_where_the_changes_are() {
    let mut window = open("10 GRAPHICS 0");
    window.wait(3000).enter("20 end");
    assert!(window.keys("F10").toast().contains("under Recover"));
}

#[test]
fn a_castle_with_a_mistake_is_refused_with_the_reason() {
    open("x x 13\n11 17 19\n. . 99").assert_shows("is not a room");
}
