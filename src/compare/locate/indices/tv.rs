//! Maps the colours of two TV pictures.
//!
//! If each is wholly in a known palette, that settles it. Otherwise the surer one is mapped first.
//! The other keeps the index of every colour that they share, and its own colours go to the nearest
//! indices that are left. No two colours of one picture get the same index, which would hide a
//! difference.
//!
//! The indices that the surer picture uses are preferred, because the two probably show one screen.
//! Where that changes a colour's index, it may hide a wrong colour, so it is a [`Doubt::Colour`].
//! But pictures that share most of their colours exactly have one palette. A colour that only one of
//! them has is then another colour, and is kept away from those indices.

use std::collections::BTreeMap;

use super::mapping::Mapping;
use crate::compare::locate::colour::{Colour, is_real, squared_distance};
use crate::compare::locate::doubt::Doubt;
use crate::compare::locate::histogram::{Counted, histogram};
use crate::compare::locate::reading::DisplayReading;
use crate::compare::locate::target::SearchTarget;

/// Multiplies the cost of an index that the other picture does not use. Costs are squares, so a
/// likelier index may be twice as far away. An exact colour costs nothing either way.
const UNLIKELY: u64 = 4;
/// A colour's cost grows with its pixels up to those of a small letter. A speck cannot then take the
/// index of a real colour, and the background counts for no more than the text.
const MAX_WEIGHT: usize = 16;
/// More than any real index costs. A picture with more colours than the machine has must pay it.
const COST_OF_NO_INDEX: u64 = 3 * 256 * 256 * UNLIKELY;
/// For an index that is known to be another colour's. Having none is better.
const COST_OF_WRONG_INDEX: u64 = 2 * COST_OF_NO_INDEX;
/// The squared distance by which rounding can move a colour: 2 levels in each of red, green and blue.
const ROUNDING: u32 = 3 * 2 * 2;
/// Most palettes have these, so sharing them says nothing.
const BLACK_AND_WHITE: [Colour; 2] = [0x000000, 0xFFFFFF];

type Positions = BTreeMap<Colour, usize>;

/// What is known from the picture that was mapped first.
#[derive(Default)]
struct Settled {
    positions: Positions,
    has_same_palette: bool,
}

impl Settled {
    fn colour_at(&self, position: usize) -> Option<Colour> {
        let found = self.positions.iter().find(|&(_, &used)| used == position);
        found.map(|(&colour, _)| colour)
    }
}

pub fn map(readings: [&DisplayReading; 2], target: SearchTarget) -> [Mapping; 2] {
    let colours = readings.map(DisplayReading::colours);
    let palettes = [0, 1].map(|side| target.known.palettes_with(&colours[side]));
    if let Some(exact) = map_exactly(readings, &colours, &palettes) {
        return exact.map(|positions| Mapping {
            positions,
            doubt: None,
        });
    }
    let surer = if palettes[1].is_empty() { 0 } else { 1 };
    let other = 1 - surer;
    let alone = |side: usize| map_nearest(readings[side], &Settled::default(), target);
    let settled = Settled {
        positions: alone(surer),
        has_same_palette: have_one_palette(&colours[surer], &colours[other]),
    };
    let beside = map_nearest(readings[other], &settled, target);

    let mut mappings = [Mapping::default(), Mapping::default()];
    // A guess can change the result only if each picture has a colour that the other lacks.
    let lacks = |side: usize, colour: &Colour| !colours[side].contains(colour);
    let has_own = |side: usize| colours[side].iter().any(|own| lacks(1 - side, own));
    if has_own(surer) && has_own(other) {
        for (mapping, known) in mappings.iter_mut().zip(palettes) {
            mapping.doubt = known.is_empty().then_some(Doubt::Palette);
        }
        if !settled.has_same_palette && beside != alone(other) {
            mappings[other].doubt = Some(Doubt::Colour);
        }
    }
    mappings[surer].positions = settled.positions;
    mappings[other].positions = beside;
    mappings
}

/// Whether most of the colours in `other` are exactly in `surer`.
fn have_one_palette(surer: &[Colour], other: &[Colour]) -> bool {
    let telling = other
        .iter()
        .filter(|colour| !BLACK_AND_WHITE.contains(colour));
    let shared = telling.clone().filter(|colour| surer.contains(colour));
    2 * shared.count() > telling.count()
}

/// A picture of few colours can be in several palettes. One that holds both pictures is taken if
/// there is one, and otherwise the two with which they differ least.
fn map_exactly(
    [a, b]: [&DisplayReading; 2],
    colours: &[Vec<Colour>; 2],
    [for_a, for_b]: &[Vec<&[Colour]>; 2],
) -> Option<[Positions; 2]> {
    if let Some(&shared) = for_a.iter().find(|palette| for_b.contains(palette)) {
        return Some(look_up(colours, [shared; 2]));
    }
    let pixels = a.pixels.cells.iter().zip(&b.pixels.cells);
    let mut pairs = histogram(pixels.map(|(&in_a, &in_b)| [in_a, in_b]));
    pairs.retain(|pair| pair.value.into_iter().all(is_real));
    let differences = |[of_a, of_b]: &[Positions; 2]| -> usize {
        let differs = |pair: &&Counted<[Colour; 2]>| of_a[&pair.value[0]] != of_b[&pair.value[1]];
        pairs.iter().filter(differs).map(|pair| pair.count).sum()
    };
    let choices = for_a
        .iter()
        .flat_map(|&one| for_b.iter().map(move |&other| [one, other]));
    let mappings = choices.map(|palettes| look_up(colours, palettes));
    mappings.min_by_key(differences)
}

/// Positions that look alike in either palette count as the first of them, in both. On PAL, the
/// Atari's last hue is its first again.
fn look_up(colours: &[Vec<Colour>; 2], palettes: [&[Colour]; 2]) -> [Positions; 2] {
    let first_alike = |position: usize, palette: &[Colour]| {
        let first = palette.iter().position(|&each| each == palette[position]);
        first.unwrap_or(position)
    };
    [0, 1].map(|side| {
        let mut positions = Positions::new();
        for (position, colour) in palettes[side].iter().enumerate() {
            if colours[side].contains(colour) {
                let merged = palettes.into_iter().fold(position, first_alike);
                positions.entry(*colour).or_insert(merged);
            }
        }
        positions
    })
}

/// Maps a reading by whichever palette fits it best. The colours in `settled` keep their positions.
fn map_nearest(reading: &DisplayReading, settled: &Settled, target: SearchTarget) -> Positions {
    let mut palettes = target.known.palettes.clone();
    // Both pictures may be from one unknown emulator, so the other's colours are a palette too.
    let mut theirs = palettes[0].clone();
    for (&colour, &position) in &settled.positions {
        if let Some(entry) = theirs.get_mut(position) {
            *entry = colour;
        }
    }
    palettes.push(theirs);

    let counts = reading.colour_counts();
    let fits = palettes
        .iter()
        .map(|palette| fit(&counts, palette, settled, target));
    let best = fits.min_by_key(|(cost, _)| *cost);
    best.map(|(_, positions)| positions).unwrap_or_default()
}

/// The cheapest positions in one palette, and their cost.
fn fit(
    counts: &[Counted<Colour>],
    palette: &[Colour],
    settled: &Settled,
    target: SearchTarget,
) -> (u64, Positions) {
    let cost = |counted: &Counted<Colour>, position: usize| {
        let weight = counted.count.min(MAX_WEIGHT) as u64;
        let Some(&known) = palette.get(position) else {
            return weight * COST_OF_NO_INDEX;
        };
        let distance = squared_distance(counted.value, known);
        let is_rare = position >= target.raster.palette.len();
        let is_another = |theirs| squared_distance(counted.value, theirs) > ROUNDING;
        let cost = match settled.colour_at(position) {
            Some(theirs) if settled.has_same_palette && is_another(theirs) => COST_OF_WRONG_INDEX,
            Some(_) => u64::from(distance),
            // Rare colours lie between the others, so one of them would be nearest to most colours.
            None if is_rare && distance > ROUNDING => COST_OF_NO_INDEX,
            None => u64::from(distance) * UNLIKELY,
        };
        weight * cost
    };
    let mut positions = Positions::new();
    let mut own = Vec::new();
    for counted in counts {
        if let Some(&position) = settled.positions.get(&counted.value) {
            positions.insert(counted.value, position);
        } else {
            own.push(counted);
        }
    }
    let mut free: Vec<usize> = (0..palette.len()).collect();
    free.retain(|position| !positions.values().any(|taken| taken == position));
    let first_spare = settled
        .positions
        .values()
        .fold(palette.len(), |first, &used| first.max(used + 1));
    free.extend(first_spare..first_spare + own.len());

    let row = |counted: &&Counted<Colour>| free.iter().map(|&at| cost(counted, at)).collect();
    let costs: Vec<Vec<u64>> = own.iter().map(row).collect();
    for (counted, column) in own.iter().zip(cheap_assignment(&costs, free.len())) {
        positions.insert(counted.value, free[column]);
    }
    let total = counts.iter().map(|each| cost(each, positions[&each.value]));
    (total.sum(), positions)
}

/// A different column for each row of costs, followed by the columns that are left over. It exchanges
/// pairs until no exchange lowers the total.
fn cheap_assignment(costs: &[Vec<u64>], column_count: usize) -> Vec<usize> {
    let cost = |row: usize, column: usize| costs.get(row).map_or(0, |costs| costs[column]);
    let mut columns: Vec<usize> = (0..column_count).collect();
    let mut has_improved = true;
    while has_improved {
        has_improved = false;
        for a in 0..costs.len() {
            for b in a + 1..column_count {
                let as_they_are = cost(a, columns[a]) + cost(b, columns[b]);
                let exchanged = cost(a, columns[b]) + cost(b, columns[a]);
                if exchanged < as_they_are {
                    columns.swap(a, b);
                    has_improved = true;
                }
            }
        }
    }
    columns
}
