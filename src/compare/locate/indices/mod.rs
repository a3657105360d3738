//! Gives the colours of two readings the machine's indices.
//!
//! No two emulators agree on colours, so pictures are compared by index. The two are mapped together,
//! and by what their colours are, not by where they are. So a picture always equals itself, and
//! exchanging two colours is always a difference.

mod lcd;
mod mapping;
mod tv;

use std::collections::BTreeSet;

use super::colour::{ColourMatch, MIXED};
use super::found::{Indices, UNSEEN};
use super::reading::DisplayReading;
use super::target::SearchTarget;
use crate::common::{DisplayKind, OrderByKey};

/// Every colour for which no index is left gets this one. Only a picture with nearly all of the
/// Atari's 256 colours has any.
const LAST_INDEX: u8 = UNSEEN - 1;

/// Where two different colours have to share an index, the pixel of `b` is made [`MIXED`], so that it
/// still differs.
pub fn assign(a: &DisplayReading, b: &mut DisplayReading, target: SearchTarget) -> [Indices; 2] {
    let readings = [a, &*b];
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
        index.min(usize::from(LAST_INDEX)) as u8
    };
    let indices = [0, 1].map(|side| {
        let mut colours = Vec::new();
        for colour in readings[side].colours() {
            let index = index_of(mappings[side].positions[&colour]);
            colours.push(ColourMatch { colour, index });
        }
        if target.raster.display == DisplayKind::Lcd {
            colours.order_by_key(|matched| matched.index);
        }
        let doubt = mappings[side].doubt;
        Indices { colours, doubt }
    });

    if fixed + rare.len() > usize::from(UNSEEN) {
        for (in_a, in_b) in a.pixels.cells.iter().zip(&mut b.pixels.cells) {
            if let Some(&of_a) = mappings[0].positions.get(in_a)
                && let Some(&of_b) = mappings[1].positions.get(in_b)
                && of_a != of_b
                && index_of(of_a) == index_of(of_b)
            {
                *in_b = MIXED;
            }
        }
    }
    indices
}
