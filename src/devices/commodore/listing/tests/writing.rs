//! Writing a listing, and updating one.

use proptest::prelude::*;

use super::{linked, program, read};
use crate::common::seeded;
use crate::common::text::Warnings;
use crate::devices::commodore::basic::lines::{self, Line};
use crate::devices::commodore::listing::stored::Loss;
use crate::devices::commodore::listing::{losses, update, write};
use crate::devices::commodore::model::Mode::{self, C64, C128};

#[test]
fn a_listing_is_written_as_petcat_writes_it() {
    let program = linked(&[
        (
            10,
            b"\x99\"\x93\xC8I\xB0\xA8\xDD\x01\xA0\xDE\x5C\":\x8F \xC8I",
        ),
        (63999, b"A\xB2\xFF\xAE2"),
    ]);
    let expected = ";program ==0801==\n   \
        10 print\"{clr}Hi{CBM-A}{CBM-POUND}{SHIFT--}{CTRL-A}{$a0}{$de}\\\":rem Hi\n\
        63999 a=~^2\n";
    assert_eq!(write(&program, C64), expected);
}

#[test]
fn bytes_that_could_not_have_been_typed_are_written_in_hex() {
    let program = linked(&[(1, b" TO+?\x99#")]);
    assert!(write(&program, C64).ends_with("1 {$20}{$54}o{$2b}{$3f}{$99}#\n"));
}

#[test]
fn a_program_for_both_modes_is_listed_with_its_basic_7_words() {
    let both = linked(&[(1, b"\x8BDO\xA7\xFE\x25")]);
    let text = write(&both, C64);
    assert_eq!(text, ";program ==1c01==\n    1 if{$44}othenfast\n");
    assert_eq!(program(&text), both);
}

#[test]
fn what_a_listing_cannot_hold_is_named() {
    let long = [b':'; 251];
    let mut odd = linked(&[(5, b":"), (5, b":"), (6, b""), (7, &long), (65535, b":")]);
    odd.extend([0xA9, 0x00, 0x60]);
    let expected = [
        Loss::OutOfOrder(5),
        Loss::EmptyLine(6),
        Loss::LineTooLong(7),
        Loss::NumberTooLarge(65535),
        Loss::BytesAfterEnd(3),
    ];
    assert_eq!(losses(&odd, C64), expected);
}

#[test]
fn a_line_that_is_cut_short_counts_as_bytes_after_the_end() {
    let whole = linked(&[(1, b":"), (2, b"::")]);
    assert_eq!(losses(&whole[..11], C64), [Loss::BytesAfterEnd(5)]);
}

#[test]
fn an_update_keeps_comments_and_unchanged_lines_and_follows_their_style() {
    let old = "My game\n\n  10  ?\"{3 DOWN}\"\n; loop\n  20  GOTO 10\n  30  END\n; bye\n";
    let new = program("5 clr\n10 ?\"{3 down}\"\n15 ?\"hiQ\"\n20 goto 15");
    let expected = "My game\n\n5 CLR\n  10  ?\"{3 DOWN}\"\n15 PRINT\"HI{SHIFT-Q}\"\n; loop\n  \
                    20  GOTO 15\n; bye\n";
    assert_eq!(update(old, &new, C64), expected);
}

#[test]
fn an_update_of_a_listing_in_small_letters_writes_remarks_in_them() {
    let new = program("10 end\n20 data a:rem b");
    assert_eq!(update("10 end\n", &new, C64), "10 end\n20 data a:rem b\n");
}

#[test]
fn an_update_changes_the_style_if_it_cannot_hold_a_new_line() {
    let old = "Title\n10 PRINT\"[UP]\"\n; note\n";
    let new = program("10 print\"{up}\"\n20 print\"{clr}\"");
    let expected = ";program ==0801==\n; Title\n10 print\"{up}\"\n   20 print\"{clr}\"\n; note\n";
    assert_eq!(update(old, &new, C64), expected);
}

/// Lines of any bytes, with many of those that spell keywords or change how a line is read.
fn any_lines() -> impl Strategy<Value = Vec<(u16, Vec<u8>)>> {
    let awkward = b"\"\" :#$(?[]<>GOTODFRIN\x83\x8F\x99\x85\xA4\xB0\xCB\xCE\xFE\xEB\x02\x09\xC1";
    let byte = prop_oneof![1..=255_u8, prop::sample::select(&awkward[..])];
    let number = prop_oneof![0..40_u16, 0..=63999_u16];
    prop::collection::btree_map(number, prop::collection::vec(byte, 1..40), 0..5)
        .prop_map(|lines| lines.into_iter().collect())
}

fn link(lines: &[(u16, Vec<u8>)], mode: Mode) -> Vec<u8> {
    let lines = lines.iter().map(|(number, bytes)| Line {
        number: *number,
        bytes,
    });
    lines::link(&lines.collect::<Vec<Line>>(), mode)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_lines_come_back_from_their_listing_with_no_warning(
        lines in any_lines(),
        mode in prop::sample::select(&[C64, C128]),
    ) {
        let program = link(&lines, mode);
        let mut warnings = Warnings::default();
        prop_assert_eq!(read(&write(&program, mode), mode, &mut warnings), Ok(program));
        prop_assert_eq!(warnings, Warnings::default());
    }

    #[test]
    fn any_lines_come_back_from_an_updated_listing_that_still_has_its_comment(
        lines in any_lines(),
        old in prop::sample::select(&[
            "; note",
            "Title\n20 ?\"Hi\"\n; note\n10 end\n20 stop\n30",
            "10 PRINT\"[UP]\":rem 1\n; note",
            "start tok64 x\n; note\n10 END\nstop tok64\nbye",
            ";x ==1c01==\n; note\n10 fast",
        ]),
    ) {
        let new = link(&lines, C64);
        let text = update(old, &new, C64);
        prop_assert!(text.lines().any(|line| line == "; note"));
        prop_assert_eq!(program(&text), new);
    }
}
