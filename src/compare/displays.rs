//! One machine's display in two pictures. Both `bygone compare` and the window's reference start
//! here, which is why they agree.

use std::path::Path;

use super::cells::{self, CellComparison};
use super::difference::Comparison;
use super::locate::{self, FoundDisplay, NotFound, STRAY, UNSEEN};
use crate::capture::read::InputImage;
use crate::common::{Frame, Raster};
use crate::devices::DeviceSpec;
use crate::games::CATALOGUE;

/// Each array has ours first, and then theirs.
pub struct DisplayPair {
    /// Where each display is in its picture, and how it was read.
    pub found: [FoundDisplay; 2],
    /// The raster of our picture. Theirs may be of the other TV standard.
    pub raster: Raster,
    /// Both displays in that raster.
    pub frames: [Frame; 2],
}

/// Why two pictures cannot be compared.
#[derive(Clone, Copy, Debug)]
pub struct NoDisplay {
    /// 0 for our picture, and 1 for theirs.
    side: usize,
    cause: Cause,
}

#[derive(Clone, Copy, Debug)]
enum Cause {
    NotFound(NotFound),
    /// The picture is a screenshot of the machine with this `--device` name.
    OtherDevice(&'static str),
}

impl DisplayPair {
    pub fn find(pictures: [&InputImage; 2], device: &DeviceSpec) -> Result<Self, NoDisplay> {
        let rasters = device.rasters();
        let found = locate::find_both(pictures, &rasters);
        for (side, picture) in pictures.into_iter().enumerate() {
            let is_in_doubt = match &found {
                Ok(displays) => !displays[side].doubts.is_empty(),
                Err((failed, _)) => *failed == side,
            };
            if is_in_doubt && let Some(other) = other_device_in(picture, &rasters) {
                let cause = Cause::OtherDevice(other.id);
                return Err(NoDisplay { side, cause });
            }
        }
        let found = found.map_err(|(side, not_found)| NoDisplay {
            side,
            cause: Cause::NotFound(not_found),
        })?;

        let raster = found[0].raster;
        let mut frames = found.each_ref().map(|each| each.frame_in(&rasters, raster));
        let is_one_picture = pictures[0] == pictures[1];
        if is_one_picture {
            frames = frames.map(|frame| without_strays(&frame));
        }
        Ok(Self {
            raster: rasters[raster].clone(),
            frames,
            found,
        })
    }

    pub fn compare_pixels(&self) -> Comparison {
        let [ours, theirs] = &self.frames;
        Comparison::of_pixels(ours, theirs)
    }

    pub fn compare_cells(&self, device: &DeviceSpec) -> CellComparison {
        let sets = (device.character_sets)();
        cells::compare(
            self.frames.each_ref(),
            &self.raster,
            &sets,
            self.is_approximate(),
        )
    }

    fn is_approximate(&self) -> bool {
        self.found.iter().any(FoundDisplay::is_approximate)
    }

    /// What follows a count that may be wrong, such as ` (approximate)`. It is empty for one that
    /// is exact.
    pub fn caveat(&self) -> &'static str {
        if self.is_approximate() {
            " (approximate)"
        } else if self.found.iter().any(|found| !found.doubts.is_empty()) {
            " (unsure)"
        } else {
            ""
        }
    }
}

/// The machine whose screenshot this plainly is, unless that could be the one with these rasters.
fn other_device_in(picture: &InputImage, rasters: &[Raster]) -> Option<&'static DeviceSpec> {
    let mut devices = CATALOGUE.devices().into_iter();
    let shown = devices.find(|device| locate::is_screenshot_of(picture, &device.rasters()))?;
    (!locate::is_screenshot_of(picture, rasters)).then_some(shown)
}

/// A speck differs from anything in another picture, but not from itself.
fn without_strays(frame: &Frame) -> Frame {
    Frame::from_fn(frame.width(), frame.height(), |at| match frame.get(at) {
        STRAY => UNSEEN,
        index => index,
    })
}

impl NoDisplay {
    pub fn message(self, device: &DeviceSpec, paths: [&Path; 2]) -> String {
        let advice = match self.cause {
            Cause::NotFound(NotFound::NothingFits) => {
                "check the device, or crop the picture closer to the display".to_owned()
            }
            Cause::NotFound(NotFound::TooSmall) => {
                let active = device.rasters()[0].active;
                format!(
                    "the picture is too small to hold all of its {}×{} pixels, so check the \
                     device, or capture the whole display",
                    active.width, active.height
                )
            }
            Cause::OtherDevice(id) => {
                format!("it has the size and the colours of a screenshot of the device {id}")
            }
        };
        let path = paths[self.side].display();
        format!(
            "no display of the {} was found in {path}; {advice}",
            device.name
        )
    }
}
