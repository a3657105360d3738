//! The Atari's programs, listings and disks, from the command line.

pub mod atari800;

use crate::computer::{Computer, typing};
use crate::support::Folder;

/// The files that the real machine wrote.
const MEASURED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/atari/files");
/// Where `three.atr` has the link out of the second sector of HANGMAN.BAS, which is sector 5.
const SECOND_LINK: usize = 16 + 4 * 128 + 126;

pub const ATARI: Computer = Computer {
    game: "atari",
    trim: str::trim,
    folder: folder_with_files,
    program: "seven.txt",
    disk: "three.atr",
    other_files: &["signs.bas", "signs.lst"],
    extensions: &["atr", "bas", "lst", "txt"],
    unwritten: (["xex", "CAS", "atx", "d64"], ".atr or .xfd"),
    saving: ("SAVE \"D:ONE\"", "ONE"),
};

/// Holds the measured files, and `seven.txt`.
fn folder_with_files() -> Folder {
    let folder = Folder::new();
    for entry in std::fs::read_dir(MEASURED).unwrap() {
        let entry = entry.unwrap();
        let bytes = std::fs::read(entry.path()).unwrap();
        folder.write(entry.file_name().to_str().unwrap(), bytes);
    }
    folder.write("seven.txt", "10 PRINT 7\n");
    folder
}

#[test]
fn the_extension_chooses_what_is_exported() {
    let folder = folder_with_files();
    for name in ["a.BAS", "a.lst", "a.atr", "a.xfd", "a.txt", "a"] {
        let options = format!("--load seven.txt --export {name}");
        assert_eq!(ATARI.warnings(&folder, &options), "");
    }
    assert!(folder.read("a.BAS").starts_with(&[0, 0, 0, 1]));
    ATARI.assert_shows(&folder, "--load a.BAS", &["RUN"], "7");
    assert_eq!(folder.read("a.lst"), b"10 PRINT 7\x9B");
    assert!(folder.text("a.txt").contains("10 PRINT 7\n"));
    assert_eq!(folder.read("a"), folder.read("a.txt"));
    for (name, size) in [("a.atr", 92_176), ("a.xfd", 92_160)] {
        assert_eq!(folder.read(name).len(), size);
        let options = format!("--load {name}");
        ATARI.assert_shows(&folder, &options, &["RUN \"D:PROGRAM.BAS\""], "7");
    }
}

#[test]
fn a_file_is_known_by_its_contents_and_keeps_its_kind_when_it_is_updated() {
    let folder = folder_with_files();
    let update = |name: &str, lines: &[&str]| {
        let options = format!("--load {name} {} --export {name}", typing(lines));
        assert_eq!(ATARI.warnings(&folder, &options), "");
    };
    folder.write("text.bas", "; Mine\n10 PRINT 7\n");
    update("text.bas", &["20 END"]);
    assert!(
        folder
            .text("text.bas")
            .starts_with("; Mine\n10 PRINT 7\n20 END")
    );

    folder.write("tokens.txt", folder.read("signs.bas"));
    update("tokens.txt", &["0 PRINT 8:END"]);
    assert!(folder.read("tokens.txt").starts_with(&[0, 0]));
    ATARI.assert_shows(&folder, "--load tokens.txt", &["RUN"], "8");

    folder.write("disk.bas", folder.read("three.atr"));
    update("disk.bas", &["10 PRINT 9", "SAVE \"D:NINE\""]);
    ATARI.assert_shows(&folder, "--load disk.bas", &["RUN \"D:N*\""], "9");
}

#[test]
fn a_program_reads_the_directory() {
    let lines = [
        "10 DIM A$(20):OPEN #1,6,0,\"D:G*.*\"",
        "20 INPUT #1,A$:PRINT A$:GOTO 20",
        "RUN",
    ];
    let folder = folder_with_files();
    for row in [
        "GUESSER LST 006",
        "680 FREE SECTORS",
        "ERROR-   136 AT LINE 20",
    ] {
        ATARI.assert_shows(&folder, "--load three.atr", &lines, row);
    }
}

#[test]
fn the_users_image_is_not_changed_unless_it_is_exported() {
    let folder = folder_with_files();
    let image = folder.read("three.atr");
    let keys = typing(&["XIO 33,#1,0,0,\"D:*.*\""]);
    ATARI.warnings(
        &folder,
        &format!("--load three.atr {keys} --export copy.atr"),
    );
    assert!(folder.read("three.atr") == image);
    assert!(folder.read("copy.atr") != image);
}

#[test]
fn a_disk_that_was_only_read_is_exported_byte_for_byte() {
    let folder = folder_with_files();
    let image = folder.read("three.atr");
    let keys = typing(&["LOAD \"D:GUESSER.BAS\""]);
    for name in ["three.atr", "copy.atr"] {
        let options = format!("--load three.atr {keys} --export {name}");
        assert_eq!(ATARI.warnings(&folder, &options), "");
        assert!(folder.read(name) == image);
    }
}

#[test]
fn the_source_is_not_replaced_by_no_program() {
    let folder = folder_with_files();
    for name in ["seven.txt", "signs.bas", "signs.lst"] {
        let source = folder.read(name);
        let line = format!(
            "run atari --load {name} {} --export {name}",
            typing(&["NEW"])
        );
        folder.refuses(&line, &["nothing to export", "left as it was"]);
        assert_eq!(folder.read(name), source);
    }
}

#[test]
fn a_bad_line_a_looping_chain_and_a_cut_image_are_refused_by_name() {
    let folder = folder_with_files();
    let mut image = folder.read("three.atr");
    folder.write("cut.atr", &image[..90_000]);
    image[SECOND_LINK] = 4;
    folder.write("loop.atr", image);
    folder.write("bad.txt", "10 PRINT\n20 PRINT \"{NONSENSE}\"\n");
    for (file, phrase) in [
        ("bad.txt", "bad.txt:2:"),
        ("loop.atr", "HANGMAN.BAS form a loop"),
        ("cut.atr", "90000 of its 92176 bytes"),
    ] {
        folder.refuses(&format!("run atari --load {file}"), &[file, phrase]);
    }
}

#[test]
fn a_disk_with_one_damaged_file_is_loaded_with_a_warning() {
    let folder = folder_with_files();
    let mut image = folder.read("three.atr");
    image[SECOND_LINK] = 9;
    folder.write("worn.atr", image);
    assert!(
        ATARI
            .warnings(&folder, "--load worn.atr")
            .contains("HANGMAN.BAS is damaged")
    );
    let lines = ["LOAD \"D:HANGMAN.BAS\""];
    ATARI.assert_shows(&folder, "--load worn.atr", &lines, "ERROR-   164");
}

#[test]
fn a_save_keeps_the_disk_and_its_open_files() {
    let folder = Folder::new();
    let keys = typing(&["OPEN #1,8,0,\"D:A\":PRINT #1;12;"]);
    folder.ok(&format!("run atari {keys} --save play.json"));
    let lines = [
        "PRINT #1;34:CLOSE #1",
        "OPEN #1,4,0,\"D:A\":INPUT #1,A:PRINT A",
    ];
    ATARI.assert_shows(&folder, "--resume play.json", &lines, "1234");
}
