//! On a phone: the compact layout, and the keypad.

use std::time::Duration;

use super::fake_host::FakeHost;
use super::paper::{long_program, paper, window_with};
use super::window::Window;
use crate::common::{Action, KeyName, Point};
use crate::frontend::click::Click;
use crate::frontend::outline::{Node, Outline, RegionKind};
use crate::frontend::{Address, HostEvent};
use crate::games::CATALOGUE;
use crate::render::scene::Scroll;

// What the controls leave to the canvas on a phone of 390 by 844 points.
const UPRIGHT: [i32; 2] = [390, 448];
const UPRIGHT_HAND_HELD: [i32; 2] = [390, 670];
const SIDEWAYS: [i32; 2] = [540, 390];
const FINGERTIP: f32 = 40.0;

fn on_phone(mut window: Window) -> Window {
    window.app.set_compact(Some(1.0));
    window
}

fn phone(game: &str) -> Window {
    on_phone(Window::play(&FakeHost::default(), game))
}

fn outline(window: &mut Window) -> Outline {
    // Only a change is reported.
    window.app.set_compact(None);
    window.app.set_compact(Some(1.0));
    window.app.outline().unwrap()
}

/// The names of the keys that can act, row by row.
fn keypad(window: &mut Window) -> Vec<Vec<String>> {
    let outline = outline(window);
    let mut rows = Vec::new();
    for node in &outline.region(RegionKind::Keypad).unwrap().nodes {
        let Node::Group(row) = node else {
            panic!("a keypad has only rows");
        };
        let names = row.nodes.iter().filter_map(|node| match node {
            Node::Button(key) if !key.is_off => Some(key.name.clone()),
            _ => None,
        });
        rows.push(names.collect());
    }
    rows
}

fn tap(window: &mut Window, names: &[&str]) {
    for name in names {
        window.app.press_button(&format!("keypad/{name}"), None);
        window.wait(100);
    }
}

#[test]
fn every_screen_is_wholly_in_sight_at_both_sizes_and_any_ratio() {
    for info in CATALOGUE.games() {
        let mut window = phone(info.id);
        let frame = window.session().screen().active_area();
        let last = Point::new(frame.right() - 1, frame.bottom() - 1);
        for (points, ratio) in [(UPRIGHT, 1.0), (SIDEWAYS, 1.0), (UPRIGHT, 2.625)] {
            let size = points.map(|length| (length as f32 * ratio) as i32);
            window.app.set_compact(Some(ratio));
            window.app.draw(size);
            for corner in [frame.corner(), last] {
                let [x, y] = window.app.painter().point_of_pixel(corner).unwrap();
                let bounds = window.app.painter().canvas().bounds();
                let is_in_sight = bounds.contains(Point::new(x as i32, y as i32));
                assert!(is_in_sight, "{} at {size:?}: {x}, {y}", info.id);
            }
        }
    }
}

#[test]
fn each_key_of_the_upright_calculator_takes_a_whole_fingertip() {
    let mut window = phone("mastermind");
    window.app.draw(UPRIGHT_HAND_HELD);
    let painter = window.app.painter();
    for name in ["STO", "COS", "5", "PLUS"] {
        let [x, y] = painter.point_of_key(name).unwrap();
        assert!(y < UPRIGHT_HAND_HELD[1] as f32, "{name} is out of sight");
        let reach = FINGERTIP / 2.0;
        for [right, down] in [[-reach, -reach], [reach, reach]] {
            let click = painter.click_at([x + right, y + down]);
            assert_eq!(click, Some(Click::Device(Action::Hold(KeyName(name)))));
        }
    }
}

#[test]
fn the_canvas_draws_no_page_and_no_message() {
    let mut window = phone("mastermind");
    let plain = window.app.draw(UPRIGHT).unwrap().pixels().to_vec();
    window.keys("F1");
    window.app.show_message("Hello".to_owned());
    window.app.draw(UPRIGHT);
    assert!(window.app.painter().canvas().pixels() == plain);
}

#[test]
fn every_machine_of_the_shelf_can_be_tapped() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut window = on_phone(Window::shelf(&FakeHost::default()));
        window.app.draw(size);
        let painter = window.app.painter();
        let mut clicks = Vec::new();
        for at in painter.canvas().bounds().points().step_by(97) {
            let click = painter.click_at([at.x as f32, at.y as f32]);
            if click.is_some() && !clicks.contains(&click) {
                clicks.push(click);
            }
        }
        assert_eq!(clicks.len(), CATALOGUE.games().count());
    }
}

#[test]
fn every_keypad_fits_a_phone() {
    for info in CATALOGUE.games() {
        let rows = keypad(&mut phone(info.id));
        assert!(rows.len() <= 5, "{}: {rows:?}", info.id);
        assert!(rows.iter().all(|row| row.len() <= 6), "{rows:?}");
    }
}

#[test]
fn the_pegs_of_the_keypad_fill_a_row() {
    let mut window = phone("mastermind");
    tap(
        &mut window,
        &["PLAY", "Red", "Red", "Blue", "Green", "Guess"],
    );
    window.assert_shows("Guess 2 of 10");
}

#[test]
fn a_typed_digit_does_not_repeat_while_a_slow_frame_is_painted() {
    let state_after_pause = |millis| {
        let mut window = phone("comp3");
        tap(&mut window, &["Start"]);
        window.app.press_button("keypad/Digit 4", None);
        window.now = window.now + Duration::from_millis(millis);
        window.app.tick(window.now);
        window.session().game().panel().entry_row.unwrap()
    };
    assert_eq!(state_after_pause(600), state_after_pause(100));
}

#[test]
fn a_dot_that_is_taken_keeps_its_place_and_does_nothing() {
    let mut window = phone("meta-tac-toe");
    tap(&mut window, &["Grid 5", "Dot 8"]);
    assert_eq!(keypad(&mut window)[0], ["Dot 7", "Dot 9", "Dot F"]);
}

#[test]
fn a_stick_comes_when_a_program_reads_it() {
    let mut window = phone("commodore");
    let has_stick = |window: &mut Window| keypad(window).concat().contains(&"FIRE".to_owned());
    assert!(!has_stick(&mut window));
    window.enter("1 J=PEEK(56320):GOTO 1\nRUN").wait(200);
    assert!(has_stick(&mut window));
}

#[test]
fn a_page_has_one_way_out_and_words_for_fingers() {
    let mut window = phone("meta-tac-toe");
    window.keys("F1");
    let page = outline(&mut window);
    let words = format!("{:?}", page.region(RegionKind::Page).unwrap().nodes);
    assert!(words.contains("Tap a grid or a dot"));
    assert!(page.buttons().iter().all(|button| button.name != "Back"));
    window.app.press_button("close", None);
    assert!(!window.has_page());
}

#[test]
fn the_paper_follows_a_finger() {
    let mut window = on_phone(window_with(&long_program()));
    window.app.draw(UPRIGHT);
    window.send(HostEvent::MouseDown([150.0, 400.0]));
    window.send(HostEvent::MouseMove([150.0, 330.0]));
    window.send(HostEvent::MouseUp);
    window.send(HostEvent::MouseMove([150.0, 200.0]));
    assert_eq!(paper(&mut window).scroll, Scroll::FromRow(4));
}

fn words_of(window: &mut Window, kind: RegionKind) -> Vec<Node> {
    outline(window).region(kind).unwrap().nodes.clone()
}

fn legends(window: &mut Window) -> Vec<String> {
    let outline = outline(window);
    let buttons = outline.buttons().into_iter();
    buttons.map(|button| button.legend.clone()).collect()
}

#[test]
fn help_names_no_pc_key_and_no_sidebar() {
    for info in CATALOGUE.games() {
        let mut window = phone(info.id);
        window.app.press_button("commands/Help", None);
        let mut words = legends(&mut window).join(" ");
        for node in words_of(&mut window, RegionKind::Page) {
            if let Node::Text(text) = node {
                words += &text;
            }
        }
        for word in [
            "F2",
            "Esc ",
            "Ctrl+",
            "Alt+",
            "Page Down",
            "Q W E",
            "press Enter",
            "sidebar",
        ] {
            assert!(!words.contains(word), "{}: {word} in {words}", info.id);
        }
        for (old, new) in info.touch_phrases {
            assert!(info.rules.concat().contains(old), "{old}");
            assert!(words.contains(new), "{new}");
        }
    }
}

#[test]
fn a_message_quotes_the_user_word_for_word() {
    let mut window = on_phone(Window::shelf(&FakeHost::default()));
    window.app.go_to(Address {
        link: "game=click".to_owned(),
        bookmark: None,
    });
    let words = format!("{:?}", words_of(&mut window, RegionKind::Page));
    assert!(words.contains("no game click;"), "{words}");
}

#[test]
fn options_begin_with_the_first_section_and_step_by_minus_and_plus() {
    let mut window = phone("mastermind");
    window.app.press_button("commands/Options", None);
    let page = words_of(&mut window, RegionKind::Page);
    assert_eq!(page[2], Node::Heading("Window".to_owned()));
    assert!(legends(&mut window).join(" ").contains("Volume − +"));
    assert_eq!(legends(&mut window).last().unwrap(), "Keys");
}

#[test]
fn a_paused_program_is_not_said_to_be_running() {
    let mut window = phone("atari");
    window.enter("1 GOTO 1\nRUN").wait(200);
    let running = Node::Heading("Running".to_owned());
    assert!(words_of(&mut window, RegionKind::Status).contains(&running));
    window.app.press_button("commands/Pause", None);
    let status = words_of(&mut window, RegionKind::Status);
    assert!(!status.contains(&running));
    assert!(status.contains(&Node::Heading("Paused".to_owned())));
}

#[test]
fn the_palms_menu_key_is_told_from_ours() {
    let legends = legends(&mut phone("tenpin"));
    assert!(legends.contains(&"Palm IIIxe menu".to_owned()));
    assert!(!legends.contains(&"Menu".to_owned()));
}

#[test]
fn the_upright_palm_shows_its_power_button() {
    let mut window = phone("tenpin");
    window.app.draw(UPRIGHT_HAND_HELD);
    let [x, _] = window.app.painter().point_of_key("POWER").unwrap();
    let half_its_width = 13.0;
    assert!(x >= half_its_width - 0.5, "{x}");
}
