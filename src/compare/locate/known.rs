//! What a machine's screenshots are known to look like, ours and other emulators'.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::colour::{Colour, pack};
use super::placement::{Placement, Turn};
use crate::common::{Point, Raster, Rect, Rgb};

/// In each list, ours come first.
pub struct Known {
    pub layouts: Vec<Layout>,
    /// Any rare colours follow those that always have an index.
    pub palettes: Vec<Vec<Colour>>,
}

/// One kind of screenshot, at its smallest scale.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub size: Point,
    active: Rect,
}

/// A file of `roms-free-assets/emulators`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EmulatorsFile {
    frames: Vec<FrameEntry>,
    palettes: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FrameEntry {
    size: [i32; 2],
    origin: [i32; 2],
    scale: Option<i32>,
}

impl Known {
    pub fn of(rasters: &[Raster]) -> Self {
        let mut layouts = Vec::new();
        let mut palettes = Vec::new();
        for raster in rasters {
            let Raster { size, active, .. } = *raster;
            layouts.push(Layout { size, active });
            let colours = raster.palette.iter().chain(&raster.rare_colours);
            palettes.push(colours.copied().map(pack).collect());
            if let Some(backlit) = raster.backlit_palette {
                palettes.push(backlit.map(pack).to_vec());
            }
        }
        // Most emulators can leave the border out, and in any other it may be cropped off.
        let Rect { width, height, .. } = rasters[0].active;
        layouts.push(Layout {
            size: Point::new(width, height),
            active: Rect::new(0, 0, width, height),
        });
        layouts.dedup();
        palettes.dedup();

        let table = rasters[0].emulators.parse().and_then(toml::Table::try_into);
        let file: EmulatorsFile = table.expect("a built-in list of emulators is valid");
        for entry in file.frames {
            let [x, y] = entry.origin;
            let scale = entry.scale.unwrap_or(1);
            layouts.push(Layout {
                size: Point::new(entry.size[0], entry.size[1]),
                active: Rect::new(x, y, width * scale, height * scale),
            });
        }
        palettes.extend(file.palettes.values().map(|text| parse_palette(text)));
        Self { layouts, palettes }
    }

    /// The palettes that have every one of these colours.
    pub fn palettes_with(&self, colours: &[Colour]) -> Vec<&[Colour]> {
        let has_all = |palette: &&[Colour]| colours.iter().all(|colour| palette.contains(colour));
        let palettes = self.palettes.iter().map(Vec::as_slice);
        palettes.filter(has_all).collect()
    }
}

impl Layout {
    /// Where the display is, if this layout was turned and then stretched to fill `frame`.
    pub fn filling(self, frame: Rect, turn: Turn) -> Placement {
        let size = turn.size_of(self.size);
        let last_pixel = Point::new(self.active.right() - 1, self.active.bottom() - 1);
        let [one, other] = [self.active.corner(), last_pixel].map(|pixel| {
            let cell = turn.cell_of(pixel, size);
            Rect::new(cell.x, cell.y, 1, 1)
        });
        let active = one.joined(other);
        let across = |x| (x * frame.width + size.x / 2) / size.x;
        let down = |y| (y * frame.height + size.y / 2) / size.y;
        let has_margin = size != Point::new(active.width, active.height);
        Placement {
            active: Rect::new(
                frame.x + across(active.x),
                frame.y + down(active.y),
                across(active.width),
                down(active.height),
            ),
            frame: has_margin.then_some(frame),
            turn,
            grid_line: Point::default(),
        }
    }
}

fn parse_palette(text: &str) -> Vec<Colour> {
    let parse = |digits: &str| Rgb::try_from(digits.to_owned()).expect("a built-in colour is hex");
    text.split_whitespace().map(parse).map(pack).collect()
}
