//! A private X server with the real window on it, driven by xdotool.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;
use serde_json::Value;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::support::{Folder, binary, words};

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Waits for something that must happen. The time limit is only there to end a test that has
/// failed.
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(
            start.elapsed() < Duration::from_secs(30),
            "it never happened that {what}"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub struct Desktop {
    pub folder: Folder,
    launcher: Vec<String>,
    game: Option<Process>,
    /// The X id of the game's window.
    window: String,
    display: String,
    server: Process,
}

impl Desktop {
    pub fn new() -> Self {
        Self::running(&[binary()], (1366, 768))
    }

    /// `launcher` is the command that starts bygone.
    pub fn running(launcher: &[&str], (width, height): (u32, u32)) -> Self {
        let mut server = Command::new("Xvfb")
            .args(words("-displayfd 1 -noreset -nolisten tcp -screen 0"))
            .arg(format!("{width}x{height}x24"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // The server prints its display's number when it is ready.
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();

        // There is no sound card, unless a test writes one here.
        let folder = Folder::new();
        folder.write("alsa.conf", "");
        Self {
            folder,
            launcher: launcher.iter().map(|&word| word.to_owned()).collect(),
            game: None,
            window: String::new(),
            display: format!(":{}", number.trim()),
            server: Process(server),
        }
    }

    pub fn program(&self, name: &str, arguments: &str) -> Command {
        let mut command = Command::new(name);
        command
            .args(words(arguments))
            .env("DISPLAY", &self.display)
            .current_dir(self.folder.path(""));
        command
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    pub fn connect(&self) -> RustConnection {
        x11rb::connect(Some(&self.display)).unwrap().0
    }

    pub fn stop_server(&mut self) {
        self.server.0.kill().unwrap();
    }

    /// Gives the next window this size and the whole machine, for a test that clicks on a point.
    pub fn fix_layout(&mut self, (width, height): (u32, u32)) -> &mut Self {
        let settings = format!("view = 'whole-machine'\nwindow-size = [{width}, {height}]");
        self.folder.write("home/settings.toml", settings);
        self
    }

    /// Starts bygone, with all its files in the test's folder.
    pub fn spawn(&self, arguments: &str, errors_file: &str) -> Process {
        let child = self
            .program(&self.launcher[0], "")
            .args(&self.launcher[1..])
            .args(words(arguments))
            .env("BYGONE_HOME", self.folder.path("home"))
            .env("ALSA_CONFIG_PATH", self.folder.path("alsa.conf"))
            .env("TMPDIR", self.folder.path(""))
            // This crashes minifb, unless we work around it.
            .env("XMODIFIERS", "@im=not-running")
            .stdout(Stdio::null())
            .stderr(File::create(self.folder.path(errors_file)).unwrap())
            .spawn();
        Process(child.unwrap())
    }

    /// Starts bygone, and does not wait for its window.
    pub fn start(&mut self, arguments: &str) {
        self.kill();
        self.game = Some(self.spawn(arguments, "errors"));
    }

    /// Starts bygone, and waits until its window is drawn and has the focus.
    pub fn open(&mut self, arguments: &str) -> &mut Self {
        self.start(arguments);
        self.wait_for_window();
        self.xdotool("windowmove WINDOW 0 0 windowfocus --sync WINDOW");
        self
    }

    /// Waits until the window is drawn, and returns its X id.
    pub fn wait_for_window(&mut self) -> u32 {
        eventually("the window was drawn", || {
            self.window = self.ask_xdotool("search --onlyvisible --class bygone");
            !self.window.is_empty() && self.is_drawn()
        });
        self.window.parse().unwrap()
    }

    /// The state in a save, or null while there is no such file.
    pub fn saved_state(&self, file: &str) -> Value {
        let output = self.folder.output(&format!("run --resume {file} --state"));
        serde_json::from_slice(&output.stdout).unwrap_or_default()
    }

    /// `WINDOW` in the arguments stands for the game's window.
    pub fn xdotool(&self, arguments: &str) -> &Self {
        let arguments = arguments.replace("WINDOW", &self.window);
        let status = self.program("xdotool", &arguments).status().unwrap();
        assert!(status.success(), "xdotool {arguments}");
        self
    }

    fn ask_xdotool(&self, arguments: &str) -> String {
        let output = self.program("xdotool", arguments).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Presses keys, by xdotool's names, 5 ms apart.
    pub fn keys(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key --delay 5 {keys}"))
    }

    fn try_picture(&self) -> Option<RgbImage> {
        const ALL_PLANES: u32 = !0;
        let connection = self.connect();
        let window = self.window.parse().ok()?;
        let size = connection.get_geometry(window).ok()?.reply().ok()?;
        let request = connection.get_image(
            ImageFormat::Z_PIXMAP,
            window,
            0,
            0,
            size.width,
            size.height,
            ALL_PLANES,
        );
        let image = request.ok()?.reply().ok()?;
        let (pixels, _) = image.data.as_chunks();
        let bytes = pixels
            .iter()
            .flat_map(|&[blue, green, red, _]| [red, green, blue])
            .collect();
        RgbImage::from_raw(size.width.into(), size.height.into(), bytes)
    }

    /// A try fails if the window shrinks or moves off the screen between its two requests.
    pub fn picture(&self) -> RgbImage {
        let mut picture = None;
        eventually("the window's pixels were read", || {
            picture = self.try_picture();
            picture.is_some()
        });
        picture.unwrap()
    }

    /// A new window is black, and its pixels arrive from the top.
    pub fn is_drawn(&self) -> bool {
        let Some(picture) = self.try_picture() else {
            return false;
        };
        let mut bottom_pixels = picture.rows().rev().take(40).flatten();
        bottom_pixels.any(|pixel| pixel.0 != [0; 3])
    }

    pub fn wait_for_title(&self, title: &str) {
        let question = format!("getwindowname {}", self.window);
        eventually(&format!("the title was {title}"), || {
            self.ask_xdotool(&question) == title
        });
    }

    /// Quits, and returns the exit status and what was written to standard error.
    pub fn end(&mut self) -> (Option<i32>, String) {
        self.keys("ctrl+q");
        self.wait_for_exit()
    }

    /// Returns the exit status and what was written to standard error.
    pub fn wait_for_exit(&mut self) -> (Option<i32>, String) {
        let mut game = self.game.take().unwrap();
        eventually("the program ended", || game.0.try_wait().unwrap().is_some());
        (game.0.wait().unwrap().code(), self.folder.text("errors"))
    }

    /// Quits, and checks that nothing went wrong.
    pub fn quit(&mut self) {
        let (status, message) = self.end();
        let mut complaints: Vec<&str> = message.lines().collect();
        complaints.retain(|line| !line.starts_with("bygone: this play is kept."));
        assert_eq!((status, complaints), (Some(0), Vec::new()));
    }

    pub fn pid(&self) -> u32 {
        self.game.as_ref().unwrap().0.id()
    }

    pub fn kill(&mut self) {
        self.game = None;
    }
}
