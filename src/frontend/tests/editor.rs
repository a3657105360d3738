//! Drawing a castle: undo, files, and that no drawing is lost.

use super::fake_host::{FakeHost, RESCUE_NAME};
use super::window::{SIZE, Window};
use crate::common::{Action, Point};
use crate::frontend::HostEvent;

const DRAFT: &str = "data/drafts/castle-1.txt";
const MY_CASTLE: &str = "data/castles/My castle.txt";
/// New paper has room 11 at (0, 0), and room 99 at (5, 3).
const WITH_ROOM_13: &str = "11 13 .  .  .  .\n";
const JOIN_THE_ROOMS: &str =
    "Right Space Ctrl+Right Ctrl+Right Ctrl+Right Ctrl+Right Ctrl+Down Ctrl+Down";

fn editor(host: &FakeHost) -> Window {
    let mut window = Window::play(host, "tihp");
    window.click("Draw your own castle");
    window
}

fn point_of(window: &mut Window, x: i32, y: i32) -> [f32; 2] {
    window.app.draw(SIZE);
    let click = Action::Pen(Point::new(x, y)).into();
    window.app.painter().point_of_widget(&click).unwrap()
}

#[test]
fn a_drag_is_one_room_and_one_step_of_undo() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    window.assert_shows("No escape yet");
    let [start, corner, end] = [[1, 0], [5, 0], [5, 2]].map(|[x, y]| point_of(&mut window, x, y));
    window.send(HostEvent::MouseDown(start));
    window.send(HostEvent::MouseMove(corner));
    window.send(HostEvent::MouseMove(end));
    window.send(HostEvent::MouseUp);
    window.send(HostEvent::MouseMove(start));
    window.assert_shows("Escape in");
    assert!(host.text(DRAFT).starts_with("11 13 13 13 13 13\n"));

    window.keys("Ctrl+Z").assert_shows("No escape yet");
    window.click("Redo").assert_shows("Escape in");
}

#[test]
fn all_the_digits_of_a_number_are_one_step_of_undo() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    window
        .keys("Right Space 4 2")
        .assert_shows("42 never opens");
    window.keys("Ctrl+Z");
    assert!(host.text(DRAFT).starts_with(WITH_ROOM_13));
}

#[test]
fn drawing_goes_on_while_the_answer_is_awaited() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    host.delay_jobs();
    window.keys(JOIN_THE_ROOMS).wait(300);
    window.assert_shows("Checking");
    host.finish_jobs();
    window.wait(20).assert_shows("Escape in");
    assert_eq!(window.app.next_deadline(), None);
}

#[test]
fn a_drawing_and_its_name_outlast_leaving_and_quitting() {
    for way_out in ["Esc", "F10", "P", ""] {
        let host = FakeHost::default();
        let mut window = editor(&host);
        window.keys(JOIN_THE_ROOMS).keys("Ctrl+S Enter 2 3");
        window.keys(way_out);
        window.quit();

        let mut window = editor(&host);
        window.assert_shows("My castle · changes not saved");
        assert!(host.text(DRAFT).starts_with("11 23"));
    }
}

#[test]
fn two_windows_keep_a_drawing_each() {
    let host = FakeHost::default();
    let mut first = editor(&host);
    first.keys("Right 7");
    editor(&host).keys("Right 8");
    assert!(host.text(DRAFT).starts_with("11 7"));
    assert!(host.text("data/drafts/castle-2.txt").starts_with("11 8"));
}

#[test]
fn a_drawing_that_cannot_be_kept_stays_in_the_window_and_is_rescued_at_the_end() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    host.make_read_only("data");
    window.keys("Right Space Esc");
    assert!(window.toast().contains("would lose this drawing"));
    assert!(window.app.finish().is_err());
    assert!(host.text(RESCUE_NAME).starts_with(WITH_ROOM_13));
}

#[test]
fn esc_goes_back_to_the_game_as_it_was() {
    let mut window = Window::play(&FakeHost::default(), "tihp");
    window.wait_until_idle().click("13").wait_until_idle();
    window.keys("Ctrl+N").assert_shows("No escape yet");
    window.wait(60_000).keys("Esc");
    assert_eq!(window.state()["room"], 13);
}

#[test]
fn the_mouse_alone_saves_an_ordinary_file_in_place_of_the_draft() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    let square = point_of(&mut window, 1, 0);
    window.click_at(square).click("Save").click("Save");
    assert!(host.text(MY_CASTLE).starts_with(WITH_ROOM_13));
    assert!(!host.has(DRAFT));
}

#[test]
fn saving_asks_before_it_replaces_any_file_but_its_own() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    let fort = "data/castles/fort.txt";
    host.put(fort, "11 99");
    window.keys("Ctrl+S f o r t Enter").assert_shows("Replace");
    window.keys("Enter Enter");
    assert_eq!(host.text(fort), "11 99");

    window.click("Replace it").keys("Right Space Ctrl+S Enter");
    assert!(!window.has_page());
    assert!(host.text(fort).starts_with(WITH_ROOM_13));

    host.put(fort, "11 7 99");
    window.keys("Ctrl+S Enter").assert_shows("Replace");
}

#[test]
fn a_name_that_is_no_good_for_a_file_is_refused() {
    for (name, reason) in [
        (". . / a", "cannot have /"),
        ("Space", "Type a name"),
        (". a", "a dot"),
        ("c o m 1", "Type another"),
    ] {
        let mut window = editor(&FakeHost::default());
        window.keys("Ctrl+S").keys(name).keys("Enter");
        window.assert_shows(reason);
    }
}

#[test]
fn a_random_castle_asks_only_before_it_replaces_unsaved_work() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    window.keys("Right Space E").click("Replace it").keys("M");
    assert!(!window.has_page());
    window.keys("Ctrl+Z Ctrl+Z");
    assert!(host.text(DRAFT).starts_with(WITH_ROOM_13));
}

#[test]
fn a_castle_is_opened_from_the_list_and_a_bad_file_is_refused() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    host.put("data/castles/bad.txt", "11 99\n5 x");
    window.keys("O").click("bad");
    assert!(window.toast().contains("not a room"));
    window.click("The lodge").assert_shows("Escape in 6 moves");
}

#[test]
fn play_starts_the_drawing_once_it_is_a_castle() {
    let mut window = editor(&FakeHost::default());
    window.click("Play");
    assert!(window.toast().contains("Join 11 to 99"));

    window.keys(JOIN_THE_ROOMS).click("Play");
    assert_eq!(window.session().game().save()["castle"][2][5], 13);
}

#[test]
fn the_shelf_opens_the_editor_and_esc_leads_back() {
    let mut window = Window::shelf(&FakeHost::default());
    window.click("The Castle of Tihp");
    window.click("Draw your own castle");
    window.assert_shows("No escape yet");
    window.keys("Esc").keys("Enter");
    assert_eq!(window.session().info.id, "tihp");
}

#[test]
fn a_name_can_be_pasted_even_if_the_clipboard_is_slow() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    host.copy_text("Château d’If\r\n");
    host.delay_jobs();
    window.keys("Ctrl+S Ctrl+V");
    host.finish_jobs();
    window.wait(20).keys("Enter");
    assert!(host.has("data/castles/Château d’If.txt"));
}

#[test]
fn a_command_that_needs_a_game_says_so() {
    let mut window = editor(&FakeHost::default());
    assert_eq!(window.keys("F12").toast(), "That works only in a game.");
}

#[test]
fn the_chooser_says_why_a_file_is_no_castle() {
    let host = FakeHost::default();
    let mut window = editor(&host);
    host.put("/workshop/bad.txt", "11 99\n5 x");
    host.copy_text("/workshop/bad.txt");
    window.keys("O").click("Another file…").keys("Ctrl+V Enter");
    window.assert_shows("not a room");
}

#[test]
fn undo_leaves_the_drawing_alone_while_a_question_hides_it() {
    let host = FakeHost::default();
    editor(&host).keys("Right Space E Ctrl+Z Esc");
    assert!(host.text(DRAFT).starts_with(WITH_ROOM_13));
}

#[test]
fn a_message_goes_with_the_drawing_or_the_view_that_it_was_about() {
    for keys in ["E", "Esc", "F10"] {
        let mut window = editor(&FakeHost::default());
        assert!(window.keys("P").toast().contains("cannot be played"));
        assert_eq!(window.keys(keys).toast(), "", "{keys}");
    }
}

#[test]
fn leaving_a_game_in_an_unsaved_castle_says_how_to_continue_it() {
    let mut window = editor(&FakeHost::default());
    window.keys(JOIN_THE_ROOMS).keys("P F10");
    assert!(window.toast().contains("save it in the editor"));
}
