//! The desk that a machine stands on, the wall behind it, and soft shadows.
//!
//! These are drawn straight onto the canvas, once for each size. A surface is made of short runs of
//! one colour, so it is quick to draw and small to keep.

use super::canvas::Canvas;
use super::pixel::{FULL_WEIGHT, darkened, pack};
use crate::common::{Point, Rect, RectF, Rgb};

/// The desk where the light is of middling strength.
pub const WOOD: Rgb = Rgb::hex(0x8A6A48);
const LIT_WOOD: Rgb = Rgb::hex(0xB58E62);
const LIT_WALL: Rgb = Rgb::hex(0x62747F);

/// How many runs a row has. With fewer, the steps between them show.
const RUNS_ACROSS: i32 = 96;
/// The brightness that is lost between the middle of the light and a corner.
const FALL_OFF: f32 = 0.5;
/// Where the light is strongest, as a share of the height.
const LIGHT_HEIGHT: f32 = 0.42;

/// The streaks of the wood: how many fit down the desk, and how much they darken it.
const GRAINS: [(f32, f32); 3] = [(14.0, 0.05), (75.0, 0.05), (260.0, 0.045)];
/// A streak wanders up and down by this share of the desk's height, so many times across it.
const WANDER: f32 = 0.012;
const WANDERS_ACROSS: f32 = 2.5;
/// The shade where the desk meets the wall: its reach as a share of the height, and its depth.
const CORNER_REACH: f32 = 0.06;
const CORNER_SHADE: f32 = 0.3;

/// A shadow's blur and its drop, as shares of the shorter side of what casts it.
const SHADOW_BLUR: f32 = 0.085;
const SHADOW_DROP: f32 = 0.04;
const SHADOW_DEPTH: f32 = 0.62;

/// Fills an area with a lit desk. Above the row `horizon`, there is a wall instead.
pub fn draw_desk(canvas: &mut Canvas, area: Rect, horizon: Option<i32>) {
    let run = (area.width / RUNS_ACROSS).max(1);
    let height = area.height as f32;
    for y in area.y..area.bottom() {
        let down = (y - area.y) as f32 / height;
        let is_wall = horizon.is_some_and(|horizon| y < horizon);
        let colour = pack(if is_wall { LIT_WALL } else { LIT_WOOD });
        let corner = horizon.map_or(1.0, |horizon| corner_light((y - horizon) as f32 / height));

        // Each row's runs start somewhere else, so that their ends make no vertical lines.
        let stagger = (random(y) * run as f32) as i32;
        for start in (-stagger..area.width).step_by(run as usize) {
            let across = (start + run / 2) as f32 / area.width as f32;
            let mut brightness = corner * light(across, down);
            if !is_wall {
                brightness *= grain(across, down);
            }
            let span = Rect::new(area.x + start, y, run, 1).overlap(area);
            let pixels = canvas.buffer.span_mut(span.corner(), span.width);
            pixels.fill(darkened(colour, weight(brightness)));
        }
    }
}

/// Darkens whatever is under and around a rounded rectangle, as if that lay just above it and were
/// lit from the top of the window. The area and the radius are in the canvas's units.
pub fn draw_shadow(canvas: &mut Canvas, area: RectF, radius: f32) {
    let shadow = Shadow::of(canvas.place.pixels(area), radius * canvas.place.scale);
    let reach = shadow.reach();
    let bounds = reach.overlap(canvas.clip());

    // Only the top left corner is worked out. The others are its mirror images, and between the
    // corners nothing changes.
    let corner_size = shadow.corner_size();
    let from_edge = |at: i32, start: i32, end: i32| (at - start).min(end - 1 - at).min(corner_size);
    let row_at = |from_top| -> Vec<u32> {
        let left_end: Vec<u32> = (0..=corner_size)
            .map(|from_left| shadow.brightness_at(reach.corner().moved(from_left, from_top)))
            .collect();
        (bounds.x..bounds.right())
            .map(|x| left_end[from_edge(x, reach.x, reach.right()) as usize])
            .collect()
    };

    let middle_row = row_at(corner_size);
    for y in bounds.y..bounds.bottom() {
        let row = match from_edge(y, reach.y, reach.bottom()) {
            from_top if from_top < corner_size => &row_at(from_top),
            _ => &middle_row,
        };
        let start = Point::new(bounds.x, y);
        let pixels = canvas.buffer.span_mut(start, bounds.width);
        for (pixel, &brightness) in pixels.iter_mut().zip(row) {
            *pixel = darkened(*pixel, brightness);
        }
    }
}

/// A rounded rectangle whose edge is blurred both ways. It is measured in pixels.
struct Shadow {
    outline: Rect,
    radius: f32,
    blur: f32,
}

impl Shadow {
    fn of(caster: Rect, radius: f32) -> Self {
        let size = caster.width.min(caster.height) as f32;
        let blur = (size * SHADOW_BLUR).max(1.0);
        Self {
            outline: Rect {
                y: caster.y + (size * SHADOW_DROP) as i32,
                ..caster
            },
            radius: (radius + blur).min(size / 2.0),
            blur,
        }
    }

    /// All that it darkens.
    fn reach(&self) -> Rect {
        self.outline.grown(whole_pixels_past(self.blur))
    }

    /// From the edge of its reach to where both the blur and a corner's curve have ended.
    fn corner_size(&self) -> i32 {
        whole_pixels_past(self.blur) + whole_pixels_past(self.radius.max(self.blur))
    }

    fn brightness_at(&self, at: Point) -> u32 {
        let outside = distance(self.outline, self.radius, at);
        let lit = eased(0.5 + outside / (2.0 * self.blur));
        weight(1.0 - SHADOW_DEPTH * (1.0 - lit))
    }
}

fn whole_pixels_past(length: f32) -> i32 {
    length as i32 + 1
}

/// How far a pixel is outside a rounded rectangle. It is negative inside.
fn distance(outline: Rect, radius: f32, at: Point) -> f32 {
    let past_x = (outline.x - at.x).max(at.x + 1 - outline.right()) as f32 + radius;
    let past_y = (outline.y - at.y).max(at.y + 1 - outline.bottom()) as f32 + radius;
    if past_x > 0.0 && past_y > 0.0 {
        (past_x * past_x + past_y * past_y).sqrt() - radius
    } else {
        past_x.max(past_y) - radius
    }
}

fn light(across: f32, down: f32) -> f32 {
    let x = 2.0 * across - 1.0;
    let y = 2.0 * (down - LIGHT_HEIGHT);
    1.0 - FALL_OFF * (x * x + y * y) / 2.0
}

fn corner_light(from_horizon: f32) -> f32 {
    let nearness = (1.0 - from_horizon.abs() / CORNER_REACH).max(0.0);
    1.0 - CORNER_SHADE * nearness * nearness
}

fn grain(across: f32, down: f32) -> f32 {
    let along_streak = down + WANDER * noise(WANDERS_ACROSS * (across + 2.0 * down));
    let mut brightness = 1.0;
    for (count, depth) in GRAINS {
        brightness -= depth * noise(along_streak * count);
    }
    brightness
}

/// Moves smoothly between 0 and 1, with a new random value at each whole number.
fn noise(position: f32) -> f32 {
    let whole = position as i32;
    let from = random(whole);
    let to = random(whole + 1);
    from + (to - from) * eased(position - whole as f32)
}

/// From 0 to 1, and always the same for the same number. It is a multiplicative hash.
fn random(number: i32) -> f32 {
    const GOLDEN_RATIO: u32 = 0x9E37_79B9;
    let once = (number as u32).wrapping_mul(GOLDEN_RATIO);
    let twice = (once ^ (once >> 15)).wrapping_mul(GOLDEN_RATIO);
    twice as f32 / u32::MAX as f32
}

/// From 0 to 1, starting and ending gently.
fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn weight(brightness: f32) -> u32 {
    (brightness * FULL_WEIGHT as f32) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shadow_falls_downwards_and_fades_out() {
        let mut canvas = Canvas::new(200, 200);
        canvas.clear(Rgb::WHITE);
        draw_shadow(&mut canvas, RectF::new(50.0, 50.0, 100.0, 100.0), 4.0);
        let picture = canvas.to_image();
        let level = |y| picture.get_pixel(100, y).0[0];
        assert!(level(152) < level(47));
        assert!(level(152) < level(158));
        assert_eq!(level(170), u8::MAX);
    }

    #[test]
    fn mirroring_one_corner_gives_every_pixel_its_own_brightness() {
        let casters = [
            (RectF::new(20.0, 15.0, 81.0, 60.0), 9.0),
            (RectF::new(20.0, 15.0, 24.0, 71.0), 50.0),
            (RectF::new(-30.0, 40.0, 200.0, 90.0), 0.0),
            (RectF::new(60.0, 50.0, 1.0, 0.0), 3.0),
        ];
        for (area, radius) in casters {
            let mut canvas = Canvas::new(120, 100);
            canvas.clear(Rgb::WHITE);
            draw_shadow(&mut canvas, area, radius);

            let shadow = Shadow::of(canvas.place.pixels(area), radius);
            for (at, &pixel) in canvas.bounds().points().zip(canvas.pixels()) {
                let expected = darkened(pack(Rgb::WHITE), shadow.brightness_at(at));
                assert_eq!(pixel, expected, "{at:?} under {area:?}");
            }
        }
    }

    #[test]
    fn a_desk_has_far_fewer_runs_than_pixels() {
        let mut canvas = Canvas::new(1920, 20);
        let area = canvas.bounds();
        draw_desk(&mut canvas, area, None);
        let runs = canvas.pixels().chunk_by(|left, right| left == right);
        assert!(runs.count() < canvas.pixels().len() / 16);
    }
}
