//! Gives the window's pixels to the browser's canvas.

use super::browser::{Browser, Order};
use crate::common::Rect;
use crate::render::Canvas;

/// A strip is converted and sent at a time, so that there is no second copy of the whole picture.
const STRIP_HEIGHT: i32 = 128;

pub fn present(canvas: &Canvas, area: Rect, browser: &dyn Browser) {
    let mut bytes = Vec::new();
    for top in (area.y..area.bottom()).step_by(STRIP_HEIGHT as usize) {
        let strip = Rect::new(area.x, top, area.width, STRIP_HEIGHT).overlap(area);
        if strip.is_empty() {
            return;
        }
        bytes.resize((strip.width * strip.height) as usize, [0; 4]);
        convert(canvas, strip, &mut bytes);
        let order = Order::Paint {
            x: strip.x,
            y: strip.y,
            width: strip.width,
            height: strip.height,
        };
        browser.order(order, bytes.as_flattened());
    }
}

/// From `0x__RRGGBB` to the bytes red, green, blue and alpha.
fn convert(canvas: &Canvas, strip: Rect, bytes: &mut [[u8; 4]]) {
    let rows = canvas.pixels().chunks(canvas.bounds().width as usize);
    let rows = rows.skip(strip.y as usize);
    for (target, row) in bytes.chunks_mut(strip.width as usize).zip(rows) {
        for (place, pixel) in target.iter_mut().zip(&row[strip.x as usize..]) {
            *place = (pixel << 8 | 0xFF).to_be_bytes();
        }
    }
}
