//! The wheel and the thumb, in the Palm's hex editor and in a memo.

use super::window::{Window, replay, session};
use crate::common::Point;
use crate::frontend::HostEvent;

fn hex_editor() -> Window {
    let mut window = Window::recorded(session("tenpin", None));
    window.keys("F3 Right Enter");
    window
}

/// The row under the title.
fn top_row(window: &Window) -> String {
    window.screen_text().lines().nth(1).unwrap().to_owned()
}

fn drag(window: &mut Window, from_y: i32, to_y: i32) {
    let [from, to] = [from_y, to_y].map(|y| window.point_of_pixel(Point::new(155, y)));
    window.send(HostEvent::MouseDown(from));
    window.send(HostEvent::MouseMove(to));
    window.send(HostEvent::MouseUp);
    window.send(HostEvent::MouseMove(from));
}

#[test]
fn a_notch_of_the_wheel_scrolls_three_rows_and_the_cursor_stays_in_view() {
    let mut window = hex_editor();
    window.send(HostEvent::MouseWheel(-1.0));
    assert!(top_row(&window).starts_with("024>"));
    window.send(HostEvent::MouseWheel(5.0));
    assert!(top_row(&window).starts_with("000 "));
    window.assert_shows("Byte 24");
}

#[test]
fn the_thumb_follows_the_mouse_until_it_is_let_go_and_a_recording_holds_that() {
    let mut window = hex_editor();
    drag(&mut window, 30, 150);
    assert!(top_row(&window).starts_with("160"));
    let screen = window.screen_text();
    assert_eq!(replay(&window.quit()).machine().text(), screen);
}

#[test]
fn a_memo_scrolls_in_the_same_ways() {
    let mut window = Window::recorded(session("tenpin", None));
    let lines: Vec<String> = (1..=22).map(|number| format!("Line {number}")).collect();
    window.host.copy_text(&lines.join("\n"));
    let first_line = |window: &Window| window.screen_text().lines().nth(2).unwrap().to_owned();
    assert_eq!(first_line(window.keys("F4 Ctrl+V")), "Line 12");
    window.send(HostEvent::MouseWheel(1.0));
    assert_eq!(first_line(&window), "Line 9");
    drag(&mut window, 90, 5);
    assert_eq!(first_line(&window), "Line 1");
}
