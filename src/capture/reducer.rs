//! Reduces a full-colour drawing to the 256 colours of a GIF or an indexed PNG.

use std::collections::HashMap;

use color_quant::NeuQuant;
use image::RgbImage;

use super::picture::Picture;
use crate::common::{Frame, Rgb};

/// The first colours of the palette, which are chosen to suit the drawing.
const LEARNT_COLOURS: usize = 220;
/// The quantiser learns from one pixel in this many. Its documentation suggests 10 as a balance of
/// speed and quality.
const SAMPLING_INTERVAL: usize = 10;
/// More would only take longer, so a very large drawing is sampled more thinly.
const MAX_SAMPLES: usize = 1_000_000;

/// Makes indexed pictures from smooth drawings of one subject, such as a machine in its case.
///
/// It learns its colours once, so that what stays still in an animation does not flicker.
pub struct Reducer {
    quantiser: NeuQuant,
    /// The quantiser's answers so far. It is slow to ask.
    nearest_indices: HashMap<Rgb, u8>,
}

impl Reducer {
    /// How many colours can be kept exactly. One index is left over, for the margin of
    /// [`Picture::squared`].
    pub const EXACT: usize = 255 - LEARNT_COLOURS;

    pub fn learn(subject: &RgbImage) -> Self {
        let pixels = subject.pixels();
        let rgba: Vec<u8> = pixels.flat_map(|pixel| opaque(Rgb(pixel.0))).collect();
        let interval = (subject.pixels().len() / MAX_SAMPLES).max(SAMPLING_INTERVAL);
        Self {
            quantiser: NeuQuant::new(interval as i32, LEARNT_COLOURS, &rgba),
            nearest_indices: HashMap::new(),
        }
    }

    /// The first [`Self::EXACT`] colours of `exact` are kept as they are. Any other becomes the
    /// nearest learnt one.
    pub fn reduce(&mut self, drawing: &RgbImage, exact: &[Rgb]) -> Picture {
        let exact = &exact[..exact.len().min(Self::EXACT)];
        let mut palette = self.learnt_colours();
        palette.extend_from_slice(exact);

        // Most pixels have the colour of the one before, and need no look-up.
        let mut last_colour = None;
        let mut index = 0;
        let frame = Frame::from_fn(drawing.width() as i32, drawing.height() as i32, |at| {
            let colour = Rgb(drawing.get_pixel(at.x as u32, at.y as u32).0);
            if last_colour != Some(colour) {
                last_colour = Some(colour);
                index = self.index_of(colour, exact);
            }
            index
        });
        Picture { frame, palette }
    }

    fn learnt_colours(&self) -> Vec<Rgb> {
        let bytes = self.quantiser.color_map_rgb();
        let (colours, _) = bytes.as_chunks();
        colours.iter().copied().map(Rgb).collect()
    }

    fn index_of(&mut self, colour: Rgb, exact: &[Rgb]) -> u8 {
        if let Some(position) = exact.iter().position(|&other| other == colour) {
            return (LEARNT_COLOURS + position) as u8;
        }
        let known = self.nearest_indices.entry(colour);
        *known.or_insert_with(|| self.quantiser.index_of(&opaque(colour)) as u8)
    }
}

fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
