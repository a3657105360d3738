//! Compares two picture files.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use image::RgbImage;

use super::cell_report::CellsReport;
use super::diff_picture;
use super::report::{Report, Unit};
use crate::capture::read::InputImage;
use crate::cli::pictures;
use crate::compare::difference::Comparison;
use crate::compare::displays::DisplayPair;
use crate::compare::locate::FoundDisplay;
use crate::devices::DeviceSpec;
use crate::frontend::Storage;
use crate::hosts::Disk;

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
    comparison: Comparison,
    unit: Unit,
    cells: Option<CellsReport>,
    /// One for each picture, or none if no display was looked for.
    displays: Vec<FoundDisplay>,
    /// What was compared, for `--diff` to show.
    pictures: [RgbImage; 2],
}

/// Compares our picture with theirs, and draws the differences into the file `diff` if there is
/// one.
pub fn compare(paths: [&Path; 2], method: Method, diff: Option<&Path>) -> Result<Report> {
    let [our_path, their_path] = paths;
    let inputs = [
        pictures::read_picture(our_path)?,
        pictures::read_picture(their_path)?,
    ];
    let sizes = inputs.each_ref().map(|input| input.image.dimensions());
    let compared = match method {
        Method::Colours => compare_colours(inputs)?,
        Method::Pixels(device) => compare_displays(&inputs, paths, device, Unit::Pixels)?,
        Method::Cells(device) => compare_displays(&inputs, paths, device, Unit::Cells)?,
    };
    let comparison = &compared.comparison;
    let mut report = Report::new(comparison, compared.unit, paths, sizes, &compared.displays);
    report.cells = compared.cells;
    if let Some(diff) = diff {
        let png = diff_picture::encode(&compared.pictures, paths, comparison, &report.verdict())?;
        Disk.write(diff, &png)?;
    }
    Ok(report)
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
        comparison: Comparison::exact(&ours, &theirs),
        unit: Unit::Pixels,
        cells: None,
        displays: Vec::new(),
        pictures: [ours, theirs],
    })
}

fn compare_displays(
    inputs: &[InputImage; 2],
    paths: [&Path; 2],
    device: &DeviceSpec,
    unit: Unit,
) -> Result<Compared> {
    let displays = DisplayPair::find(inputs.each_ref(), device)
        .map_err(|missing| anyhow!(missing.message(device, paths)))?;
    let mut cells = None;
    let comparison = match unit {
        Unit::Pixels => displays.compare_pixels(),
        Unit::Cells => {
            let compared = displays.compare_cells(device);
            cells = Some(CellsReport::new(&compared));
            compared.comparison
        }
    };
    let in_our_colours =
        |frame| diff_picture::in_our_colours(frame, &displays.raster, &displays.found);
    Ok(Compared {
        comparison,
        unit,
        cells,
        pictures: displays.frames.map(in_our_colours),
        displays: displays.found.into(),
    })
}
