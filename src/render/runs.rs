//! A run-length encoded copy of a canvas.
//!
//! A case on its desk is mostly long runs of one colour, so this takes a fraction of the memory of
//! a plain copy, and is as quick to put back.

use super::pixel::OPAQUE;
use crate::common::Point;

#[derive(Default)]
pub struct Runs {
    runs: Vec<PixelRun>,
    /// For each row, the index of its first run.
    row_starts: Vec<usize>,
}

impl Runs {
    pub(super) fn compress(pixels: &[u32], width: usize) -> Self {
        let mut runs = Vec::new();
        let mut row_starts = Vec::new();
        for row in pixels.chunks(width.max(1)) {
            row_starts.push(runs.len());
            for same_colour in row.chunk_by(|left, right| left == right) {
                for part in same_colour.chunks(PixelRun::MAX_LENGTH) {
                    runs.push(PixelRun::new(part[0], part.len()));
                }
            }
        }
        Self { runs, row_starts }
    }

    /// Fills `pixels` with those from `start` to the right.
    pub(super) fn expand_into(&self, start: Point, pixels: &mut [u32]) {
        let mut to_skip = start.x as usize;
        let mut rest = pixels;
        for run in &self.runs[self.row_starts[start.y as usize]..] {
            if rest.is_empty() {
                break;
            }
            let skipped = to_skip.min(run.length());
            to_skip -= skipped;
            let length = (run.length() - skipped).min(rest.len());
            let (part, after) = rest.split_at_mut(length);
            part.fill(run.pixel());
            rest = after;
        }
    }
}

/// Equal pixels side by side. A pixel's top byte is always 255, so a run keeps its length there,
/// less one.
#[derive(Clone, Copy)]
struct PixelRun(u32);

impl PixelRun {
    const MAX_LENGTH: usize = 256;
    const LENGTH_SHIFT: u32 = 24;

    fn new(pixel: u32, length: usize) -> Self {
        let colour_bits = pixel & !OPAQUE;
        let length_bits = (length as u32 - 1) << Self::LENGTH_SHIFT;
        Self(length_bits | colour_bits)
    }

    fn length(self) -> usize {
        (self.0 >> Self::LENGTH_SHIFT) as usize + 1
    }

    fn pixel(self) -> u32 {
        self.0 | OPAQUE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One run that is too long for a single entry, and two of one pixel each.
    fn picture() -> Vec<u32> {
        let mut pixels = vec![0xFF12_3456; 600];
        pixels.extend([0xFF00_0000, 0xFFFF_FFFF]);
        pixels
    }

    #[test]
    fn long_and_short_runs_come_back() {
        let mut restored = vec![0; picture().len()];
        Runs::compress(&picture(), 602).expand_into(Point::new(0, 0), &mut restored);
        assert_eq!(restored, picture());
    }

    #[test]
    fn restoring_can_start_and_stop_in_the_middle_of_a_run() {
        let mut pixels = picture();
        pixels.extend([0xFF65_4321; 198]);
        let mut restored = vec![0; 200];
        Runs::compress(&pixels, 400).expand_into(Point::new(50, 1), &mut restored);
        assert_eq!(restored, pixels[450..650]);
    }
}
