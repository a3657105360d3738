//! The Commodore's programs, listings and disks, from the command line.

mod vice;

use crate::computer::{Computer, typing};
use crate::support::Folder;

/// `10 PRINT 7`.
const SEVEN: &[u8] = b"\x01\x08\x09\x08\x0A\x00\x99 7\0\0\0";
/// Where a `.d64` has its name, and track 17, where its first file starts.
const DISK_NAME: usize = 17 * 21 * 256 + 144;
const FIRST_FILE: usize = 16 * 21 * 256;
const FIRST_FILE_TYPE: usize = (17 * 21 + 1) * 256 + 2;

pub const COMMODORE: Computer = Computer {
    game: "commodore",
    trim: str::trim_end,
    folder: folder_with_disk,
    program: "seven.prg",
    disk: "mine.d64",
    other_files: &[],
    extensions: &["d64", "prg", "bas"],
    unwritten: (["t64", "TAP", "g64", "crt"], ".prg, .p00, .d64"),
    saving: ("SAVE\"ONE\",8", "\"ONE\""),
};

/// Holds `seven.prg`, and `mine.d64`, which has it as PROGRAM.
fn folder_with_disk() -> Folder {
    let folder = Folder::new();
    folder.write("seven.prg", SEVEN);
    folder.ok("run commodore --load seven.prg --export mine.d64");
    let mut image = folder.read("mine.d64");
    image[DISK_NAME] = b'M';
    folder.write("mine.d64", image);
    folder
}

#[test]
fn the_extension_chooses_what_is_exported() {
    let folder = Folder::new();
    folder.write("in.bas", "10 PRINT 7\n");
    for name in ["a.PRG", "a.p00", "a.d64", "a.d71", "a.d81", "a.txt", "a"] {
        let options = format!("--load in.bas --export {name}");
        assert_eq!(COMMODORE.warnings(&folder, &options), "");
    }
    assert_eq!(folder.read("a.PRG"), SEVEN);
    assert_eq!(&folder.read("a.p00")[26..], SEVEN);
    assert!(folder.text("a.txt").contains("10 print 7"));
    assert_eq!(folder.read("a"), folder.read("a.txt"));
    for (name, size) in [("a.d64", 174_848), ("a.d71", 349_696), ("a.d81", 819_200)] {
        assert_eq!(folder.read(name).len(), size);
        let options = format!("--load {name}");
        COMMODORE.assert_shows(&folder, &options, &["LOAD\"*\",8", "RUN"], " 7");
    }
}

#[test]
fn a_file_is_known_by_its_contents_and_keeps_its_kind_when_it_is_updated() {
    let folder = folder_with_disk();
    folder.write("disk.bas", folder.read("mine.d64"));
    let keys = typing(&["10 PRINT 8", "SAVE\"EIGHT\",8"]);
    COMMODORE.warnings(
        &folder,
        &format!("--load disk.bas {keys} --export disk.bas"),
    );
    COMMODORE.assert_shows(&folder, "--load disk.bas", &["LOAD\"E*\",8", "RUN"], " 8");
}

#[test]
fn the_users_image_is_not_changed_unless_it_is_exported() {
    let folder = folder_with_disk();
    let image = folder.read("mine.d64");
    let keys = typing(&["OPEN 1,8,15,\"N:GONE,00\""]);
    COMMODORE.warnings(&folder, &format!("--load mine.d64 {keys}"));
    assert!(folder.read("mine.d64") == image);
}

#[test]
fn a_disk_that_was_only_read_is_exported_byte_for_byte_with_its_error_bytes() {
    let folder = folder_with_disk();
    let image = [folder.read("mine.d64"), vec![1; 683]].concat();
    folder.write("mine.d64", &image);
    let keys = typing(&["LOAD\"$\",8", "LOAD\"*\",8", "RUN"]);
    for name in ["mine.d64", "copy.d64"] {
        let options = format!("--load mine.d64 {keys} --export {name}");
        assert_eq!(COMMODORE.warnings(&folder, &options), "");
        assert!(folder.read(name) == image);
    }
}

#[test]
fn the_source_is_not_replaced_by_a_directory_or_by_no_program() {
    let folder = Folder::new();
    for (name, source) in [("c.bas", &b"; Mine\n10 print 7\n"[..]), ("c.prg", SEVEN)] {
        folder.write(name, source);
        for command in ["LOAD\"$\",8", "NEW", "SYS64738"] {
            let keys = typing(&[command]);
            let line = format!("run commodore --load {name} {keys} --export {name}");
            folder.refuses(&line, &["nothing to export", "left as it was"]);
            assert_eq!(folder.read(name), source);
        }
    }
}

#[test]
fn a_disk_that_cannot_be_converted_is_refused_before_the_play() {
    let folder = folder_with_disk();
    let mut image = folder.read("mine.d64");
    image[FIRST_FILE_TYPE] = 0x84;
    folder.write("rel.d64", image);
    let output = folder.output("run commodore --load rel.d64 --text --export rel.d81");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("REL file"));
    assert_eq!(output.stdout, b"");
}

#[test]
fn machine_code_is_not_replaced_by_the_program_in_memory() {
    let folder = Folder::new();
    folder.write("code.prg", b"\0\xC0\x60");
    let line = "run commodore --load code.prg --export code.prg";
    folder.refuses(line, &["49152", "would be lost"]);
}

#[test]
fn a_listing_says_that_it_leaves_out_the_bytes_after_the_program() {
    let folder = Folder::new();
    folder.write("tail.prg", [SEVEN, b"\xA9\x07\x60"].concat());
    let message = COMMODORE.warnings(&folder, "--load tail.prg --export tail.bas");
    assert!(
        message.contains("tail.bas: the program has 3 bytes"),
        "{message}"
    );
}

#[test]
fn a_bad_line_a_looping_chain_and_a_cut_image_are_refused_by_name() {
    let folder = folder_with_disk();
    let mut image = folder.read("mine.d64");
    folder.write("cut.d64", &image[..170_000]);
    image[FIRST_FILE..][..2].copy_from_slice(&[17, 0]);
    folder.write("loop.d64", image);
    folder.write("bad.bas", "10 print\n20 print \"{nonsense}\"\n");
    for (file, phrase) in [
        ("bad.bas", "bad.bas:2:"),
        ("loop.d64", "\"PROGRAM\" loops back to track 17, sector 0"),
        ("cut.d64", "170000 bytes"),
    ] {
        folder.refuses(&format!("run commodore --load {file}"), &[file, phrase]);
    }
}

#[test]
fn a_file_may_have_1_mib() {
    let folder = Folder::new();
    let mut listing = b"10 print 7\n".to_vec();
    listing.resize(1 << 20, b'\n');
    COMMODORE.assert_shows(folder.write("in", &listing), "--load in", &["RUN"], " 7");
    listing.push(b'\n');
    folder.write("in", listing);
    folder.refuses("run commodore --load in", &["1 MiB"]);
}

#[test]
fn a_save_keeps_the_disk_and_its_open_files() {
    let folder = Folder::new();
    let keys = typing(&["OPEN 1,8,2,\"D,S,W\":PRINT#1,\"AB\";"]);
    folder.ok(&format!("run commodore {keys} --save play.json"));
    let lines = [
        "PRINT#1,\"CD\":CLOSE 1",
        "10 OPEN 1,8,2,\"D\":INPUT#1,A$:PRINT A$",
        "RUN",
    ];
    COMMODORE.assert_shows(&folder, "--resume play.json", &lines, "ABCD");
}
