//! Nothing is lost in silence.

use super::*;

fn omissions(machine: &Harness, format: Format) -> String {
    machine.atari.export_file(format).omissions.join("\n")
}

#[test]
fn the_drives_own_disk_gets_the_program_unless_it_has_it() {
    let mut machine = loaded(b"10 A=1\n");
    assert_eq!(
        names_on(&machine.atari.export_file(ATR).bytes),
        ["PROGRAM.BAS"]
    );
    machine.enter("LIST \"D:MINE\":B=2");
    assert_eq!(names_on(&machine.atari.export_file(ATR).bytes), ["MINE"]);
}

#[test]
fn the_program_in_memory_does_not_replace_one_that_was_saved_under_its_name() {
    let mut machine = Harness::new();
    machine.enter("10 END\nSAVE \"D:PROGRAM.BAS\"\n20 END");
    let names = names_on(&machine.atari.export_file(ATR).bytes);
    assert_eq!(names, ["PROGRAM.BAS", "PROGRAM2.BAS"]);
}

#[test]
fn a_program_that_does_not_fit_on_the_disk_gets_a_warning() {
    let mut machine = loaded(b"10 END\n");
    let drive = &mut machine.atari.board.drive;
    drive.open(1, 8, b"D:BIG").unwrap();
    while drive.put(1, 0).is_ok() {}
    drive.close(1).unwrap();
    assert!(omissions(&machine, ATR).contains("no room"));
    assert_eq!(names_on(&machine.atari.export_file(ATR).bytes), ["BIG"]);
}

#[test]
fn the_users_disk_gets_only_what_was_written_to_it() {
    let image = measured_file("three.atr");
    let mut machine = loaded(&image);
    machine.enter("LOAD \"D:HANGMAN.BAS\"\nZ=1");
    assert_eq!(omissions(&machine, ATR), "");
    machine.enter("1 REM");
    assert!(omissions(&machine, ATR).contains("SAVE it"));
    assert!(machine.atari.export_file(ATR).bytes == image);
}

#[test]
fn a_file_that_is_still_open_gets_a_warning() {
    let mut machine = loaded(&disk_with(&[("OLD", b"A")]));
    machine.enter("OPEN #1,8,0,\"D:NEW\"\nOPEN #2,9,0,\"D:OLD\"");
    assert!(omissions(&machine, ATR).contains("NEW was never closed"));
    assert!(omissions(&machine, ATR).contains("OLD was never closed"));
    machine.enter("END");
    assert_eq!(omissions(&machine, ATR), "");
}

#[test]
fn a_program_file_does_not_hold_what_was_written_to_the_disk() {
    let mut machine = loaded(b"10 END\n");
    assert_eq!(omissions(&machine, Format::Tokenised), "");
    machine.enter("SAVE \"D:A\"");
    assert!(omissions(&machine, Format::Tokenised).contains("export an .atr"));
}

#[test]
fn the_listing_of_a_protected_program_gets_a_warning() {
    let mut file = tokenised("10 A=1:B=2\n");
    file[14..16].fill(155);
    assert!(omissions(&loaded(&file), TEXT).contains("export a tokenised .bas"));
    assert_eq!(omissions(&loaded(&file), Format::Tokenised), "");
}

#[test]
fn a_tokenised_file_is_updated_only_if_its_lines_have_changed() {
    let file = tokenised("10 A=7\n");
    let mut machine = loaded(&file);
    machine.enter("RUN\nB=1");
    assert_eq!(machine.atari.update_file(Format::Tokenised, &file), file);
    machine.enter("20 ? A");
    let updated = machine.atari.update_file(Format::Tokenised, &file);
    assert_eq!(loaded(&updated).answer("RUN"), ["7"]);
}

#[test]
fn a_last_line_that_reaches_past_the_end_is_exported_as_it_came() {
    let mut file = tokenised("10 A=7\n20 END\n");
    // Line 20 and the command have six bytes each, of which the third is the length.
    let length_of_last_line = file.len() - 10;
    file[length_of_last_line] = 40;
    // The program saved itself from that line, so the header's STMCUR points at it.
    file[10] -= 6;
    let atari = loaded(&file).atari;
    assert_eq!(atari.export_file(Format::Tokenised).bytes, file);
    assert_eq!(atari.update_file(Format::Tokenised, &file), file);
}

#[test]
fn only_programs_and_earlier_exports_are_replaced() {
    let atari = loaded(b"10 END\n").atari;
    let earlier = loaded(b"20 END\n").atari.export_file(ATR).bytes;
    for old in [&earlier, &disk_with(&[]), &tokenised("1 END"), &Vec::new()] {
        assert_eq!(atari.check_replacing(ATR, old), Ok(()));
    }

    let mut boot_disk = disk_with(&[]);
    boot_disk[16 + 359 * 128 + 4] = 0;
    let protected: [(Format, &[u8], &str); 5] = [
        (TEXT, &earlier, "a disk"),
        (ATR, &disk_with(&[("PROGRAM.BAS", b"")]), "PROGRAM.BAS"),
        (ATR, &earlier[..9000], "cannot read"),
        (ATR, &boot_disk, "cannot read"),
        (
            Format::Tokenised,
            b"\xFF\xFF\0\x20\0\x20\x60",
            "cannot read",
        ),
    ];
    for (format, old, reason) in protected {
        let message = atari.check_replacing(format, old).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_copy_of_the_users_disk_is_replaced_only_if_it_has_no_other_file() {
    let atari = loaded(&disk_with(&[("A", b"1"), ("B", b"2")])).atari;
    assert_eq!(
        atari.check_replacing(ATR, &disk_with(&[("A", b"0")])),
        Ok(())
    );
    assert!(
        atari
            .check_replacing(ATR, &disk_with(&[("C", b"0")]))
            .is_err()
    );
}
