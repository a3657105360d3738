mod merged;
mod update;

use proptest::prelude::*;

use super::error::ListingError;
use super::{Listing, write};
use crate::common::text::{AtLine, Warnings};
use crate::devices::pc1211::basic::{LineId, Program, StoreError, parse_line};

fn program(text: &str) -> Program {
    read(text).0
}

/// Returns the program, and the lines that got a warning.
fn read(text: &str) -> (Program, Vec<usize>) {
    let mut warnings = Warnings::default();
    let listing = Listing::read(text, &mut warnings).unwrap();
    (listing.program, warnings.lines())
}

#[track_caller]
fn assert_read_as(text: &str, clean: &str, warned_lines: &[usize]) {
    let (program, warned) = read(text);
    assert_eq!(write(&program), clean);
    assert_eq!(warned, warned_lines);
}

/// Lines that may be labelled, remarks, open quotes or no statements, on few enough numbers to
/// collide.
const TYPED_LINE: &str = r#"[1-6]0 ("A"|)(END|REM X|X=1|WORDS|PRINT "Q)"#;

/// Up to three merged programs.
fn any_program() -> impl Strategy<Value = Program> {
    let lines = prop::collection::vec(TYPED_LINE, 0..5);
    prop::collection::vec(lines, 1..4).prop_map(|parts| {
        let mut program = Program::default();
        for lines in parts {
            let part = program.next_part();
            for line in lines {
                let (number, tokens) = parse_line(&line).unwrap();
                program.store(LineId { part, number }, tokens).unwrap();
            }
        }
        program
    })
}

#[track_caller]
fn assert_refused(text: &str, line: usize, error: impl Into<ListingError>) {
    let error = error.into();
    assert_eq!(
        Listing::read(text, &mut Default::default()).unwrap_err(),
        AtLine { line, error }
    );
}

#[test]
fn every_way_of_writing_a_line_gives_the_same_program() {
    let clean = program("10 IF A<2[E]3 PRINT √π;\"π\"");
    for text in [
        "  10:ifa<2e3print[SQR][PI];\"[pi]\"",
        "PROGRAM \"X\"\n' A comment & more\n\n10\tIF A < 2|E3 P. SQR \\PI;\"\\PI\"  ",
        "My program (1981)\n10 IF A<2E3 PRINT SQRT π;\"π\"",
    ] {
        assert_eq!(program(text), clean, "{text}");
    }
}

#[test]
fn an_apostrophe_in_a_title_does_not_leave_a_keyword_behind() {
    assert_read_as("Let's make a deal\n10 END", "10 END\n", &[1]);
}

#[test]
fn a_title_that_begins_like_a_statement_is_reported() {
    for title in ["3 LETTER WORDS", "3 TOWERS OF HANOI", "3D \"MAZE\""] {
        let (_, warned_lines) = read(&format!("{title}\n10 END"));
        assert_eq!(warned_lines, [1], "{title}");
    }
    for statement in ["3 PRINTSIN A", "3 REMARKABLE", "3 PRINT \"MAZE\""] {
        assert!(read(statement).1.is_empty(), "{statement}");
    }
}

#[test]
fn text_in_single_quotes_is_not_dropped_in_silence() {
    assert_read_as("10 PRINT 'HELLO'", "10 PRINT\n", &[1]);
    assert_read_as("10 PRINT ' It's blank", "10 PRINT\n", &[]);
}

#[test]
fn a_letter_in_a_number_is_refused_before_an_assignment_or_a_label() {
    for text in ["10 A=1\n2O B=2", "10 A=1\n2O \"A\" END"] {
        assert_refused(text, 2, ListingError::LetterInNumber("2O".to_owned()));
    }
}

#[test]
fn a_number_that_is_all_letters_is_refused() {
    let error = ListingError::LetterInNumber("LO".to_owned());
    assert_refused("lO PRINT 1\n20 END", 1, error);
}

#[test]
fn special_characters_are_written_in_brackets() {
    let written = write(&program("10 IF A<2ᴇ3 PRINT √π;\"π\""));
    assert_eq!(written, "10 IF A<2[E]3 PRINT [SQR][PI];\"[PI]\"\n");
}

#[test]
fn a_plain_e_is_a_variable_unless_digits_stand_on_both_sides() {
    assert_eq!(write(&program("1 A=2.5E-EF+1E-2")), "1 A=2.5E-EF+1[E]-2\n");
}

#[test]
fn an_open_quote_that_ends_in_a_space_is_closed() {
    let mut typed = Program::default();
    typed.enter("10 PRINT \"A ").unwrap();
    assert_eq!(write(&typed), "10 PRINT \"A \"\n");
}

#[test]
fn a_line_that_cannot_be_stored_is_named() {
    assert_refused("10 A=1\n\n1000 END", 3, StoreError::Number);
    assert_refused("PRINT A\n20 END", 1, ListingError::Unnumbered);
    assert_refused("10 PRINT \"IT'S\"", 1, ListingError::Character('\''));

    let too_long = format!("10 REM {}", "X".repeat(77));
    assert_refused(&too_long, 1, StoreError::TooLong(81));

    let mut too_many = String::new();
    for number in 1..=18 {
        too_many += &format!("{number} REM {}\n", "X".repeat(76));
    }
    assert_refused(&too_many, 18, StoreError::MemoryFull);
}

#[test]
fn an_exponent_may_follow_a_point() {
    assert_read_as("10 PRINT 1.E3", "10 PRINT 1.[E]3\n", &[]);
}

#[test]
fn each_title_is_skipped_with_a_warning() {
    let titles = "3D MAZE\n=======\n1981 edition\n12/03/81\n\nBob's own\n10 END";
    assert_read_as(titles, "10 END\n", &[1, 2, 3, 4, 6]);
}

#[test]
fn a_programs_name_is_used_and_so_is_no_warning() {
    assert_read_as("program \"x\"\n10 END", "10 END\n", &[]);
}

#[test]
fn a_title_that_could_have_been_typed_is_stored_with_a_warning() {
    assert_read_as("21 Guesses\n30 END", "21:GUESSES\n30 END\n", &[1]);
}

#[test]
fn a_letter_in_a_line_number_is_refused() {
    let mistyped = |number: &str| ListingError::LetterInNumber(number.to_owned());
    assert_refused("l0 PRINT \"HI\"\n20 END", 1, mistyped("L0"));
    assert_refused("10 A=1\n2O END", 2, mistyped("2O"));
    assert_read_as("10I =1", "10 I=1\n", &[]);
}

#[test]
fn a_line_that_is_replaced_deleted_or_empty_is_reported() {
    let text = "20 A=1\n10 B=1\n20 A=2\n10\n30 ' soon";
    assert_read_as(text, "20 A=2\n", &[3, 4, 5]);
}

#[test]
fn a_comment_may_follow_a_statement() {
    let text = "10 A=1 ' it's \"one\n20 PRINT “A”’é\n30 REM X ' y";
    assert_read_as(text, "10 A=1\n20 PRINT \"A\"\n30 REM X\n", &[]);
}

#[test]
fn a_remark_gets_a_question_mark_for_a_character_that_the_machine_lacks() {
    let text = "10 REM IT'S A GAME\n20 A=1:rem café";
    assert_read_as(text, "10 REM IT?SAGAME\n20 A=1:REM CAF?\n", &[1, 2]);
    assert_refused("10 PRINT \"REM É\"", 1, ListingError::Character('É'));
}

proptest! {
    #![proptest_config(crate::common::seeded(3000))]

    #[test]
    fn any_typed_line_survives_writing_and_reading(
        line in r#"(S|IN|TO|P|QR|E|ᴇ|1|-|\.|<|=| |"|π|√|DEG|REE|G|O){1,16}X"#
    ) {
        let mut typed = Program::default();
        typed.enter(&format!("10 {line}")).unwrap();
        let written = write(&typed);
        prop_assert_eq!(read(&written), (typed, vec![]), "{}", written);
    }
}
