//! The frame behind whichever row, slot or label is chosen.

use super::theme;
use crate::common::RectF;
use crate::render::{Canvas, Fill};

pub fn draw(canvas: &mut Canvas, area: RectF, radius: f32, line_width: f32) {
    canvas.rounded(area, radius, theme::RAISED);
    canvas.rounded(area, radius, Fill::from(theme::ACCENT).line(line_width));
}
