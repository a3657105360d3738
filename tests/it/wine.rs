//! The Windows program, under Wine. `.ci/run windows` builds it, prepares Wine and runs these.

use std::ops::{Deref, DerefMut};
use std::process::{Command, Output, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;

use crate::clipboard::{copy_and_wait_for, paste};
use crate::desktop::{Desktop, Process, eventually};
use crate::keyboard::Keyboard;
use crate::support::{Folder, assert_refused, colours, words};

const SCREEN: (u32, u32) = (1280, 720);
const MASTERMIND: &str = "play mastermind --setup RBGP --record r.keys";
const SAVES: &str = "home/saves/mastermind-hp48sx";
const BASIC: &str = "play basic --record r.keys";
const WINDOW_SIZE: (u32, u32) = (1000, 600);
/// A point of the upright calculator in a window of that size.
const SECOND_MENU_KEY: &str = "344 247";

fn exe() -> String {
    std::env::var("BYGONE_EXE").expect("run these tests with .ci/run windows")
}

/// The use of Wine. Its server keeps to the first display that it meets, so the tests take turns,
/// and each has a new server.
struct Wine {
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    fn start() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        // Without it, the user's own Wine would be used, and then stopped.
        std::env::var("WINEPREFIX").expect("run these tests with .ci/run windows");
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        // Starting anew for each command would take seconds.
        let mut server = Command::new("wineserver");
        assert!(server.arg("--persistent").status().unwrap().success());
        Self { _turn: turn }
    }

    /// The first program also starts Wine's services, which would keep its pipes open for ever. So
    /// that one is given none.
    fn without_display() -> Self {
        let wine = Self::start();
        let status = Command::new("wine")
            .args(words("cmd /c exit"))
            .env_remove("DISPLAY")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        assert!(status.unwrap().success());
        wine
    }

    fn output(&self, folder: &Folder, line: &str) -> Output {
        Command::new("wine")
            .arg(exe())
            .args(words(line))
            .current_dir(folder.path(""))
            .env("BYGONE_HOME", folder.path("home"))
            .env_remove("DISPLAY")
            .output()
            .unwrap()
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for option in ["--kill", "--wait"] {
            Command::new("wineserver").arg(option).status().ok();
        }
    }
}

/// A desktop on which bygone is the Windows program.
struct WineDesktop {
    _wine: Wine,
    desktop: Desktop,
}

impl WineDesktop {
    fn new() -> Self {
        // A desktop gives its game a `TMPDIR` of its own. With that, Debian's Wine would start a
        // second server, which we would not stop, and which would not know what files are open.
        let usual_tmpdir = format!("TMPDIR={}", std::env::temp_dir().display());
        Self {
            _wine: Wine::start(),
            desktop: Desktop::running(&["env", &usual_tmpdir, "wine", &exe()], SCREEN),
        }
    }

    fn with_layout(layout: &str) -> Self {
        let desktop = Self::new();
        let status = desktop.program("setxkbmap", layout).status();
        assert!(status.unwrap().success());
        desktop
    }

    fn open(&mut self, arguments: &str) -> &mut Self {
        self.start(arguments);
        self.focus_when_drawn()
    }

    /// Wine shows a blank window long before we draw in it.
    fn focus_when_drawn(&mut self) -> &mut Self {
        self.wait_for_window();
        eventually("the game was drawn", || colours(&self.picture()).len() > 2);
        self.xdotool("windowfocus --sync WINDOW");
        self
    }

    /// Keys are named by their places on a US keyboard.
    fn press(&self, keys: &str) {
        Keyboard(self.connect()).press(keys);
    }

    /// Unlike Ctrl+Q, this is in the same place on every layout.
    fn close(&mut self) {
        self.keys("alt+F4");
        let (status, errors) = self.wait_for_exit();
        assert_eq!(status, Some(0), "{errors}");
    }

    /// The state at the end of the recording, as the Linux program replays it.
    fn recorded(&self) -> Value {
        self.folder.state("--script r.keys")
    }

    /// What the PC-1211 shows at the end of the recording.
    fn recorded_display(&self) -> String {
        self.recorded()["display"]
            .as_str()
            .unwrap()
            .trim()
            .to_owned()
    }

    /// The row of pegs in a Mastermind autosave, or null while there is no such file.
    fn saved_row(&self, file: &str) -> Value {
        self.saved_state(&format!("{SAVES}/{file}"))["row"].clone()
    }
}

impl Deref for WineDesktop {
    type Target = Desktop;

    fn deref(&self) -> &Desktop {
        &self.desktop
    }
}

impl DerefMut for WineDesktop {
    fn deref_mut(&mut self) -> &mut Desktop {
        &mut self.desktop
    }
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn every_game_gives_the_same_bytes_as_on_linux() {
    let plays = [
        "mastermind --seed 7 --keys 'A F UP B UP E UP C RIGHT SIN'",
        "meta-tac-toe --opponent medium --seed 7 --keys '7 7 8 9 F'",
        "comp3 --seed 7 --keys 'START FIRE DOWN FIRE'",
        "tenpin --seed 7 --keys 'A S J SPACE SPACE'",
        "tihp --seed 7 --keys '1 3 ENTER'",
        "basic --keys '\"SIN 1+EXP 2.5\" ENTER'",
        "commodore --load round --keys '\"RUN\" RETURN at:4000'",
        "atari --load tune --keys '\"RUN\" RETURN at:4000'",
    ];
    let files = [
        ("--screenshot", "out.png"),
        ("--gif", "out.gif"),
        ("--wav", "out.wav"),
        ("--save", "out.json"),
        ("--record", "out.keys"),
    ];
    let options = files.map(|(option, file)| format!("{option} {file}"));
    let wine = Wine::without_display();
    for play in plays {
        let line = format!("run {play} --state --text {}", options.join(" "));
        let linux = Folder::new();
        let windows = Folder::new();
        let output = wine.output(&windows, &line);
        assert!(output.status.success(), "{line}: {output:?}");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), linux.ok(&line));
        for (_, file) in files {
            assert!(windows.read(file) == linux.read(file), "{file} of {play}");
        }
    }
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn messages_name_files_as_people_write_them() {
    let wine = Wine::without_display();
    let folder = Folder::new();
    folder.write("a.bas", "10 PRINT 1\n");
    folder.write("folder/inside", "");
    for (line, file) in [
        ("run basic --load a.bas --gif A.BAS", "A.BAS"),
        ("run basic --save folder", "folder"),
        ("run basic --save missing/b.json", "b.json"),
    ] {
        let output = wine.output(&folder, line);
        assert_refused(line, &output, &[file]);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!message.contains(r"\\?\"), "{message}");
    }
    assert_eq!(folder.text("a.bas"), "10 PRINT 1\n");
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn no_linux_desktop_entry_is_written() {
    let folder = Folder::new();
    let output = Wine::without_display().output(&folder, "desktop data");
    assert_refused("desktop data", &output, &["for Linux", "Pin to Start"]);
    assert!(!folder.path("data").exists());
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn the_window_has_an_icon_and_fits_a_small_screen() {
    let mut desktop = WineDesktop::new();
    desktop.open(MASTERMIND);
    let (width, height) = desktop.picture().dimensions();
    assert!(width <= SCREEN.0 && height <= SCREEN.1, "{width}x{height}");

    // The orange key of `bygone.svg`, as 0xAARRGGBB.
    let orange = 0xFFE5_852F_u32.to_string();
    let question = "-name 'Mastermind on the HP 48SX - bygone' -notype 32c _NET_WM_ICON";
    let icon = desktop.program("xprop", question).output().unwrap();
    assert!(String::from_utf8_lossy(&icon.stdout).contains(&orange));
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn no_quick_key_or_instant_click_is_lost() {
    let mut desktop = WineDesktop::new();
    desktop.fix_layout(WINDOW_SIZE);
    desktop.open(MASTERMIND).keys(&"s s t ".repeat(20));
    desktop.xdotool(&format!(
        "mousemove --window WINDOW {SECOND_MENU_KEY} click --repeat 20 --delay 0 1"
    ));
    assert_eq!(desktop.end().0, Some(0));

    let recording = desktop.folder.text("r.keys");
    assert_eq!(recording.matches("hold:SIN").count(), 40);
    assert_eq!(recording.matches("hold:COS").count(), 20);
    assert_eq!(recording.matches("release:B\n").count(), 20);
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn ctrl_z_undoes_wherever_the_z_is() {
    for (layout, z) in [("us", "Z"), ("de", "Y"), ("fr", "W")] {
        let mut desktop = WineDesktop::with_layout(layout);
        desktop.open("play meta-tac-toe --record r.keys");
        desktop.press(&format!("5 Ctrl+{z} 7"));
        desktop.close();
        assert_eq!(desktop.recorded()["grid"], "7", "{layout}");
    }
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn french_ctrl_a_starts_a_wav_and_does_not_quit() {
    let mut desktop = WineDesktop::with_layout("fr");
    desktop.open(MASTERMIND).press("Ctrl+Q Enter 1");
    desktop.close();
    assert!(
        desktop
            .folder
            .path("home/captures/mastermind-001.wav")
            .exists()
    );
    assert_eq!(desktop.recorded()["row"], "R...");
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn a_german_dead_circumflex_raises_to_a_power() {
    let mut desktop = WineDesktop::with_layout("de");
    desktop.open(BASIC).press("2 ` 3 4 Enter");
    desktop.close();
    assert_eq!(desktop.recorded_display(), "1.717986918E 10");
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn alt_gr_types_its_character() {
    let mut desktop = WineDesktop::with_layout("fr");
    desktop.open(BASIC).press("Num2");
    // Wine forgets AltGr if it has come up by the time that the key is read.
    let keyboard = Keyboard(desktop.connect());
    keyboard.hold("AltGr");
    keyboard.press("9");
    eventually("the ^ was typed, as SHIFT and √", || {
        desktop.folder.text("r.keys").contains("hold:SQRT")
    });
    keyboard.release("AltGr");
    keyboard.press("Num3 Enter");
    desktop.close();
    assert_eq!(desktop.recorded_display(), "8.");
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn alt_f4_closes_the_window_and_is_not_the_f4_key() {
    let mut desktop = WineDesktop::new();
    desktop.open("play comp3 --record r.keys").close();
    assert!(!desktop.folder.text("r.keys").contains("START"));
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn alt_enter_fills_the_screen_and_comes_back() {
    let mut desktop = WineDesktop::new();
    let first_size = desktop.open(MASTERMIND).picture().dimensions();
    for size in [SCREEN, first_size] {
        desktop.keys("alt+Return");
        eventually(&format!("the window was {size:?}"), || {
            desktop.is_drawn() && desktop.picture().dimensions() == size
        });
    }
    desktop.close();
    assert!(!desktop.folder.text("r.keys").contains("hold:"));
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn a_second_window_finds_the_autosave_locked_and_takes_a_copy() {
    let mut desktop = WineDesktop::new();
    desktop.open("play mastermind").keys("a g");
    eventually("the game was saved", || {
        desktop.saved_row("auto-1.json") == "G..."
    });

    // The first window is hidden, so that the second can be found and typed in.
    desktop.xdotool("windowunmap --sync WINDOW");
    let _second = desktop.spawn("play mastermind", "second-errors");
    desktop.focus_when_drawn().keys("Right y");
    eventually("the second window saved its own copy", || {
        desktop.saved_row("auto-2.json") == "GY.."
    });
    assert_eq!(desktop.saved_row("auto-1.json"), "G...");
}

#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn a_move_is_saved_when_a_scanner_lets_go_of_the_autosave() {
    let mut desktop = WineDesktop::new();
    desktop.open("play mastermind").keys("a g");
    eventually("the game was saved", || {
        desktop.saved_row("auto-1.json") == "G..."
    });

    // The shell appends its prompt, and then keeps the file open until its own input ends.
    let autosave = format!("{SAVES}/auto-1.json");
    let script = format!("cmd /c 'pause >> {}'", autosave.replace('/', r"\"));
    let mut command = desktop.program("wine", &script);
    let scanner = Process(command.stdin(Stdio::piped()).spawn().unwrap());
    let has_prompt = |desktop: &Desktop| !desktop.folder.read(&autosave).ends_with(b"}\n");
    eventually("the file was held", || has_prompt(&desktop));
    desktop.keys("Right p");
    // Between two screenshots, the program has had a turn at saving.
    for screenshot in ["mastermind-001.png", "mastermind-002.png"] {
        let path = desktop.folder.path("home/captures").join(screenshot);
        desktop.keys("F12");
        eventually("the screenshot was taken", || path.exists());
    }
    assert!(has_prompt(&desktop), "it was replaced while it was held");

    drop(scanner);
    eventually("the move was saved", || {
        desktop.saved_row("auto-1.json") == "GP.."
    });
}

/// Wine passes the Windows clipboard on to X.
#[test]
#[ignore = "needs Wine and the Windows build: run .ci/run windows"]
fn a_copy_is_on_the_clipboard_as_a_picture_a_bitmap_and_text() {
    let mut desktop = WineDesktop::new();
    desktop.open("play basic --scale 2");
    desktop.keys("F4");
    copy_and_wait_for(&desktop, "√_");
    let expected = desktop.folder.screenshot("basic --keys SQRT --scale 2");
    for target in ["image/png", "image/bmp"] {
        let pasted = image::load_from_memory(&paste(&desktop, target)).unwrap();
        assert!(pasted.to_rgb8() == expected, "{target}");
    }
    desktop.close();
}
