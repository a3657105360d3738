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
    /// Whether no difference was found. `unsure` says whether that can be trusted.
    pub same: bool,
    pub different: usize,
    pub total: usize,
    unit: Unit,
    approximate: bool,
    /// Whether anything was guessed or left unread.
    unsure: bool,
    /// The width and height of each picture.
    sizes: [(u32, u32); 2],
    displays: Vec<DisplayReport>,
    /// The largest ones.
    regions: Vec<RegionReport>,
    more_regions: usize,
    /// The files of which only the first frame was read.
    animations: Vec<String>,
    #[serde(flatten)]
    cells: Option<CellsReport>,
}

/// What comparing two pictures has found.
pub struct Findings {
    pub comparison: Comparison,
    pub cells: Option<CellsReport>,
    /// One for each picture, or none if no display was looked for.
    pub displays: Vec<FoundDisplay>,
}

/// What a report says of each file.
pub struct PictureFile<'a> {
    pub path: &'a Path,
    pub size: (u32, u32),
    pub is_animated: bool,
}

/// What is counted.
#[derive(Clone, Copy, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Unit {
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
    pub fn new(findings: &Findings, files: &[PictureFile; 2]) -> Self {
        let Findings {
            comparison,
            cells,
            displays: found,
        } = findings;
        let mut displays = Vec::new();
        for (display, file) in found.iter().zip(files) {
            displays.push(DisplayReport::new(display, file.path));
        }
        let animated = files.iter().filter(|file| file.is_animated);
        let animations: Vec<String> = animated
            .map(|file| file.path.display().to_string())
            .collect();
        let has_doubts = found.iter().any(|display| !display.doubts.is_empty());
        let has_unreadable_cells = cells
            .as_ref()
            .is_some_and(CellsReport::has_unreadable_cells);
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
            unit: if cells.is_some() {
                Unit::Cells
            } else {
                Unit::Pixels
            },
            approximate: found.iter().any(|display| display.is_approximate()),
            unsure: has_doubts || has_unreadable_cells || !animations.is_empty(),
            sizes: files.each_ref().map(|file| file.size),
            displays,
            more_regions: all_regions.len() - regions.len(),
            regions,
            animations,
            cells: cells.clone(),
        }
    }

    /// The result in one line.
    pub fn summary(&self) -> String {
        let total = format!("{} {}", self.total, self.unit);
        let mut summary = if self.same {
            format!("Same: all {total}")
        } else {
            format!("Different: {} of {total}", self.different)
        };
        if self.approximate {
            summary += " (approximate)";
        } else if self.unsure && self.same {
            summary += " (unsure)";
        }
        summary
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
        for file in &self.animations {
            writeln!(
                f,
                "{file} is an animation, and only its first frame is compared."
            )?;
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
        write!(f, "{}", self.summary())?;
        for RegionReport { area, pixels } in &self.regions {
            write!(f, "\n  {pixels} in the region {area}")?;
        }
        match self.more_regions {
            0 => {}
            1 => write!(f, "\n  and 1 smaller region")?,
            count => write!(f, "\n  and {count} smaller regions")?,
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
