//! Draws a PC key's cap, which is also a button.

use super::item::Cap;
use super::targets::{ClickValue, Targets};
use super::theme;
use crate::common::{RectF, Rgb};
use crate::devices::case::Align;
use crate::render::Canvas;

pub const CAP_HEIGHT: f32 = 21.0;
const CAP_PADDING: f32 = 5.0;
const CAP_RADIUS: f32 = 4.0;
/// The dark front of a cap, and how far its top sinks.
pub const CAP_FRONT: f32 = 2.0;
const CAP_TRAVEL: f32 = 1.5;

pub fn cap_width<C>(cap: &Cap<C>) -> f32 {
    let width = theme::LEGEND.width(&cap.legend) + 2.0 * CAP_PADDING;
    width.max(CAP_HEIGHT + 1.0).round()
}

pub fn draw_cap<C: ClickValue>(
    canvas: &mut Canvas,
    cap: &Cap<C>,
    [x, y]: [f32; 2],
    targets: &mut Targets<C>,
) {
    draw_cap_in(
        canvas,
        cap,
        RectF::new(x, y, cap_width(cap), CAP_HEIGHT),
        targets,
    );
}

pub fn draw_cap_in<C: ClickValue>(
    canvas: &mut Canvas,
    cap: &Cap<C>,
    area: RectF,
    targets: &mut Targets<C>,
) {
    let mut top = RectF {
        height: area.height - CAP_FRONT,
        ..area
    };
    let mut face = theme::CAP;
    if cap.is_down {
        top = top.moved(0.0, CAP_TRAVEL);
        face = theme::ACCENT;
    }
    canvas.rounded(area, CAP_RADIUS, face.towards(Rgb::BLACK, 38));
    canvas.rounded(top, CAP_RADIUS, face);
    canvas.text(
        top.centre(),
        &cap.legend,
        theme::LEGEND.aligned(Align::Centre),
    );
    targets.add(canvas.place.pixels(area), &cap.click);
}
