//! The desktop host itself: X11's keys and clicks, the real disk, and ALSA.
//!
//! What the window does with them is tested without a display, in `src/frontend/tests/`.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt as _, EventMask};

use crate::desktop::{Desktop, Process, eventually};
use crate::support::{Folder, assert_refused};

const RECORDED: &str = "play mastermind --setup RBGP --record r.keys";
const WINDOW_SIZE: (u32, u32) = (1320, 696);
/// A point of the upright calculator in a window of that size.
const SECOND_MENU_KEY: &str = "450 242";
const ON_KEY: (u32, u32) = (390, 640);

#[test]
fn bad_settings_are_named_before_any_window_opens() {
    let folder = Folder::new();
    folder.write("home/settings.toml", "\nvolum = 1");
    folder.refuses("play mastermind", &["settings.toml:2:", "volum"]);
}

#[test]
fn a_wayland_desktop_with_no_x_server_is_told_to_enable_xwayland() {
    let folder = Folder::new();
    let mut command = folder.command("play basic");
    let output = command.env("WAYLAND_DISPLAY", "wayland-0").output();
    assert_refused("play basic", &output.unwrap(), &["needs XWayland"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_play_ends_as_usual_when_the_window_is_killed_or_the_display_goes() {
    let kill_window = |desktop: &mut Desktop| {
        desktop.xdotool("windowkill WINDOW");
    };
    for lose_window in [kill_window, Desktop::stop_server] {
        // Xlib still ends the process if the loss comes while minifb is talking to the server, so
        // one clean end is all that can be asked for.
        eventually("the program ended cleanly", || {
            let mut desktop = Desktop::new();
            lose_window(desktop.open("play basic"));
            desktop.wait_for_exit() == (Some(0), String::new())
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_close_button_wakes_a_window_that_has_nothing_to_wait_for() {
    let mut desktop = Desktop::new();
    let window = desktop.open("play atari").wait_for_window();
    // Nothing shows when the program has gone to sleep, and it passes whether it has or not.
    std::thread::sleep(Duration::from_millis(1500));

    let connection = desktop.connect();
    let atom = |name: &[u8]| {
        connection
            .intern_atom(false, name)
            .unwrap()
            .reply()
            .unwrap()
            .atom
    };
    let data = [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0];
    let message = ClientMessageEvent::new(32, window, atom(b"WM_PROTOCOLS"), data);
    let request = connection.send_event(false, window, EventMask::NO_EVENT, message);
    request.unwrap().check().unwrap();
    assert_eq!(desktop.wait_for_exit(), (Some(0), String::new()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_game_is_opened_from_the_shelf_and_played_in_the_window() {
    // The numbers from 79 to 84 are key codes of the numeric pad, which xdotool would press with
    // Num Lock.
    let plays = [
        (
            "mastermind-hp48sx",
            "Return a g Right KP_4",
            "row",
            json!("GY.."),
        ),
        (
            "meta-tac-toe-c64-ntsc",
            "Right Return 84 79 80 83 84",
            "squares",
            json!("O........"),
        ),
        (
            "comp3-atari800-ntsc",
            "Right Return F4 Down",
            "entry",
            json!("923"),
        ),
        (
            "tenpin-palm-iiixe",
            "Right Return space space",
            "rolls",
            json!([0, 0]),
        ),
        ("tihp-pc1211", "Right Return 1 3 Return", "room", json!(13)),
        (
            "basic-pc1211",
            "Right Return 2 plus 2 Return",
            "display",
            json!(format!("{:>24}", "4.")),
        ),
        (
            "commodore-c64-ntsc",
            "Right Return p o k e 5 3 2 8 0 comma 7 Return",
            "border",
            json!(7),
        ),
        (
            "atari-atari800-ntsc",
            "Right Return p o k e 7 1 2 comma 6 Return",
            "registers",
            json!([40, 202, 148, 70, 6]),
        ),
    ];
    let mut desktop = Desktop::new();
    desktop.open("");
    for (folder, keys, field, expected) in plays {
        desktop.keys(keys).xdotool("keydown F8");
        let autosave = format!("home/saves/{folder}/auto-1.json");
        eventually(&format!("{folder} had {field} {expected}"), || {
            desktop.saved_state(&autosave)[field] == expected
        });
        desktop
            .xdotool("keyup F8")
            .keys("F10")
            .wait_for_title("bygone");
    }
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_recording_made_in_the_window_replays_to_its_screenshot() {
    let mut desktop = Desktop::new();
    desktop
        .open(RECORDED)
        .wait_for_title("Mastermind on the HP 48SX - bygone");
    desktop.keys("a F12 o Right b Right p Right g Down ctrl+z Down r F12");
    desktop.quit();
    let replayed = desktop.folder.screenshot("--script r.keys");
    assert!(replayed == desktop.folder.image("home/captures/mastermind-002.png"));
    assert!(replayed != desktop.folder.image("home/captures/mastermind-001.png"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_quick_key_or_click_is_lost_even_to_a_kill() {
    let mut desktop = Desktop::new();
    desktop.fix_layout(WINDOW_SIZE);
    desktop.open(RECORDED).keys(&"s s t ".repeat(70));
    desktop.xdotool(&format!(
        "mousemove --window WINDOW {SECOND_MENU_KEY} click --repeat 50 --delay 0 1"
    ));
    eventually("every click arrived", || {
        desktop.folder.text("r.keys").matches("release:B\n").count() == 50
    });
    desktop.kill();

    let recording = desktop.folder.text("r.keys");
    assert_eq!(recording.matches("hold:SIN").count(), 140);
    assert_eq!(recording.matches("hold:COS").count(), 70);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_is_drawn_down_and_comes_up_when_the_focus_goes() {
    let mut desktop = Desktop::new();
    let before = desktop.open(RECORDED).picture();
    desktop.xdotool("keydown Escape");
    eventually("ON went down", || {
        desktop.picture()[ON_KEY] != before[ON_KEY]
    });

    desktop.xdotool("windowunmap --sync WINDOW");
    eventually("ON came up", || {
        desktop.folder.text("r.keys").contains("release:ON")
    });
    desktop.xdotool("keyup Escape windowmap --sync WINDOW");
    eventually("the window came back drawn", || desktop.picture() == before);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_next_window_has_the_size_that_the_last_one_was_given() {
    let mut desktop = Desktop::new();
    desktop.open("play tenpin");
    desktop.xdotool("windowsize --sync WINDOW 900 500");
    eventually("the new size was drawn", || desktop.is_drawn());
    desktop.quit();
    let reopened = desktop.open("play tenpin").picture();
    assert_eq!(reopened.dimensions(), (900, 500));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_is_drawn_again_at_any_size() {
    let mut desktop = Desktop::new();
    desktop.open(RECORDED);
    for size in ["1 1", "40 700", "900 500"] {
        desktop.xdotool(&format!("windowsize --sync WINDOW {size}"));
        eventually("the new size was drawn", || desktop.is_drawn());
    }
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound2"]
fn the_dead_key_beep_reaches_alsa_at_337_hertz_for_70_ms() {
    let mut desktop = Desktop::new();
    let raw = desktop.folder.path("out.raw");
    let card =
        format!("pcm.!default {{ type file slave.pcm {{ type null }} file {raw:?} format raw }}");
    desktop.folder.write("alsa.conf", card);
    desktop.open(RECORDED).keys("b");
    eventually("the sound was written", || {
        raw.metadata().is_ok_and(|file| file.len() > 20_000)
    });
    desktop.quit();

    let bytes = desktop.folder.read("out.raw");
    let (pairs, _) = bytes.as_chunks();
    let samples: Vec<i16> = pairs.iter().copied().map(i16::from_le_bytes).collect();
    let first = samples.iter().position(|&sample| sample != 0).unwrap();
    let last = samples.iter().rposition(|&sample| sample != 0).unwrap();
    let cycles = samples
        .windows(2)
        .filter(|pair| pair[0] <= 0 && pair[1] > 0)
        .count();
    // 70 ms is 3360 samples, and 23.6 cycles.
    assert!(
        (3350..=3360).contains(&(last - first)),
        "{} samples",
        last - first
    );
    assert_eq!(cycles, 24);
    assert!(
        samples.len() < 100_000,
        "the sound thread did not go to sleep"
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_that_cannot_be_saved_goes_to_the_folder_for_temporary_files() {
    let mut desktop = Desktop::new();
    desktop
        .folder
        .write("home/saves", "a file where the folder should be");
    desktop.open("play mastermind").keys("a p");
    let (status, message) = desktop.end();
    assert_eq!(status, Some(2));

    let (_, rescued) = message.split_once("--resume ").unwrap();
    assert_eq!(desktop.saved_state(rescued.trim())["row"], "P...");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn killed_200_times_at_random_moments_the_game_resumes_at_most_one_move_behind() {
    const AUTOSAVE: &str = "home/saves/comp3-atari800-ntsc/auto-1.json";
    // Each push of the stick turns the first digit on by one, from 9 back to 1.
    let digit = |desktop: &Desktop| {
        let state = desktop.saved_state(AUTOSAVE);
        state["entry"].as_str().unwrap().as_bytes()[0] - b'0'
    };
    let pushes_since = |before: u8, desktop: &Desktop| (digit(desktop) + 9 - before) % 9;

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut desktop = Desktop::new();
    desktop.open("play comp3").keys("F4 Up");
    eventually("there was an autosave", || {
        desktop.folder.path(AUTOSAVE).exists()
    });
    eventually("the game was started", || digit(&desktop) == 2);
    for _ in 0..200 {
        let before = digit(&desktop);
        desktop.open("play comp3").keys("Up");
        eventually("the first push was saved", || {
            pushes_since(before, &desktop) == 1
        });

        let typist = Process(desktop.program("xdotool", "key Up").spawn().unwrap());
        std::thread::sleep(Duration::from_micros(rng.random_range(0..30_000)));
        desktop.kill();
        drop(typist);
        desktop.xdotool("keyup Up");
        assert!([1, 2].contains(&pushes_since(before, &desktop)));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_damaged_autosave_is_named_on_standard_error() {
    let mut desktop = Desktop::new();
    desktop
        .folder
        .write("home/saves/basic-pc1211/auto-1.json", "{}");
    let (status, message) = desktop.open("play basic").end();
    assert_eq!(status, Some(0));
    assert!(
        message.contains("auto-1.json: it is not a bygone save"),
        "{message}"
    );
}
