//! The thin scroll bar of a list or a page.

use super::targets::{ClickValue, ScrollTo, Targets};
use super::theme;
use crate::common::RectF;
use crate::render::Canvas;

const WIDTH: f32 = 6.0;

/// Draws the bar down the middle of the area. The thumb is `travel` below its top.
pub fn draw(canvas: &mut Canvas, area: RectF, travel: f32, thumb_height: f32) {
    let track = RectF {
        x: area.x + (area.width - WIDTH) / 2.0,
        width: WIDTH,
        ..area
    };
    let thumb = RectF {
        y: track.y + travel,
        height: thumb_height,
        ..track
    };
    canvas.rounded(track, WIDTH / 2.0, theme::RAISED);
    canvas.rounded(thumb, WIDTH / 2.0, theme::DIM);
}

/// Cuts the area into one strip for each of the rows, from the top. A click there goes to that row.
pub fn add_targets<C: ClickValue>(
    canvas: &Canvas,
    area: RectF,
    rows: impl ExactSizeIterator<Item = usize>,
    targets: &mut Targets<C>,
) {
    let pitch = area.height / rows.len() as f32;
    for (index, row) in rows.enumerate() {
        let strip = RectF {
            y: area.y + index as f32 * pitch,
            height: pitch,
            ..area
        };
        targets.add(canvas.place.pixels(strip), &ScrollTo::Row(row).into());
    }
}
