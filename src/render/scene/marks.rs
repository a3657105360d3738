//! Draws the coach's marks over the display and the grid.
//!
//! A suggestion has a ring and a move that was made has four corners, so they differ in more than
//! colour, and both can lie on one place.

use crate::common::{RectF, Rgb};
use crate::devices::case::Align;
use crate::engine::mark::{Mark, MarkPlace, MarkRole, Token};
use crate::render::{Canvas, Face, Fill, Style};

const SUGGESTED: Rgb = Rgb::hex(0x2BE07F);
const PLAYED: Rgb = Rgb::hex(0x4DB8FF);
const SLIP: Rgb = Rgb::hex(0xFF5A4F);
/// A dark edge keeps a mark in sight on an LCD, a tube and paper alike.
const EDGE: Rgb = Rgb::hex(0x10151A);
const EDGE_OPACITY: u8 = 215;
const TINT_OPACITY: u8 = 48;
const GLOW_OPACITY: u8 = 60;

/// A line's width is a share of its mark's shorter side, within these limits.
const LINE_SHARE: f32 = 0.09;
const THINNEST_LINE: f32 = 2.1;
const THICKEST_LINE: f32 = 3.6;
// As multiples of that width.
const EDGE_WIDTH: f32 = 1.8;
const GLOW_WIDTH: f32 = 3.8;
const RING_RADIUS: f32 = 2.5;
const CORNERS_OUTSET: f32 = 0.9;
/// As a share of the shorter side.
const CORNER_LENGTH: f32 = 0.32;
/// As a share of a token's height.
const SIGN_SIZE: f32 = 0.66;

/// A mark, and where it lies in the canvas's units.
pub struct PlacedMark<'a> {
    pub mark: &'a Mark,
    pub area: RectF,
}

pub fn colour(role: MarkRole) -> Rgb {
    match role {
        MarkRole::Suggested => SUGGESTED,
        MarkRole::Played => PLAYED,
        MarkRole::Slip => SLIP,
    }
}

pub fn draw(canvas: &mut Canvas, marks: &[PlacedMark]) {
    for &PlacedMark { mark, area } in marks {
        let is_round = matches!(mark.place, MarkPlace::Circle(_));
        match mark.token {
            Some(token) => draw_token(canvas, area, token, is_round),
            None => draw_outline(canvas, area, mark.role, is_round),
        }
    }
}

pub fn draw_outline(canvas: &mut Canvas, area: RectF, role: MarkRole, is_round: bool) {
    match role {
        MarkRole::Suggested => draw_ring(canvas, area, is_round),
        MarkRole::Played | MarkRole::Slip => draw_corners(canvas, area, colour(role)),
    }
}

fn shorter_side(area: RectF) -> f32 {
    area.width.min(area.height)
}

fn line_width(area: RectF) -> f32 {
    (shorter_side(area) * LINE_SHARE).clamp(THINNEST_LINE, THICKEST_LINE)
}

fn corner_radius(area: RectF, is_round: bool) -> f32 {
    if is_round {
        shorter_side(area) / 2.0
    } else {
        line_width(area) * RING_RADIUS
    }
}

/// The pens that draw a line, from the bottom: its dark edge, and its colour.
fn pens(colour: Rgb, width: f32) -> [Fill; 2] {
    [
        Fill::translucent(EDGE, EDGE_OPACITY).line(width * EDGE_WIDTH),
        Fill::from(colour).line(width),
    ]
}

fn draw_ring(canvas: &mut Canvas, area: RectF, is_round: bool) {
    let width = line_width(area);
    let radius = corner_radius(area, is_round);
    canvas.rounded(area, radius, Fill::translucent(SUGGESTED, TINT_OPACITY));
    let glow = Fill::translucent(SUGGESTED, GLOW_OPACITY).line(width * GLOW_WIDTH);
    canvas.rounded(area, radius, glow);
    for pen in pens(SUGGESTED, width) {
        canvas.rounded(area, radius, pen);
    }
}

fn draw_corners(canvas: &mut Canvas, area: RectF, colour: Rgb) {
    let width = line_width(area);
    let frame = area.inset(-width * CORNERS_OUTSET);
    canvas.rounded(frame, width, Fill::translucent(colour, TINT_OPACITY));

    let length = shorter_side(frame) * CORNER_LENGTH;
    let mut path = String::new();
    for (x, across) in [(frame.x, length), (frame.right(), -length)] {
        for (y, down) in [(frame.y, length), (frame.bottom(), -length)] {
            path += &format!("M{} {y}L{x} {y}L{x} {}", x + across, y + down);
        }
    }
    for pen in pens(colour, width) {
        canvas.path(&path, pen);
    }
}

fn draw_token(canvas: &mut Canvas, area: RectF, token: Token, is_round: bool) {
    let colour = token.colour.unwrap_or(SUGGESTED);
    let radius = corner_radius(area, is_round);
    let face = Fill::shaded(colour.towards(Rgb::WHITE, 25), colour.towards(EDGE, 12));
    canvas.rounded(area, radius, face);
    canvas.rounded(area, radius, Fill::from(EDGE).line(line_width(area) / 2.0));

    let ink = if colour.is_light() { EDGE } else { Rgb::WHITE };
    let style = Style::new(Face::Bold, area.height * SIGN_SIZE, ink).aligned(Align::Centre);
    canvas.text(area.centre(), &token.sign.to_string(), style);
}
