//! Hostile files and surroundings end in a message, never in a crash.

#[cfg(target_os = "linux")]
mod capped;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod saves;
#[cfg(target_os = "linux")]
mod sizes;
mod time;

use std::path::Path;
use std::process::Command;

use crate::support::{Folder, binary, words};

/// A folder that holds a copy of one of the files in `tests/cases/`, under its own name.
fn folder_with_case(case: &str) -> Folder {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases")
        .join(case);
    let folder = Folder::new();
    let name = path.file_name().unwrap().to_str().unwrap();
    folder.write(name, std::fs::read(&path).unwrap());
    folder
}

/// Far deeper than a parser could recurse.
const DEPTH: usize = 100_000;

#[test]
fn a_deeply_nested_save_is_refused() {
    let folder = Folder::new();
    folder.write("deep.json", "[".repeat(DEPTH));
    folder.refuses("run --resume deep.json", &["deep.json"]);
}

#[test]
fn deeply_nested_settings_are_refused() {
    let folder = Folder::new();
    let settings = format!("keys = {}", "[".repeat(DEPTH));
    folder.write("home/settings.toml", settings);
    folder.refuses("play tenpin", &["settings.toml:1:"]);
}

#[test]
fn deeply_nested_parentheses_are_basics_error_3() {
    let parentheses = "(".repeat(999);
    let state = Folder::new().state(&format!("basic --keys '\"{parentheses}\" ENTER'"));
    assert_eq!(state["error"], 3);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let lines = [
        "run tihp --transcript --state",
        "solve comp3 --all --json",
        "list",
        "completions bash",
        "man",
    ];
    for line in lines {
        let output = Command::new(binary())
            .args(words(line))
            .stdout(writer.try_clone().unwrap())
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{line}");
        assert_eq!(output.status.code(), Some(0), "{line}");
    }
}

/// Every reader names a file that it cannot use, within 1 GiB of memory.
#[cfg(target_os = "linux")]
mod unusable_files {
    use std::fs::{self, File};

    use super::capped::Capped;
    use super::*;

    /// Each is followed by the file's name.
    const READERS: [&str; 9] = [
        "run mastermind --script",
        "run basic --load",
        "run tihp --castle",
        "run tenpin --load",
        "run --resume",
        "run comp3 --font",
        "compare last.png",
        "play mastermind --reference",
        "solve tihp --castle",
    ];
    // No message could hold one of these names by accident.
    const NOISE: &str = "noise.bin";
    const HUGE_FILE: &str = "huge.bin";
    const GIANT_PICTURE: &str = "giant.png";
    const FOLDER: &str = "folder.d";
    const UNUSABLE: [&str; 4] = [NOISE, HUGE_FILE, GIANT_PICTURE, FOLDER];

    fn noise() -> Vec<u8> {
        (0..50_000u32)
            .map(|index| crc32fast::hash(&index.pow(2).to_le_bytes()) as u8)
            .collect()
    }

    fn png_chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
        let body = [kind, data].concat();
        let length = (data.len() as u32).to_be_bytes();
        let checksum = crc32fast::hash(&body).to_be_bytes();
        [&length, &body[..], &checksum].concat()
    }

    /// A PNG that claims to be 90000×90000, and holds no pixels.
    fn giant_png() -> Vec<u8> {
        let side = 90_000u32.to_be_bytes();
        let eight_bit_rgb = [8, 2, 0, 0, 0];
        let zlib_header = [0x78, 0x9C];

        let mut png = b"\x89PNG\r\n\x1A\n".to_vec();
        let header = [&side[..], &side, &eight_bit_rgb].concat();
        png.extend(png_chunk(b"IHDR", &header));
        png.extend(png_chunk(b"IDAT", &zlib_header));
        png.extend(png_chunk(b"IEND", &[]));
        png
    }

    fn folder_of_unusable_files() -> Folder {
        let folder = Folder::new();
        folder.write(NOISE, noise());
        folder.write(GIANT_PICTURE, giant_png());
        fs::create_dir(folder.path(FOLDER)).unwrap();
        let huge = File::create(folder.path(HUGE_FILE)).unwrap();
        huge.set_len(200_000_000).unwrap();
        folder
    }

    #[test]
    fn every_option_refuses_them_by_name() {
        let folder = folder_of_unusable_files();
        // `compare` needs one good picture.
        folder.screenshot("mastermind");
        for file in UNUSABLE.into_iter().chain(["absent.bin", "/dev/zero"]) {
            for reader in READERS {
                folder.refuses_within_1_gib(&format!("{reader} {file}"), &[file]);
            }
        }
    }

    #[test]
    fn they_are_refused_as_settings() {
        for file in UNUSABLE {
            let folder = folder_of_unusable_files();
            fs::create_dir(folder.path("home")).unwrap();
            fs::rename(folder.path(file), folder.path("home/settings.toml")).unwrap();
            folder.refuses_within_1_gib("play tenpin", &["settings.toml"]);
        }
    }
}
