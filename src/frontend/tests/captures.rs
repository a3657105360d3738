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
