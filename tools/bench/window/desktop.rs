//! A private X server and a home folder, for one program at a time.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, Screen, Window};
use x11rb::rust_connection::RustConnection;

use super::damage::Damage;
use crate::common::{Process, XServer};
use crate::samples::millis;

pub const LAPTOP: &str = "1366x768";
pub const MONITOR: &str = "1920x1080";

/// Long enough for the server to remove the window of a program that has just been ended.
const CLEARING_UP: Duration = Duration::from_millis(30);
const BYTES_PER_PIXEL: usize = 4;
const COLOUR_PLANES: u32 = 0xFF_FF_FF;

#[derive(Clone, Copy)]
pub enum SoundCard {
    Missing,
    /// ALSA's `null` device.
    Silent,
}

pub struct Desktop {
    pub connection: RustConnection,
    pub damage: Damage,
    pub server: XServer,
    home: TempDir,
}

/// A program that has drawn its window. It is ended when this is dropped.
pub struct Launched {
    pub process: Process,
    pub window: Window,
    /// Even if the frame is blank.
    pub millis_to_first_frame: f64,
    pub millis_to_first_picture: f64,
}

impl Desktop {
    pub fn new(size: &str, sound_card: SoundCard) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let alsa_configuration = match sound_card {
            SoundCard::Missing => "",
            SoundCard::Silent => "pcm.!default { type null }",
        };
        fs::write(home.path().join("alsa.conf"), alsa_configuration)?;
        let server = XServer::start(size)?;
        let (connection, _) = x11rb::connect(Some(&server.display))?;
        Ok(Self {
            connection,
            damage: Damage::watch(&server.display)?,
            server,
            home,
        })
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn screen(&self) -> &Screen {
        &self.connection.setup().roots[0]
    }

    /// Starts a program, and waits for its first picture: a frame that is not all one colour.
    pub fn launch(&self, mut command: Command) -> Result<Launched> {
        let name = command.get_program().display().to_string();
        command
            .env("DISPLAY", &self.server.display)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.wait_until_empty()?;

        let start = Instant::now();
        let child = command.spawn();
        let process = Process(child.with_context(|| format!("cannot start {name}"))?);
        self.wait_for_picture(process, start)
            .with_context(|| format!("{name} showed nothing"))
    }

    /// The removal of the previous program's window must not be taken for the next one's drawing.
    fn wait_until_empty(&self) -> Result<()> {
        while !self.windows()?.is_empty() {
            sleep(CLEARING_UP);
        }
        self.damage.wait_for_pause(CLEARING_UP)?;
        Ok(())
    }

    fn wait_for_picture(&self, process: Process, start: Instant) -> Result<Launched> {
        const MOST_BLANK_FRAMES: usize = 1000;

        let first_frame = self.damage.next_frame()?;
        let mut frame = first_frame;
        for _ in 0..MOST_BLANK_FRAMES {
            if let Some(window) = self.window_with_picture()? {
                // What we saw may have been drawn while we were looking.
                let first_picture = self.damage.begun_frame()?.unwrap_or(frame);
                return Ok(Launched {
                    process,
                    window,
                    millis_to_first_frame: millis(first_frame - start),
                    millis_to_first_picture: millis(first_picture - start),
                });
            }
            frame = self.damage.next_frame()?;
        }
        bail!("its window stayed blank")
    }

    fn windows(&self) -> Result<Vec<Window>> {
        let tree = self.connection.query_tree(self.screen().root)?.reply()?;
        Ok(tree.children)
    }

    fn window_with_picture(&self) -> Result<Option<Window>> {
        let mut windows = self.windows()?.into_iter();
        // Reading a window fails unless it is mapped.
        Ok(windows.find(|&window| self.has_picture(window).unwrap_or(false)))
    }

    /// Whether the window's middle row or middle column has more than one colour.
    fn has_picture(&self, window: Window) -> Result<bool> {
        let has_colours = |x: u16, y: u16, width, height| -> Result<bool> {
            let format = ImageFormat::Z_PIXMAP;
            let bytes = self
                .connection
                .get_image(
                    format,
                    window,
                    x as i16,
                    y as i16,
                    width,
                    height,
                    COLOUR_PLANES,
                )?
                .reply()?
                .data;
            // Each pixel against the next, in one comparison that is quick in any build.
            Ok(bytes[BYTES_PER_PIXEL..] != bytes[..bytes.len() - BYTES_PER_PIXEL])
        };
        let size = self.connection.get_geometry(window)?.reply()?;
        Ok(has_colours(0, size.height / 2, size.width, 1)?
            || has_colours(size.width / 2, 0, 1, size.height)?)
    }
}
