//! Writing a program over its own listing.

use super::*;
use crate::devices::pc1211::listing::update;

/// The listing after these lines have been typed into its program.
fn edited(old: &str, typed: &[&str]) -> String {
    let mut program = program(old);
    for line in typed {
        program.enter(line).unwrap();
    }
    update(old, &program)
}

#[test]
fn the_same_program_leaves_the_text_as_it_is() {
    let old = "Title\n20 end\n10 p.“a” ' first";
    assert_eq!(edited(old, &["20 END"]), old);
}

#[test]
fn only_the_changed_lines_are_rewritten() {
    let old = "My game\n' Set – up\n 10 a=1  ' “one”\n\n' Show\n 20 p.a\n 30 stop ' why?\n";
    assert_eq!(
        edited(old, &["10 A=2", "15 B=3", "5 CLEAR", "30"]),
        "My game\n' Set – up\n5 CLEAR\n 10 A=2  ' “one”\n15 B=3\n\n' Show\n 20 p.a\n' why?\n"
    );
}

#[test]
fn a_comment_that_the_new_line_would_swallow_goes_above_it() {
    assert_eq!(edited("10 END 'x", &["10 REM"]), "'x\n10 REM\n");
    assert_eq!(edited("10 END ' x", &["10 P.\"A"]), "' x\n10 PRINT \"A\n");
}

#[test]
fn a_merged_program_that_loses_its_label_gets_a_mark() {
    assert_eq!(
        edited("10 \"A\" end\n' B\n10 \"B\" end\n", &["10 STOP"]),
        "10 \"A\" end\n' B\n' [MERGE]\n10 STOP\n"
    );
}

#[test]
fn a_title_with_no_program_left_becomes_a_comment() {
    assert_eq!(edited("Title\n10 END ' x\n", &["10"]), "' Title\n' x\n");
}

#[test]
fn a_file_that_is_no_listing_gets_the_plain_export() {
    assert_eq!(update("Dear Sir,", &program("10 end")), "10 END\n");
}

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn any_update_holds_the_new_program_and_every_old_comment(
        lines in prop::collection::vec(r#"[1-6]0( "A"|)( end| x=1|)"#, 0..8),
        new in any_program(),
    ) {
        let mut old = "' top\n".to_owned();
        for (index, line) in lines.iter().enumerate() {
            old += &format!("{line} ' note{index}\n");
        }
        let updated = update(&old, &new);
        prop_assert_eq!(program(&updated), new, "{}", updated);
        prop_assert_eq!(updated.matches("' note").count(), lines.len());
        prop_assert!(updated.starts_with("' top\n"));
    }
}
