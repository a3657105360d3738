//! Draws paper with dot-matrix type: a roll in its printer, or a wide sheet.
//!
//! The unit of these drawings is one dot of the type. It is a whole number of pixels, so that every
//! glyph is sharp and the same.

mod dot_matrix;
mod roll;
mod scroll;
mod sheet;

pub use self::scroll::{Scroll, Viewport};
use super::targets::{ClickValue, Targets};
use crate::common::RectF;
use crate::engine::paper::{Paper, PaperKind};
use crate::render::{Canvas, Placement};

/// In the window's units, unless that leaves too little room.
const USUAL_DOT: f32 = 2.0;
pub const USUAL_ROW: f32 = USUAL_DOT * dot_matrix::LINE_HEIGHT;
/// The dots that a printer with a few lines of its paper needs.
const LEAST_ROOM: [f32; 2] = [260.0, 84.0];

/// Paper, and the part of it that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct PaperView {
    pub paper: Paper,
    pub scroll: Scroll,
}

/// Returns the part of the paper that is in view, unless there is no room to draw any.
pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    room: RectF,
    view: &PaperView,
    targets: &mut Targets<C>,
) -> Option<Viewport> {
    let window_place = canvas.place;
    let pixels = window_place.pixels(room);
    let width = pixels.width as f32;
    let height = pixels.height as f32;
    let largest_dot = (width / LEAST_ROOM[0]).min(height / LEAST_ROOM[1]).floor();
    if largest_dot < 1.0 {
        return None;
    }
    let dot = (USUAL_DOT * window_place.scale).round();
    let dot = dot.clamp(1.0, largest_dot);

    canvas.place = Placement {
        origin: [pixels.x as f32, pixels.y as f32],
        ..Placement::scaled(dot)
    };
    let size = [(width / dot).floor(), (height / dot).floor()];
    let PaperView { paper, scroll } = view;
    let viewport = match &paper.kind {
        PaperKind::Roll(roll) => roll::draw(canvas, size, paper, roll, *scroll, targets),
        PaperKind::Sheet(sheet) => sheet::draw(canvas, size, paper, sheet, *scroll, targets),
    };
    canvas.place = window_place;
    Some(viewport)
}
