//! Draws any device's case from its data.
//!
//! It is drawn in layers, in the order of the functions here. The body is slow to draw but never
//! changes, so the window draws it once for each size, and only the later layers for each frame.

mod key;
mod legends;

use self::key::{KeyPosition, draw_key};
use super::areas::Areas;
use super::arrangement::Arrangement;
use super::canvas::Canvas;
use super::desk;
use super::shapes::{self, Fill};
use super::text::{Face, Style};
use crate::common::{KeyName, RectF, Rgb};
use crate::devices::case::{Case, Outline, Piece, Shape};

/// Draws the shadows that the case casts on whatever has been drawn so far.
pub fn draw_shadows(canvas: &mut Canvas, case: &Case, arrangement: Arrangement) {
    for footprint in &case.footprints {
        canvas.place = arrangement.place_of(footprint.piece);
        let area = match footprint.piece {
            Piece::Body => footprint.area,
            Piece::Housing => arrangement.widened(footprint.area),
        };
        desk::draw_shadow(canvas, area, footprint.radius);
    }
}

/// Draws all that never changes, with every key up.
pub fn draw_body(canvas: &mut Canvas, case: &Case, arrangement: Arrangement) {
    for shape in case.shapes.iter().filter(|shape| shape.is_fixed()) {
        canvas.place = arrangement.place_of(shape.piece);
        match shape.piece {
            Piece::Body => draw_shape(canvas, shape),
            Piece::Housing => draw_widened(canvas, case, shape, arrangement),
        }
    }
    canvas.place = arrangement.body;
    for cap in case.caps() {
        if let Some(style) = case.style(cap) {
            draw_key(canvas, cap, style, KeyPosition::Up);
            legends::draw_beside_key(canvas, cap, style);
        }
    }
}

/// A rectangle that crosses the middle of the glass is stretched. Any other shape moves outwards.
fn draw_widened(canvas: &mut Canvas, case: &Case, shape: &Shape, arrangement: Arrangement) {
    let [middle, _] = case.glass.centre();
    let crosses_middle = |area: RectF| area.x < middle && middle < area.right();
    let x = match &shape.outline {
        Outline::Rect(area) if crosses_middle(*area) => {
            canvas.rounded(arrangement.widened(*area), shape.radius, fill_of(shape));
            return;
        }
        Outline::Rect(area) => area.x,
        Outline::Path(data) => shapes::svg_path(data).last_point().unwrap_or_default().x,
        Outline::Text(lettering) => lettering.x,
    };
    let outwards = arrangement.widening.copysign(x - middle);
    canvas.place.origin = canvas.place.point([outwards, 0.0]);
    draw_shape(canvas, shape);
}

/// Draws the glass around the picture, in the colour of an LCD's paper or a TV's border.
pub fn draw_glass(canvas: &mut Canvas, case: &Case, surround: Rgb) {
    canvas.rounded(case.glass, case.glass_radius(), surround);
}

/// Draws the lamps and annunciators that have these names.
pub fn draw_lamps(canvas: &mut Canvas, case: &Case, lit: &[&str]) {
    for shape in &case.shapes {
        if let Some(lamp) = shape.lamp.as_deref()
            && lit.contains(&lamp)
        {
            draw_shape(canvas, shape);
        }
    }
}

/// Draws what the player moves: a joystick, and the keys that are held down.
pub fn draw_controls(canvas: &mut Canvas, case: &'static Case, held: &[KeyName]) {
    draw_joystick(canvas, case, held);
    draw_pressed_keys(canvas, case, held);
}

/// Where [`draw_controls`] differs between two sets of held keys. It draws nothing.
pub fn moved_controls(canvas: &mut Canvas, case: &'static Case, both: [&[KeyName]; 2]) -> Areas {
    let [old, new] = both;
    if old == new {
        return Areas::default();
    }
    let has_stick_moved = joystick_position(old) != joystick_position(new);
    canvas.measure(|canvas| {
        for held in both {
            draw_pressed_keys(canvas, case, held);
            if has_stick_moved {
                draw_joystick(canvas, case, held);
            }
        }
    })
}

fn draw_pressed_keys(canvas: &mut Canvas, case: &'static Case, held: &[KeyName]) {
    for cap in case.caps() {
        if held.contains(&cap.key())
            && let Some(style) = case.style(cap)
        {
            draw_key(canvas, cap, style, KeyPosition::Down);
        }
    }
}

fn draw_joystick(canvas: &mut Canvas, case: &Case, held: &[KeyName]) {
    let [right, down] = joystick_position(held);
    let at_rest = canvas.place;
    for shape in &case.shapes {
        if let Some(travel) = shape.joystick_travel {
            canvas.place.origin = at_rest.point([right * travel, down * travel]);
            draw_shape(canvas, shape);
        }
    }
    canvas.place = at_rest;
}

/// How far it leans to the right, and downwards.
fn joystick_position(held: &[KeyName]) -> [f32; 2] {
    [
        joystick_axis(held, KeyName("LEFT"), KeyName("RIGHT")),
        joystick_axis(held, KeyName("UP"), KeyName("DOWN")),
    ]
}

/// Returns -1, 0 or 1. Opposite directions cancel out.
fn joystick_axis(held: &[KeyName], negative: KeyName, positive: KeyName) -> f32 {
    let mut position = 0.0;
    if held.contains(&negative) {
        position -= 1.0;
    }
    if held.contains(&positive) {
        position += 1.0;
    }
    position
}

fn fill_of(shape: &Shape) -> Fill {
    let fill = Fill::shaded(shape.fill, shape.bottom_fill.unwrap_or(shape.fill));
    match shape.line_width {
        Some(width) => fill.line(width),
        None => fill,
    }
}

fn draw_shape(canvas: &mut Canvas, shape: &Shape) {
    let fill = fill_of(shape);
    match &shape.outline {
        Outline::Rect(area) => canvas.rounded(*area, shape.radius, fill),
        Outline::Path(data) => canvas.path(data, fill),
        Outline::Text(lettering) => {
            let style = Style::new(Face::Bold, lettering.size, shape.fill).aligned(shape.align);
            canvas.text([lettering.x, lettering.y], &lettering.text, style);
        }
    }
}
