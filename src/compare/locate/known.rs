//! What a machine's screenshots are known to look like, ours and other emulators'.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::common::{Raster, Rect, Rgb};

pub struct Known {
    /// The whole of each kind of screenshot, in the machine's pixels, counted from the corner of the
    /// active area. Ours come first.
    pub frames: Vec<Rect>,
    /// Ours come first. Any rare colours follow those that have an index.
    pub palettes: Vec<Vec<Rgb>>,
}

/// A file of `roms-free-assets/emulators`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EmulatorsFile {
    frames: Vec<FrameEntry>,
    palettes: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct FrameEntry {
    size: [i32; 2],
    origin: [i32; 2],
}

impl Known {
    pub fn of(rasters: &[Raster]) -> Self {
        let mut frames = Vec::new();
        let mut palettes = Vec::new();
        for raster in rasters {
            let Raster { size, active, .. } = *raster;
            frames.push(Rect::new(-active.x, -active.y, size.x, size.y));
            palettes.push([&raster.palette[..], &raster.rare_colours].concat());
        }
        let file: EmulatorsFile =
            toml::from_str(rasters[0].emulators).expect("a built-in list of emulators is valid");
        for entry in file.frames {
            let [width, height] = entry.size;
            let [x, y] = entry.origin;
            frames.push(Rect::new(-x, -y, width, height));
        }
        palettes.extend(file.palettes.values().map(|text| parse_palette(text)));
        Self { frames, palettes }
    }
}

fn parse_palette(text: &str) -> Vec<Rgb> {
    let parse = |digits: &str| Rgb::try_from(digits.to_owned()).expect("a built-in colour is hex");
    text.split_whitespace().map(parse).collect()
}
