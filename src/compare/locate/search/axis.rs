//! Guesses how a picture was enlarged along one axis, from where its corners are.
//!
//! Divide each corner's position by the scale, and call the remainder its *phase*. An enlarged
//! display's corners all have one phase, or two if there are grid lines between its pixels. Those
//! of a title bar or a photograph have every phase alike.
//!
//! ```text
//! picture    . . # # # . . . # # # # # # . .      enlarged 3 times
//! corners        ^     ^     ^           ^        at 2, 5, 8 and 14: all have phase 2
//! ```

use std::cmp::Reverse;

use crate::common::OrderByKey;

/// More than any monitor needs. It bounds the work on a very long picture.
const MAX_PERIOD: i32 = 64;
/// Periods up to this are always tried. They have too few phases to stand out, and a period of 1
/// has only one.
const ALWAYS_TRIED: i32 = 2;
/// How many of the longer periods are tried. The true one must find room among its own divisors and
/// multiples.
const LIKELIEST_PERIODS: usize = 5;

/// The blocks along one axis, in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// From the start of one block to the start of the next: the scale.
    pub period: i32,
    /// Where the first block starts.
    pub start: i32,
    /// The rest of the period, if any, is a grid line.
    pub block_size: i32,
}

impl Axis {
    /// The likely axes. `corner_counts` has an entry for each position, and at least `min_blocks`
    /// must fit in them.
    pub fn candidates(corner_counts: &[u32], min_blocks: i32) -> Vec<Self> {
        // The grid line after the last block may be missing.
        let length = corner_counts.len() as i32 + 1;
        let longest = (length / min_blocks).min(MAX_PERIOD);

        let mut periods: Vec<i32> = (ALWAYS_TRIED + 1..=longest).collect();
        periods.order_by_key(|&period| {
            let phase_counts = count_by_phase(corner_counts, period);
            Reverse((unevenness(&phase_counts), period))
        });
        periods.truncate(LIKELIEST_PERIODS);
        periods.extend((1..=longest.min(ALWAYS_TRIED)).rev());

        let mut axes = Vec::new();
        for period in periods {
            axes.extend(Self::from_phases(&count_by_phase(corner_counts, period)));
        }
        axes
    }

    /// The axes of one period: without grid lines, and also with them if two phases stand out.
    fn from_phases(phase_counts: &[u32]) -> Vec<Self> {
        let period = phase_counts.len() as i32;
        let count = |phase: i32| phase_counts[phase as usize];
        let mut phases: Vec<i32> = (0..period).collect();
        phases.order_by_key(|&phase| Reverse(count(phase)));

        let mut axes = vec![Self {
            period,
            start: phases[0],
            block_size: period,
        }];
        let [first, second, ..] = phases[..] else {
            return axes;
        };
        // The two sides of a grid line have about as many corners as each other.
        if 2 * count(second) <= count(first) {
            return axes;
        }
        // Either phase could be the start of a block, with the other as its end.
        for (start, end) in [(first, second), (second, first)] {
            let block_size = (end - start).rem_euclid(period);
            let line_width = period - block_size;
            // A grid line is thinner than a block, unless each is a single pixel.
            if line_width < block_size || period == 2 {
                axes.push(Self {
                    period,
                    start,
                    block_size,
                });
            }
        }
        axes
    }

    pub fn has_grid_lines(self) -> bool {
        self.block_size < self.period
    }

    /// How many whole blocks a picture of this length has.
    pub fn blocks_in(self, length: i32) -> i32 {
        let line_width = self.period - self.block_size;
        (length - self.start + line_width).max(0) / self.period
    }

    /// Where a block starts.
    pub fn position_of(self, block: i32) -> i32 {
        self.start + block * self.period
    }

    /// If a position is on the boundary between two blocks, returns the second. Both sides of a
    /// grid line count.
    pub fn boundary_at(self, position: i32) -> Option<i32> {
        let offset = position - self.start;
        let block = offset.div_euclid(self.period);
        let within_block = offset.rem_euclid(self.period);
        if within_block == 0 {
            Some(block)
        } else if within_block == self.block_size {
            Some(block + 1)
        } else {
            None
        }
    }
}

/// The number of corners that have each phase.
fn count_by_phase(corner_counts: &[u32], period: i32) -> Vec<u32> {
    let mut phase_counts = vec![0; period as usize];
    for one_period in corner_counts.chunks(period as usize) {
        for (total, count) in phase_counts.iter_mut().zip(one_period) {
            *total += count;
        }
    }
    phase_counts
}

/// How far the phases are from being equally common: chi-squared for each degree of freedom. By
/// this measure the true period and its divisors score alike, and its multiples score less.
fn unevenness(phase_counts: &[u32]) -> i64 {
    let phases = phase_counts.len() as f64;
    let corners: u32 = phase_counts.iter().sum();
    let expected = f64::from(corners.max(1)) / phases;
    let mut chi_squared = 0.0;
    for &count in phase_counts {
        chi_squared += (f64::from(count) - expected).powi(2) / expected;
    }
    (chi_squared / (phases - 1.0)) as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The corner counts of 20 blocks, in which these phases have corners.
    fn corners_at(phases: &[usize], period: usize) -> Vec<u32> {
        let count = |position| u32::from(phases.contains(&(position % period)));
        (0..20 * period).map(count).collect()
    }

    #[test]
    fn corners_of_one_phase_show_the_scale_and_where_the_blocks_start() {
        let axes = Axis::candidates(&corners_at(&[2], 5), 8);
        let expected = Axis {
            period: 5,
            start: 2,
            block_size: 5,
        };
        assert_eq!(axes[0], expected);
    }

    #[test]
    fn corners_of_two_phases_show_grid_lines() {
        let axes = Axis::candidates(&corners_at(&[1, 2], 5), 8);
        let expected = Axis {
            period: 5,
            start: 2,
            block_size: 4,
        };
        assert!(axes.contains(&expected), "{axes:?}");
    }
}
