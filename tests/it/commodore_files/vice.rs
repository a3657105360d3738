//! VICE's tools read what we export, and we read what they make.

use std::process::Command;

use super::{COMMODORE, SEVEN};
use crate::computer::typing;
use crate::support::{Folder, words};

const GEOMETRIES: [&str; 3] = ["d64", "d71", "d81"];

/// With each machine's options, petcat's name for its BASIC and its start, and a listing.
const BASICS: [(&str, &str, &str, &str); 2] = [
    (
        "--device c64",
        "2",
        "0801",
        "10 print\"{clr}{red}Hi {CBM-A}\";2^3;~:rem done\n20 data a,\"b:c\":go to 10\n",
    ),
    (
        "--device c128-40",
        "70",
        "1c01",
        "10 if rwindow(2)=80 then fast:else color 0,1\n20 getkey a$:sleep 1:play\"cde\"\n",
    ),
];

/// Runs a tool in the folder, and returns what it prints.
#[track_caller]
fn tool(folder: &Folder, line: &str) -> String {
    let words = words(line);
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(folder.path(""));
    let output = command.env("HOME", folder.path("")).output().unwrap();
    assert!(output.status.success(), "{line}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[test]
#[ignore = "needs petcat"]
fn petcat_makes_the_same_program_from_a_listing_and_from_our_export() {
    for (device, version, start, listing) in BASICS {
        let folder = Folder::new();
        folder.write("in.bas", listing);
        COMMODORE.warnings(
            &folder,
            &format!("{device} --load in.bas --export ours.prg"),
        );
        COMMODORE.warnings(
            &folder,
            &format!("{device} --load ours.prg --export ours.bas"),
        );
        for source in ["in.bas", "ours.bas"] {
            let line = format!("petcat -w{version} -l {start} -o theirs.prg -- {source}");
            tool(&folder, &line);
            assert_eq!(folder.read("theirs.prg"), folder.read("ours.prg"), "{line}");
        }
    }
}

#[test]
#[ignore = "needs petcat"]
fn petcats_listing_of_our_program_loads_as_the_same_program() {
    for (device, version, _, listing) in BASICS {
        let folder = Folder::new();
        folder.write("in.bas", listing);
        COMMODORE.warnings(
            &folder,
            &format!("{device} --load in.bas --export ours.prg"),
        );
        tool(
            &folder,
            &format!("petcat -{version} -o theirs.bas -- ours.prg"),
        );
        COMMODORE.warnings(
            &folder,
            &format!("{device} --load theirs.bas --export back.prg"),
        );
        assert_eq!(folder.read("back.prg"), folder.read("ours.prg"));
    }
}

#[test]
#[ignore = "needs c1541"]
fn c1541_reads_our_disks_and_finds_nothing_to_mend() {
    let listing = "10 open 1,8,2,\"squares,s,w\"\n20 for i=1 to 2000:print#1,i*i:next:close 1\n";
    let squares: String = (1..=2000).map(|n| format!(" {} \r", n * n)).collect();
    for geometry in GEOMETRIES {
        let folder = Folder::new();
        let disk = format!("ours.{geometry}");
        folder.write("in.bas", listing);
        COMMODORE.warnings(&folder, "--load in.bas --export ours.prg");
        tool(&folder, &format!("c1541 -format work,ab {geometry} {disk}"));
        tool(&folder, &format!("c1541 {disk} -write ours.prg first"));
        let keys = typing(&["LOAD\"*\",8", "RUN", "SAVE\"SECOND\",8"]);
        COMMODORE.warnings(&folder, &format!("--load {disk} {keys} --export {disk}"));

        let image = folder.read(&disk);
        let reads = "-read second second.prg -read squares,s squares.seq";
        tool(&folder, &format!("c1541 {disk} {reads} -validate"));
        assert_eq!(folder.read("second.prg"), folder.read("ours.prg"));
        assert_eq!(folder.text("squares.seq"), squares);
        assert!(folder.read(&disk) == image, "{disk}");
    }
}

#[test]
#[ignore = "needs c1541"]
fn our_new_disks_are_those_that_c1541_makes() {
    for geometry in GEOMETRIES {
        let folder = Folder::new();
        // Whole sectors, because c1541 leaves old bytes in the rest of the last one.
        let mut program = SEVEN.to_vec();
        program.resize(150 * 254, 7);
        folder.write("in.prg", program);
        COMMODORE.warnings(&folder, &format!("--load in.prg --export ours.{geometry}"));
        let making = format!("-format bygone,01 {geometry} theirs -write in.prg program");
        tool(&folder, &format!("c1541 {making}"));
        let ours = folder.read(&format!("ours.{geometry}"));
        assert!(ours == folder.read("theirs"), "{geometry}");
    }
}

#[test]
#[ignore = "needs c1541"]
fn we_read_c1541s_directory_and_sequential_file() {
    let reading = [
        "10 OPEN 1,8,2,\"NOTES,S\":INPUT#1,A$,B:PRINT A$;B;ST",
        "RUN",
    ];
    for (geometry, free) in GEOMETRIES.into_iter().zip([663, 1327, 3159]) {
        let folder = Folder::new();
        folder.write("notes", "HELLO\r42\r");
        let making = format!("-format work,ab {geometry} disk -write notes notes,s");
        tool(&folder, &format!("c1541 {making}"));
        COMMODORE.assert_shows(&folder, "--load disk", &reading, "HELLO 42  64");
        let last_line = format!("{free} BLOCKS FREE.");
        COMMODORE.assert_shows(&folder, "--load disk", &["LOAD\"$\",8", "LIST"], &last_line);
    }
}
