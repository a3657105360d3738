//! One machine's display in two pictures. Both `bygone compare` and the window's reference start
//! here, which is why they agree.

use std::path::Path;

use super::cells::{self, CellComparison};
use super::difference::Comparison;
use super::locate::{self, FoundDisplay};
use crate::capture::read::InputImage;
use crate::common::{Frame, Raster};
use crate::devices::DeviceSpec;

/// Each array has ours first, and then theirs.
pub struct DisplayPair {
    /// Where each display is in its picture, and how it was read.
    pub found: [FoundDisplay; 2],
    /// The raster of our picture. Theirs may be of the other TV standard.
    pub raster: Raster,
    /// Both displays in that raster.
    pub frames: [Frame; 2],
}

/// The picture in which the search has found nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoDisplay {
    InOurs,
    InTheirs,
}

impl DisplayPair {
    pub fn find(pictures: [&InputImage; 2], device: &DeviceSpec) -> Result<Self, NoDisplay> {
        let rasters = device.rasters();
        let [ours, theirs] = locate::find_both(pictures, &rasters);
        let ours = ours.ok_or(NoDisplay::InOurs)?;
        let theirs = theirs.ok_or(NoDisplay::InTheirs)?;
        Ok(Self {
            raster: rasters[ours.raster].clone(),
            frames: [&ours, &theirs].map(|found| found.frame_in(&rasters, ours.raster)),
            found: [ours, theirs],
        })
    }

    pub fn compare_pixels(&self) -> Comparison {
        let [ours, theirs] = &self.frames;
        Comparison::of_pixels(ours, theirs)
    }

    pub fn compare_cells(&self, device: &DeviceSpec) -> CellComparison {
        let is_approximate = self.found.iter().any(|found| found.is_approximate());
        let sets = (device.character_sets)();
        cells::compare(self.frames.each_ref(), &self.raster, &sets, is_approximate)
    }

    /// What follows a count that may be wrong, such as ` (approximate)`. It is empty for one that
    /// is exact.
    pub fn caveat(&self) -> &'static str {
        if self.found.iter().any(|found| found.is_approximate()) {
            " (approximate)"
        } else if self.found.iter().any(|found| !found.doubts.is_empty()) {
            " (unsure)"
        } else {
            ""
        }
    }
}

impl NoDisplay {
    pub fn message(self, device: &DeviceSpec, [ours, theirs]: [&Path; 2]) -> String {
        let path = match self {
            Self::InOurs => ours,
            Self::InTheirs => theirs,
        };
        format!(
            "no display of the {} was found in {}; check the device, or crop the picture closer \
             to the display",
            device.name,
            path.display()
        )
    }
}
