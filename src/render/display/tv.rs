//! Resizes a TV's picture to any size.
//!
//! Repeating the nearest pixel would make some strokes of a letter thicker than others, and
//! interpolating everywhere would blur it. So only those of our pixels that straddle two of the
//! picture's are mixed, in proportion. Rows are resized across first, and then pairs of them are
//! mixed.

use std::ops::Range;

use image::RgbImage;
use image::imageops::thumbnail;

use super::scan_lines::row_brightness;
use crate::common::{Point, Rect, Rgb};
use crate::render::pixel::{FULL_WEIGHT, darkened, pack, weighted_sum};
use crate::render::pixel_buffer::PixelBuffer;

/// The picture fills `target`, but only its part in `visible` is drawn.
pub fn draw(
    buffer: &mut PixelBuffer,
    target: Rect,
    visible: Rect,
    picture: &RgbImage,
    scan_lines: bool,
) {
    let visible = visible.overlap(buffer.clip());
    if visible.is_empty() {
        return;
    }
    let width = (target.width.max(1) as u32).min(picture.width());
    let height = (target.height.max(1) as u32).min(picture.height());
    // Under two thirds of its own size, mixing pairs of pixels would skip some.
    if 3 * width < 2 * picture.width() || 3 * height < 2 * picture.height() {
        let smaller = thumbnail(picture, width, height);
        draw_resized(buffer, target, visible, &smaller, scan_lines);
    } else {
        draw_resized(buffer, target, visible, picture, scan_lines);
    }
}

fn draw_resized(
    buffer: &mut PixelBuffer,
    target: Rect,
    visible: Rect,
    picture: &RgbImage,
    scan_lines: bool,
) {
    let left = visible.x - target.x;
    let top = visible.y - target.y;
    let columns = pixel_mixes(picture.width(), target.width, left..left + visible.width);
    let rows = pixel_mixes(picture.height(), target.height, top..top + visible.height);

    let mut upper = ResizedRow::default();
    let mut lower = ResizedRow::default();
    let mut line = vec![0; columns.len()];
    for (y, mix) in (visible.y..).zip(rows) {
        // On the way down, the lower row becomes the upper one, so each is resized only once.
        if lower.source_y == Some(mix.first) {
            std::mem::swap(&mut upper, &mut lower);
        }
        upper.load(picture, mix.first, &columns);
        lower.load(picture, mix.second, &columns);

        let brightness = if scan_lines {
            row_brightness(y, target, picture.height())
        } else {
            FULL_WEIGHT
        };
        let lower_weight = mix.second_weight * brightness / FULL_WEIGHT;
        let upper_weight = brightness - lower_weight;
        let pairs = upper.pixels.iter().zip(&lower.pixels);
        for (pixel, (&above, &below)) in line.iter_mut().zip(pairs) {
            *pixel = weighted_sum(above, upper_weight, below, lower_weight);
        }
        buffer.put_row(Point::new(visible.x, y), &line);
    }
}

/// Continues the scan lines over the glass around the picture, wherever that has the border's
/// colour.
pub fn line_glass(buffer: &mut PixelBuffer, glass: Rect, target: Rect, lines: u32, border: Rgb) {
    let lit = pack(border);
    for y in glass.y..glass.bottom() {
        let lined = darkened(lit, row_brightness(y, target, lines));
        for pixel in buffer.span_mut(Point::new(glass.x, y), glass.width) {
            if *pixel == lit {
                *pixel = lined;
            }
        }
    }
}

/// The two neighbouring columns, or rows, of the picture that one of ours is mixed from.
struct PixelMix {
    first: usize,
    second: usize,
    /// Out of [`FULL_WEIGHT`]. It is 0 unless our pixel straddles the two.
    second_weight: u32,
}

/// The mix for each of the `wanted` ones among our pixels along one side.
fn pixel_mixes(source_length: u32, target_length: i32, wanted: Range<i32>) -> Vec<PixelMix> {
    // All lengths here are in the picture's pixels.
    let step = source_length as f32 / target_length as f32;
    let width = step.min(1.0);
    let last = source_length as usize - 1;

    let mut mixes = Vec::new();
    for index in wanted {
        let centre = (index as f32 + 0.5) * step;
        let start = centre - width / 2.0;
        let overhang = (start.fract() + width - 1.0).max(0.0);
        mixes.push(PixelMix {
            first: (start as usize).min(last),
            second: (start as usize + 1).min(last),
            second_weight: (overhang / width * FULL_WEIGHT as f32) as u32,
        });
    }
    mixes
}

/// One row of the picture, resized to the target's width.
#[derive(Default)]
struct ResizedRow {
    source_y: Option<usize>,
    pixels: Vec<u32>,
}

impl ResizedRow {
    /// Resizes row `y` of the picture, unless that is the one already here.
    fn load(&mut self, picture: &RgbImage, y: usize, columns: &[PixelMix]) {
        if self.source_y == Some(y) {
            return;
        }
        let (colours, _) = picture.as_raw().as_chunks::<3>();
        let source = &colours[y * picture.width() as usize..];

        self.source_y = Some(y);
        self.pixels.resize(columns.len(), 0);
        for (pixel, mix) in self.pixels.iter_mut().zip(columns) {
            let left = pack(Rgb(source[mix.first]));
            let right = pack(Rgb(source[mix.second]));
            let left_weight = FULL_WEIGHT - mix.second_weight;
            *pixel = weighted_sum(left, left_weight, right, mix.second_weight);
        }
    }
}
