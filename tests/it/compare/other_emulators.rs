//! Pictures as other emulators make them, and what is said when one has to be guessed at.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use serde_json::{Value, json};

use super::disguises::{framed, recoloured, scaled, smoothed};
use super::{CANNOT_TELL, DIFFERENT, SAME, compare, compare_with};
use crate::support::Folder;

const OUR_COLOURS: &str = "000000 FFFFFF 813338 75CEC8 8E3C97 56AC4D 2E2C9B EDF171 \
                           8E5029 553800 C46C71 4A4A4A 7B7B7B A9FF9F 706DEB B2B2B2";
/// As VICE 3.7 shows them by default, and with its `colodore` and `vice` palettes.
const VICE_PAL_COLOURS: [&str; 3] = [
    "000000 FFFFFF BD516C 91F5DC B855F6 77DC46 3E51F0 FFFF5C \
     C4792D 8A6700 F08FA6 777777 A5A5A5 C3FF99 8898FF D5D5D5",
    "000000 FFFFFF DB3A45 6CFFFF E23BF3 50F83C 3F3AFF FFFF3C \
     E26909 935500 FF808A 6F6F6F A6A6A6 B1FF9F 918BFF E1E1E1",
    "000000 FFFFFF FF1D31 24FFFF FC14FF 0BFF09 372CFF FFFF00 \
     FF5D00 A35100 FF6175 676C65 9EA39C 66FF66 8876FF D5D9D3",
];

fn in_palette(ours: &RgbImage, theirs: &str) -> RgbImage {
    let [from, to] = [OUR_COLOURS, theirs].map(|palette| {
        let colours = palette.split_whitespace().map(|digits| {
            let [_, channels @ ..] = u32::from_str_radix(digits, 16).unwrap().to_be_bytes();
            Rgb(channels)
        });
        colours.collect::<Vec<_>>()
    });
    recoloured(ours, |colour| {
        to[from.iter().position(|&each| each == colour).unwrap()]
    })
}

fn doubts_about_theirs(report: &Value) -> Vec<&str> {
    let doubts = report["displays"][1]["doubts"].as_array().unwrap();
    let kinds = doubts.iter().map(|doubt| doubt["kind"].as_str().unwrap());
    kinds.collect()
}

/// Checks that two pictures of `tests/cases` are the same, and where the second one's display is.
#[track_caller]
fn assert_same_cases(device: &str, [ours, theirs]: [&str; 2], [x, y]: [i32; 2]) {
    let folder = Folder::new();
    for name in [ours, theirs] {
        let path = format!("{}/tests/cases/pictures/{name}", env!("CARGO_MANIFEST_DIR"));
        folder.write(name, std::fs::read(path).unwrap());
    }
    let outcome = compare(&folder, &format!("{ours} {theirs} --device {device}"));
    assert_eq!(outcome.status, SAME, "{}", outcome.report);
    let display = &outcome.report["displays"][1];
    assert_eq!(json!([display["x"], display["y"]]), json!([x, y]));
}

#[test]
fn an_atari_picture_of_16_greys_equals_itself() {
    assert_same_cases("atari800", ["atari-16-greys.png"; 2], [8, 24]);
}

#[test]
fn an_lcd_with_a_grey_patch_equals_itself() {
    assert_same_cases("hp48sx", ["hp-grey.png"; 2], [0, 0]);
}

#[test]
fn enlarged_colour_bars_are_found_where_they_are() {
    assert_same_cases("c64", ["c64-bars.png", "c64-bars-x2.png"], [64, 70]);
}

#[test]
fn an_enlarged_blank_screen_is_found() {
    assert_same_cases("c64", ["c64-blank.png", "c64-blank-x2.png"], [64, 70]);
}

#[test]
fn altirras_wide_frame_is_placed_by_its_size_and_not_by_its_drawing() {
    let pictures = ["atari-376-cut-to-336.png", "atari-376.png"];
    assert_same_cases("atari800", pictures, [28, 24]);
}

#[test]
fn a_screen_in_vices_colours_is_surely_the_same() {
    let folder = Folder::new();
    let ours = folder.screenshot("meta-tac-toe --tv pal --keys '5 7'");
    for palette in VICE_PAL_COLOURS {
        let theirs = in_palette(&ours, palette);
        let report = compare_with(&folder, &theirs, "vice.png", "--device c64").report;
        assert_eq!(report["different"], 0, "{report}");
        assert_eq!(report["unsure"], false, "{report}");
    }
}

#[test]
fn a_c128_is_found_in_a_whole_window_with_stretched_lines() {
    let folder = Folder::new();
    let ours = folder.screenshot("meta-tac-toe --device c128-80 --tv pal");
    let theirs = framed(&scaled(&ours, 1, 2));
    let report = compare_with(&folder, &theirs, "vice.png", "--device c128-80").report;
    assert_eq!(report["different"], 0, "{report}");
    assert_eq!(report["displays"][1]["y"], 37 + 2 * 39, "{report}");
}

/// An HP's screen on a larger glass, with one annunciator lit above it.
fn with_annunciator(screen: &RgbImage, [width, height]: [u32; 2], [x, y]: [i64; 2]) -> RgbImage {
    let paper = *screen.pixels().max_by_key(|colour| colour[1]).unwrap();
    let ink = *screen.pixels().min_by_key(|colour| colour[1]).unwrap();
    let mut glass = RgbImage::from_pixel(width, height, paper);
    imageops::replace(&mut glass, &RgbImage::from_pixel(7, 5, ink), 20, 1);
    imageops::replace(&mut glass, screen, x, y);
    glass
}

#[test]
fn x48s_display_is_surely_the_same() {
    let folder = Folder::new();
    let ours = folder.screenshot("mastermind");
    let theirs = framed(&with_annunciator(&scaled(&ours, 2, 2), [272, 152], [5, 20]));
    let report = compare_with(&folder, &theirs, "x48.png", "--device hp48sx").report;
    assert_eq!(report["different"], 0, "{report}");
    assert_eq!(report["unsure"], false, "{report}");
}

#[test]
fn a_smoothed_hp_is_found_below_its_annunciators() {
    let folder = Folder::new();
    let ours = folder.screenshot("mastermind");
    for (size, origin) in [([131, 72], [0, 8]), ([135, 80], [2, 14])] {
        let theirs = smoothed(&with_annunciator(&ours, size, origin));
        let report = compare_with(&folder, &theirs, "theirs.png", "--device hp48sx").report;
        let different = report["different"].as_u64().unwrap();
        assert!(different < 131 * 64 / 100, "{report}");
        assert_eq!(doubts_about_theirs(&report), ["smoothed"]);
    }
}

#[test]
fn an_unrelated_colour_palm_is_not_taken_as_turned() {
    let folder = Folder::new();
    folder.screenshot("tenpin");
    let icons = RgbImage::from_fn(160, 160, |x, y| {
        let is_icon = x % 50 > 25 && y % 36 > 14;
        let colour = [x / 50 * 80, y / 36 * 40, 90].map(|level| level as u8);
        Rgb(if is_icon { colour } else { [255; 3] })
    });
    let blurred = imageops::resize(&icons, 400, 400, FilterType::Triangle);
    for theirs in [icons, blurred] {
        let outcome = compare_with(&folder, &theirs, "theirs.png", "--device palm-iiixe");
        if outcome.status != CANNOT_TELL {
            assert_eq!(outcome.status, DIFFERENT);
            assert_eq!(outcome.report["displays"][1]["turn"], "none");
            assert_eq!(outcome.report["unsure"], true);
        }
    }
}

#[test]
fn an_unknown_palette_is_said_to_be_a_guess() {
    let folder = Folder::new();
    let ours = folder.screenshot("meta-tac-toe");
    let theirs = recoloured(&ours, |colour| Rgb(colour.0.map(|level| level ^ 3)));
    let report = compare_with(&folder, &theirs, "theirs.png", "--device c64").report;
    assert_eq!(report["different"], 0, "{report}");
    assert_eq!(doubts_about_theirs(&report), ["palette"]);
    let printed = folder.ok("compare last.png theirs.png --device c64");
    assert!(printed.contains("Unsure: its palette is not"), "{printed}");
}

#[test]
fn a_display_without_edges_is_said_to_be_placed_by_a_guess() {
    let folder = Folder::new();
    let ours = folder.screenshot("basic");
    let paper = *ours.pixels().max_by_key(|colour| colour[1]).unwrap();
    let mut page = RgbImage::from_pixel(ours.width() + 40, 31, paper);
    imageops::replace(&mut page, &ours, 9, 11);
    let report = compare_with(&folder, &page, "page.png", "--device pc1211").report;
    assert_eq!(report["different"], 0, "{report}");
    assert_eq!(doubts_about_theirs(&report), ["place"]);
}
