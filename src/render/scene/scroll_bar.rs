//! The thin scroll bar of a list, a page or paper.

use super::targets::{ClickValue, ScrollTo, Targets};
use super::theme;
use crate::common::{RectF, Rgb};
use crate::render::Canvas;

pub struct BarStyle {
    pub width: f32,
    pub thumb_colour: Rgb,
}

impl BarStyle {
    /// A list's or a page's.
    pub const USUAL: Self = Self {
        width: 6.0,
        thumb_colour: theme::DIM,
    };

    /// Draws the bar down the middle of the area. The thumb is `travel` below its top.
    pub fn draw(&self, canvas: &mut Canvas, area: RectF, travel: f32, thumb_height: f32) {
        let track = RectF {
            x: area.x + (area.width - self.width) / 2.0,
            width: self.width,
            ..area
        };
        let thumb = RectF {
            y: track.y + travel,
            height: thumb_height,
            ..track
        };
        canvas.rounded(track, self.width / 2.0, theme::RAISED);
        canvas.rounded(thumb, self.width / 2.0, self.thumb_colour);
    }
}

/// Cuts the area into one strip for each of the stops, from the top. A click there goes to that stop.
pub fn add_targets<C: ClickValue>(
    canvas: &Canvas,
    area: RectF,
    stops: impl ExactSizeIterator<Item = ScrollTo>,
    targets: &mut Targets<C>,
) {
    let pitch = area.height / stops.len() as f32;
    for (index, stop) in stops.enumerate() {
        let strip = RectF {
            y: area.y + index as f32 * pitch,
            height: pitch,
            ..area
        };
        targets.add(canvas.place.pixels(strip), &stop.into());
    }
}
