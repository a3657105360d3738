//! What is being looked for.

use super::known::Known;
use super::reading::DisplayReading;
use crate::common::{Point, Raster};

#[derive(Clone, Copy)]
pub struct SearchTarget<'a> {
    /// The machine's raster with the most border. Every picture is read into it.
    pub raster: &'a Raster,
    pub known: &'a Known,
    pub hint: Option<&'a DisplayReading>,
}

impl<'a> SearchTarget<'a> {
    pub fn new(rasters: &'a [Raster], known: &'a Known) -> Self {
        let tallest = rasters.iter().max_by_key(|raster| raster.size.y);
        Self {
            raster: tallest.expect("every machine has a raster"),
            known,
            hint: None,
        }
    }

    pub fn with_hint(self, hint: Option<&'a DisplayReading>) -> Self {
        Self { hint, ..self }
    }

    /// The size of the active area.
    pub fn size(self) -> Point {
        Point::new(self.raster.active.width, self.raster.active.height)
    }

    pub fn pixel_count(self) -> usize {
        (self.size().x * self.size().y) as usize
    }
}
