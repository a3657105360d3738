//! The three views of a machine, and the curved tube.

use super::fake_host::FakeHost;
use super::window::{SIZE, Window};
use crate::common::{Point, Rect, Tv};
use crate::engine::{Launch, Session};
use crate::frontend::{HostEvent, PlayRequest, Settings, WindowSize};
use crate::games::CATALOGUE;
use crate::render::MachineView::{self, CloseUp, ScreenOnly, Whole};
use crate::render::scene::Layout;

const SETTINGS: &str = "settings.toml";
const VIEWS: [MachineView; 3] = [Whole, CloseUp, ScreenOnly];
const SMALL: [i32; 2] = [640, 480];
const LAPTOP: [i32; 2] = [1320, 696];
const SIZES: [[i32; 2]; 6] = [
    SMALL,
    [1320, 400],
    [900, 1200],
    LAPTOP,
    [1920, 1080],
    [3840, 2160],
];

fn play_on(game: &str, device: &str, tv: Tv) -> Window {
    let info = CATALOGUE.game(game).unwrap();
    let launch = Launch {
        device: info.device(Some(device)).unwrap(),
        tv,
        ..Launch::plain(info, 0)
    };
    let request = PlayRequest::continuing(Session::start(info, launch).unwrap());
    Window::open(&FakeHost::default(), Some(request))
}

fn eighty_columns() -> Window {
    play_on("commodore", "c128-80", Tv::Ntsc)
}

/// Each machine, with the HP both ways up, and the PC-1211 over a grid and over paper.
fn every_machine() -> Vec<Window> {
    let play = |game| Window::play(&FakeHost::default(), game);
    let mut windows = Vec::from(["mastermind", "mastermind", "tenpin", "tihp", "basic"].map(play));
    windows[0].keys("a");
    for tv in [Tv::Ntsc, Tv::Pal] {
        windows.push(play_on("atari", "atari800", tv));
        for device in ["c64", "c128-40", "c128-80"] {
            windows.push(play_on("commodore", device, tv));
        }
    }
    windows
}

fn layout(window: &mut Window, view: Option<MachineView>, size: [i32; 2]) -> Layout {
    let mut scene = window.app.scene();
    scene.look.view = view;
    Layout::new(&scene, size)
}

/// Checks every machine in every view at every size. The text says which of them it is.
fn for_every_layout(check: impl Fn(&Window, Layout, &str)) {
    for mut window in every_machine() {
        for size in SIZES {
            for view in VIEWS {
                let layout = layout(&mut window, Some(view), size);
                let name = format!("{} {view:?} {size:?}", layout.devices[0].spec.id);
                check(&window, layout, &name);
            }
        }
    }
}

/// The device's part of the window, in pixels.
fn room(layout: &Layout) -> Rect {
    let width = (layout.stage.width * layout.zoom).round();
    let height = (layout.companion_top * layout.zoom).round();
    Rect::new(0, 0, width as i32, height as i32)
}

#[test]
fn all_that_a_display_shows_is_in_view() {
    for_every_layout(|window, layout, name| {
        let active = window.session().screen().active_area();
        let display = layout.devices[0].display;
        for [x, y] in [
            [active.x, active.y],
            [active.right() - 1, active.bottom() - 1],
        ] {
            let [x, y] = display.on_canvas([x as f32 + 0.5, y as f32 + 0.5]);
            let point = Point::new(x as i32, y as i32);
            assert!(room(&layout).contains(point), "{name}");
            assert!(display.visible().contains(point), "{name}");
        }
    });
}

#[test]
fn no_key_is_cut_off_except_in_a_close_up_of_the_hp_or_the_palm() {
    for_every_layout(|_, layout, name| {
        let device = &layout.devices[0];
        let is_cropped =
            layout.view == CloseUp && ["hp48sx", "palm-iiixe"].contains(&device.spec.id);
        if !layout.has_cases || is_cropped {
            return;
        }
        let case = &device.spec.case;
        for cap in case.drawn_caps() {
            let key = device.arrangement.body.pixels(cap.area);
            assert_eq!(key.overlap(room(&layout)), key, "{} of {name}", cap.name);
        }
    });
}

#[test]
fn a_machines_pixel_is_never_squeezed_where_there_is_room() {
    for_every_layout(|window, layout, name| {
        let columns = window.session().screen().active_area().width;
        let [width, _] = layout.devices[0].display.zoom();
        assert!(width >= 1.0 || room(&layout).width < columns, "{name}");
    });
}

#[test]
fn an_lcd_is_enlarged_by_a_whole_number() {
    for_every_layout(|_, layout, name| {
        let display = layout.devices[0].display;
        if display.glass().is_none() {
            let [width, height] = display.zoom();
            assert_eq!([width, height], [width.round(); 2], "{name}");
        }
    });
}

#[test]
fn each_view_has_a_larger_display_than_the_one_before() {
    for mut window in every_machine() {
        let [whole, close_up, screen_only] = VIEWS.map(|view| {
            layout(&mut window, Some(view), LAPTOP).devices[0]
                .display
                .zoom()[1]
        });
        let id = window.session().launch.device.id;
        assert!(
            whole < close_up && close_up < screen_only,
            "{id}: {whole} {close_up} {screen_only}"
        );
    }
}

#[test]
fn until_the_user_chooses_the_view_suits_the_size() {
    let mut pocket_computer = Window::play(&FakeHost::default(), "tihp");
    assert_eq!(layout(&mut pocket_computer, None, LAPTOP).view, Whole);
    assert_eq!(layout(&mut pocket_computer, None, SMALL).view, CloseUp);
    assert_eq!(layout(&mut eighty_columns(), None, LAPTOP).view, CloseUp);
    assert_eq!(layout(&mut eighty_columns(), None, SMALL).view, ScreenOnly);
}

#[test]
fn a_window_that_is_too_narrow_for_80_columns_gives_them_all_its_width() {
    let narrow = layout(&mut eighty_columns(), None, [618, 435]);
    assert_eq!(narrow.view, ScreenOnly);
}

#[test]
fn the_palms_close_up_on_a_laptop_has_all_of_the_writing_area() {
    let mut window = Window::play(&FakeHost::default(), "tenpin");
    let layout = layout(&mut window, Some(CloseUp), LAPTOP);
    let device = &layout.devices[0];
    let area = device.spec.case.writing_area.unwrap();
    let pixels = device.arrangement.body.pixels(area);
    assert_eq!(pixels.overlap(room(&layout)), pixels);
    assert_eq!(device.display.zoom(), [3.0, 3.0]);
}

#[test]
fn the_hp_keeps_its_digits_in_view_until_it_is_turned_for_the_game() {
    let mut window = Window::play(&FakeHost::default(), "mastermind");
    assert_eq!(layout(&mut window, None, LAPTOP).view, Whole);
    assert_eq!(layout(window.keys("a"), None, LAPTOP).view, CloseUp);
}

#[test]
fn the_user_is_told_when_the_sidebar_goes_unasked() {
    let mut window = eighty_columns();
    window.app.draw(SMALL);
    assert!(window.toast().ends_with("F11 changes the view."));
}

#[test]
fn one_key_goes_through_the_views_and_the_choice_is_remembered() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "tenpin");
    window.app.draw(LAPTOP);
    for view in [ScreenOnly, Whole, CloseUp] {
        assert_eq!(window.keys("F11").app.scene().look.view, Some(view));
        assert_eq!(Settings::load(&host).unwrap().view(), Some(view));
    }
}

#[test]
fn the_screen_only_setting_outranks_the_view() {
    let host = FakeHost::default();
    host.put(SETTINGS, "screen-only = true\nview = 'Close_Up'");
    assert_eq!(Settings::load(&host).unwrap().view(), Some(ScreenOnly));
}

#[test]
fn the_options_give_the_choice_of_view_back_to_the_window() {
    let host = FakeHost::default();
    host.put(SETTINGS, "screen-only = true");
    let mut window = Window::shelf(&host);
    window
        .keys("Ctrl+O")
        .click("View")
        .assert_shows("View: Automatic");
    assert_eq!(Settings::load(&host).unwrap().view(), None);
}

#[test]
fn a_key_in_close_up_goes_down_under_the_mouse() {
    for (game, key) in [
        ("mastermind", "B"),
        ("basic", "7"),
        ("commodore", "Q"),
        ("comp3", "START"),
    ] {
        let host = FakeHost::default();
        host.put(SETTINGS, "view = 'close-up'");
        let mut window = Window::play(&host, game);
        window.app.draw(SIZE);
        let point = window.app.painter().point_of_key(key).unwrap();
        window.send(HostEvent::MouseDown(point));
        let held = &window.app.scene().devices[0].held;
        assert!(held.iter().any(|held| held.0 == key), "{game}");
    }
}

#[test]
fn a_click_on_a_curved_tube_finds_the_pixel_that_is_drawn_there() {
    let host = FakeHost::default();
    host.put(SETTINGS, "curved-tube = true\nscan-lines = false");
    let mut window = Window::play(&host, "commodore");
    let mut scene = window.app.scene();
    let active = scene.devices[0].screen.active_area();
    let spots = [
        active.corner(),
        active.corner().moved(160, 0),
        active.corner().moved(319, 100),
    ];
    for spot in spots {
        let picture = &mut scene.devices[0].picture;
        picture.put_pixel(spot.x as u32, spot.y as u32, image::Rgb([255, 0, 0]));
    }
    let mut painter = crate::render::scene::Painter::default();
    painter.paint(scene, LAPTOP);
    let drawn = painter.canvas().to_image();
    for spot in spots {
        let [x, y] = painter.point_of_pixel(spot).unwrap();
        let [red, _, blue] = drawn.get_pixel(x as u32, y as u32).0;
        assert!(red > blue, "{spot:?} is not drawn where it is mapped");
        assert_eq!(painter.pixel_at([x, y]), Some(spot));
    }
}

#[test]
fn the_curved_tube_never_reaches_a_screenshot() {
    let screenshot = |settings| {
        let host = FakeHost::default();
        host.put(SETTINGS, settings);
        let mut window = Window::play(&host, "commodore");
        let pixels = window.pixels();
        window.keys("F12");
        (pixels, host.bytes("captures/commodore-001.png"))
    };
    let (flat_window, flat_file) = screenshot("");
    let (curved_window, curved_file) = screenshot("curved-tube = true");
    assert!(flat_window != curved_window);
    assert!(flat_file == curved_file);
}

#[test]
fn a_curved_tube_is_drawn_in_any_view_at_any_size() {
    for view in ["whole-machine", "close-up", "screen-only"] {
        let host = FakeHost::default();
        host.put(SETTINGS, &format!("curved-tube = true\nview = '{view}'"));
        let mut window = Window::play(&host, "commodore");
        for size in [[1, 1], [40, 700], [900, 30], [330, 200]] {
            let canvas = window.app.draw(size).unwrap();
            assert!(canvas.pixels().iter().all(|&pixel| pixel != 0));
        }
    }
}

#[test]
fn the_windows_size_is_kept_in_the_settings() {
    let host = FakeHost::default();
    let size = WindowSize::new([900, 600]).unwrap();
    Window::shelf(&host).app.remember_size(size).unwrap();
    assert_eq!(Settings::load(&host).unwrap().window_size(), Some(size));
}
