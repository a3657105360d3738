//! The reference: its count, and choosing it from the window.

use std::io::Cursor;
use std::path::Path;

use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};

use super::fake_host::FakeHost;
use super::window::{Window, session};
use crate::capture::{Picture, read};
use crate::common::Point;
use crate::compare::displays::DisplayPair;
use crate::frontend::{HostEvent, Storage};
use crate::render::diff::DIFFERENT;

fn put_picture(host: &FakeHost, name: &str, image: &RgbImage) {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    host.write(Path::new(name), file.get_ref()).unwrap();
}

/// COMP III, with `/workshop/original.png` beside it. That has one pixel changed, at 20,30.
fn comp3() -> Window {
    let host = FakeHost::default();
    let mut original = Picture::upright(&session("comp3", None).screen());
    original.frame.set(Point::new(20, 30), 0x4C);
    put_picture(&host, "/workshop/original.png", &original.to_image());
    Window::play(&host, "comp3")
}

fn type_text(window: &mut Window, text: &str) {
    for character in text.chars() {
        window.keys(&character.to_string());
    }
}

/// What `bygone compare` finds for a new screenshot and the file, in the sidebar's words.
fn as_compare_says(window: &mut Window, name: &str) -> String {
    window.keys("F12");
    let screenshot = window.host.list(Path::new("captures")).remove(0);
    let ours = read::decode(&window.host.bytes(screenshot.to_str().unwrap())).unwrap();
    let theirs = read::decode(&window.host.bytes(name)).unwrap();
    let device = window.session().launch.device;
    let displays = DisplayPair::find([&ours, &theirs], device).unwrap();
    let count = displays.compare_pixels().different;
    format!(": {count} pixels differ{}", displays.caveat())
}

#[test]
fn a_chosen_reference_counts_and_marks_the_pixels_that_differ() {
    let mut window = comp3();
    window.keys("F9 Enter");
    window.assert_shows("Reference blended: 1 pixel differs");

    window.keys("F9");
    let picture = window.app.scene().devices.remove(0).picture;
    assert_eq!(picture.get_pixel(20, 30).0, DIFFERENT.0);
    assert_ne!(picture.get_pixel(21, 30).0, DIFFERENT.0);
}

#[test]
fn a_smoothly_scaled_reference_has_the_count_of_compare_on_every_screen() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "tenpin");
    let screen = Picture::upright(&window.session().screen()).to_image();
    let smooth = imageops::resize(&screen, 400, 400, FilterType::Triangle);
    put_picture(&host, "/workshop/smooth.png", &smooth);

    window.keys("F9 Enter").wait(200);
    let before = as_compare_says(&mut window, "/workshop/smooth.png");
    assert!(before.contains("approximate"), "{before}");
    window.assert_shows(&before);

    window.tap("pin9").wait(200);
    let after = as_compare_says(&mut window, "/workshop/smooth.png");
    assert_ne!(after, before);
    window.assert_shows(&after);
}

#[test]
fn a_slow_search_does_not_hold_up_the_game() {
    let mut window = comp3();
    window.keys("F9 Enter");
    window.host.delay_jobs();
    window.keys("F4").wait(600);
    assert_eq!(window.state()["phase"], "player");
    window.assert_shows("Reference blended: counting…");

    window.host.finish_jobs();
    window.wait(300);
    let expected = as_compare_says(&mut window, "/workshop/original.png");
    window.assert_shows(&expected);
}

#[test]
fn a_reference_can_be_removed() {
    let mut window = comp3();
    window.keys("F9 Enter Ctrl+F").click("Remove the reference");
    assert!(!window.has_page());
    assert!(!window.text().contains("Reference blended"));
}

#[test]
fn a_file_that_is_no_picture_is_refused_on_the_page() {
    let mut window = comp3();
    window.host.put("/workshop/broken.png", "not a picture");
    window.keys("F9").click("broken.png");
    window.assert_shows("Cannot read the picture /workshop/broken.png: it is not a PNG");
    window.click("original.png");
    assert!(!window.has_page());
}

#[test]
fn the_chooser_lists_folders_and_then_wanted_files_in_natural_order() {
    let mut window = comp3();
    for name in ["s10.PNG", "S2.gif", "notes.txt", ".hidden.png", "z/a.png"] {
        window.host.put(&format!("/workshop/{name}"), "");
    }
    window.keys("F9");
    window.assert_shows("/workshop: Up a folder, z, original.png, S2.gif, s10.PNG");
    window.assert_shows("1 folder and 3 files.");
}

#[test]
fn typing_filters_the_list_and_esc_brings_it_back() {
    let mut window = comp3();
    window.host.put("/workshop/other.png", "");
    window.host.put("/workshop/gin.png", "");
    window.keys("F9 g i n");
    window.assert_shows("/workshop: gin.png, original.png");
    window.keys("Esc");
    window.assert_shows("3 files");
    window.keys("Esc");
    assert!(!window.has_page());
}

#[test]
fn a_typed_path_reaches_a_file_with_any_extension() {
    for path in ["/home/a/shot", "~/a/shot", "../home/./a/shot"] {
        let mut window = comp3();
        let picture = window.host.bytes("/workshop/original.png");
        let name = Path::new("/home/a/shot");
        window.host.write(name, &picture).unwrap();
        window.keys("F9");
        type_text(&mut window, path);
        window.keys("Enter");
        window.assert_shows("1 pixel differs");
    }
}

#[test]
fn a_gamepad_goes_up_and_down_the_folders_and_the_last_one_is_remembered() {
    let mut window = comp3();
    window.host.put("/home/a.png", "");
    window.keys("F9 PadLeft PadUp PadSouth PadEast F9");
    window.assert_shows("/home: Up a folder, a.png");
}

#[test]
fn a_folder_that_cannot_be_read_is_not_entered() {
    let mut window = comp3();
    window.keys("F9").click("Home");
    window.assert_shows("Cannot read the folder /home");
    window.assert_shows("/workshop: Up a folder, original.png");
}

#[test]
fn a_long_list_scrolls_by_wheel_and_by_key() {
    let mut window = comp3();
    for number in 0..500 {
        window.host.put(&format!("/workshop/{number}.png"), "");
    }
    window.keys("F9").send(HostEvent::MouseWheel(-2.0));
    window.assert_shows("/workshop: 5.png, 6.png");
    window.keys("End Enter");
    window.assert_shows("1 pixel differs");
}
