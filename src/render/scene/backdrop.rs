//! Draws what stays the same while a layout does: the desk or the shelf, and the cases on it.

use super::description::{Content, Scene};
use super::layout::{Layout, PlacedDevice};
use super::shelf;
use crate::common::{DisplayKind, Rgb};
use crate::devices::case::Piece;
use crate::render::display::{self, Finish};
use crate::render::{Canvas, Placement, case, desk};

/// The desk meets the wall this far down the monitor, as a share of its height.
const HORIZON: f32 = 0.86;

pub fn draw<C>(canvas: &mut Canvas, scene: &Scene<C>, layout: &Layout) {
    let is_lit = layout.has_cases && !layout.look.high_contrast;
    canvas.clear(Rgb::BLACK);
    canvas.place = Placement::scaled(layout.zoom);
    if let Content::Shelf(labels) = &scene.content {
        let wall = layout.wall(labels);
        shelf::draw_furniture(canvas, wall, layout.look.high_contrast);
    } else if is_lit {
        let stage = canvas.place.pixels(layout.stage);
        desk::draw_desk(canvas, stage, layout.devices.first().and_then(horizon));
    }

    for (view, device) in scene.devices.iter().zip(&layout.devices) {
        let device_case = &device.spec.case;
        if is_lit {
            case::draw_shadows(canvas, device_case, device.arrangement);
        }
        if layout.has_cases {
            case::draw_body(canvas, device_case, device.arrangement);
        }
        if device.display.glass().is_some() {
            let lines = view.picture.height();
            let finish = finish(device, layout);
            display::draw_glass(canvas, &device.display, lines, finish, device.surround);
        } else {
            canvas.place = device.arrangement.housing;
            case::draw_glass(canvas, device_case, device.surround);
        }
    }
}

/// The shelf's displays are too small for an LCD's grid or a TV's lines.
pub fn finish(device: &PlacedDevice, layout: &Layout) -> Finish {
    if layout.is_shelf {
        Finish::Smooth
    } else {
        Finish::of(device.spec, device.surround, layout.look.scan_lines)
    }
}

/// A monitor stands before a wall. A hand-held machine lies on the desk, and is seen from above.
fn horizon(device: &PlacedDevice) -> Option<i32> {
    if device.spec.display == DisplayKind::Lcd {
        return None;
    }
    let outline = device.spec.case.outline(Piece::Housing);
    let monitor = device.arrangement.housing.pixels(outline);
    Some(monitor.y + (monitor.height as f32 * HORIZON) as i32)
}
