//! The least that a minifb program can do for a key: it changes one pixel.

use anyhow::Result;
use minifb::{Scale, ScaleMode, Window, WindowOptions};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};

const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
const GREY: u32 = 0x80_80_80;
const WHITE: u32 = 0xFF_FF_FF;
const MIDDLE: usize = HEIGHT / 2 * WIDTH + WIDTH / 2;

/// Runs until it is killed. The copying is all in minifb's C code and in Xlib, which are optimised
/// however this tool is built.
pub fn run() -> Result<()> {
    let options = WindowOptions {
        scale: Scale::X1,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = Window::new("Bare", WIDTH, HEIGHT, options)?;
    window.set_target_fps(0);

    // minifb can only be polled, so we sleep on a second connection that is sent the keys too.
    let (connection, _) = x11rb::connect(None)?;
    let key_presses = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
    connection
        .change_window_attributes(window.get_window_handle() as u32, &key_presses)?
        .check()?;

    let mut pixels = vec![GREY; WIDTH * HEIGHT];
    loop {
        pixels[MIDDLE] ^= WHITE;
        window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
        while !matches!(connection.wait_for_event()?, Event::KeyPress(_)) {}
    }
}
