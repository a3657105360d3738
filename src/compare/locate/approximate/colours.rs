//! Chooses the few true colours that a guess's blurred samples are taken for.
//!
//! For a TV they come from one of the machine's known palettes. For an LCD, which emulators draw in
//! any colours, they come from the samples. Either way, samples that are far from all of them show
//! that the guess is not a display.

use std::iter::repeat_n;

use crate::common::{DisplayKind, Raster, Rgb};
use crate::compare::locate::census::census;
use crate::compare::locate::colour::{Colour, ColourMatch, brightness, pack, squared_distance};
use crate::compare::locate::found::FoundDisplay;
use crate::compare::locate::fraction::Fraction;
use crate::compare::locate::palette;

/// A TV's blur must be less than this. It allows for an unknown palette and for soft edges, but not
/// for a photograph.
const MAX_TV_BLUR: u64 = 36 * 36;
/// An LCD's samples must typically be within a fifth of the way from ink or paper to the other.
/// This is that squared.
const MAX_LCD_BLUR: Fraction<u64> = Fraction::new(1, 25);
/// Ink and paper differ in brightness by more than this. JPEG noise on a plain surface does not.
const MIN_LCD_CONTRAST: u32 = 40;
/// One sample in this many, at each end of the range of brightness, is ignored as a speck or a JPEG
/// overshoot.
const SAMPLES_PER_OUTLIER: usize = 200;
/// Blur pulls ink and paper towards each other, so each is taken from a third of the way into its
/// samples, counting from the pure end.
const PURE_PART: usize = 3;

/// Colours for some samples. Fits sort by blur.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// The mean squared distance from a sample to the nearest of the colours.
    blur: u64,
    colours: Vec<ColourMatch>,
}

impl Fit {
    fn new(colours: Vec<ColourMatch>, samples: &[Colour]) -> Self {
        let mut total = 0;
        for &sample in samples {
            total += u64::from(nearest(&colours, sample).squared_distance);
        }
        Self {
            blur: total / samples.len() as u64,
            colours,
        }
    }
}

/// Returns `None` if the samples do not look like any of the rasters.
pub fn choose(
    samples: &[Colour],
    rasters: &[Raster],
    hint: Option<&FoundDisplay>,
) -> Option<Vec<ColourMatch>> {
    let fits = rasters.iter().filter_map(|raster| match raster.display {
        DisplayKind::Lcd => fit_lcd(samples, raster),
        DisplayKind::Tv => fit_tv(samples, raster, hint),
    });
    let best = fits.min_by_key(|fit| fit.blur)?;
    Some(best.colours)
}

fn fit_tv(samples: &[Colour], raster: &Raster, hint: Option<&FoundDisplay>) -> Option<Fit> {
    let palettes = crate::compare::locate::known::Known::of(std::slice::from_ref(raster)).palettes;
    let palettes = palettes
        .iter()
        .map(|palette| &palette[..raster.palette.len()]);
    let fits = palettes.map(|palette| Fit::new(usable_colours(palette, hint), samples));
    fits.min().filter(|best| best.blur < MAX_TV_BLUR)
}

/// The blur between two colours often looks like a third. So if the hint is exact, only its colours
/// are used.
fn usable_colours(palette: &[Rgb], hint: Option<&FoundDisplay>) -> Vec<ColourMatch> {
    let mut colours = Vec::new();
    for (index, &colour) in (0..=u8::MAX).zip(palette) {
        if hint.is_none_or(|hint| hint.is_approximate || hint.uses_index(index)) {
            let colour = pack(colour);
            colours.push(ColourMatch { colour, index });
        }
    }
    colours
}

/// Splits the samples into a dark group and a light one, and takes a typical colour from each.
fn fit_lcd(samples: &[Colour], raster: &Raster) -> Option<Fit> {
    let mut sorted = samples.to_vec();
    sorted.sort_unstable_by_key(|&colour| brightness(colour));
    let dark_count = count_dark(&sorted);
    let light_count = sorted.len() - dark_count;
    let dark = sorted[dark_count / PURE_PART];
    let light = sorted[sorted.len() - 1 - light_count.div_ceil(PURE_PART)];
    if brightness(light) <= brightness(dark) + MIN_LCD_CONTRAST {
        return None;
    }
    let counts = census(repeat_n(dark, dark_count).chain(repeat_n(light, light_count)));
    let fit = Fit::new(palette::match_lcd(&counts, raster), samples);
    let contrast = u64::from(squared_distance(dark, light));
    if Fraction::new(fit.blur, contrast) >= MAX_LCD_BLUR {
        return None;
    }
    Some(fit)
}

/// How many samples are nearer in brightness to the darkest than to the lightest.
fn count_dark(darkest_first: &[Colour]) -> usize {
    let outliers = darkest_first.len() / SAMPLES_PER_OUTLIER;
    let darkest = brightness(darkest_first[outliers]);
    let lightest = brightness(darkest_first[darkest_first.len() - 1 - outliers]);
    darkest_first.partition_point(|&colour| 2 * brightness(colour) < darkest + lightest)
}

/// The nearest colour sorts first, and of two that are equally near, the one with the lower index.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearest {
    squared_distance: u32,
    pub index: u8,
}

pub fn nearest(colours: &[ColourMatch], sample: Colour) -> Nearest {
    let candidates = colours.iter().map(|known| Nearest {
        squared_distance: squared_distance(sample, known.colour),
        index: known.index,
    });
    candidates.min().unwrap_or(Nearest {
        squared_distance: u32::MAX,
        index: 0,
    })
}
