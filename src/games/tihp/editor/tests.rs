//! Drawing, judging and making castles, without a window.

use std::collections::BTreeSet;

use super::*;
use crate::common::Point;
use crate::engine::grid_panel::GridMark;
use crate::games::tihp::INFO;
use crate::rules::castle::solver::shortest_escape;

fn opened(text: &str) -> Box<dyn Editor> {
    open(text.as_bytes(), &mut Warnings::default()).unwrap()
}

fn text(editor: &dyn Editor) -> String {
    String::from_utf8(editor.bytes()).unwrap()
}

/// The cursor starts in room 11.
fn after_keys(castle: &str, keys: &str) -> Box<dyn Editor> {
    let mut editor = opened(castle);
    for key in keys.split_whitespace() {
        editor.input(EditorInput::Key(key.parse().unwrap()));
    }
    editor
}

fn file_after(castle: &str, keys: &str) -> String {
    text(after_keys(castle, keys).as_ref())
}

fn drag(editor: &mut dyn Editor, [x0, y0]: [i32; 2], [x1, y1]: [i32; 2]) {
    editor.input(EditorInput::Press(Point::new(x0, y0)));
    editor.input(EditorInput::Drag(Point::new(x1, y1)));
    editor.input(EditorInput::Finish);
}

fn headline(castle: &str) -> String {
    let assessment = opened(castle).assess(&CancelToken::default());
    assessment.unwrap().headline
}

#[test]
fn a_new_room_gets_a_free_number_that_can_open() {
    let keys = "Down Space Right Space Right Space";
    assert_eq!(file_after("11 99", keys), "11 99 .\n13 14 16\n");
}

#[test]
fn the_start_and_the_exit_come_first_if_they_are_missing() {
    assert_eq!(file_after("", "Space Right Space"), "11 99\n");
}

#[test]
fn the_castle_grows_to_the_north_and_the_west() {
    assert_eq!(file_after("11 99", "Up Left 7"), "7  .  .\n.  11 99\n");
}

#[test]
fn a_number_goes_to_the_whole_room_and_does_not_merge_it_on_the_way() {
    assert_eq!(file_after("11 5 5 13", "Right 1 3 7"), "11  137 137 13\n");
}

#[test]
fn backspace_takes_back_a_digit_and_otherwise_a_square() {
    assert_eq!(file_after("11 5 5", "Right 2 3 Backspace"), "11 2  2\n");
    assert_eq!(file_after("11 5 5", "Right 2 Backspace"), "11 5  5\n");
    assert_eq!(file_after("11 5 5", "Right Backspace"), "11 .  5\n");
}

#[test]
fn a_number_that_no_room_can_have_is_refused() {
    for (keys, file) in [("0", "11\n"), ("1 2 3 4 5 6 7 8 9 1", "123456789\n")] {
        let editor = after_keys("11", keys);
        assert_eq!(text(editor.as_ref()), file);
        assert!(editor.panel().note.contains("must be from 1"));
    }
}

#[test]
fn delete_erases_only_the_piece_under_the_cursor() {
    assert_eq!(file_after("11 5 5 7 5", "Right Delete"), "11 .  .  7  5\n");
}

#[test]
fn a_room_grows_over_others_but_not_over_the_exit() {
    let editor = after_keys("11 5 99", "Ctrl+Right Ctrl+Right");
    assert_eq!(text(editor.as_ref()), "11 11 99\n");
    assert!(editor.panel().note.contains("erase it first"));
}

#[test]
fn a_quick_drag_leaves_no_gap() {
    let mut editor = opened("11 . . . 99");
    drag(editor.as_mut(), [1, 0], [3, 1]);
    assert_eq!(text(editor.as_ref()), "11 13 13 13 99\n.  .  .  13 .\n");
}

#[test]
fn the_eraser_rubs_out_what_it_is_dragged_over() {
    let mut editor = after_keys("11 5 5 7 99", "x");
    drag(editor.as_mut(), [2, 0], [3, 0]);
    assert_eq!(text(editor.as_ref()), "11 5  .  .  99\n");
}

#[test]
fn a_castle_stops_growing_at_forty_squares() {
    let editor = after_keys("11", &"Ctrl+Right ".repeat(45));
    assert_eq!(text(editor.as_ref()).split_whitespace().count(), 40);
    assert!(editor.panel().note.contains("40 squares"));
}

#[test]
fn only_rooms_that_never_open_are_shaded() {
    let marks = opened("11 12 10 45 9 99").panel().grid.marks;
    let is_shading = |mark: &&GridMark| matches!(mark, GridMark::Shading { .. });
    assert_eq!(marks.iter().filter(is_shading).count(), 2);
}

#[test]
fn the_assessment_says_what_is_wrong() {
    assert_eq!(headline("13 99"), "No start yet");
    assert_eq!(headline("11 13"), "No way out yet");
    assert_eq!(headline("11 .\n. 99"), "No escape yet");
    assert_eq!(headline("5 11 5 99"), "Room 5 is in two places");
    assert_eq!(headline("11 30 99"), "No escape");
}

#[test]
fn the_lodge_takes_six_moves() {
    assert_eq!(headline(INFO.samples[0].1), "Escape in 6 moves");
}

#[test]
fn a_cancelled_assessment_gives_up() {
    let cancel = CancelToken::default();
    cancel.cancel();
    assert_eq!(opened("11 99").assess(&cancel), Err(Cancelled));
}

#[test]
fn a_file_keeps_its_rooms_and_its_comments() {
    for (_, sample) in INFO.samples {
        assert_eq!(text(opened(sample).as_ref()), *sample);
    }
    assert_eq!(file_after("11;99 # mine\r\n", ""), "# mine\n11 99\n");
}

#[test]
fn whatever_is_drawn_reads_back_the_same_without_a_warning() {
    let keys = "Left Right Up Down Ctrl+Left Ctrl+Down Space Delete Backspace 0 0 1 5 9";
    let keys: Vec<&str> = keys.split(' ').collect();
    let mut rng = Rng::new(1);
    for _ in 0..100 {
        let pressed: Vec<&str> = (0..60).map(|_| keys[rng.index(keys.len())]).collect();
        let file = file_after("11 99", &pressed.join(" "));
        let mut warnings = Warnings::default();
        let read_back = open(file.as_bytes(), &mut warnings).unwrap();
        assert_eq!(text(read_back.as_ref()), file);
        assert_eq!(warnings, Warnings::default(), "{file}");
    }
}

#[test]
fn random_castles_differ_and_take_as_many_moves_as_the_help_says() {
    const SEEDS: u64 = 8;
    for (difficulty, moves) in [
        (Difficulty::Easy, 6..=12),
        (Difficulty::Medium, 16..=24),
        (Difficulty::Hard, 30..=48),
    ] {
        let mut files = BTreeSet::new();
        for seed in 0..SEEDS {
            let file = text(random(difficulty, seed).as_ref());
            let castle = castle_file::read(&file, &mut Warnings::default()).unwrap();
            let way = shortest_escape(&castle, START, 0, Dice::after(0)).unwrap();
            assert!(moves.contains(&way.len()), "{} in\n{file}", way.len());
            files.insert(file);
        }
        assert_eq!(files.len() as u64, SEEDS);
    }
}

#[test]
fn a_seed_always_makes_the_same_castle() {
    let make = || random(Difficulty::Medium, 7).bytes();
    assert_eq!(make(), make());
}
