//! A program on a desktop of its own, which can be typed at.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ConfigureWindowAux, ConnectionExt as _, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use super::desktop::{Desktop, Launched};
use crate::common::{Process, command};
use crate::plays::KeyCode;
use crate::samples::millis;

pub struct Program {
    // In this order, the program is ended before its server.
    pub launched: Launched,
    pub desktop: Desktop,
}

/// Keys that are being typed in the background, so that several programs can be typed at at once.
#[must_use]
pub struct Typing(Process);

impl Program {
    pub fn start(command: Command, desktop: Desktop) -> Result<Self> {
        let launched = desktop.launch(command)?;
        desktop
            .connection
            .set_input_focus(InputFocus::PARENT, launched.window, CURRENT_TIME)?
            .check()?;
        Ok(Self { launched, desktop })
    }

    pub fn maximise(&self) -> Result<()> {
        let screen = self.desktop.screen();
        let whole_screen = ConfigureWindowAux::new()
            .x(0)
            .y(0)
            .width(u32::from(screen.width_in_pixels))
            .height(u32::from(screen.height_in_pixels));
        self.desktop
            .connection
            .configure_window(self.launched.window, &whole_screen)?
            .check()?;
        Ok(())
    }

    /// Presses keys, as xdotool names them, and gives the program time to come to rest.
    pub fn type_keys(&self, keys: &str) -> Result<Typing> {
        // Shift does nothing, and lets `keys` begin with another command, such as `sleep`.
        let arguments = format!("key Shift_L {keys} sleep 2");
        let xdotool = command("xdotool", &arguments, self.desktop.home())
            .env("DISPLAY", &self.desktop.server.display)
            .spawn()
            .context("cannot start xdotool")?;
        Ok(Typing(Process(xdotool)))
    }

    /// Presses a key, and lets go when the next frame is drawn. Returns the milliseconds from the
    /// press to the end of that frame.
    pub fn time_key(&self, key: KeyCode) -> Result<f64> {
        let damage = &self.desktop.damage;
        damage.take_frame_count();

        let start = Instant::now();
        self.send_key_event(KEY_PRESS_EVENT, key)?;
        let drawn_at = damage.next_frame()?;
        self.send_key_event(KEY_RELEASE_EVENT, key)?;
        Ok(millis(drawn_at - start))
    }

    fn send_key_event(&self, kind: u8, key: KeyCode) -> Result<()> {
        let connection = &self.desktop.connection;
        connection.xtest_fake_input(kind, key, CURRENT_TIME, NONE, 0, 0, 0)?;
        Ok(connection.flush()?)
    }
}

impl Typing {
    pub fn finish(self) -> Result<()> {
        let Self(mut xdotool) = self;
        ensure!(xdotool.0.wait()?.success(), "xdotool failed");
        Ok(())
    }
}
