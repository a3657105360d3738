//! What `compare` says about one pair, as text or as JSON. The fields' names and order are those of
//! `--json`.

use std::fmt;
use std::path::Path;

use serde::Serialize;
use serde_json::{Map, Value};

use super::cell_report::CellsReport;
use crate::common::text::listed;
use crate::common::{Rect, Rgb};
use crate::compare::difference::Comparison;
use crate::compare::locate::{Doubt, FoundDisplay, Turn};

/// Two quite different pictures have hundreds of regions. The smaller ones are only counted.
const MAX_LISTED_REGIONS: usize = 20;

#[derive(Serialize)]
pub struct Report {
    pub same: bool,
    pub different: usize,
    pub total: usize,
    unit: &'static str,
    approximate: bool,
    /// Whether either display has doubts.
    unsure: bool,
    /// The width and height of each picture.
    sizes: [(u32, u32); 2],
    displays: Vec<DisplayReport>,
    /// The largest ones.
    regions: Vec<RegionReport>,
    more_regions: usize,
    #[serde(flatten)]
    pub cells: Option<CellsReport>,
}

/// What is counted.
#[derive(Clone, Copy)]
pub enum Unit {
    Pixels,
    Cells,
}

#[derive(Serialize)]
struct DisplayReport {
    file: String,
    #[serde(flatten)]
    place: AreaReport,
    turn: TurnReport,
    /// From `RRGGBB` to the machine's index.
    colours: Map<String, Value>,
    doubts: Vec<DoubtReport>,
}

#[derive(Serialize)]
struct DoubtReport {
    kind: &'static str,
    reason: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum TurnReport {
    None,
    Clockwise,
    Anticlockwise,
}

#[derive(Serialize)]
struct RegionReport {
    #[serde(flatten)]
    area: AreaReport,
    pixels: usize,
}

#[derive(Serialize)]
struct AreaReport {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl Report {
    pub fn new(
        comparison: &Comparison,
        unit: Unit,
        paths: [&Path; 2],
        sizes: [(u32, u32); 2],
        found: &[FoundDisplay],
    ) -> Self {
        let mut displays = Vec::new();
        for (display, path) in found.iter().zip(paths) {
            displays.push(DisplayReport::new(display, path));
        }
        let all_regions = comparison.regions();
        let mut regions = Vec::new();
        for region in all_regions.iter().take(MAX_LISTED_REGIONS) {
            regions.push(RegionReport {
                area: region.area.into(),
                pixels: region.pixels,
            });
        }
        Self {
            same: comparison.different == 0,
            different: comparison.different,
            total: comparison.total,
            unit: match unit {
                Unit::Pixels => "pixels",
                Unit::Cells => "cells",
            },
            approximate: found.iter().any(|display| display.is_approximate()),
            unsure: found.iter().any(|display| !display.doubts.is_empty()),
            sizes,
            displays,
            more_regions: all_regions.len() - regions.len(),
            regions,
            cells: None,
        }
    }

    /// The result in one line.
    pub fn verdict(&self) -> String {
        let total = format!("{} {}", self.total, self.unit);
        let mut verdict = if self.same {
            format!("Same: all {total}")
        } else {
            format!("Different: {} of {total}", self.different)
        };
        if self.approximate {
            verdict += " (approximate)";
        }
        verdict
    }

    /// The verdict, for where the doubts are not printed with it.
    pub fn verdict_alone(&self) -> String {
        let mut verdict = self.verdict();
        if self.unsure && !self.approximate {
            verdict += " (unsure)";
        }
        verdict
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for display in &self.displays {
            writeln!(f, "{display}")?;
            for doubt in &display.doubts {
                writeln!(f, "  Unsure: {}.", doubt.reason)?;
            }
        }
        let [our_size, their_size] = self.sizes;
        if self.displays.is_empty() && our_size != their_size {
            let [ours, theirs] = self
                .sizes
                .map(|(width, height)| format!("{width}×{height}"));
            write!(f, "The sizes differ: {ours} and {theirs}. ")?;
            writeln!(f, "With --device, the display is found in each.")?;
        }
        if self.approximate {
            writeln!(
                f,
                "A picture is a JPEG or smoothly scaled, so the result is approximate."
            )?;
        }
        write!(f, "{}", self.verdict())?;
        for region in &self.regions {
            write!(f, "\n  {} in the region {}", region.pixels, region.area)?;
        }
        if self.more_regions > 0 {
            write!(f, "\n  and {} smaller regions", self.more_regions)?;
        }
        if let Some(cells) = &self.cells {
            write!(f, "{cells}")?;
        }
        Ok(())
    }
}

impl DisplayReport {
    fn new(display: &FoundDisplay, path: &Path) -> Self {
        let mut colours = Map::new();
        for matched in &display.colours {
            let Rgb([red, green, blue]) = Rgb::hex(matched.colour);
            colours.insert(
                format!("{red:02X}{green:02X}{blue:02X}"),
                matched.index.into(),
            );
        }
        Self {
            file: path.display().to_string(),
            place: display.place.into(),
            turn: display.turn.into(),
            colours,
            doubts: display.doubts.iter().map(DoubtReport::from).collect(),
        }
    }
}

impl fmt::Display for DisplayReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turn = match self.turn {
            TurnReport::None => "",
            TurnReport::Clockwise => ", turned clockwise",
            TurnReport::Anticlockwise => ", turned anticlockwise",
        };
        let matches = self.colours.iter();
        let colours = listed(matches.map(|(colour, index)| format!("{colour}={index}")));
        write!(
            f,
            "{}: display {}{turn}; colours {colours}",
            self.file, self.place
        )
    }
}

impl From<&Doubt> for DoubtReport {
    fn from(doubt: &Doubt) -> Self {
        Self {
            kind: doubt.into(),
            reason: doubt.reason(),
        }
    }
}

impl From<Turn> for TurnReport {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::None => Self::None,
            Turn::Clockwise => Self::Clockwise,
            Turn::Anticlockwise => Self::Anticlockwise,
        }
    }
}

impl From<Rect> for AreaReport {
    fn from(area: Rect) -> Self {
        Self {
            x: area.x,
            y: area.y,
            width: area.width,
            height: area.height,
        }
    }
}

impl fmt::Display for AreaReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{} at {},{}", self.width, self.height, self.x, self.y)
    }
}
