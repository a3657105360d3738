//! `--scale`: captures to show people.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::imageops::{FilterType, resize};
use image::{AnimationDecoder, DynamicImage, RgbImage};

use crate::support::Folder;

/// The calculator is turned for this game.
const TURNED_HP: &str = "mastermind --keys 'A F UP B'";
const EIGHTY_COLUMNS: &str = "meta-tac-toe --device c128-80 --tv pal";

fn blocks(picture: &RgbImage, width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(
        picture.width() * width,
        picture.height() * height,
        |x, y| *picture.get_pixel(x / width, y / height),
    )
}

fn gif_frames(folder: &Folder, arguments: &str) -> Vec<RgbImage> {
    folder.ok(&format!("run {arguments} --gif out.gif"));
    let decoder = GifDecoder::new(Cursor::new(folder.read("out.gif"))).unwrap();
    let frames = decoder.into_frames().map(Result::unwrap);
    frames
        .map(|frame| DynamicImage::from(frame.into_buffer()).into_rgb8())
        .collect()
}

#[test]
fn each_pixel_becomes_a_square() {
    let folder = Folder::new();
    for game in [TURNED_HP, "comp3", "tenpin", "tihp", "meta-tac-toe"] {
        for view in ["native", "upright"] {
            let plain = folder.screenshot(&format!("{game} --view {view}"));
            let large = folder.screenshot(&format!("{game} --view {view} --scale 3"));
            assert!(large == blocks(&plain, 3, 3), "{game}, {view}");
        }
    }
}

#[test]
fn a_scale_of_one_changes_no_byte() {
    let folder = Folder::new();
    folder.ok("run comp3 --screenshot plain.png");
    folder.ok("run comp3 --screenshot one.png --scale 1");
    assert_eq!(folder.read("one.png"), folder.read("plain.png"));
}

#[test]
fn the_tall_pixels_of_eighty_columns_are_tall_in_the_upright_view() {
    let folder = Folder::new();
    let plain = folder.screenshot(EIGHTY_COLUMNS);
    for (options, width, height) in [
        ("--view upright", 1, 1),
        ("--view upright --scale 2", 1, 2),
        ("--view upright --scale 5", 2, 5),
        ("--scale 2", 2, 2),
    ] {
        let large = folder.screenshot(&format!("{EIGHTY_COLUMNS} {options}"));
        assert!(large == blocks(&plain, width, height), "{options}");
    }
}

#[test]
fn a_larger_case_is_drawn_anew_and_not_blown_up() {
    let folder = Folder::new();
    let plain = folder.screenshot("basic --view device");
    let large = folder.screenshot("basic --view device --scale 2");
    assert_eq!(large.dimensions(), (2 * plain.width(), 2 * plain.height()));
    let halved = resize(&large, plain.width(), plain.height(), FilterType::Nearest);
    assert!(large != blocks(&halved, 2, 2));
}

#[test]
fn an_enlarged_gif_has_the_same_frames_enlarged() {
    let folder = Folder::new();
    let plain = gif_frames(&folder, TURNED_HP);
    let large = gif_frames(&folder, &format!("{TURNED_HP} --scale 4"));
    assert!(plain.len() > 3);
    let expected: Vec<_> = plain.iter().map(|frame| blocks(frame, 4, 4)).collect();
    assert!(large == expected);
}

#[test]
fn a_gif_of_the_case_keeps_no_trace_of_its_earlier_frames() {
    let folder = Folder::new();
    let frames = gif_frames(&folder, "basic --keys '1 2 CL' --view device --scale 2");
    assert!(frames[1] != frames[0]);
    assert!(frames.last() == frames.first());
}

#[test]
fn compare_reads_an_enlarged_screenshot_as_the_same() {
    let cases = [
        ("hp48sx", TURNED_HP, "--view upright --scale 8"),
        ("palm-iiixe", "tenpin", "--scale 3"),
        ("pc1211", "tihp", "--scale 8"),
        ("atari800", "comp3", "--scale 3"),
        ("c64", "meta-tac-toe", "--view upright --scale 2"),
        ("c128-80", EIGHTY_COLUMNS, "--scale 2"),
        ("c128-80", EIGHTY_COLUMNS, "--view upright --scale 2"),
        ("c128-80", EIGHTY_COLUMNS, "--view upright --scale 3"),
        ("c128-80", EIGHTY_COLUMNS, "--view upright --scale 5"),
    ];
    let folder = Folder::new();
    for (device, game, options) in cases {
        folder.ok(&format!("run {game} --screenshot plain.png"));
        folder.ok(&format!("run {game} {options} --screenshot large.png"));
        let output = folder.output(&format!("compare --device {device} plain.png large.png"));
        assert!(output.status.success(), "{game} {options}: {output:?}");
    }
}

#[test]
fn a_scale_that_cannot_be_had_is_refused_before_anything_is_written() {
    let folder = Folder::new();
    for scale in ["0", "9", "1.5", "-2", "300", "two"] {
        let line = format!("run comp3 --screenshot x.png --scale {scale}");
        folder.refuses(&line, &["a whole number from 1 to 8"]);
    }
    for command in ["run comp3 --screenshot x.png", "play comp3"] {
        folder.refuses(
            &format!("{command} --view device --scale 4"),
            &["at most 3"],
        );
    }
    let line = "run mastermind --keys 'shot:x.png shot:x.grob' --scale 2";
    folder.refuses(line, &["x.grob", "never enlarged"]);
    folder.refuses(
        "run comp3 --screenshot x.xex --scale 2",
        &["x.xex", "never enlarged"],
    );
    assert!(!folder.path("x.png").exists());
}

#[test]
fn a_scale_with_no_picture_gets_a_warning() {
    let output = Folder::new().output("run comp3 --state --scale 2");
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("nothing to enlarge"));
}
