//! The tape, from the keyboard.

use super::harness::Harness;
use super::listing;
use super::tape::{MOST_FILES, TapeFile};

/// From RUN mode to another and back, with this typing there.
fn in_pro_mode(typed: &str) -> String {
    format!("{{MODE}}{typed}{{MODE}}{{MODE}}{{MODE}}")
}

fn in_reserve_mode(typed: &str) -> String {
    format!("{{MODE}}{{MODE}}{typed}{{MODE}}{{MODE}}")
}

/// A machine that has saved each program under its name, and then typed this.
fn after_saving(programs: &[(&str, &str)], typed: &str) -> Harness {
    let mut harness = Harness::default();
    for (name, lines) in programs {
        let lines = lines.replace(" | ", "⏎");
        harness.type_in(&in_pro_mode(&format!("NEW⏎{lines}⏎CSAVE\"{name}\"⏎")));
    }
    harness.type_in(typed);
    harness
}

fn program(harness: &Harness) -> String {
    listing::write(harness.computer.basic().program())
}

fn error(harness: &Harness) -> Option<u8> {
    harness.computer.error().map(|error| error.code())
}

fn names_to_keep(harness: &Harness) -> Vec<String> {
    let files = harness.computer.files_to_export();
    files.iter().map(TapeFile::short_name).collect()
}

const TWO: [(&str, &str); 2] = [
    ("ONE", "10 \"A\"PRINT 1:END"),
    ("TWO", "10 \"B\"PRINT 2:END"),
];

#[test]
fn cload_finds_a_file_by_its_name_and_with_no_name_the_one_saved_last() {
    assert_eq!(after_saving(&TWO, "CLOAD\"ONE⏎RUN⏎").display().trim(), "1.");
    assert_eq!(after_saving(&TWO, "NEW⏎CLOAD⏎RUN⏎").display().trim(), "2.");
    assert_eq!(error(&after_saving(&TWO, "CLOAD\"THREE⏎")), Some(5));
}

#[test]
fn csave_replaces_the_file_whose_first_seven_characters_are_the_same() {
    let programs = [("ABCDEFGH", "1 STOP"), ("ABCDEFGI", "2 END")];
    let harness = after_saving(&programs, "NEW⏎CLOAD\"ABCDEFG⏎");
    assert_eq!(program(&harness), "2 END\n");
    assert_eq!(names_to_keep(&harness), ["ABCDEFG"]);
}

#[test]
fn csave_of_an_empty_memory_erases_nothing() {
    let harness = after_saving(&TWO, "NEW⏎CSAVE\"ONE⏎CLOAD\"ONE⏎RUN⏎");
    assert_eq!(harness.display().trim(), "1.");
}

#[test]
fn a_full_tape_is_error_5_but_a_file_can_still_be_replaced() {
    let mut harness = Harness::default();
    for number in 0..MOST_FILES {
        harness.type_in(&format!("PRINT#\"{number}⏎"));
    }
    harness.type_in("PRINT#\"0⏎");
    assert_eq!(error(&harness), None);
    harness.type_in("PRINT#\"X⏎");
    assert_eq!(error(&harness), Some(5));
}

#[test]
fn cload_1_adds_a_program_that_is_started_by_its_label() {
    let mut harness = after_saving(&TWO, "CLOAD 1\"ONE\"⏎RUN\"A⏎");
    assert_eq!(harness.display().trim(), "1.");
    harness.type_in("RUN⏎");
    assert_eq!(harness.display().trim(), "2.");
}

#[test]
fn a_merge_that_does_not_fit_is_error_4_and_changes_nothing() {
    // Ten lines of 80 steps.
    let line = |number| format!("{number} {}", "Z".repeat(77));
    let mut harness = Harness::with(&(1..=10).map(line).collect::<Vec<_>>().join("\n"));
    let before = program(&harness);
    harness.type_in("CLOAD 1⏎");
    assert_eq!(error(&harness), Some(4));
    assert_eq!(program(&harness), before);
}

#[test]
fn chain_keeps_the_variables_and_starts_where_it_is_told() {
    let shown = |chain: &str| {
        let first = format!("10 A=5:{chain}");
        let second = "10 A=A+1 | 20 \"L\"A=2A | 30 PRINT A";
        let harness = after_saving(&[("P2", second), ("P1", &first)], "RUN⏎");
        harness.display().trim().to_owned()
    };
    assert_eq!(shown("CHAIN\"P2\""), "12.");
    assert_eq!(shown("CHAIN\"P2\",\"L\""), "10.");
    assert_eq!(shown("B$=\"P2\":CHAIN B$,30"), "5.");
    assert!(shown("CHAIN\"P2\",40").starts_with("10:  2."));
    assert!(shown("CHAIN\"P3\"").starts_with("10:  5."));
}

#[test]
fn a_program_writes_its_variables_and_reads_them_back() {
    let mut harness =
        Harness::with("10 A=7:B$=\"OK\":PRINT#\"D\" | 20 CLEAR:INPUT#\"D\":PRINT A;B$");
    harness.type_in("RUN⏎");
    assert_eq!(harness.display(), "7.OK");
}

#[test]
fn data_can_start_at_any_memory_and_be_read_into_another() {
    let mut harness = Harness::default();
    harness.type_in("A=1,Z=2,A(27)=3⏎PRINT#\"D\";Z⏎CLEAR⏎INPUT#\"D\";B⏎100A+10B+C⏎");
    assert_eq!(harness.display().trim(), "23.");
}

#[test]
fn a_program_and_data_may_share_a_name() {
    let harness = after_saving(&TWO, "A=4⏎PRINT#\"ONE⏎NEW⏎CLOAD\"ONE⏎INPUT#\"ONE⏎A⏎");
    assert_eq!(harness.display().trim(), "4.");
    assert_eq!(error(&after_saving(&TWO, "INPUT#\"ONE⏎")), Some(5));
}

#[test]
fn in_reserve_mode_the_tape_moves_the_keys_and_not_the_program() {
    let typed = in_reserve_mode("{SHIFT}A6*7⏎CSAVE\"ONE⏎NEW⏎CLOAD\"ONE⏎CLOAD?\"ONE⏎");
    let harness = after_saving(&TWO, &(typed + "{SHIFT}A⏎"));
    assert_eq!(harness.display().trim(), "42.");
    assert!(program(&harness).contains("PRINT 2"));
}

#[test]
fn an_export_adds_what_is_only_in_memory() {
    assert_eq!(names_to_keep(&after_saving(&TWO, "")), ["ONE", "TWO"]);
    let typed = in_pro_mode("20 END⏎") + &in_reserve_mode("{SHIFT}ARUN⏎");
    let harness = after_saving(&TWO, &typed);
    assert_eq!(names_to_keep(&harness), ["PROGRAM", "ONE", "TWO", "KEYS"]);
}

#[test]
fn an_edited_listing_is_exported_once_under_its_own_name() {
    let mut harness = Harness::with("PROGRAM \"MINE\" | 10 STOP");
    harness.type_in("{MODE}20 END⏎");
    assert_eq!(names_to_keep(&harness), ["MINE"]);
    let files = harness.computer.files_to_export();
    assert_eq!(files[0].program(), Some(harness.computer.basic().program()));
}
