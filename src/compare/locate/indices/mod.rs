//! Gives the colours of two readings the machine's indices.
//!
//! No two emulators agree on colours, so pictures are compared by index. The two are mapped together,
//! and by what their colours are, not by where they are. So a picture always equals itself, and
//! exchanging two colours is always a difference.

mod lcd;
mod tv;

use std::collections::{BTreeMap, BTreeSet};

use super::colour::{Colour, ColourMatch};
use super::found::{Doubt, Indices, STRAY, UNSEEN};
use super::reading::Reading;
use super::target::Target;
use crate::common::DisplayKind;

/// What one reading's colours are taken for.
#[derive(Clone, Default)]
struct Mapping {
    /// Each colour's position in a known palette. One that the machine does not have gets a position
    /// past the end.
    positions: BTreeMap<Colour, usize>,
    doubt: Option<Doubt>,
}

pub fn assign(readings: [&Reading; 2], target: Target) -> [Indices; 2] {
    let mappings = match target.raster.display {
        DisplayKind::Lcd => lcd::map(readings, target),
        DisplayKind::Tv => tv::map(readings, target),
    };
    // There are too few indices for every rare colour, so those in use are numbered afresh.
    let fixed = target.raster.palette.len();
    let positions = mappings.iter().flat_map(|each| each.positions.values());
    let rare: BTreeSet<usize> = positions.copied().filter(|&at| at >= fixed).collect();
    let index_of = |position: usize| {
        let index = position.min(fixed) + rare.range(..position).count();
        let index = u8::try_from(index).ok().filter(|&index| index < UNSEEN);
        index.unwrap_or(STRAY)
    };
    [0, 1].map(|side| {
        let mut colours = Vec::new();
        for colour in readings[side].colours() {
            let index = index_of(mappings[side].positions[&colour]);
            colours.push(ColourMatch { colour, index });
        }
        if target.raster.display == DisplayKind::Lcd {
            colours.sort_by_key(|matched| matched.index);
        }
        let doubt = mappings[side].doubt;
        Indices { colours, doubt }
    })
}
