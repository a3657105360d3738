//! Choosing a game, its machine and the rest, and finding them as they were left.

use super::fake_host::FakeHost;
use super::window::{Window, saved_state, session};
use crate::common::Tv;
use crate::engine::Category;
use crate::frontend::click::Click;
use crate::frontend::title;
use crate::games::CATALOGUE;
use crate::render::scene::{Content, ShelfLayout};

const MEMORY: &str = "saves/shelf.json";
const FIXTURE: &str = include_str!("../../../tests/fixtures/shelf-v1.json");

fn layout(window: &mut Window) -> ShelfLayout<Click> {
    match window.app.scene().content {
        Content::Shelf(shelf) => shelf,
        _ => panic!("the shelf is not showing"),
    }
}

/// The chosen game's title, and the chosen value of each of its selectors.
pub fn chosen(window: &mut Window) -> String {
    let details = layout(window).details;
    let mut words = vec![details.title];
    for selector in &details.selectors {
        words.push(&selector.values[selector.chosen].legend);
    }
    words.join(", ")
}

fn progress(window: &mut Window) -> Option<String> {
    let shelf = layout(window);
    shelf.cards[shelf.chosen].progress.clone()
}

#[test]
fn the_games_come_before_the_computers() {
    let is_computer = CATALOGUE
        .games()
        .map(|info| info.category == Category::Computer);
    assert!(is_computer.is_sorted());
}

#[test]
fn a_click_chooses_a_card_and_a_second_click_starts_it() {
    let mut window = Window::shelf(&FakeHost::default());
    for info in CATALOGUE.0.iter().rev() {
        window.click(info.title);
        assert_eq!(title(window.app.session()), "bygone");
        window.click(info.title);
        assert_eq!(window.session().info.id, info.id);
        window.keys("F10");
    }
}

#[test]
fn a_game_that_is_left_for_the_shelf_goes_on_where_it_was() {
    let host = FakeHost::default();
    let mut window = Window::shelf(&host);
    window.keys("Enter a g F10  Right Tab Right Enter 5 F10  Left Enter Right y");
    assert_eq!(
        title(window.app.session()),
        "Mastermind on the HP 48SX - bygone"
    );
    assert_eq!(window.state()["row"], "GY..");
    assert_eq!(
        saved_state(&host, "saves/meta-tac-toe-c128-40-ntsc/auto-1.json")["grid"],
        "5"
    );
}

#[test]
fn tab_changes_no_choice() {
    let mut window = Window::shelf(&FakeHost::default());
    window.keys("Right Tab Tab Tab Tab Tab Tab Tab Tab");
    assert_eq!(chosen(&mut window), "Meta Tac Toe, C64, NTSC, A friend");
}

#[test]
fn a_gamepad_reaches_every_choice() {
    let mut window = Window::shelf(&FakeHost::default());
    window.keys("PadRight PadSelect PadRight PadDown PadRight PadDown PadRight PadSouth");
    let launch = &window.session().launch;
    assert_eq!(launch.device.id, "c128-40");
    assert_eq!(launch.tv, Tv::Pal);
    assert_eq!(launch.options["opponent"], "easy");
}

#[test]
fn the_next_window_has_the_last_game_and_its_choices() {
    let host = FakeHost::default();
    let mut window = Window::shelf(&host);
    window.click("Meta Tac Toe").click("PAL").click("C128-80");
    window.click("Hard").click("Play");
    let mut next = Window::shelf(&host);
    assert_eq!(chosen(&mut next), "Meta Tac Toe, C128-80, PAL, Hard");
}

#[test]
fn a_file_of_version_1_is_read() {
    let host = FakeHost::default();
    host.put(MEMORY, &format!("\u{FEFF}{FIXTURE}"));
    host.put("/workshop/tower.txt", "11 13 99");
    let mut window = Window::shelf(&host);
    assert_eq!(chosen(&mut window), "Meta Tac Toe, C128-80, PAL, Hard");
    let commodore = chosen(window.keys("Down"));
    assert_eq!(commodore, "Commodore BASIC, C64, NTSC, Maze");
    assert_eq!(
        chosen(window.keys("Left Left")),
        "The Castle of Tihp, tower"
    );
}

#[test]
fn choices_that_no_longer_work_give_way_to_the_usual_ones() {
    let host = FakeHost::default();
    let text = FIXTURE.replace("c128-80", "vic20").replace("hard", "cruel");
    host.put(MEMORY, &text);
    let mut window = Window::shelf(&host);
    assert_eq!(chosen(&mut window), "Meta Tac Toe, C64, PAL, A friend");
    let tihp = chosen(window.click("The Castle of Tihp"));
    assert_eq!(tihp, "The Castle of Tihp, Lodge");
}

#[test]
fn a_damaged_file_is_reported_and_replaced() {
    let host = FakeHost::default();
    host.put(MEMORY, &FIXTURE[..40]);
    Window::shelf(&host).keys("Right Right Enter");
    assert!(host.warnings()[0].contains("shelf.json"));
    assert_eq!(chosen(&mut Window::shelf(&host)), "COMP III, NTSC");
}

#[test]
fn a_file_from_a_newer_release_is_left_alone() {
    let host = FakeHost::default();
    let newer = r#"{"version": 2, "games": []}"#;
    host.put(MEMORY, newer);
    Window::shelf(&host).keys("Right Enter");
    assert_eq!(host.text(MEMORY), newer);
}

#[test]
fn a_game_in_progress_is_marked_with_where_it_stands() {
    let mut window = Window::shelf(&FakeHost::default());
    assert_eq!(progress(&mut window), None);
    window.keys("Enter a g F10");
    assert_eq!(progress(&mut window).unwrap(), "Guess 1 of 10");
}

#[test]
fn each_castle_has_its_own_game_in_progress() {
    let mut window = Window::shelf(&FakeHost::default());
    window
        .click("The Castle of Tihp")
        .click("Keep")
        .click("Play");
    window.wait_until_idle().keys("1 3 Enter").wait_until_idle();
    assert!(progress(window.keys("F10")).is_some());
    assert_eq!(chosen(&mut window), "The Castle of Tihp, Keep");
    assert_eq!(
        progress(window.click("Lodge")).unwrap(),
        "In progress: Keep"
    );
}

#[test]
fn a_drawn_castle_can_be_chosen_and_edited() {
    let host = FakeHost::default();
    host.put("data/castles/Tower.txt", "11 13 99");
    host.put("data/castles/Dungeon.txt", "11 13 17 99");
    let mut window = Window::shelf(&host);
    window.keys("Right Right Right Right Tab Right Right Right Right");
    assert_eq!(chosen(&mut window), "The Castle of Tihp, Tower");
    window.click("Edit this one").assert_shows("Tower");
}

#[test]
fn a_new_game_leaves_the_old_one_to_be_recovered() {
    let mut window = Window::shelf(&FakeHost::default());
    window.keys("Enter a g F10").click("New game").keys("a r");
    assert_eq!(window.state()["row"], "R...");
    window.keys("F10").click("Recover (1)").keys("Enter");
    assert_eq!(window.state()["row"], "G...");
}

#[test]
fn a_sample_runs_and_leaves_the_users_program_alone() {
    let mut window = Window::shelf(&FakeHost::default());
    window.keys("Down Enter Tab 1 0 e n d Enter F10");
    window.click("Factors").click("Run").wait(3000);
    assert!(window.screen_text().contains("NUMBER?"));
    window.keys("1 F10").click("Your own").click("Continue");
    assert!(window.screen_text().contains("END"));
}

#[test]
fn leaving_ones_own_program_chooses_it_in_place_of_a_sample() {
    let host = FakeHost::default();
    host.put(MEMORY, FIXTURE);
    let mut window = Window::play(&host, "commodore");
    let choices = chosen(window.keys("F10"));
    assert_eq!(choices, "Commodore BASIC, C64, NTSC, Your own");
}

#[test]
fn the_demos_move_but_not_under_a_page() {
    let mut window = Window::shelf(&FakeHost::default());
    let first = window.app.scene().devices;
    window.keys("F1").wait(5000);
    assert!(window.app.scene().devices == first);
    window.keys("Esc").wait(5000);
    assert!(window.app.scene().devices != first);
}

#[test]
fn a_game_that_is_started_by_name_and_quit_is_the_last_game() {
    let mut window = Window::play(&FakeHost::default(), "comp3");
    window.keys("F4");
    let host = window.quit();
    assert_eq!(chosen(&mut Window::shelf(&host)), "COMP III, NTSC");
}

#[test]
fn a_play_of_its_own_is_not_the_last_game() {
    let host = Window::recorded(session("comp3", None)).quit();
    assert!(!host.has(MEMORY));
}

#[test]
fn a_game_in_progress_under_other_choices_is_still_marked() {
    let mut window = Window::play(&FakeHost::default(), "commodore");
    window.wait(3000).enter("10 end");
    assert_eq!(progress(window.keys("F10")).unwrap(), "As you left it");
    assert_eq!(progress(window.click("PAL")).unwrap(), "In progress: NTSC");
    let mark = progress(window.click("C128-80").click("Maze")).unwrap();
    assert_eq!(mark, "In progress: C64, NTSC, Your own");
}

#[test]
fn an_unfinished_castle_is_offered_for_editing() {
    let host = FakeHost::default();
    host.put("data/castles/Ruin.txt", "11 . 99");
    let mut window = Window::shelf(&host);
    window.keys("Right Right Right Right Tab Right Right Right");
    assert!(
        layout(&mut window)
            .details
            .note
            .contains("cannot be played")
    );
    window.keys("Enter").assert_shows("Ruin");
}

#[test]
fn the_editors_key_works_on_the_shelf() {
    let mut window = Window::shelf(&FakeHost::default());
    window.click("The Castle of Tihp").keys("Ctrl+N");
    window.assert_shows("No escape yet");
}
