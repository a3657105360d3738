//! Chooses the few true colours that blurred samples are taken for.
//!
//! For a TV they come from one of the machine's known palettes. For an LCD, which emulators draw in
//! any colours, they come from the samples. Either way, samples that are far from all of them are
//! not a display.

use crate::common::DisplayKind;
use crate::compare::locate::colour::{Colour, brightness, squared_distance};
use crate::compare::locate::target::SearchTarget;

/// A TV's samples must typically be nearer than this to a palette, which is about the distance
/// between neighbouring greys. It allows for an unknown palette and soft edges, but not for a photograph.
const MAX_TV_BLUR: u32 = 36;
/// An LCD's samples must typically be within one part in this many of the way from ink or paper to
/// the other. An even spread of greys is further.
const LCD_CONTRAST_PER_BLUR: u32 = 5;
/// Ink and paper differ in brightness by more than this. JPEG noise on a plain surface does not.
const MIN_LCD_CONTRAST: u32 = 40;
/// One sample in this many, at each end of the range of brightness, is ignored as a speck or a JPEG
/// overshoot.
const SAMPLES_PER_OUTLIER: usize = 200;
/// Blur pulls ink and paper towards each other, so each is taken from a third of the way into its
/// samples, counting from the pure end.
const PURE_PART: usize = 3;

pub fn choose(samples: &[Colour], target: SearchTarget) -> Option<Vec<Colour>> {
    match target.raster.display {
        DisplayKind::Lcd => fit_lcd(samples),
        DisplayKind::Tv => fit_tv(samples, target),
    }
}

pub fn nearest(colours: &[Colour], sample: Colour) -> Colour {
    let distance = |&colour: &Colour| squared_distance(sample, colour);
    let nearest = colours.iter().copied().min_by_key(distance);
    nearest.unwrap_or(sample)
}

/// The mean squared distance from a sample to the nearest of the colours.
fn squared_blur(samples: &[Colour], colours: &[Colour]) -> u32 {
    let distance = |&sample: &Colour| squared_distance(sample, nearest(colours, sample));
    samples.iter().map(distance).sum::<u32>() / samples.len() as u32
}

/// The blur between two colours often looks like a third. So the hint's indices are tried alone
/// first. If they do not fit, this may be another screen of the same machine.
fn fit_tv(samples: &[Colour], target: SearchTarget) -> Option<Vec<Colour>> {
    let best_with = |indices: Vec<usize>| {
        let mut fits = Vec::new();
        for palette in &target.known.palettes {
            let colours: Vec<Colour> = indices.iter().map(|&index| palette[index]).collect();
            fits.push((squared_blur(samples, &colours), colours));
        }
        let (blur, colours) = fits.into_iter().min_by_key(|(blur, _)| *blur)?;
        (blur < MAX_TV_BLUR.pow(2)).then_some(colours)
    };
    let hinted = hinted_indices(target).and_then(best_with);
    hinted.or_else(|| best_with((0..target.raster.palette.len()).collect()))
}

fn hinted_indices(target: SearchTarget) -> Option<Vec<usize>> {
    let colours = target.hint?.colours();
    let palette = *target.known.palettes_with(&colours).first()?;
    let is_used = |&index: &usize| colours.contains(&palette[index]);
    Some((0..palette.len()).filter(is_used).collect())
}

/// Splits the samples into a dark group and a light one, and takes a typical colour from each.
fn fit_lcd(samples: &[Colour]) -> Option<Vec<Colour>> {
    let mut sorted = samples.to_vec();
    sorted.sort_unstable_by_key(|&colour| brightness(colour));
    let last = sorted.len() - 1;
    let outliers = sorted.len() / SAMPLES_PER_OUTLIER;
    let extremes = brightness(sorted[outliers]) + brightness(sorted[last - outliers]);
    let dark_count = sorted.partition_point(|&colour| 2 * brightness(colour) < extremes);
    let light_count = sorted.len() - dark_count;

    let dark = sorted[dark_count / PURE_PART];
    let light = sorted[last - light_count.div_ceil(PURE_PART)];
    let has_contrast = brightness(light) > brightness(dark) + MIN_LCD_CONTRAST;
    let max_blur = squared_distance(dark, light) / LCD_CONTRAST_PER_BLUR.pow(2);
    let colours = vec![dark, light];
    (has_contrast && squared_blur(samples, &colours) < max_blur).then_some(colours)
}
