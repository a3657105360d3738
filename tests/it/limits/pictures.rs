//! Pictures of extreme shapes.

use image::{GrayImage, Luma};

use super::capped::Capped;
use super::folder_with_case;
use crate::support::{Folder, colours};

/// The colour that marks a difference.
const PINK: [u8; 3] = [0xFF, 0x00, 0xA8];

fn write_black(folder: &Folder, name: &str, width: u32, height: u32) {
    let picture = GrayImage::new(width, height);
    picture.save(folder.path(name)).unwrap();
}

#[test]
fn a_row_of_20_million_pixels_is_compared_and_drawn() {
    let folder = folder_with_case("pictures/wide.png");
    let report = folder.ok_within_1_gib("compare wide.png wide.png --diff diff.png");
    assert_eq!(report, "Same: all 20000000 pixels\n");
    assert!(!colours(&folder.image("diff.png")).contains(&PINK));
}

#[test]
fn one_pixel_more_is_refused() {
    let folder = Folder::new();
    write_black(&folder, "wider.png", 20_000_001, 1);
    folder.refuses_within_1_gib("compare wider.png wider.png", &["20000001×1", "crop"]);
}

#[test]
fn a_shrunken_diff_still_shows_one_changed_pixel() {
    let folder = Folder::new();
    write_black(&folder, "ours.png", 4_000_000, 1);
    let mut theirs = GrayImage::new(4_000_000, 1);
    theirs.put_pixel(1, 0, Luma([255]));
    theirs.save(folder.path("theirs.png")).unwrap();

    let output = folder.output_within_1_gib("compare ours.png theirs.png --diff diff.png");
    assert_eq!(output.status.code(), Some(1));
    // At 1:245, each panel has 16,327 pixels. There are margins of 16, and 40 for the labels.
    let diff = folder.image("diff.png");
    assert_eq!(diff.get_pixel(16 + 2 * (16_327 + 16), 40).0, PINK);
}

#[test]
fn a_column_of_4_million_pixels_is_compared_and_drawn() {
    let folder = Folder::new();
    write_black(&folder, "tall.png", 1, 4_000_000);
    folder.ok_within_1_gib("compare tall.png tall.png --diff diff.png");
}

#[test]
fn a_strip_that_is_thinner_than_any_display_holds_none() {
    let folder = folder_with_case("pictures/wide.png");
    for line in [
        "compare wide.png wide.png --device pc1211 --cells",
        "play mastermind --reference wide.png",
    ] {
        folder.refuses_within_1_gib(line, &["no display", "wide.png"]);
    }
}
