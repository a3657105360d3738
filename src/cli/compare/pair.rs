//! Compares two picture files.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use image::RgbImage;

use super::cell_report::CellsReport;
use super::diff_picture;
use super::report::{Findings, PictureFile, Report};
use crate::capture::read::{self, InputImage, PICTURE};
use crate::compare::difference::Comparison;
use crate::compare::displays::DisplayPair;
use crate::devices::DeviceSpec;
use crate::frontend::Storage;
use crate::hosts::{Disk, files};

/// Two pictures are compared over a rectangle that covers both, which can be far larger than
/// either.
const MAX_COMPARED_PIXELS: u64 = 1 << 26;

#[derive(Clone, Copy)]
pub enum Method {
    /// The pictures as they are, colour for colour.
    Colours,
    /// This machine's display in each picture, pixel for pixel.
    Pixels(&'static DeviceSpec),
    /// The same, cell for cell.
    Cells(&'static DeviceSpec),
}

struct Compared {
    findings: Findings,
    /// What was compared, for `--diff` to show.
    pictures: [RgbImage; 2],
}

/// Compares our picture with theirs, and draws the differences into the file `diff` if there is
/// one.
pub fn compare(paths: [&Path; 2], method: Method, diff: Option<&Path>) -> Result<Report> {
    let [our_path, their_path] = paths;
    let (ours, our_file) = read(our_path)?;
    let (theirs, their_file) = read(their_path)?;
    let inputs = [ours, theirs];
    let Compared { findings, pictures } = match method {
        Method::Colours => compare_colours(inputs)?,
        Method::Pixels(device) => compare_pixels(find(&inputs, paths, device)?),
        Method::Cells(device) => compare_cells(find(&inputs, paths, device)?, device),
    };

    let report = Report::new(&findings, &[our_file, their_file]);
    if let Some(diff) = diff {
        let png = diff_picture::encode(&pictures, paths, &findings.comparison, &report.summary())?;
        Disk.write(diff, &png)?;
    }
    Ok(report)
}

fn read(path: &Path) -> Result<(InputImage, PictureFile<'_>)> {
    let bytes = files::read(PICTURE, path)?;
    let input = read::decode(&bytes)
        .with_context(|| format!("cannot read the picture {}", path.display()))?;
    let file = PictureFile {
        path,
        size: input.image.dimensions(),
        is_animated: read::is_animated(&bytes),
    };
    Ok((input, file))
}

fn compare_colours(inputs: [InputImage; 2]) -> Result<Compared> {
    let [ours, theirs] = inputs.map(|input| input.image);
    let width = ours.width().max(theirs.width());
    let height = ours.height().max(theirs.height());
    ensure!(
        u64::from(width) * u64::from(height) < MAX_COMPARED_PIXELS,
        "one picture is very wide and the other very tall; crop them"
    );
    Ok(Compared {
        findings: Findings {
            comparison: Comparison::exact(&ours, &theirs),
            cells: None,
            displays: Vec::new(),
        },
        pictures: [ours, theirs],
    })
}

fn find(inputs: &[InputImage; 2], paths: [&Path; 2], device: &DeviceSpec) -> Result<DisplayPair> {
    DisplayPair::find(inputs.each_ref(), device)
        .map_err(|missing| anyhow!(missing.message(device, paths)))
}

fn compare_pixels(displays: DisplayPair) -> Compared {
    Compared::of_displays(displays.compare_pixels(), displays)
}

fn compare_cells(displays: DisplayPair, device: &DeviceSpec) -> Compared {
    let cells = displays.compare_cells(device);
    let report = CellsReport::new(&cells);
    let mut compared = Compared::of_displays(cells.comparison, displays);
    compared.findings.cells = Some(report);
    compared
}

impl Compared {
    fn of_displays(comparison: Comparison, displays: DisplayPair) -> Self {
        let in_our_colours =
            |frame| diff_picture::in_our_colours(frame, &displays.raster, &displays.found);
        Self {
            pictures: displays.frames.map(in_our_colours),
            findings: Findings {
                comparison,
                cells: None,
                displays: displays.found.into(),
            },
        }
    }
}
