//! Several programs in one listing.

use super::*;
use crate::devices::pc1211::harness::Harness;

const TWO: &str = r#"10 "A" PRINT "FIRST":END | 10 "B" PRINT "SECOND":END"#;

fn shown_after(program: &str, keys: &str) -> String {
    let mut machine = Harness::with(program);
    machine.type_in(keys);
    machine.display()
}

#[test]
fn each_merged_program_runs_by_its_label_and_takes_its_steps() {
    assert_eq!(shown_after(TWO, "RUN \"A\"⏎"), "FIRST");
    assert_eq!(shown_after(TWO, "RUN \"B\"⏎"), "SECOND");
    assert!(shown_after(TWO, "MEM⏎").starts_with("1391STEPS"));
}

#[test]
fn a_jump_looks_in_its_own_program_and_then_from_the_top() {
    let programs = r#"1 PRINT "TOP" | 10 END | 20 END | 10 "B" GOTO 20 | 20 PRINT "OWN":GOTO 1"#;
    assert_eq!(shown_after(programs, "RUN \"B\"⏎"), "OWN");
    assert_eq!(shown_after(programs, "RUN \"B\"⏎⏎"), "TOP");
}

#[test]
fn only_the_last_program_can_be_edited() {
    let mut machine = Harness::with(TWO);
    machine.type_in("{MODE}LIST⏎{RIGHT}⏎20 STOP⏎");
    let expected = TWO.replace(" | ", "\n") + "\n20 STOP\n";
    assert_eq!(write(machine.computer.basic().program()), expected);
}

#[test]
fn a_file_that_repeats_no_number_is_sorted() {
    assert_read_as("20 END\n10 \"A\" STOP", "10 \"A\" STOP\n20 END\n", &[]);
}

#[test]
fn a_line_with_the_same_number_and_label_is_a_correction() {
    let text = "10 \"A\" STOP\n20 END\n10 \"A\" END";
    assert_read_as(text, "10 \"A\" END\n20 END\n", &[3]);
}

#[test]
fn a_mark_is_written_only_where_the_labels_would_not_do() {
    let labelled = "10 END\n10 \"B\" END\n";
    assert_read_as("10 END\n' [merge]\n10 \"B\" END", labelled, &[]);
    let unlabelled = "10 END\n' [MERGE]\n10 STOP\n";
    assert_read_as(unlabelled, unlabelled, &[]);
}

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn any_merged_programs_read_back_with_no_warning(merged in any_program()) {
        let written = write(&merged);
        prop_assert_eq!(read(&written), (merged, vec![]), "{}", written);
    }
}
