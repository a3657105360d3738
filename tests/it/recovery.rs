//! No play is lost to a real signal, a kill, a full device or a second window.
//!
//! The rules themselves are tested without a display, in `src/frontend/tests/`.

use std::fs;
use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use serde_json::Value;

use crate::desktop::{Desktop, eventually};
use crate::support::binary;

const RECOVERY: &str = "home/saves/recovery/mastermind-1.json";
const GIF: &str = "home/captures/mastermind-001.gif";
const WAV: &str = "home/captures/mastermind-001.wav";

fn send(desktop: &Desktop, signal: &str) {
    let arguments = format!("-c 'kill -{signal} {}'", desktop.pid());
    assert!(
        desktop
            .program("sh", &arguments)
            .status()
            .unwrap()
            .success()
    );
}

fn wait_for_saved(desktop: &Desktop, file: &str, field: &str, value: impl Into<Value>) {
    let value = value.into();
    eventually(&format!("{file} had {field} {value}"), || {
        desktop.saved_state(file)[field] == value
    });
}

fn captures(desktop: &Desktop) -> Vec<String> {
    let entries = fs::read_dir(desktop.folder.path("home/captures")).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// A play with one green peg, in which everything is being recorded.
fn record_everything() -> Desktop {
    let mut desktop = Desktop::new();
    desktop
        .open("play mastermind --setup RBGP --record r.keys")
        .keys("ctrl+g ctrl+a a g");
    wait_for_saved(&desktop, RECOVERY, "row", "G...");
    desktop
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_finishes_every_file_and_says_where_the_play_is() {
    for signal in ["TERM", "INT", "HUP"] {
        let mut desktop = record_everything();
        send(&desktop, signal);
        let (status, message) = desktop.wait_for_exit();
        assert_eq!(status, Some(0), "{signal}: {message}");
        assert!(message.trim_end().ends_with(RECOVERY), "{message}");

        let folder = &desktop.folder;
        let gif = GifDecoder::new(Cursor::new(folder.read(GIF))).unwrap();
        assert!(gif.into_frames().collect_frames().is_ok());
        assert!(hound::WavReader::open(folder.path(WAV)).unwrap().len() > 0);
        assert_eq!(folder.state("--script r.keys")["row"], "G...");
        assert_eq!(
            captures(&desktop),
            ["mastermind-001.gif", "mastermind-001.wav"]
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_cannot_open_spares_an_old_recording() {
    let mut desktop = Desktop::running(&["env", "LD_LIBRARY_PATH=.", binary()], (640, 480));
    for library in ["libXcursor.so.1", "libXcursor.so"] {
        desktop.folder.write(library, "not a library");
    }
    desktop.folder.write("old.keys", "A");
    desktop.start("play mastermind --record old.keys");

    let (status, message) = desktop.wait_for_exit();
    assert_eq!(status, Some(2));
    assert!(message.contains("cannot open a window"), "{message}");
    assert_eq!(desktop.folder.text("old.keys"), "A");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_second_signal_ends_a_window_that_is_stuck() {
    let mut desktop = Desktop::new();
    // Nobody reads this pipe, so the first save waits for ever.
    assert!(
        desktop
            .program("mkfifo", "pipe")
            .status()
            .unwrap()
            .success()
    );
    desktop.open("play mastermind --save pipe");
    let process = format!("/proc/{}/stat", desktop.pid());
    eventually("the program ended", || {
        send(&desktop, "TERM");
        fs::read_to_string(&process).unwrap().contains(") Z ")
    });
    let (status, _) = desktop.wait_for_exit();
    assert_eq!(status, None);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn after_a_kill_the_shelf_recovers_the_play_and_the_litter_is_gone() {
    let mut desktop = record_everything();
    desktop.kill();
    assert!(!captures(&desktop).is_empty());

    desktop.open("").keys("ctrl+s Return Right y");
    wait_for_saved(&desktop, RECOVERY, "row", "GY..");
    assert_eq!(captures(&desktop), [""; 0]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_command_in_the_message_goes_on_in_the_same_recovery_save() {
    let mut desktop = Desktop::new();
    desktop.open("play mastermind --seed 1").keys("a g");
    let (_, message) = desktop.end();
    let (_, command) = message.rsplit_once(": bygone ").unwrap();

    desktop.open(command).keys("Right y");
    wait_for_saved(&desktop, RECOVERY, "row", "GY..");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_save_that_has_failed_is_made_as_soon_as_it_can_be() {
    let mut desktop = Desktop::new();
    let obstacle = "home/saves/mastermind-hp48sx";
    desktop
        .folder
        .write(obstacle, "a file in the folder's place");
    desktop.open("play mastermind").keys("a g F12");
    eventually("the keys were handled", || {
        let screenshot = desktop.folder.path("home/captures/mastermind-001.png");
        screenshot.exists()
    });

    fs::remove_file(desktop.folder.path(obstacle)).unwrap();
    wait_for_saved(&desktop, &format!("{obstacle}/auto-1.json"), "row", "G...");
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_castle_from_a_pipe_is_read_once_and_shares_the_game_of_its_file() {
    let mut desktop = Desktop::new();
    desktop.folder.write("castle.txt", "11,13\r\n,99\r\n");
    assert!(
        desktop
            .program("mkfifo", "pipe")
            .status()
            .unwrap()
            .success()
    );
    let pipe = desktop.folder.path("pipe");
    let writer = std::thread::spawn(|| fs::write(pipe, "11 13\n. 99\n").unwrap());
    desktop.open("play tihp --castle pipe --save first.json");
    writer.join().unwrap();
    desktop.keys("1 3 Return").xdotool("keydown F8");
    wait_for_saved(&desktop, "first.json", "room", 13);
    desktop.xdotool("keyup F8").keys("F10");
    desktop.quit();

    desktop.open("play tihp --castle castle.txt --save second.json");
    wait_for_saved(&desktop, "second.json", "room", 13);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_second_window_finds_the_autosave_locked_and_saves_a_copy() {
    let file = |number| format!("home/saves/mastermind-hp48sx/auto-{number}.json");
    let mut desktop = Desktop::new();
    desktop.open("play mastermind").keys("a g");
    wait_for_saved(&desktop, &file(1), "row", "G...");

    // The first window is hidden, so that the second can be found and typed in.
    desktop.xdotool("windowunmap --sync WINDOW");
    let _second = desktop.spawn("play mastermind", "second-errors");
    desktop.wait_for_window();
    desktop.xdotool("windowfocus --sync WINDOW").keys("Right y");
    wait_for_saved(&desktop, &file(2), "row", "GY..");
    wait_for_saved(&desktop, &file(1), "row", "G...");
}
