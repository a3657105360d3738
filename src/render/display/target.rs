//! Where a machine's picture lies on the canvas.

use crate::common::{DisplayKind, Point, Rect, Screen};
use crate::devices::DeviceSpec;
use crate::render::placement::{Placement, turned_size};

/// The pixels that the picture fills when the device is drawn with this placement.
pub fn target(device: &DeviceSpec, place: Placement, screen: &Screen) -> Rect {
    let area = place.pixels(device.case.screen);
    match device.display {
        DisplayKind::Lcd => area,
        // A TV's picture keeps its real aspect ratio, and the border's colour fills the rest of the
        // tube.
        DisplayKind::Tv => fitted(area, screen),
    }
}

/// The largest rectangle of the picture's shape that fits in the middle of an area.
pub fn fitted(area: Rect, screen: &Screen) -> Rect {
    let true_width = screen.frame.width() as f32 * screen.pixel_aspect;
    let true_height = screen.frame.height() as f32;
    let [seen_width, seen_height] = turned_size([true_width, true_height], screen.turned);

    let scale = (area.width as f32 / seen_width).min(area.height as f32 / seen_height);
    let width = (seen_width * scale).round() as i32;
    let height = (seen_height * scale).round() as i32;
    let left = area.x + (area.width - width) / 2;
    let top = area.y + (area.height - height) / 2;
    Rect::new(left, top, width, height)
}

/// The pixel of the display that lies at a point of the canvas. It may be outside the display.
pub fn pixel_at(target: Rect, screen: &Screen, [x, y]: [f32; 2]) -> Point {
    if screen.turned {
        let column = rescale(y - target.y as f32, target.height, screen.frame.width());
        let row = rescale(
            target.right() as f32 - x,
            target.width,
            screen.frame.height(),
        );
        return Point::new(column, row);
    }
    let column = rescale(x - target.x as f32, target.width, screen.frame.width());
    let row = rescale(y - target.y as f32, target.height, screen.frame.height());
    Point::new(column, row)
}

/// Where a point of the display lies on the canvas. This undoes [`pixel_at`].
pub fn point_of(target: Rect, screen: &Screen, [x, y]: [f32; 2]) -> [f32; 2] {
    let along = x / screen.frame.width() as f32;
    let down = y / screen.frame.height() as f32;
    let [right, down] = if screen.turned {
        [1.0 - down, along]
    } else {
        [along, down]
    };
    [
        target.x as f32 + right * target.width as f32,
        target.y as f32 + down * target.height as f32,
    ]
}

/// Turns a distance along a side of the target into a pixel along the same side of the frame.
fn rescale(distance: f32, target_length: i32, frame_length: i32) -> i32 {
    let scaled = distance * frame_length as f32 / target_length.max(1) as f32;
    scaled.floor() as i32
}
