//! The Atari's programs, listings and disks, from the command line.

pub mod atari800;

use crate::support::Folder;

/// The files that the real machine wrote.
const MEASURED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/atari/files");
/// Where `three.atr` has the link out of the second sector of HANGMAN.BAS, which is sector 5.
const SECOND_LINK: usize = 16 + 4 * 128 + 126;

/// The option that types these lines.
fn typing(lines: &[&str]) -> String {
    let steps = lines
        .iter()
        .map(|line| format!("\"{}\" RETURN", line.replace('"', "\"\"")));
    format!("--keys '{}'", Vec::from_iter(steps).join(" "))
}

/// Checks that `bygone run atari` succeeds, and returns its warnings.
#[track_caller]
fn warnings(folder: &Folder, options: &str) -> String {
    let output = folder.output(&format!("run atari {options}"));
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{options}: {warnings}");
    warnings
}

/// Checks that a row of the screen says this, after the lines have been typed.
#[track_caller]
fn assert_shows(folder: &Folder, options: &str, lines: &[&str], row: &str) {
    let screen = folder.ok(&format!("run atari {options} {} --text", typing(lines)));
    assert!(screen.lines().any(|shown| shown.trim() == row), "{screen}");
}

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
fn loading_neither_runs_the_program_nor_changes_the_screen() {
    let folder = folder_with_files();
    let power_on = folder.ok("run atari --text");
    for file in ["seven.txt", "signs.bas", "signs.lst", "three.atr"] {
        let screen = folder.ok(&format!("run atari --load {file} --text"));
        assert_eq!(screen, power_on);
    }
}

#[test]
fn the_extension_chooses_what_is_exported() {
    let folder = folder_with_files();
    for name in ["a.BAS", "a.lst", "a.atr", "a.xfd", "a.txt", "a"] {
        let options = format!("--load seven.txt --export {name}");
        assert_eq!(warnings(&folder, &options), "");
    }
    assert!(folder.read("a.BAS").starts_with(&[0, 0, 0, 1]));
    assert_shows(&folder, "--load a.BAS", &["RUN"], "7");
    assert_eq!(folder.read("a.lst"), b"10 PRINT 7\x9B");
    assert!(folder.text("a.txt").contains("10 PRINT 7\n"));
    assert_eq!(folder.read("a"), folder.read("a.txt"));
    for (name, size) in [("a.atr", 92_176), ("a.xfd", 92_160)] {
        assert_eq!(folder.read(name).len(), size);
        let options = format!("--load {name}");
        assert_shows(&folder, &options, &["RUN \"D:PROGRAM.BAS\""], "7");
    }
}

#[test]
fn a_file_is_known_by_its_contents_and_keeps_its_kind_when_it_is_updated() {
    let folder = folder_with_files();
    let update = |name: &str, lines: &[&str]| {
        let options = format!("--load {name} {} --export {name}", typing(lines));
        assert_eq!(warnings(&folder, &options), "");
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
    assert_shows(&folder, "--load tokens.txt", &["RUN"], "8");

    folder.write("disk.bas", folder.read("three.atr"));
    update("disk.bas", &["10 PRINT 9", "SAVE \"D:NINE\""]);
    assert_shows(&folder, "--load disk.bas", &["RUN \"D:N*\""], "9");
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
        assert_shows(&folder, "--load three.atr", &lines, row);
    }
}

#[test]
fn the_users_image_is_not_changed_unless_it_is_exported() {
    let folder = folder_with_files();
    let image = folder.read("three.atr");
    let keys = typing(&["XIO 33,#1,0,0,\"D:*.*\""]);
    warnings(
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
        assert_eq!(warnings(&folder, &options), "");
        assert!(folder.read(name) == image);
    }
}

#[test]
fn a_program_that_is_not_on_the_users_disk_gets_a_warning() {
    let keys = typing(&["10 PRINT 8"]);
    let options = format!("--load three.atr {keys} --export three.atr");
    assert!(warnings(&folder_with_files(), &options).contains("SAVE it"));
}

#[test]
fn an_export_does_not_destroy_a_disk_that_was_not_loaded() {
    let folder = folder_with_files();
    let image = folder.read("three.atr");
    folder.write("three.img", &image);
    for name in ["three.atr", "three.img"] {
        let line = format!("run atari --load seven.txt --export {name}");
        folder.refuses(&line, &[name, "would be lost"]);
        assert!(folder.read(name) == image);
    }
}

#[test]
fn an_earlier_export_is_replaced_but_not_by_nothing() {
    let folder = folder_with_files();
    for name in ["out.atr", "out.bas", "out.lst", "out.txt"] {
        folder.ok(&format!("run atari --load seven.txt --export {name}"));
        let first = folder.read(name);
        let line = format!("run atari --export {name}");
        folder.refuses(&line, &["nothing to export", "--load"]);
        assert!(folder.read(name) == first);
        folder.ok(&format!("{line} {}", typing(&["10 END"])));
        assert!(folder.read(name) != first);
    }
}

#[test]
fn an_earlier_export_with_saved_files_is_not_replaced() {
    let folder = folder_with_files();
    let keys = typing(&["10 END", "SAVE \"D:ONE\""]);
    folder.ok(&format!("run atari {keys} --export work.atr"));
    let image = folder.read("work.atr");
    let line = "run atari --load seven.txt --export work.atr";
    folder.refuses(line, &["ONE would be lost", "--load"]);
    assert!(folder.read("work.atr") == image);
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
fn a_kind_that_is_not_written_is_refused_with_those_that_are() {
    let folder = folder_with_files();
    for name in ["n.xex", "n.CAS", "n.atx", "n.d64"] {
        let line = format!("run atari --load seven.txt --export {name}");
        folder.refuses(&line, &[name, ".atr or .xfd"]);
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
    assert!(warnings(&folder, "--load worn.atr").contains("HANGMAN.BAS is damaged"));
    let lines = ["LOAD \"D:HANGMAN.BAS\""];
    assert_shows(&folder, "--load worn.atr", &lines, "ERROR-   164");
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
    assert_shows(&folder, "--resume play.json", &lines, "1234");
}
