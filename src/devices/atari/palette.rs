//! How GTIA's colours look on a TV, following the atari800 emulator's default palettes.
//!
//! A colour is a luma and a chroma, and the chroma's phase is its hue. The TV decodes those into
//! red, green and blue. The mathematics is `libm`'s, which gives the same digits on every platform.
//! The standard library does not promise to.
//!
//! A colour register has no lowest bit, so there are 128 colours, and the index of each is half its
//! value. Only GRAPHICS 9 can show the odd luminances between them. A picture that has some gets
//! just those added to its palette, because all 256 would leave no index for `compare`'s own marks.

use std::sync::LazyLock;

use crate::common::{Frame, Point, Rgb, Screen, Tv};

const HUES: usize = 16;
/// The hue with no chroma.
const GREY: usize = 0;

/// The luma of each of the sixteen luminances.
const LUMAS: [f64; 16] = [
    0.063, 0.105, 0.147, 0.192, 0.237, 0.288, 0.341, 0.396, 0.433, 0.493, 0.557, 0.620, 0.686,
    0.760, 0.835, 0.922,
];
const COLOUR_VALUES: usize = HUES * LUMAS.len();
const SATURATION: f64 = 0.175;

/// On NTSC the hues are evenly spaced, starting from gold.
const NTSC_FIRST_DEGREES: f64 = 303.0;
const NTSC_STEP_DEGREES: f64 = 26.8;
/// The phases of hues 1 to 15 on PAL.
const PAL_DEGREES: [u16; HUES - 1] = [
    134, 110, 100, 70, 46, 23, 337, 314, 290, 260, 226, 203, 180, 157, 134,
];

/// How much of I and of Q goes into red, green and blue.
const NTSC_DECODER: [[f64; 2]; 3] = [[0.956, 0.621], [-0.272, -0.647], [-1.107, 1.705]];
/// How much of U and of V goes into red, green and blue.
const PAL_DECODER: [[f64; 2]; 3] = [[0.0, 1.140], [-0.395, -0.581], [2.032, 0.0]];

const TUBE_GAMMA: f64 = 2.35;

static NTSC: LazyLock<Vec<Rgb>> = LazyLock::new(|| compute(Tv::Ntsc));
static PAL: LazyLock<Vec<Rgb>> = LazyLock::new(|| compute(Tv::Pal));

/// The eight even luminances of hue 0, then those of hue 1, and so on.
pub fn for_tv(tv: Tv) -> Vec<Rgb> {
    by_colour_value(tv).iter().step_by(2).copied().collect()
}

/// The colours between those of [`for_tv`], in the same order.
pub fn odd_luminances(tv: Tv) -> Vec<Rgb> {
    by_colour_value(tv)[1..]
        .iter()
        .step_by(2)
        .copied()
        .collect()
}

/// Makes a screen from rows of `width` colour values.
pub fn to_screen(mut pixels: Vec<u8>, width: usize, tv: Tv) -> Screen {
    let mut is_used = [false; COLOUR_VALUES];
    for &value in &pixels {
        is_used[usize::from(value)] = true;
    }
    let mut palette = for_tv(tv);
    let mut indices: [u8; COLOUR_VALUES] = std::array::from_fn(|value| (value / 2) as u8);
    for odd_value in (1..COLOUR_VALUES).step_by(2) {
        if is_used[odd_value] {
            indices[odd_value] = palette.len() as u8;
            palette.push(by_colour_value(tv)[odd_value]);
        }
    }

    for pixel in &mut pixels {
        *pixel = indices[usize::from(*pixel)];
    }
    let mut frame = Frame::new(width as i32, (pixels.len() / width) as i32);
    for (y, row) in (0..).zip(pixels.chunks(width)) {
        frame.set_row(Point::new(0, y), row);
    }
    Screen::new(frame, palette)
}

fn by_colour_value(tv: Tv) -> &'static [Rgb] {
    match tv {
        Tv::Ntsc => &NTSC,
        Tv::Pal => &PAL,
    }
}

fn compute(tv: Tv) -> Vec<Rgb> {
    let mut palette = Vec::new();
    for hue in 0..HUES {
        let chroma = decode_chroma(tv, hue);
        for luma in LUMAS {
            palette.push(Rgb(chroma.map(|difference| to_srgb(luma + difference))));
        }
    }
    palette
}

/// What a hue adds to the luma in red, green and blue.
fn decode_chroma(tv: Tv, hue: usize) -> [f64; 3] {
    if hue == GREY {
        return [0.0; 3];
    }
    let degrees = match tv {
        Tv::Ntsc => NTSC_FIRST_DEGREES + NTSC_STEP_DEGREES * (hue - 1) as f64,
        Tv::Pal => f64::from(PAL_DEGREES[hue - 1]),
    };
    let decoder = match tv {
        Tv::Ntsc => NTSC_DECODER,
        Tv::Pal => PAL_DECODER,
    };
    let (sine, cosine) = libm::sincos(degrees.to_radians());
    decoder.map(|[of_cosine, of_sine]| SATURATION * (of_cosine * cosine + of_sine * sine))
}

/// Encodes the light that a picture tube makes from a signal. The numbers are those of the sRGB
/// standard.
fn to_srgb(signal: f64) -> u8 {
    let light = libm::pow(signal.clamp(0.0, 1.0), TUBE_GAMMA);
    let encoded = if light <= 0.003_130_8 {
        12.92 * light
    } else {
        1.055 * libm::pow(light, 1.0 / 2.4) - 0.055
    };
    (encoded * f64::from(u8::MAX)) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    const START_UP_REGISTERS: [u8; 5] = [0x28, 0xCA, 0x94, 0x46, 0x00];

    fn assert_start_up_colours_are_within_3(tv: Tv, expected: [Rgb; 5]) {
        for (register, theirs) in START_UP_REGISTERS.into_iter().zip(expected) {
            let ours = for_tv(tv)[usize::from(register / 2)];
            let is_close = (0..3).all(|gun| ours.0[gun].abs_diff(theirs.0[gun]) <= 3);
            assert!(is_close, "{register:#04X} is {ours:?}, not {theirs:?}");
        }
    }

    #[test]
    fn the_ntsc_start_up_colours_match_the_emulators() {
        let expected = [0x806C12, 0x59A961, 0x143382, 0x84373F, 0x040404];
        assert_start_up_colours_are_within_3(Tv::Ntsc, expected.map(Rgb::hex));
    }

    #[test]
    fn a_picture_of_even_luminances_has_128_colours_indexed_by_half_their_values() {
        let screen = to_screen(vec![0x94, 0xFE], 2, Tv::Ntsc);
        assert_eq!(screen.palette.len(), 128);
        assert_eq!(screen.frame.pixels(), [0x4A, 0x7F]);
    }

    #[test]
    fn odd_luminances_are_added_after_the_128() {
        let screen = to_screen(vec![0x0F, 0x02, 0x01], 3, Tv::Pal);
        assert_eq!(screen.frame.pixels(), [129, 1, 128]);
        assert_eq!(screen.palette[128..], [0x0F0F0F, 0xEAEAEA].map(Rgb::hex));
    }

    #[test]
    fn the_pal_start_up_colours_match_the_emulators() {
        let expected = [0x9B5446, 0x74A52F, 0x034653, 0x80306F, 0x040404];
        assert_start_up_colours_are_within_3(Tv::Pal, expected.map(Rgb::hex));
    }
}
