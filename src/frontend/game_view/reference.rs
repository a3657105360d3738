//! A picture of an original, laid over the screen.

use image::RgbImage;

use super::reference_count::ReferenceCounter;
use crate::capture::Picture;
use crate::capture::read::InputImage;
use crate::common::{Frame, Screen};
use crate::compare::difference::differ;
use crate::render::diff;
use crate::render::scene::DeviceView;

/// How much of the original's colour a differing pixel gets in the blend.
const BLEND_PERCENT: u8 = 50;

#[derive(Clone, Copy, PartialEq)]
enum ReferenceMode {
    Blend,
    Difference,
    Off,
}

pub struct Reference {
    pub counter: ReferenceCounter,
    mode: ReferenceMode,
}

impl Reference {
    pub fn new(original: InputImage) -> Self {
        Self {
            counter: ReferenceCounter::new(original),
            mode: ReferenceMode::Blend,
        }
    }

    pub fn next_mode(&mut self) {
        self.mode = match self.mode {
            ReferenceMode::Blend => ReferenceMode::Difference,
            ReferenceMode::Difference => ReferenceMode::Off,
            ReferenceMode::Off => ReferenceMode::Blend,
        };
    }

    /// What the sidebar says of it.
    pub fn notice(&self) -> String {
        let mode = match self.mode {
            ReferenceMode::Blend => "blended",
            ReferenceMode::Difference => "differences",
            ReferenceMode::Off => "off",
        };
        let result = match self.counter.latest() {
            _ if self.counter.is_counting() => "counting…".to_owned(),
            Some(count) if count.different == 1 => format!("1 pixel differs{}", count.caveat),
            Some(count) => format!("{} pixels differ{}", count.different, count.caveat),
            None => "this machine's screen was not found in it".to_owned(),
        };
        format!("Reference {mode}: {result}")
    }

    /// The overlay follows the screen at once. Only the count waits for the search.
    pub fn apply(&self, view: &mut DeviceView) {
        if self.mode != ReferenceMode::Off
            && let Some(count) = self.counter.latest()
        {
            view.picture = self.laid_over(&count.original, &view.screen);
        }
    }

    fn laid_over(&self, original: &Frame, screen: &Screen) -> RgbImage {
        let ours = Picture::upright(screen);
        let theirs = if screen.turned {
            original.turned()
        } else {
            original.clone()
        };
        let index_pairs = ours.frame.pixels().iter().zip(theirs.pixels());

        let mut picture = ours.to_image();
        for (pixel, (&our_index, &their_index)) in picture.pixels_mut().zip(index_pairs) {
            let our_colour = ours.colour(our_index);
            let colour = match (self.mode, differ(our_index, their_index)) {
                (ReferenceMode::Difference, true) => diff::DIFFERENT,
                (ReferenceMode::Difference, false) => diff::faded(our_colour),
                (_, true) => our_colour.towards(ours.colour(their_index), BLEND_PERCENT),
                (_, false) => our_colour,
            };
            pixel.0 = colour.0;
        }
        picture
    }
}
