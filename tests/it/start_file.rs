//! `bygone run FILE`: a file is recognised by its contents, and started on its machine.

use serde_json::Value;

use crate::support::Folder;

const PLAIN: &str = "10 PRINT \"HI\"\n";
const ATARI: &str = "10 GRAPHICS 0:PRINT 6*7\n";
const COMMODORE: &str = "10 PRINT TAB(3);MID$(\"X42\",2)\n";
/// `10 PRINT 42`, without its load address.
const PRG_LINES: &[u8] = b"\x0A\x08\x0A\x00\x99 42\0\0\0";

fn folder_with(file: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("f", file);
    folder
}

fn project_file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The game and the device that `bygone run` with these arguments starts.
#[track_caller]
fn started(folder: &Folder, arguments: &str) -> String {
    folder.ok(&format!("run {arguments} --keys at:1 --save started"));
    let save: Value = serde_json::from_str(&folder.text("started")).unwrap();
    let field = |name: &str| save["play"][name].as_str().unwrap().to_owned();
    format!("{} {}", field("game"), field("device"))
}

#[track_caller]
fn assert_shows(folder: &Folder, arguments: &str, text: &str) {
    let screen = folder.ok(&format!("run {arguments} --text"));
    assert!(screen.contains(text), "{arguments} shows:\n{screen}");
}

#[test]
fn a_listing_goes_to_the_only_basic_that_can_run_it() {
    let cases = [
        ("10 \"A\":PAUSE 1", "basic pc1211"),
        ("10 A=1,B=2", "basic pc1211"),
        ("10 IF A=0 PRINT A", "basic pc1211"),
        (COMMODORE, "commodore c64"),
        ("10 FOR I=1 TO 2:NEXT", "commodore c64"),
        ("10 print \"{clr}\"", "commodore c64"),
        ("10 POKE 53280,0", "commodore c64"),
        ("10 DO:I=I+1:LOOP UNTIL I=3", "commodore c128-40"),
        (";f ==1c01==\n10 print 1", "commodore c128-40"),
        (ATARI, "atari atari800"),
        ("10 POSITION 2,3", "atari atari800"),
        ("10 POKE 710,0", "atari atari800"),
        ("10 POKE 85,17:PRINT 1", "atari atari800"),
        ("10 PRINT CHR$(125)", "atari atari800"),
        ("10 A=PEEK(53770)", "atari atari800"),
        ("10 POKE 8500,0:SYS 8500", "commodore c64"),
        ("10 SOUND 0,121,10,8", "atari atari800"),
        ("10 DIM A$(9):INPUT A$", "atari atari800"),
    ];
    for (listing, machine) in cases {
        assert_eq!(started(&folder_with(listing), "f"), machine, "{listing}");
    }
}

#[test]
fn our_own_files_go_to_their_machines() {
    let cases = [
        ("roms-free-assets/listings/lander.bas", "basic pc1211"),
        ("roms-free-assets/listings/tihp.bas", "basic pc1211"),
        (
            "roms-free-assets/listings/commodore/stars.bas",
            "commodore c64",
        ),
        ("roms-free-assets/castles/keep.txt", "tihp pc1211"),
        ("tests/data/atari/files/guesser.lst", "atari atari800"),
        ("tests/data/atari/files/guesser.bas", "atari atari800"),
        ("tests/data/atari/files/three.atr", "atari atari800"),
    ];
    for (path, machine) in cases {
        assert_eq!(
            started(&folder_with(project_file(path)), "f"),
            machine,
            "{path}"
        );
    }
}

#[test]
fn a_program_is_run_on_every_machine() {
    for listing in ["10 \"A\":PRINT 6*7", COMMODORE, ATARI] {
        assert_shows(&folder_with(listing), "f", "42");
    }
}

#[test]
fn a_listing_that_fits_several_machines_shows_a_command_for_each() {
    let folder = Folder::new();
    folder.write("my hi.bas", PLAIN);
    let commands = ["pc1211", "c64", "atari800"].map(|id| format!("run 'my hi.bas' --device {id}"));
    folder.refuses("run 'my hi.bas'", &commands.each_ref().map(String::as_str));
    for command in commands {
        assert!(folder.ok(&format!("{command} --text")).contains("HI"));
    }
    folder.refuses(
        "play 'my hi.bas'",
        &["bygone play 'my hi.bas' --device c64"],
    );
}

#[test]
fn a_listing_with_a_mistake_goes_to_the_likeliest_machine_with_a_warning() {
    let folder = folder_with(format!("{ATARI}20 END\n30 PRIMT 1"));
    let warnings = String::from_utf8(folder.output("run f").stderr).unwrap();
    assert!(warnings.contains("goes to the Atari"), "{warnings}");
    assert!(warnings.contains("f:3: line 30 fails"), "{warnings}");
}

#[test]
fn another_basics_expression_brings_a_warning() {
    for line in ["PRINT DIM(A)", "A=SUM(B())", "T=TIMER", "A=$1E"] {
        let folder = folder_with(format!("{COMMODORE}20 I%=1\n30 {line}"));
        let warnings = String::from_utf8(folder.output("run f").stderr).unwrap();
        assert!(warnings.contains("understands all"), "{line}: {warnings}");
    }
}

#[test]
fn a_listing_that_every_machine_finds_as_faulty_is_not_started() {
    let folder = folder_with("10 A=1\n20 PRINT DIM(A())\n30 END");
    folder.refuses("run f", &["no machine here understands all of f"]);
}

#[test]
fn a_command_after_an_atari_listing_is_only_skipped() {
    let folder = folder_with(format!("{ATARI}20 END\nRUN"));
    let warnings = String::from_utf8(folder.output("run f").stderr).unwrap();
    assert!(warnings.contains("f:3: this line has no num"), "{warnings}");
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
}

#[test]
fn a_short_atari_listing_that_cannot_be_read_is_told_why() {
    let folder = Folder::new();
    folder.write("short.txt", "10 GRAPHICS 0:? \"{RVS}\"");
    folder.refuses("run short.txt", &["short.txt:1:", "RVS"]);
}

#[test]
fn an_unknown_file_is_told_the_likely_reason() {
    let cases: [(&[u8], &str); 3] = [
        (b"REM Greeting\nPRINT \"HI\"", "It has no line numbers"),
        (b"10 FROB 1\n20 FROB 2", "a BASIC that none of them has"),
        (b"PK\x03\x04\0\0", "unpack it first"),
    ];
    for (file, reason) in cases {
        folder_with(file).refuses("run f", &[reason]);
    }
}

#[test]
fn a_prg_picks_the_commodore_that_it_was_saved_from() {
    let c64 = folder_with([b"\x01\x08", PRG_LINES].concat());
    let c128 = folder_with([b"\x01\x1C", PRG_LINES].concat());
    assert_eq!(started(&c64, "f"), "commodore c64");
    assert_eq!(started(&c128, "f"), "commodore c128-40");
    assert_eq!(started(&c64, "f --device c128-80"), "commodore c128-80");
    assert_shows(&c128, "f", " 42");
    for device in ["atari800", "pc1211", "hp48sx"] {
        let line = format!("run f --device {device}");
        c64.refuses(&line, &["not for that machine", "--device c64"]);
    }
}

#[test]
fn a_commodores_disk_starts_its_first_program() {
    for device in ["c64", "c128-40"] {
        let folder = folder_with(COMMODORE);
        folder.ok(&format!(
            "run commodore --device {device} --load f --export disk.d64"
        ));
        assert_eq!(started(&folder, "disk.d64"), format!("commodore {device}"));
        assert_shows(&folder, "disk.d64", "LOAD\"*\",8");
        assert_shows(&folder, "disk.d64", "   42");

        folder.write("short", &folder.read("disk.d64")[..100_000]);
        folder.refuses("run short", &["cut short"]);
    }
}

#[test]
fn a_commodores_disk_with_no_program_shows_its_directory() {
    let folder = Folder::new();
    let keys = r#"'"OPEN 2,8,2,""NOTES,S,W"":PRINT#2,1:CLOSE 2" RETURN'"#;
    folder.ok(&format!("run commodore --keys {keys} --export disk.d64"));
    assert_shows(&folder, "disk.d64", "\"NOTES\"");
}

#[test]
fn a_database_opens_in_its_game() {
    let folder = Folder::new();
    let state = folder.state("tenpin --seed 5 --keys 'SPACE SPACE' --export f");
    assert_eq!(folder.state("f")["pins"], state["pins"]);
}

#[test]
fn a_save_is_resumed_and_a_recording_is_replayed() {
    let folder = Folder::new();
    let state = folder.state("mastermind --seed 3 --keys 'A A UP' --save s --record r");
    assert_eq!(folder.state("s"), state);
    assert_eq!(folder.state("r"), state);
    folder.refuses("run s --seed 1", &["s is a save"]);
    folder.refuses("run r --keys A", &["r is a recording"]);
}

#[test]
fn a_recording_of_a_started_file_replays_without_it() {
    for listing in ["10 \"A\":PRINT 6*7", COMMODORE, ATARI] {
        let folder = folder_with(listing);
        let state = folder.state("f --record r");
        std::fs::remove_file(folder.path("f")).unwrap();
        assert_eq!(folder.state("--script r"), state, "{listing}");
    }
}

#[test]
fn the_file_may_be_brought_up_to_date_but_not_replaced() {
    let folder = folder_with(format!("; mine\n{COMMODORE}"));
    folder.refuses("run f --save f", &["the file being started"]);
    folder.ok("run f --keys '\"20 END\" RETURN' --export f");
    assert_eq!(folder.text("f"), format!("; mine\n{COMMODORE}20 END\n"));
    folder.refuses("run f --load f", &["leave --load out"]);
}

#[test]
fn a_game_wins_over_a_file_of_its_name() {
    let folder = Folder::new();
    folder.write("basic", ATARI);
    assert_eq!(started(&folder, "basic"), "basic pc1211");
    assert_eq!(started(&folder, "./basic"), "atari atari800");
}

#[test]
fn a_name_that_is_no_file_is_taken_for_a_game_unless_it_looks_like_one() {
    let folder = Folder::new();
    folder.refuses(
        "run mastermnd",
        &["there is no game mastermnd; the games are"],
    );
    folder.refuses("run lost.bas", &["cannot read the file lost.bas"]);
}

#[test]
fn a_machines_file_that_cannot_be_used_gets_that_machines_reason() {
    let cases: [(&[u8], &str); 7] = [
        (
            b"1 A=PEEK(53770) MOD 6\n2 B=A MOD 2\n3 C=A MOD 3",
            "Turbo-BASIC XL: Atari BASIC has no \"MOD\"",
        ),
        (
            b"10 EXEC A\n20 END\n30 PROC A\n40 ENDPROC",
            "Turbo-BASIC XL",
        ),
        (b"\xFF\xFF\x00\x06\x00\x06\x60", ".xex"),
        (b"C64 CARTRIDGE   \0\0\0\x40", ".crt"),
        (
            b"10 get a$\n20 print \"{dwon}\"\n30 next",
            "f:2: {dwon} is not the name of a key",
        ),
        (b"11 13\n14 98", "99"),
        (
            "10 END\n20 PRINT \"café\"".as_bytes(),
            "the Atari has no character",
        ),
    ];
    for (file, reason) in cases {
        folder_with(file).refuses("run f", &[reason]);
    }
}

#[test]
fn an_unknown_file_is_told_what_is_accepted() {
    let files: [&[u8]; 3] = [
        b"Dear Sam,\nhello",
        b"\x89PNG\r\n\x1A\n\0\0",
        b"\x07\x93\0\x11",
    ];
    for file in files {
        folder_with(file).refuses("run f", &["PC-1211", ".d64", ".atr", "castle", "a save"]);
    }
}

#[test]
fn an_unknown_file_gets_the_reason_of_the_machine_that_was_asked_for() {
    let folder = folder_with(b"\x89PNG\r\n\x1A\n\0\0");
    for device in ["atari800", "c64"] {
        folder.refuses(&format!("run f --device {device}"), &["it is a picture"]);
    }
}

#[test]
fn an_empty_file_is_called_empty() {
    folder_with("").refuses("run f", &["it is empty"]);
}

#[test]
fn a_file_that_is_too_large_is_refused() {
    folder_with(vec![b'\n'; 17 << 20]).refuses("run f", &["over the limit of 16 MiB"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_once() {
    let folder = Folder::new();
    folder.ok("run basic --keys '\"6*7\" ENTER' --save s --record r");
    for file in [COMMODORE.into(), folder.read("s"), folder.read("r")] {
        let mut command = folder.command("run /dev/stdin --text");
        let output = command.write_stdin(file).output().unwrap();
        let screen = String::from_utf8(output.stdout).unwrap();
        assert!(screen.contains("42"), "{screen}");
    }
}
