//! The window under a real window manager: its class, its icon, and full screen.

use std::process::Stdio;

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use crate::desktop::{Desktop, Process, eventually};
use crate::keyboard::Keyboard;

const SCREEN: (u32, u32) = (1366, 768);
/// Makes F11 the manager's own key for full screen.
const F11_RULE: &str =
    r#"<keyboard><keybind key="F11"><action name="ToggleFullscreen"/></keybind></keyboard>"#;

fn start_openbox(desktop: &Desktop, rules: &str) -> Process {
    let settings =
        format!(r#"<openbox_config xmlns="http://openbox.org/3.4/rc">{rules}</openbox_config>"#);
    desktop.folder.write("openbox.xml", settings);
    let ready = desktop.folder.path("ready");
    let arguments = format!(
        "--config-file '{}' --startup 'touch {}'",
        desktop.folder.path("openbox.xml").display(),
        ready.display()
    );
    let mut openbox = desktop.program("openbox", &arguments);
    let manager = Process(openbox.stderr(Stdio::null()).spawn().unwrap());
    eventually("openbox started", || ready.exists());
    manager
}

/// Waits until both the window and the stored setting say so.
fn expect_full_screen(desktop: &Desktop, expected: bool) {
    let settings = desktop.folder.path("home/settings.toml");
    eventually(&format!("full screen was {expected}"), || {
        let text = std::fs::read_to_string(&settings).unwrap_or_default();
        let fills_screen = desktop.is_drawn() && desktop.picture().dimensions() == SCREEN;
        fills_screen == expected && text.contains(&format!("full-screen = {expected}"))
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn alt_enter_and_the_managers_own_key_each_undo_the_other() {
    let mut desktop = Desktop::new();
    let _manager = start_openbox(&desktop, F11_RULE);
    desktop.open("play tenpin");
    let steps = [
        ("alt+Return", true),
        ("F11", false),
        ("alt+Return", true),
        ("alt+Return", false),
        ("F11", true),
        ("alt+Return", false),
    ];
    for (key, is_full_screen) in steps {
        desktop.keys(key);
        expect_full_screen(&desktop, is_full_screen);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn the_window_opens_on_the_full_screen_if_it_was_left_so() {
    let mut desktop = Desktop::new();
    let _manager = start_openbox(&desktop, "");
    desktop
        .folder
        .write("home/settings.toml", "full-screen = true");
    desktop.open("play tenpin");
    expect_full_screen(&desktop, true);
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn a_rule_for_the_windows_class_is_applied() {
    const RULE: &str = r#"<applications>
        <application class="bygone"><fullscreen>yes</fullscreen></application>
    </applications>"#;
    let mut desktop = Desktop::new();
    let _manager = start_openbox(&desktop, RULE);
    desktop.open("play tenpin");
    expect_full_screen(&desktop, true);
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn a_new_window_gets_the_focus_and_knows_that_ctrl_is_held() {
    let mut desktop = Desktop::new();
    let _manager = start_openbox(&desktop, "");
    let keyboard = Keyboard(desktop.connect());
    keyboard.hold("Ctrl");
    desktop.start("play tenpin");
    let window = desktop.wait_for_window();
    eventually("the window got the focus", || {
        let request = keyboard.0.get_input_focus().unwrap();
        request.reply().unwrap().focus == window
    });
    keyboard.press("Q");
    assert_eq!(desktop.wait_for_exit().0, Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_has_an_icon_with_a_green_display_and_clear_corners() {
    let mut desktop = Desktop::new();
    let window = desktop.open("").wait_for_window();
    let connection = desktop.connect();
    let name = connection.intern_atom(false, b"_NET_WM_ICON").unwrap();
    let name = name.reply().unwrap().atom;
    let request = connection.get_property(false, window, name, AtomEnum::CARDINAL, 0, 1 << 20);
    let reply = request.unwrap().reply().unwrap();
    let numbers: Vec<u32> = reply.value32().unwrap().collect();

    let (size, pixels) = numbers.split_at(2);
    assert_eq!(pixels.len() as u32, size[0] * size[1]);
    assert_eq!(pixels[0] >> 24, 0);
    assert!(pixels.contains(&0xFF_A3B193));
}
