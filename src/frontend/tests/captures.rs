//! Screenshots, GIFs and WAVs.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbImage};

use super::fake_host::FakeHost;
use super::window::{Window, session};
use crate::capture::Picture;
use crate::common::Millis;
use crate::common::sound::SAMPLES_PER_MILLI;
use crate::engine::ScriptRunner;
use crate::engine::script::Script;
use crate::frontend::PlayRequest;
use crate::frontend::outputs::{CaptureChoices, Scale};

fn image(host: &FakeHost, name: &str) -> RgbImage {
    image::load_from_memory(&host.bytes(name))
        .unwrap()
        .to_rgb8()
}

#[test]
fn screenshots_are_numbered_and_no_look_reaches_them() {
    let host = FakeHost::default();
    host.put("settings.toml", "high-contrast = true");
    let mut window = Window::play(&host, "tenpin");
    window.keys("F12 Space F12");
    assert!(window.toast().ends_with("tenpin-002.png"));

    let plain = Picture::upright(&window.session().screen()).to_image();
    assert!(window.app.scene().devices[0].picture != plain);
    assert!(image(&host, "captures/tenpin-002.png") == plain);
    assert!(image(&host, "captures/tenpin-001.png") != plain);
}

#[test]
fn a_picture_of_the_device_is_larger_than_its_screen() {
    let host = FakeHost::default();
    Window::play(&host, "basic").keys("Ctrl+D");
    assert!(image(&host, "captures/basic-001.png").width() > 3 * 143);
}

#[test]
fn a_gif_has_a_frame_for_each_screen_and_is_finished_on_quitting() {
    let mut window = Window::play(&FakeHost::default(), "meta-tac-toe");
    window
        .keys("Ctrl+G")
        .wait(100)
        .keys("5")
        .wait(100)
        .keys("7")
        .wait(100);
    window.assert_shows("Recording a GIF");

    let bytes = window.quit().bytes("captures/meta-tac-toe-001.gif");
    let frames = GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames();
    assert_eq!(frames.count(), 3);
}

#[test]
fn the_options_choose_the_view_and_the_size_of_captures_and_are_remembered() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "mastermind");
    window.keys("a F12 Ctrl+O").click("Screenshots show");
    window.keys("Down Right Right Right Left");
    window.assert_shows("A screenshot is now 192×393 pixels.");
    window.keys("F12");
    assert_eq!(
        image(&host, "captures/mastermind-001.png").dimensions(),
        (131, 64)
    );
    assert_eq!(
        image(&host, "captures/mastermind-002.png").dimensions(),
        (192, 393)
    );

    let mut next = Window::shelf(&host);
    next.keys("Ctrl+O")
        .assert_shows("Screenshots show: The screen, upright");
    next.assert_shows("Screenshot size: ×3");
}

#[test]
fn the_case_is_enlarged_no_more_than_three_times() {
    let host = FakeHost::default();
    Window::play(&host, "basic").keys("Ctrl+D");
    host.put(
        "settings.toml",
        "capture-view = 'Device'\ncapture-scale = 8",
    );
    let mut window = Window::play(&host, "basic");
    window
        .keys("F12 Ctrl+O")
        .assert_shows("Screenshot size: ×3, the largest");
    let (width, height) = image(&host, "captures/basic-001.png").dimensions();
    assert_eq!(
        image(&host, "captures/basic-002.png").dimensions(),
        (3 * width, 3 * height)
    );
    window.assert_shows(&format!("now {}×{} pixels", 3 * width, 3 * height));
}

#[test]
fn the_command_line_outranks_the_settings_and_leaves_them_alone() {
    let host = FakeHost::default();
    host.put("settings.toml", "capture-scale = 2");
    let request = PlayRequest {
        captures: CaptureChoices {
            view: None,
            scale: Scale::new(5),
        },
        ..PlayRequest::continuing(session("basic", None))
    };
    Window::open(&host, Some(request)).keys("F12 Ctrl+M");
    assert_eq!(image(&host, "captures/basic-001.png").width(), 5 * 143);
    assert!(host.text("settings.toml").contains("capture-scale = 2"));
}

#[test]
fn a_gif_keeps_its_size_and_is_stopped_by_its_key_when_the_options_change() {
    let host = FakeHost::default();
    host.put("settings.toml", "capture-scale = 2");
    let mut window = Window::play(&host, "tenpin");
    window
        .keys("Ctrl+G Ctrl+O")
        .click("Screenshot size")
        .keys("Ctrl+G");
    assert!(window.toast().starts_with("Saved"));
    assert_eq!(image(&host, "captures/tenpin-001.gif").width(), 2 * 160);
}

#[test]
fn a_copy_has_the_upright_picture_and_the_text() {
    let host = FakeHost::default();
    Window::play(&host, "basic").keys("4 2 Ctrl+B");
    assert_eq!(host.clipping().unwrap().text.unwrap(), "42_");

    host.put("settings.toml", "capture-scale = 2");
    let mut window = Window::play(&host, "mastermind");
    window.keys("a Ctrl+B");
    assert!(window.toast().starts_with("Copied the screen"));
    let copied = image::load_from_memory(&host.clipping().unwrap().png).unwrap();
    assert_eq!(copied.to_rgb8().dimensions(), (128, 262));
}

#[test]
fn a_blank_screen_is_copied_as_a_picture_only() {
    let host = FakeHost::default();
    let mut window = Window::play(&host, "tenpin");
    window.keys("Esc Ctrl+B");
    assert_eq!(host.clipping().unwrap().text, None);
    assert!(window.toast().ends_with("It has no text."));
}

#[test]
fn a_copy_that_fails_says_why() {
    let host = FakeHost::default();
    host.make_clipboard_busy();
    let mut window = Window::play(&host, "basic");
    assert!(
        window
            .keys("Ctrl+B")
            .toast()
            .ends_with("the clipboard is busy")
    );
}

#[test]
fn a_settings_file_that_has_its_own_use_for_the_copy_key_keeps_it() {
    let host = FakeHost::default();
    host.put("settings.toml", "[keys.window]\nscreenshot = 'Ctrl+B'");
    Window::play(&host, "basic").keys("Ctrl+B");
    assert!(host.has("captures/basic-001.png"));

    host.put("settings.toml", "[keys.pc1211]\n7 = 'Ctrl+B'");
    let mut window = Window::play(&host, "basic");
    window.keys("Ctrl+B");
    assert!(host.clipping().is_none());
    window.keys("F1").click("No key");
    assert_eq!(host.clipping().unwrap().text.unwrap(), "7_");
}

#[test]
fn a_wav_goes_silent_at_an_undo() {
    let mut window = Window::recorded(session("mastermind", Some("RRRR")));
    window.keys("a r Right r Right r Right r");
    // The tune would last 490 ms.
    window
        .hold("Ctrl+A")
        .hold("Enter")
        .release("Enter")
        .wait(100);
    window.hold("Ctrl+Z").wait(900).hold("Ctrl+A");

    let bytes = window.host.bytes("captures/mastermind-001.wav");
    let reader = hound::WavReader::new(Cursor::new(bytes)).unwrap();
    let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
    let last_sound = samples.iter().rposition(|&sample| sample != 0).unwrap();
    assert_eq!(last_sound as u64 / SAMPLES_PER_MILLI, 99);
    assert_eq!(samples.len() as u64, 1000 * SAMPLES_PER_MILLI);
}

#[test]
fn a_script_that_is_shown_takes_its_screenshots() {
    let session = session("comp3", None);
    let script = Script::new("START shot:shown.png".to_owned(), session.launch.device).unwrap();
    let script = Some(ScriptRunner::new(script, Millis::NEVER));
    let host = FakeHost::default();
    // A script gives the same files whatever the settings say.
    host.put("settings.toml", "capture-scale = 2");
    let mut window = Window::open(
        &host,
        Some(PlayRequest {
            script,
            ..PlayRequest::continuing(session)
        }),
    );
    window.wait(200);
    assert_eq!(window.state()["phase"], "player");
    assert!(image(&host, "shown.png") == Picture::upright(&window.session().screen()).to_image());
}
