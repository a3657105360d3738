//! Sends small parts of the picture to the window. minifb can only send all of it.

use std::sync::Arc;

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, Window as WindowId,
};
use x11rb::rust_connection::RustConnection;

use crate::common::Rect;
use crate::render::{Areas, Canvas};

/// So many pixels fit into the longest request that every server takes, which is 256 KiB.
const PIXELS_PER_REQUEST: i32 = 60_000;

pub struct Patcher {
    connection: Arc<RustConnection>,
    window: WindowId,
    context: Gcontext,
    depth: u8,
}

impl Patcher {
    pub fn new(connection: Arc<RustConnection>, window: WindowId, depth: u8) -> Result<Self> {
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?;
        Ok(Self {
            connection,
            window,
            context,
            depth,
        })
    }

    pub fn send(&self, canvas: &Canvas, areas: &Areas) -> Result<()> {
        for area in areas.iter() {
            let strip_height = (PIXELS_PER_REQUEST / area.width).max(1);
            for top in (area.y..area.bottom()).step_by(strip_height as usize) {
                let strip = Rect::new(area.x, top, area.width, strip_height).overlap(area);
                self.send_strip(strip, &canvas.copy(strip))?;
            }
        }
        Ok(self.connection.flush()?)
    }

    /// minifb has checked that the server takes 32 bits for a pixel.
    fn send_strip(&self, strip: Rect, pixels: &[u32]) -> Result<()> {
        let left_padding = 0;
        self.connection.put_image(
            ImageFormat::Z_PIXMAP,
            self.window,
            self.context,
            strip.width as u16,
            strip.height as u16,
            strip.x as i16,
            strip.y as i16,
            left_padding,
            self.depth,
            bytemuck::cast_slice(pixels),
        )?;
        Ok(())
    }
}
