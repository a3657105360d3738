use proptest::prelude::*;

use super::*;

fn read(text: &str) -> Result<Castle, AtLine<CastleFileError>> {
    super::read(text, &mut Warnings::default())
}

/// `clean` has the same plan, with a space between cells and `.` for no room.
#[track_caller]
fn assert_read_as(text: &str, clean: &str, warned_lines: &[usize]) {
    let mut warnings = Warnings::default();
    assert_eq!(
        super::read(text, &mut warnings).unwrap(),
        plan(clean),
        "{text}"
    );
    assert_eq!(warnings.lines(), warned_lines, "{text}");
}

fn plan(clean: &str) -> Castle {
    let read_row = |row: &str| row.split(' ').map(|cell| cell.parse().ok()).collect();
    let rows: Vec<Vec<Option<Room>>> = clean.lines().map(read_row).collect();
    Castle::from_rows(&rows).unwrap()
}

#[track_caller]
fn assert_refused(text: &str, line: usize, error: impl Into<CastleFileError>) {
    let error = error.into();
    assert_eq!(read(text), Err(AtLine { line, error }));
}

#[test]
fn a_titles_punctuation_does_not_change_how_rows_are_split() {
    let text = "Keep; by Ann\n11,101,102\n12,103,99";
    assert_read_as(text, "11 101 102\n12 103 99", &[1]);
}

#[test]
fn a_spreadsheets_export_is_the_same_castle() {
    let rows = [[None, Some(11), Some(7)], [Some(5), Some(5), Some(99)]];
    for text in [
        ". 11 7\n5 5 99\n",
        ",11,7\n5,5,99",
        "sep=;\nMy castle 2;;\n;\"11\";7.0;\n;;\n\n5; 5; 9.9E+01",
        "A\tB\tC\n\t11\t7\n5\t5\t99 # out",
    ] {
        assert_eq!(read(text).unwrap().rows(), rows, "{text}");
    }
}

#[test]
fn a_cell_that_is_no_number_is_neither_a_comment_nor_a_heading() {
    for (text, cell) in [
        ("11,99,#REF!,7", "#REF!"),
        ("11 1O 99", "1O"),
        ("l2 11 99", "l2"),
    ] {
        assert_refused(text, 1, CastleFileError::NotARoom(cell.to_owned()));
    }
}

#[test]
fn a_castle_needs_a_way_from_the_start_to_the_exit() {
    assert_refused("12 99", 1, CastleError::NoStart);
    assert_refused("11 98", 1, CastleError::NoExit);
    assert_refused("11 .\n. 99", 1, CastleError::NoPath);
}

#[test]
fn a_room_in_two_pieces_is_reported_at_the_line_of_the_second() {
    let scattered = CastleError::Scattered { room: 5, row: 1 };
    assert_refused("5 11\n\n99 5", 3, scattered);
}

#[test]
fn a_castle_that_is_too_large_is_reported_at_the_line_that_goes_over() {
    assert!(read(&format!("11\n{}", "99\n".repeat(39))).is_ok());
    let too_tall = format!("11\n{}", "99\n".repeat(40));
    assert_refused(&too_tall, 41, CastleError::TooLarge);
}

#[test]
fn thousands_are_one_room_and_are_reported() {
    for text in [
        "11,\"1,001\",99",
        "11;1.001;99",
        "11\t1,001\t99",
        "11;1\u{202F}001;99",
        "11,00;1.001,00;99,00",
        "11 1'001 99",
    ] {
        assert_read_as(text, "11 1001 99", &[1]);
    }
}

#[test]
fn the_start_and_the_exit_show_whether_three_zeros_are_decimals() {
    assert_read_as("11.000 5.000 99.000", "11 5 99", &[]);
    assert_read_as("11 5.000 99", "11 5000 99", &[1]);
}

#[test]
fn what_may_be_a_number_cut_in_two_is_reported() {
    assert_read_as("11,2,001,99", "11 2 1 99", &[1]);
    assert_read_as("11;13,5;99", "11 13 5 99", &[1]);
    assert_read_as("011,002,099", "11 2 99", &[]);
}

#[test]
fn a_first_row_with_placeholders_is_not_a_title() {
    for cell in ["x", "XX", "NULL", "0"] {
        let text = format!("{cell} {cell} 13\n11 17 19\n. . 99");
        assert_refused(&text, 1, CastleFileError::NotARoom(cell.to_owned()));
    }
}

#[test]
fn each_title_is_skipped_with_a_warning() {
    let text = "Castle 2 of 3 1981\n2 towers\nNo 5\n=====\n# mine\n11 99";
    assert_read_as(text, "11 99", &[1, 2, 3, 4]);
}

#[test]
fn blanks_that_line_up_are_squares_with_no_room() {
    assert_read_as("11 13\n   17 99", "11 13\n. 17 99", &[2]);
    assert_read_as(" 11     99\n  5 100  7", "11 . 99\n5 100 7", &[1]);
}

#[test]
fn a_blank_that_does_not_line_up_is_reported_and_closed() {
    assert_read_as("11 130\n    7 99", "11 130\n7 99", &[2]);
}

#[test]
fn an_empty_row_inside_the_plan_is_reported() {
    assert_read_as(",\n11,\n,\n99,\n,", "11\n99", &[3]);
}

#[test]
fn rooms_that_a_hash_hides_are_reported() {
    assert_read_as("# # 7\n11 99 # 13\n# 5 6", "11 99", &[1, 2]);
}

/// The ways to write a row: between its cells, for no room, and before and after each number.
const STYLES: [(&str, &str, &str, &str); 10] = [
    (" ", ".", "", ""),
    ("\u{A0}", "–", "", ".0"),
    (",", "", "", ""),
    (", ", ".", "", ".000"),
    (",", "\"\"", "\"", ",00\""),
    (";", "", "", ",00"),
    (";", "", "", ",000"),
    (" ; ", "-", "“", "”"),
    ("\t", "", "", ""),
    ("\t", "", "", ",0"),
];

/// The top row leads from the start to the exit, and rooms of any size may hang below it.
fn any_rows() -> impl Strategy<Value = [Vec<Option<Room>>; 2]> {
    let rooms = prop::collection::btree_set(prop_oneof![1..11_u32, 100..1100_u32], 2..12);
    (rooms, any::<u16>()).prop_map(|(rooms, holes)| {
        let rooms = Vec::from_iter(rooms);
        let (upper, lower) = rooms.split_at(rooms.len() / 2);
        let top = [&[11], upper, &[99]].concat();
        let mut bottom = Vec::new();
        for (column, &room) in lower.iter().enumerate() {
            bottom.push(((holes >> column) & 1 == 0).then_some(room));
        }
        bottom.push(Some(50));
        [top.into_iter().map(Some).collect(), bottom]
    })
}

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn any_castle_in_any_style_is_itself_with_no_warning(
        rows in any_rows(),
        (between, no_room, before, after) in prop::sample::select(&STYLES[..]),
    ) {
        let write_cell = |cell: &Option<Room>| match cell {
            Some(room) => format!("{before}{room}{after}"),
            None => no_room.to_owned(),
        };
        let mut text = String::new();
        for row in &rows {
            let cells: Vec<String> = row.iter().map(write_cell).collect();
            text += &(cells.join(between) + "\n");
        }
        let mut warnings = Warnings::default();
        let castle = super::read(&text, &mut warnings).unwrap();
        prop_assert_eq!(castle, Castle::from_rows(&rows).unwrap(), "{}", text);
        prop_assert_eq!(warnings, Warnings::default(), "{}", text);
    }
}
