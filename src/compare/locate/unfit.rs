//! Recognises pictures that cannot hold the display, although a search would find something in
//! them.

use std::collections::BTreeSet;

use super::colour::Colour;
use super::grid::ColourGrid;
use super::known::Known;
use super::placement::Turn;
use super::reading::MAX_COLOURS;
use super::search::CONVINCING_CORNERS;
use super::target::SearchTarget;
use crate::capture::read::InputImage;
use crate::common::{DisplayKind, Point, Raster};

/// Whether the picture is sharp, and has fewer blocks than the display has pixels. Part of the
/// display has then been cut off, and stretching the rest would only invent differences.
pub fn is_too_small(picture: &ColourGrid, target: SearchTarget) -> bool {
    if few_colours(picture).is_none() {
        return false;
    }
    let scale = block_size(picture, target);
    let fits = |turn: &Turn| {
        let size = turn.size_of(target.size());
        size.x * scale.x <= picture.width && size.y * scale.y <= picture.height
    };
    !Turn::ALL.iter().any(fits)
}

/// Whether the picture has the size of one of these rasters, at a whole scale, and only colours that
/// are known for them.
pub fn is_screenshot_of(image: &InputImage, rasters: &[Raster]) -> bool {
    let (width, height) = image.image.dimensions();
    let divides = |size: Point| width as i32 % size.x == 0 && height as i32 % size.y == 0;
    let has_size = |raster: &Raster| {
        let mut sizes = Turn::ALL.iter().map(|turn| turn.size_of(raster.size));
        sizes.any(divides)
    };
    if !rasters.iter().any(has_size) {
        return false;
    }
    let Some(colours) = few_colours(&ColourGrid::of(&image.image)) else {
        return false;
    };
    !Known::of(rasters).palettes_with(&colours).is_empty()
}

/// The largest blocks that the picture is sure to be made of.
fn block_size(picture: &ColourGrid, target: SearchTarget) -> Point {
    let corners = picture.sharp_corners();
    // A TV's coarse modes make blocks of their own, in a picture that was never enlarged.
    if target.raster.display == DisplayKind::Tv || corners.len() < CONVINCING_CORNERS {
        return Point::new(1, 1);
    }
    let first = corners[0];
    let across = common_divisor(corners.iter().map(|corner| corner.x - first.x));
    let down = common_divisor(corners.iter().map(|corner| corner.y - first.y));
    Point::new(across, down)
}

/// Returns `None` if there are as many as smoothing makes.
fn few_colours(picture: &ColourGrid) -> Option<Vec<Colour>> {
    let mut colours = BTreeSet::new();
    for run in picture.cells.chunk_by(Colour::eq) {
        colours.insert(run[0]);
        if colours.len() > MAX_COLOURS {
            return None;
        }
    }
    Some(colours.into_iter().collect())
}

/// The greatest common divisor of some distances between corners, by Euclid's algorithm.
fn common_divisor(distances: impl Iterator<Item = i32>) -> i32 {
    let mut scale = 0;
    for mut distance in distances.map(i32::abs) {
        while distance != 0 {
            (scale, distance) = (distance, scale % distance);
        }
    }
    scale.max(1)
}
