//! Arithmetic on packed pixels. A pixel is the `u32` `0xFFRRGGBB`, which the window takes as it is.

use crate::common::Rgb;

/// The top byte of every pixel that has been drawn.
pub const OPAQUE: u32 = 0xFF00_0000;

/// The weight with which [`weighted_sum`] takes the whole of a pixel.
pub const FULL_WEIGHT: u32 = 256;

const RED_AND_BLUE: u32 = 0x00FF_00FF;
const GREEN: u32 = 0x0000_FF00;

pub fn pack(Rgb([red, green, blue]): Rgb) -> u32 {
    OPAQUE | u32::from_be_bytes([0, red, green, blue])
}

pub fn unpack(pixel: u32) -> Rgb {
    Rgb::hex(pixel)
}

/// Paints a colour over a pixel. An `opacity` of 255 hides the pixel completely.
pub fn blend(pixel: u32, colour: Rgb, opacity: u8) -> u32 {
    let over_weight = u32::from(opacity);
    let under_weight = u32::from(u8::MAX - opacity);
    let mix = |under: u8, over: u8| {
        let sum = u32::from(under) * under_weight + u32::from(over) * over_weight;
        (sum / u32::from(u8::MAX)) as u8
    };
    let Rgb([under_red, under_green, under_blue]) = unpack(pixel);
    let Rgb([red, green, blue]) = colour;
    pack(Rgb([
        mix(under_red, red),
        mix(under_green, green),
        mix(under_blue, blue),
    ]))
}

/// Mixes two pixels. Their weights must add up to no more than [`FULL_WEIGHT`].
///
/// This runs for every pixel of a TV, so red and blue share one multiplication. Each has eight
/// spare bits above it, so neither spills into the other.
pub fn weighted_sum(first: u32, first_weight: u32, second: u32, second_weight: u32) -> u32 {
    let mix = |channels: u32| {
        let sum = (first & channels) * first_weight + (second & channels) * second_weight;
        (sum / FULL_WEIGHT) & channels
    };
    OPAQUE | mix(RED_AND_BLUE) | mix(GREEN)
}

/// The pixel at a `brightness` out of [`FULL_WEIGHT`].
pub fn darkened(pixel: u32, brightness: u32) -> u32 {
    weighted_sum(pixel, brightness, 0, 0)
}

/// The pixel at three eighths of its brightness.
pub fn dimmed(pixel: u32) -> u32 {
    // Each shift divides all three channels at once. Its mask drops the bits that slid in from the
    // next channel.
    let quarter = (pixel >> 2) & 0x003F_3F3F;
    let eighth = (pixel >> 3) & 0x001F_1F1F;
    OPAQUE | (quarter + eighth)
}
