use proptest::prelude::*;

use super::read::ListingError;
use super::{Listing, write};
use crate::common::text::AtLine;
use crate::devices::pc1211::basic::{Program, StoreError};

fn program(text: &str) -> Program {
    Listing::read(text, &mut Default::default())
        .unwrap()
        .program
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
    assert_refused("PRINT A\n20 END", 1, StoreError::Number);
    assert_refused("10 PRINT \"IT'S\"", 1, ListingError::Character('\''));

    let too_long = format!("10 REM {}", "X".repeat(77));
    assert_refused(&too_long, 1, StoreError::TooLong(81));

    let mut too_many = String::new();
    for number in 1..=18 {
        too_many += &format!("{number} REM {}\n", "X".repeat(76));
    }
    assert_refused(&too_many, 18, StoreError::MemoryFull);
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
        prop_assert_eq!(program(&written), typed, "{}", written);
    }
}
