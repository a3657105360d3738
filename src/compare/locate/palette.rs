//! Matches a picture's colours to a machine's colour indices.
//!
//! No two emulators agree on colours, so pictures are compared by index. On an LCD we need only
//! tell the ink from the paper. On a TV each colour gets an index of its own: if two could share
//! one, a real difference would be hidden.

use super::census::Counted;
use super::colour::{Colour, ColourMatch, brightness, pack, squared_distance};
use super::target::SearchTarget;
use crate::common::{Raster, Rgb};

const PAPER: u8 = 0;
const INK: u8 = 1;
/// An LCD that is all one colour is blank, unless its brightness is below this. No paper is so
/// dark.
const DARKEST_PAPER: u32 = 40;
/// A backlight is blue-green: its green exceeds its red by more than this. Unlit paper is closer to
/// grey.
const BACKLIGHT_TINT: u8 = 40;

/// Multiplies the cost of an index that the hint does not use. Costs are squares, so one that the
/// hint does use may be twice as far away. An exact colour costs nothing either way, so the hint
/// does not bend it.
const UNHINTED_PENALTY: u64 = 4;
/// A colour's cost grows with its pixels up to this many. A speck cannot then take the index of a
/// real colour, and the background counts for no more than the text.
const MAX_WEIGHT: usize = 16;

/// Decides which of an LCD's two commonest colours is the ink: the darker, unless the lighter is a
/// backlight's glow.
pub fn match_lcd(counts: &[Counted<Colour>], raster: &Raster) -> Vec<ColourMatch> {
    let matched = |colour, index| ColourMatch { colour, index };
    match counts {
        [] => Vec::new(),
        [only] if brightness(only.value) < DARKEST_PAPER => vec![matched(only.value, INK)],
        [only] => vec![matched(only.value, PAPER)],
        [commoner, rarer, ..] => {
            let is_mostly_dark = brightness(commoner.value) < brightness(rarer.value);
            let is_backlit = raster.has_backlight && glows(rarer.value);
            if is_mostly_dark && !is_backlit {
                vec![matched(rarer.value, PAPER), matched(commoner.value, INK)]
            } else {
                vec![matched(commoner.value, PAPER), matched(rarer.value, INK)]
            }
        }
    }
}

fn glows(colour: Colour) -> bool {
    let Rgb([red, green, _]) = Rgb::hex(colour);
    green.saturating_sub(red) > BACKLIGHT_TINT
}

pub struct MatchedColours {
    pub colours: Vec<ColourMatch>,
    /// Whether a hint could not change the match.
    pub is_certain: bool,
}

/// Gives each colour an index of its own, from whichever of the machine's known palettes fits best.
pub fn match_tv(counts: &[Counted<Colour>], target: SearchTarget) -> MatchedColours {
    let palettes = super::known::Known::of(target.rasters).palettes;
    let assignments = palettes
        .iter()
        .map(|palette| assign(counts, &palette[..target.rasters[0].palette.len()], target));
    let best = assignments.min().unwrap_or_default();
    let mut colours = Vec::new();
    for (counted, index) in counts.iter().zip(best.indices) {
        colours.push(ColourMatch {
            colour: counted.value,
            index: index as u8,
        });
    }
    MatchedColours {
        colours,
        is_certain: best.cost == 0,
    }
}

/// Assignments sort by cost.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Assignment {
    cost: u64,
    /// Every index of the palette: first the one for each colour, and then those that are left
    /// over.
    indices: Vec<usize>,
}

/// Starts from any assignment, and exchanges pairs of indices, used or left over, until no exchange
/// lowers the cost.
fn assign(counts: &[Counted<Colour>], palette: &[Rgb], target: SearchTarget) -> Assignment {
    let colours = counts.iter().take(palette.len());
    let costs: Vec<Vec<u64>> = colours
        .map(|&counted| cost_of_each_index(counted, palette, target))
        .collect();
    // A position past the last colour holds an index that is left over, which costs nothing.
    let cost = |position: usize, index: usize| costs.get(position).map_or(0, |row| row[index]);

    let mut indices: Vec<usize> = (0..palette.len()).collect();
    let mut has_improved = true;
    while has_improved {
        has_improved = false;
        for a in 0..costs.len() {
            for b in a + 1..indices.len() {
                let as_they_are = cost(a, indices[a]) + cost(b, indices[b]);
                let exchanged = cost(a, indices[b]) + cost(b, indices[a]);
                if exchanged < as_they_are {
                    indices.swap(a, b);
                    has_improved = true;
                }
            }
        }
    }
    Assignment {
        cost: (0..costs.len()).map(|a| cost(a, indices[a])).sum(),
        indices,
    }
}

fn cost_of_each_index(counted: Counted<Colour>, palette: &[Rgb], target: SearchTarget) -> Vec<u64> {
    let weight = counted.count.min(MAX_WEIGHT) as u64;
    let mut costs = Vec::new();
    for (index, &known) in palette.iter().enumerate() {
        let is_hinted = target.hint.is_some_and(|hint| hint.uses_index(index as u8));
        let penalty = if is_hinted { 1 } else { UNHINTED_PENALTY };
        let distance = u64::from(squared_distance(counted.value, pack(known)));
        costs.push(distance * penalty * weight);
    }
    costs
}
