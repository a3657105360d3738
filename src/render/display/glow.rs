//! The halo that a tube's glass spreads around whatever is bright.

use image::RgbImage;

use crate::common::Rgb;
use crate::render::pixel::{FULL_WEIGHT, pack, weighted_sum};

/// The pixels of border that are added on each side, for the halo to spread into.
pub const MARGIN: usize = 12;
/// How far the halo reaches, in lines.
const REACH: f32 = 2.2;
/// The share of the scattered light that is seen, out of [`FULL_WEIGHT`].
const STRENGTH: u32 = 120;

/// A picture with its halo and its [`MARGIN`], as packed pixels.
pub struct Glowing {
    width: usize,
    pixels: Vec<u32>,
}

impl Glowing {
    /// `aspect` is a pixel's width over its height.
    pub fn new(picture: &RgbImage, border: Rgb, aspect: f32) -> Self {
        let width = picture.width() as usize + 2 * MARGIN;
        let mut pixels = with_margin(picture, border, width);
        let mut scattered = pixels.clone();
        blur_rows(&mut scattered, width, carry(REACH / aspect));
        blur_columns(&mut scattered, width, carry(REACH));
        for (pixel, light) in pixels.iter_mut().zip(scattered) {
            // A halo only adds light, so bright strokes stay as sharp as they were.
            let lit = lighter(*pixel, light);
            *pixel = weighted_sum(*pixel, FULL_WEIGHT - STRENGTH, lit, STRENGTH);
        }
        Self { width, pixels }
    }

    /// A line of the picture. Far above or below it, that is a line of the margin.
    pub fn line(&self, line: i32) -> &[u32] {
        let last = self.pixels.len() / self.width - 1;
        let row = (line + MARGIN as i32).clamp(0, last as i32) as usize;
        &self.pixels[row * self.width..][..self.width]
    }
}

fn with_margin(picture: &RgbImage, border: Rgb, width: usize) -> Vec<u32> {
    let height = picture.height() as usize + 2 * MARGIN;
    let mut pixels = vec![pack(border); width * height];
    let rows = pixels.chunks_exact_mut(width).skip(MARGIN);
    for (row, source) in rows.zip(picture.rows()) {
        for (pixel, colour) in row[MARGIN..].iter_mut().zip(source) {
            *pixel = pack(Rgb(colour.0));
        }
    }
    pixels
}

/// The weight that a pixel gives its neighbour, for light that reaches so many pixels.
fn carry(reach: f32) -> u32 {
    (FULL_WEIGHT as f32 * reach / (reach + 1.0)) as u32
}

/// Smears each row to the right and then to the left, which costs the same for any reach.
fn blur_rows(pixels: &mut [u32], width: usize, carry: u32) {
    for row in pixels.chunks_exact_mut(width) {
        for x in 1..width {
            row[x] = smeared(row[x], row[x - 1], carry);
        }
        for x in (1..width).rev() {
            row[x - 1] = smeared(row[x - 1], row[x], carry);
        }
    }
}

fn blur_columns(pixels: &mut [u32], width: usize, carry: u32) {
    for below in width..pixels.len() {
        pixels[below] = smeared(pixels[below], pixels[below - width], carry);
    }
    for below in (width..pixels.len()).rev() {
        pixels[below - width] = smeared(pixels[below - width], pixels[below], carry);
    }
}

fn smeared(pixel: u32, neighbour: u32, carry: u32) -> u32 {
    weighted_sum(pixel, FULL_WEIGHT - carry, neighbour, carry)
}

/// The greater of the two in each channel.
fn lighter(first: u32, second: u32) -> u32 {
    let channel = |mask: u32| (first & mask).max(second & mask);
    channel(0xFF_0000) | channel(0xFF00) | channel(0xFF)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bright_line_lights_its_neighbours_and_loses_nothing() {
        let white_line = RgbImage::from_pixel(9, 1, image::Rgb([255; 3]));
        let glowing = Glowing::new(&white_line, Rgb::BLACK, 1.0);
        let at = |line| glowing.line(line)[MARGIN + 4];
        assert_eq!(at(0), pack(Rgb::WHITE));
        assert!(at(1) > at(3));
        assert_eq!(at(100), pack(Rgb::BLACK));
    }
}
