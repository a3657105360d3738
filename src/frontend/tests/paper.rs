//! The paper beside the PC-1211: the printer's switch, scrolling, and `--printer` in the window.

use super::fake_host::FakeHost;
use super::window::{SIZE, Window, session};
use crate::frontend::click::Click;
use crate::frontend::outputs::{Existing, OutputFormat};
use crate::frontend::{HostEvent, PlayRequest, StartMode, Storage};
use crate::games::file_kinds::LISTING;
use crate::render::scene::{Companion, Content, PaperView, Scroll, ScrollTo};

/// Has far more lines than fit in the window.
pub fn long_program() -> String {
    let lines = (1..=60).map(|number| format!("{number} PRINT {number}\n"));
    lines.collect()
}

fn request_with(program: &str) -> PlayRequest {
    let mut session = session("basic", None);
    let media = session.game_mut().media_mut().unwrap();
    media
        .load(LISTING, program.into(), &mut Default::default())
        .unwrap();
    PlayRequest::new(session, StartMode::Isolated)
}

pub fn window_with(program: &str) -> Window {
    Window::open(&FakeHost::default(), Some(request_with(program)))
}

pub fn paper(window: &mut Window) -> PaperView {
    let Content::Game(game) = window.app.scene().content else {
        panic!("the shelf is showing");
    };
    let Some(Companion::Paper(view)) = game.companion else {
        panic!("there is no paper");
    };
    view
}

fn click_scroll_bar(window: &mut Window, to: ScrollTo) {
    window.app.draw(SIZE);
    let point = window.app.painter().point_of_widget(&Click::Scroll(to));
    window.click_at(point.unwrap());
}

fn turn_wheel(window: &mut Window, notches: f32) -> Scroll {
    window.app.draw(SIZE);
    window.send(HostEvent::MouseWheel(notches));
    paper(window).scroll
}

#[test]
fn the_wheel_moves_the_paper_three_rows_a_notch_and_stops_at_its_ends() {
    let mut window = window_with(&long_program());
    assert_eq!(turn_wheel(&mut window, -2.0), Scroll::FromRow(6));
    assert_eq!(turn_wheel(&mut window, 1.0), Scroll::FromRow(3));
    assert_eq!(turn_wheel(&mut window, 5.0), Scroll::FromRow(0));
    assert_eq!(turn_wheel(&mut window, -100.0), Scroll::End);
}

#[test]
fn a_touchpads_fractions_add_up() {
    let mut window = window_with(&long_program());
    assert_eq!(turn_wheel(&mut window, -0.25), Scroll::Showing(0));
    assert_eq!(turn_wheel(&mut window, -0.25), Scroll::FromRow(1));
}

#[test]
fn the_wheel_leaves_paper_alone_that_is_covered_hidden_or_short() {
    for (program, keys) in [
        (long_program(), "F1"),
        (long_program(), "F11 F11"),
        ("10 END".to_owned(), "Delete"),
    ] {
        let mut window = window_with(&program);
        assert_eq!(turn_wheel(window.keys(keys), -1.0), Scroll::Showing(0));
    }
}

#[test]
fn undo_takes_back_one_printout_though_the_variables_are_the_same() {
    let mut window = window_with("10 A=2:PRINT \"TEA\":PRINT A");
    window.keys("Ctrl+L");
    for _ in 0..3 {
        window.keys("r u n Enter").wait(5000);
    }
    assert_eq!(paper(&mut window).paper.lines.len(), 6);
    assert_eq!(paper(window.keys("Ctrl+Z")).paper.lines.len(), 4);
}

#[test]
fn the_printer_is_switched_by_its_key_and_by_the_sidebar() {
    let mut window = window_with("");
    assert!(!paper(&mut window).paper.is_roll());
    assert!(paper(window.keys("Ctrl+L")).paper.is_roll());
    assert!(
        !paper(window.click("Switch the printer off"))
            .paper
            .is_roll()
    );
    assert!(paper(window.click("Switch the printer on")).paper.is_roll());
}

#[test]
fn a_listing_stays_where_it_was_scrolled_until_the_next_key() {
    let mut window = window_with(&long_program());
    let at_the_top = window.pixels();
    click_scroll_bar(&mut window, ScrollTo::End);
    assert_eq!(paper(window.wait(2000)).scroll, Scroll::End);
    assert!(window.pixels() != at_the_top);
    assert!(window.keys("Delete").pixels() == at_the_top);
}

#[test]
fn a_listing_stays_at_the_line_that_was_marked_last() {
    let mut window = window_with(&long_program());
    window.keys("Tab l i s t 4 0 Enter");
    assert_eq!(paper(&mut window).scroll, Scroll::Showing(39));
    assert_eq!(paper(window.keys("Delete")).scroll, Scroll::Showing(39));
}

#[test]
fn a_roll_can_be_wound_back_to_its_first_line() {
    let mut window = window_with(&long_program());
    window.keys("Ctrl+L r u n Enter").wait(200_000);
    assert_eq!(paper(&mut window).paper.lines.len(), 60);
    assert_eq!(paper(&mut window).scroll, Scroll::End);
    click_scroll_bar(&mut window, ScrollTo::Row(0));
    assert_eq!(paper(&mut window).scroll, Scroll::FromRow(0));
}

#[test]
fn paper_that_does_not_change_is_not_painted_again() {
    let mut window = window_with(&long_program());
    for keys in ["Delete", "Ctrl+L"] {
        window.keys(keys).app.draw(SIZE);
        assert!(window.wait(5000).app.draw(SIZE).is_none());
    }
}

#[test]
fn paper_can_be_drawn_in_a_window_of_any_size() {
    let mut window = window_with(&long_program());
    for keys in ["r u n Enter", "Ctrl+L Enter"] {
        window.keys(keys).wait(30_000);
        for [width, height] in [[1, 1], [40, 700], [900, 30], [430, 220], [500, 1400]] {
            let canvas = window.app.draw([width, height]).unwrap();
            assert_eq!(canvas.pixels().len(), (width * height) as usize);
        }
    }
}

#[test]
fn the_printers_file_has_each_line_once_through_an_undo_and_a_reset() {
    let host = FakeHost::default();
    let name = std::path::Path::new("paper.txt");
    let mut request = request_with("10 A=A+1:PRINT \"RUN \";A");
    assert!(request.session.attach_printer());
    let format = OutputFormat::Printout;
    (request.output_files).add(name.into(), format, Existing::Nothing, &request.session);

    let mut window = Window::open(&host, Some(request));
    for then in ["Delete", "Ctrl+Z", "Ctrl+R", "Delete"] {
        window.keys("r u n Enter").wait(5000).keys(then);
    }
    let written = window.quit().read(LISTING, name).unwrap();
    assert_eq!(written, b"RUN 1.\nRUN 2.\nRUN 1.\n");
}
