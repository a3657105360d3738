//! The painter's short cuts must never show.

use super::fake_host::FakeHost;
use super::window::{SIZE, Window};
use crate::capture::Picture;
use crate::common::Rect;
use crate::frontend::{HostEvent, title};
use crate::render::scene::Painter;

fn assert_as_if_painted_afresh(window: &mut Window, after: &str) {
    let repainted = window.pixels();
    let mut painter = Painter::default();
    painter.paint(window.app.scene(), SIZE);
    assert!(repainted == painter.canvas().pixels(), "after {after}");
}

#[test]
fn a_repainted_window_has_the_pixels_of_a_fresh_one() {
    let plays = [
        ("mastermind", "F2 F2 a r F6 Ctrl+Z F1 Esc F11 F11 F11"),
        ("tihp", "F6 1 F6 F6 F11 Ctrl+Right F11 Ctrl+Left F11"),
        ("comp3", "F4 Up Ctrl+P Space"),
        ("meta-tac-toe", "5 F11 Left 7"),
        ("tenpin", "j a"),
        ("tihp", "Ctrl+Right 1 F1 Esc Ctrl+Z"),
        ("basic", "a Left F10 Left Tab"),
        ("basic", "Tab 1 e Enter Ctrl+L l . Enter F11 F11 F11 Ctrl+L"),
    ];
    for (game, keys) in plays {
        let mut window = Window::play(&FakeHost::default(), game);
        for key in keys.split(' ') {
            window.hold(key);
            assert_as_if_painted_afresh(&mut window, &format!("{key} went down in {game}"));
            window.release(key).wait(10_000);
            assert_as_if_painted_afresh(&mut window, &format!("{key} came up in {game}"));
        }
    }
}

#[test]
fn the_host_gets_pixels_only_when_they_have_changed_or_it_has_lost_them() {
    let mut window = Window::play(&FakeHost::default(), "meta-tac-toe");
    assert!(window.app.draw(SIZE).is_some());
    assert!(window.wait(1000).app.draw(SIZE).is_none());
    assert!(window.keys("5").app.draw(SIZE).is_some());
    window.send(HostEvent::Exposed);
    assert!(window.app.draw(SIZE).is_some());
}

#[test]
fn a_window_of_any_size_is_filled() {
    for keys in ["Enter", "Enter F1", "Down Right Enter", "Ctrl+O"] {
        let mut window = Window::shelf(&FakeHost::default());
        window.keys(keys);
        for [width, height] in [[1, 1], [40, 700], [900, 30]] {
            let canvas = window.app.draw([width, height]).unwrap();
            assert_eq!(canvas.pixels().len(), (width * height) as usize);
            assert!(
                canvas.pixels().iter().all(|&pixel| pixel != 0),
                "a pixel was never painted"
            );
        }
    }
}

#[test]
fn an_lcd_fades_to_its_new_picture_within_80_ms() {
    let mut window = Window::play(&FakeHost::default(), "basic");
    window.pixels();
    window.hold("8");
    let settled = Picture::upright(&window.session().screen()).to_image();
    assert!(window.app.scene().devices[0].picture != settled);
    assert!(window.wait(79).app.scene().devices[0].picture != settled);
    assert!(window.wait(1).app.scene().devices[0].picture == settled);
}

/// Copies what has changed, as a host does, and returns how many pixels that is.
fn present_changes(window: &mut Window, size: [i32; 2], shown: &mut [u32]) -> i32 {
    let Some((canvas, changed)) = window.app.draw_changes(size) else {
        return 0;
    };
    for point in changed.iter().flat_map(Rect::points) {
        let index = (point.y * size[0] + point.x) as usize;
        shown[index] = canvas.pixels()[index];
    }
    changed.pixel_count() as i32
}

#[test]
fn a_host_that_presents_only_the_changes_shows_the_whole_picture() {
    let size = [700, 400];
    let shelf = Window::shelf(&FakeHost::default());
    let play = |game| Window::play(&FakeHost::default(), game);
    let mut lined = play("commodore");
    lined.keys("Ctrl+O").click("TV scan lines").keys("Esc");
    let mut fading = play("basic");
    fading.pixels();
    fading.hold("8");
    for mut window in [shelf, play("commodore"), lined, fading] {
        let name = title(window.app.session());
        let mut shown = vec![0; (size[0] * size[1]) as usize];
        let mut partial_count = 0;
        for _ in 0..4 {
            let count = present_changes(&mut window, size, &mut shown);
            partial_count += usize::from(count > 0 && count < size[0] * size[1]);
            let mut painter = Painter::default();
            painter.paint(window.app.scene(), size);
            assert!(shown == painter.canvas().pixels(), "{name}");
            window.now = window.app.next_deadline().unwrap_or(window.now);
            window.app.tick(window.now);
        }
        assert!(partial_count > 0, "{name}");
    }
}

#[test]
fn a_blinking_cursor_changes_under_a_hundredth_of_the_window() {
    let mut window = Window::play(&FakeHost::default(), "commodore");
    let mut shown = window.wait(3000).pixels().to_vec();
    window.app.tick(window.app.next_deadline().unwrap());
    let count = present_changes(&mut window, SIZE, &mut shown);
    assert!((1..SIZE[0] * SIZE[1] / 100).contains(&count), "{count}");
}
