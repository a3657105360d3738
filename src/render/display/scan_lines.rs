//! The dark gaps between a TV's lines.
//!
//! A gap with sharp edges would be one row thick here and two there, which makes bands across the
//! text. So the brightness rises and falls smoothly, once for each line.

use std::f32::consts::TAU;

use crate::common::Rect;
use crate::render::pixel::FULL_WEIGHT;

/// The share of the brightness that is lost in the middle of a gap.
const GAP_DEPTH: f32 = 0.2;
/// With fewer of our rows to a line than this, even a smooth wave makes bands.
pub const LEAST_ZOOM: f32 = 2.25;

/// The brightness of a row of the canvas, out of [`FULL_WEIGHT`]. The row may be above or below the
/// `target`, which so many `lines` fill.
pub fn row_brightness(y: i32, target: Rect, lines: u32) -> u32 {
    let zoom = target.height as f32 / lines as f32;
    let row = y - target.y;
    if zoom >= LEAST_ZOOM {
        // The gap is darkest in a line's last row.
        return brightness(gap_share((row + 1) as f32 / zoom));
    }
    // Every other row is dark instead, and only faintly if those are not the real gaps.
    let depth = if zoom == 2.0 { 1.0 } else { 0.5 };
    brightness(row.rem_euclid(2) as f32 * depth)
}

/// 1 in the middle of a gap, which is at each whole number of lines, and 0 in the middle of a line.
pub fn gap_share(lines: f32) -> f32 {
    (1.0 + libm::cosf(TAU * lines)) / 2.0
}

fn brightness(gap_share: f32) -> u32 {
    ((1.0 - GAP_DEPTH * gap_share) * FULL_WEIGHT as f32).round() as u32
}
