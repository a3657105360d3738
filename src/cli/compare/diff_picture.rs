//! The picture that `--diff` writes: ours, theirs and the differences.

use std::borrow::Cow;
use std::path::Path;

use anyhow::Result;
use image::RgbImage;

use crate::capture::{Picture, Reducer, png};
use crate::common::{Frame, Raster, Rgb};
use crate::compare::difference::Comparison;
use crate::compare::locate::{FoundDisplay, STRAY, UNSEEN};
use crate::render::diff;

const UNSEEN_COLOUR: Rgb = Rgb::hex(0x808080);
const INDICES: usize = u8::MAX as usize + 1;

/// Draws the two pictures and their differences, and returns a PNG file.
pub fn encode(
    pictures: &[RgbImage; 2],
    [our_path, their_path]: [&Path; 2],
    comparison: &Comparison,
    verdict: &str,
) -> Result<Vec<u8>> {
    let our_label = format!("Ours: {}", file_name(our_path));
    let their_label = format!("Theirs: {}", file_name(their_path));
    let labels = [&our_label, &their_label, verdict];
    let drawing = diff::draw(pictures.each_ref(), comparison, labels);
    let indexed = Reducer::learn(&drawing).reduce(drawing, &colours_to_keep(pictures));
    Ok(png::encode(&indexed, &[])?)
}

/// A display that was found, in our own palette, so that the two pictures look different only where
/// they are.
pub fn in_our_colours(frame: Frame, raster: &Raster, found: &[FoundDisplay]) -> RgbImage {
    let mut palette = raster.palette.clone();
    palette.resize(INDICES, Rgb::BLACK);
    // An index past our palette keeps the colour that it has in the pictures.
    for matched in found.iter().flat_map(|display| &display.colours) {
        if usize::from(matched.index) >= raster.palette.len() {
            palette[usize::from(matched.index)] = Rgb::hex(matched.colour);
        }
    }
    palette[usize::from(UNSEEN)] = UNSEEN_COLOUR;
    palette[usize::from(STRAY)] = diff::DIFFERENT;
    Picture { frame, palette }.to_image()
}

/// The colour that marks a difference, and as many of the pictures' own as the PNG can keep
/// exactly.
fn colours_to_keep(pictures: &[RgbImage; 2]) -> Vec<Rgb> {
    let mut colours = vec![diff::DIFFERENT];
    for pixel in pictures.iter().flat_map(RgbImage::pixels) {
        if colours.len() == Reducer::EXACT {
            break;
        }
        let colour = Rgb(pixel.0);
        if !colours.contains(&colour) {
            colours.push(colour);
        }
    }
    colours
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}
