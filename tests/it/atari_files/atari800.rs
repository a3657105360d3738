//! The atari800 emulator reads what we export.

#[path = "../../../tools/atari800.rs"]
pub mod emulator;

use super::{ATARI, folder_with_files};
use crate::computer::typing;
use crate::support::Folder;

/// Has each kind of variable, a number with a fraction, DATA and a control code.
const WRITES_RESULT: &str = r#"10 DIM N$(9),A(3):N$="{CLEAR}Hi"
20 FOR I=1 TO 3:READ X:A(I)=X*I:NEXT I
30 OPEN #1,8,0,"H:RESULT":GOSUB 100:CLOSE #1:END
40 DATA 2.5,-4,100
100 IF N$(2)="Hi" THEN PRINT #1;ASC(N$);" ";A(1)+A(2)+A(3)
110 RETURN
"#;

/// Copies the disk's second file to `H:COPY`, through the OS's routine for reading a sector.
const COPIES_SECOND_FILE: &str = r#"10 DIM S$(128),C$(4):S$(128)=" "
20 FOR I=1 TO 4:READ B:C$(I)=CHR$(B):NEXT I:DATA 104,76,89,228
30 N=361:GOSUB 100:N=ASC(S$(20))+256*ASC(S$(21)):OPEN #1,8,0,"H:COPY"
40 GOSUB 100:IF INT(ASC(S$(126))/4)<>1 THEN END
50 FOR I=1 TO ASC(S$(128)):PUT #1,ASC(S$(I)):NEXT I
60 N=ASC(S$(127))+256*(ASC(S$(126))-4):IF N THEN 40
70 END
100 POKE 768,49:POKE 769,1:POKE 770,82:POKE 771,64:POKE 774,7:POKE 776,128:POKE 777,0
110 A=772:W=ADR(S$):GOSUB 200:A=778:W=N:GOSUB 200:X=USR(ADR(C$)):RETURN
200 POKE A+1,INT(W/256):POKE A,W-256*INT(W/256):RETURN
"#;

/// Enters up to three commands, with any disk in drive 1.
#[track_caller]
fn run_atari800(folder: &Folder, commands: &[&str], disk: Option<&str>) {
    let commands = [commands, &[emulator::FINISH]].concat();
    emulator::run(&folder.path(""), &commands, disk).unwrap();
}

/// Each of our two kinds of program file, with the command that reads it.
const PROGRAM_FILES: [(&str, &str); 2] = [
    ("OURS.BAS", "LOAD \"H:OURS.BAS\""),
    ("OURS.LST", "ENTER \"H:OURS.LST\""),
];

#[test]
#[ignore = "needs atari800"]
fn atari800_runs_our_tokenised_file_and_our_listing() {
    for (name, command) in PROGRAM_FILES {
        let folder = Folder::new();
        folder.write("in.txt", WRITES_RESULT);
        ATARI.warnings(&folder, &format!("--load in.txt --export {name}"));
        run_atari800(&folder, &[command, "RUN"], None);
        assert_eq!(folder.read("RESULT"), b"125 294.5\x9B", "{name}");
    }
}

#[test]
#[ignore = "needs atari800"]
fn atari800_lists_our_files_as_the_real_machine_listed_its_own() {
    for program in ["hangman", "guesser", "signs"] {
        for (name, command) in PROGRAM_FILES {
            let folder = folder_with_files();
            ATARI.warnings(&folder, &format!("--load {program}.lst --export {name}"));
            run_atari800(&folder, &[command, "LIST \"H:LISTED\""], None);
            let expected = folder.read(&format!("{program}.lst"));
            assert_eq!(folder.read("LISTED"), expected, "{program}: {name}");
        }
    }
}

#[test]
#[ignore = "needs atari800"]
fn we_load_what_atari800_saves() {
    let folder = folder_with_files();
    folder.write("IN.LST", folder.read("guesser.lst"));
    let commands = ["ENTER \"H:IN.LST\"", "SAVE \"H:THEIRS.BAS\""];
    run_atari800(&folder, &commands, None);
    ATARI.warnings(&folder, "--load THEIRS.BAS --export ours.lst");
    assert_eq!(folder.read("ours.lst"), folder.read("guesser.lst"));
}

#[test]
#[ignore = "needs atari800"]
fn atari800_follows_the_directory_and_a_chain_on_our_disk() {
    for disk in ["ours.atr", "ours.xfd"] {
        let folder = folder_with_files();
        let keys = typing(&["SAVE \"D:FIRST\"", "LIST \"D:SECOND\""]);
        ATARI.warnings(
            &folder,
            &format!("--load guesser.bas {keys} --export {disk}"),
        );
        folder.write("copy.txt", COPIES_SECOND_FILE);
        ATARI.warnings(&folder, "--load copy.txt --export COPY.BAS");
        run_atari800(&folder, &["RUN \"H:COPY.BAS\""], Some(disk));
        assert_eq!(folder.read("COPY"), folder.read("guesser.lst"), "{disk}");
    }
}
