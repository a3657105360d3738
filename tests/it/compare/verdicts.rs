//! Pictures that could be taken for the same, or for different, when that is not known.

use image::{Rgb, RgbImage, imageops};
use serde_json::json;

use super::disguises::{framed, recoloured, scaled};
use super::{DIFFERENT, SAME, assert_exact, atari_font, compare, compare_with};
use crate::support::Folder;

/// Without so many pixels at the left and at the top.
fn cropped(image: &RgbImage, left: u32, top: u32) -> RgbImage {
    imageops::crop_imm(image, left, top, image.width(), image.height()).to_image()
}

#[test]
fn one_changed_pixel_is_one_however_much_border_is_cut_off() {
    let folder = Folder::new();
    let mut changed = folder.screenshot("comp3 --tv pal");
    changed[(100, 100)] = Rgb([255; 3]);
    for (left, top) in [(3, 2), (1, 0), (8, 5), (2, 24)] {
        let theirs = cropped(&changed, left, top);
        let outcome = compare_with(&folder, &theirs, "theirs.png", "--device atari800");
        assert_exact(&outcome, DIFFERENT, 1, &format!("cut at {left},{top}"));
    }
}

#[test]
fn an_lcd_that_lacks_some_rows_is_said_to_be_too_small() {
    for (device, game) in [
        ("palm-iiixe", "tenpin"),
        ("hp48sx", "mastermind"),
        ("pc1211", "tihp"),
    ] {
        let folder = Folder::new();
        let cut = cropped(&folder.screenshot(game), 3, 2);
        for scale in [1, 3] {
            scaled(&cut, scale, scale)
                .save(folder.path("cut.png"))
                .unwrap();
            let line = format!("compare last.png cut.png --device {device}");
            folder.refuses(&line, &["cut.png", "too small"]);
        }
    }
}

#[test]
fn another_machines_screenshot_is_refused_with_its_name() {
    let folder = Folder::new();
    folder.ok("run meta-tac-toe --keys '5 shot:a.png 8 shot:b.png'");
    for device in ["hp48sx", "palm-iiixe", "atari800"] {
        let line = format!("compare a.png b.png --device {device}");
        folder.refuses(&line, &["no display", "device c64"]);
    }
}

#[test]
fn two_guessed_places_cannot_prove_that_pictures_are_the_same() {
    let folder = Folder::new();
    let screen = folder.screenshot("basic");
    let paper = *screen.pixels().max_by_key(|colour| colour[1]).unwrap();
    for (name, left) in [("a.png", 9), ("b.png", 15)] {
        let mut page = RgbImage::from_pixel(screen.width() + 40, 31, paper);
        imageops::replace(&mut page, &screen, left, 11);
        page.save(folder.path(name)).unwrap();
    }
    let report = compare(&folder, "a.png b.png --device pc1211").report;
    assert_eq!(report["unsure"], true, "{report}");
}

#[test]
fn a_jpeg_of_the_same_screen_is_the_same_but_unsure() {
    let folder = Folder::new();
    let theirs = framed(&scaled(&folder.screenshot("mastermind"), 4, 4));
    let outcome = compare_with(&folder, &theirs, "theirs.jpg", "--device hp48sx");
    assert_eq!(outcome.status, SAME, "{}", outcome.report);
    assert_eq!(outcome.report["unsure"], true);
}

#[test]
fn one_new_colour_among_exact_ones_is_a_difference() {
    const YELLOW: Rgb<u8> = Rgb([0xED, 0xF1, 0x71]);
    let folder = Folder::new();
    let ours = folder.screenshot("meta-tac-toe --keys '5 7'");
    let yellow_pixels = ours.pixels().filter(|&&colour| colour == YELLOW).count();
    for new in [Rgb([0xFF, 0x88, 0x00]), Rgb([0xED, 0xE0, 0x71])] {
        let theirs = recoloured(&ours, |colour| if colour == YELLOW { new } else { colour });
        let outcome = compare_with(&folder, &theirs, "theirs.png", "--device c64");
        assert_exact(&outcome, DIFFERENT, yellow_pixels as u32, "one new colour");
    }
}

#[test]
fn a_much_dimmer_atari_is_neither_different_nor_surely_the_same() {
    let folder = Folder::new();
    let ours = folder.screenshot("comp3");
    let theirs = recoloured(&ours, |colour| Rgb(colour.0.map(|level| level - level / 9)));
    let outcome = compare_with(&folder, &theirs, "theirs.png", "--device atari800");
    assert_eq!(outcome.report["different"], 0, "{}", outcome.report);
    assert_eq!(outcome.report["unsure"], true, "{}", outcome.report);
}

#[test]
fn a_picture_of_256_colours_differs_only_where_it_was_changed() {
    let folder = Folder::new();
    let ours = RgbImage::from_fn(320, 192, |x, y| {
        Rgb([(x / 20 * 16) as u8, (y / 12 * 16) as u8, 77])
    });
    ours.save(folder.path("last.png")).unwrap();
    let same = compare_with(
        &folder,
        &scaled(&ours, 2, 2),
        "theirs.png",
        "--device atari800",
    );
    assert_exact(&same, SAME, 0, "enlarged");
    let moved = RgbImage::from_fn(320, 192, |x, y| ours[((x + 20) % 320, y)]);
    let changed = compare_with(&folder, &moved, "theirs.png", "--device atari800");
    assert_exact(&changed, DIFFERENT, 320 * 192, "moved");
}

#[test]
fn a_picture_with_a_speck_equals_itself() {
    let folder = Folder::new();
    let mut picture = scaled(&folder.screenshot("mastermind"), 4, 4);
    picture[(401, 121)] = Rgb([255, 0, 0]);
    let outcome = compare_with(&folder, &picture, "last.png", "--device hp48sx");
    assert_exact(&outcome, SAME, 0, "speck");
}

#[test]
fn the_report_says_that_only_an_animations_first_frame_is_read() {
    let folder = Folder::new();
    folder.ok("run mastermind --keys 'shot:first.png wait:100 A' --gif a.gif");
    folder.ok("run mastermind --keys 'wait:100 A wait:100 A' --gif b.gif");
    let printed = folder.ok("compare first.png a.gif");
    assert!(printed.contains("a.gif is an animation"), "{printed}");
    assert_eq!(compare(&folder, "a.gif b.gif").report["unsure"], true);
}

#[test]
fn unreadable_cells_are_listed_and_make_the_result_unsure() {
    let folder = Folder::new();
    folder.write("atari.fnt", atari_font());
    folder.screenshot("atari");
    folder.ok("run atari --font atari.fnt --screenshot theirs.png");
    let arguments = "last.png theirs.png --device atari800 --cells";
    let report = compare(&folder, arguments).report;
    assert_eq!(report["unsure"], true, "{report}");
    let first_letter_of_ready = json!({"row": 1, "column": 2, "character": "R"});
    assert_eq!(report["unreadable"][0], first_letter_of_ready);
    let printed = folder.ok(&format!("compare {arguments}"));
    assert!(printed.contains("cells (unsure)"), "{printed}");
}
