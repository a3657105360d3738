//! What stands beside the TV: the hint, the review, the hotspots and the choice of opponent.

use crate::common::{Action, Rect};
use crate::devices::commodore::Key;
use crate::engine::mark::{MarkPlace, MarkRole};
use crate::engine::{ReviewedMove, Session};
use crate::games::tests::{assert_position_is, hint_of, marked, play, review_of, start};

/// Dots in reading order, which win the grid for its picker.
const ALL_DOTS: &str = "7 8 9 F 4 5 6 E 1 2 3 D 0 A B C";

/// O picks the middle grid, and 14 dots make its squares `XX. XO. OO.`, with X to move.
///
/// F completes the top right square, and D the two below it. If X takes F, each player has one row.
/// If X takes D, only O has one: the diagonal.
const TWO_DOTS_LEFT: &str = "5  0 1 A 2 9 5 C 8 6 7 4 E B 3";

fn after(steps: &str) -> Session {
    let mut session = start("meta-tac-toe", None);
    play(&mut session, steps, &mut ());
    session
}

/// The steps in which O and X take turns to pick these grids and win them.
fn won_grids(picks: &str) -> String {
    let grid = |pick| format!("{pick} {ALL_DOTS} SPACE ");
    picks.split(' ').map(grid).collect()
}

fn hotspots(steps: &str) -> Vec<(Rect, Action)> {
    after(steps).game().panel().hotspots
}

fn click(key: Key) -> Action {
    Action::Hold(key.into())
}

/// Where a click presses this key.
fn hotspot_of(key: Key, steps: &str) -> Rect {
    let mut hotspots = hotspots(steps).into_iter();
    hotspots
        .find(|(_, action)| *action == click(key))
        .unwrap()
        .0
}

fn last_reviewed(steps: &str) -> ReviewedMove {
    review_of(&after(steps)).moves.pop().unwrap()
}

#[test]
fn the_hint_marks_the_grid_that_wins() {
    // O has two of the top row, and X two of the middle row. O can win, block, or let X win.
    let steps = won_grids("7 4 8 5");
    let advice = hint_of(&after(&steps)).advice;
    assert_eq!(
        advice.sentence,
        "With grid 9 you can win the game, whatever the reply."
    );
    let grid = MarkPlace::Screen(hotspot_of(Key::Digit9, &steps));
    assert_eq!(marked(&advice, MarkRole::Suggested), [grid]);
}

#[test]
fn the_hint_marks_the_dot_that_saves_the_grid() {
    let advice = hint_of(&after(TWO_DOTS_LEFT)).advice;
    assert_eq!(
        advice.sentence,
        "With dot F you can hold the grid to a draw."
    );
    let dot = MarkPlace::Circle(hotspot_of(Key::F, TWO_DOTS_LEFT));
    assert_eq!(marked(&advice, MarkRole::Suggested), [dot]);
}

#[test]
fn there_is_no_hint_while_a_full_grid_is_on_show() {
    let session = after(&format!("5 {ALL_DOTS}"));
    assert!(session.game().coach().unwrap().obstacle().is_some());
}

#[test]
fn a_move_is_no_slip_if_none_was_better() {
    // Every first pick draws, and every first dot loses the grid.
    let summary = review_of(&after("8 7")).summary;
    assert_eq!(summary, "X made no slips, and O made no slips.");
}

#[test]
fn answering_a_corner_with_an_edge_is_a_slip() {
    // In noughts and crosses, only the middle holds the draw.
    assert_eq!(
        last_reviewed(&(won_grids("7") + "4")).advice.sentence,
        "X chose grid 4, but grid 5 would have held the game to a draw."
    );
}

#[test]
fn a_dot_that_loses_the_cats_grid_has_the_better_one_marked() {
    let dot = |key| [MarkPlace::Circle(hotspot_of(key, TWO_DOTS_LEFT))];
    let slip = last_reviewed(&format!("{TWO_DOTS_LEFT} D")).advice;
    assert_eq!(marked(&slip, MarkRole::Slip), dot(Key::D));
    assert_eq!(marked(&slip, MarkRole::Suggested), dot(Key::F));
    assert!(!last_reviewed(&format!("{TWO_DOTS_LEFT} F")).is_slip);
}

#[test]
fn a_review_shows_the_screen_as_it_was_before_each_move() {
    let later = after(&won_grids("7 4"));
    assert_position_is(&later, 17, &after(&won_grids("7")));
    assert_position_is(&later, 20, &after(&(won_grids("7") + "4 7 8")));
}

#[test]
fn a_grid_can_be_clicked_up_to_half_a_cell_outside_it() {
    // The text starts at pixel (32, 23). The first grid is 7 cells square, and starts at cell (1, 1).
    // Each grid is in the map too.
    let hotspots = hotspots("");
    assert_eq!(hotspots.len(), 18);
    assert_eq!(hotspots[0], (Rect::new(36, 27, 64, 64), click(Key::Digit7)));
}

#[test]
fn a_won_grid_cannot_be_clicked() {
    let hotspots = hotspots(&won_grids("7"));
    assert_eq!(hotspots.len(), 16);
    assert_eq!(
        hotspots[0],
        (Rect::new(100, 27, 64, 64), click(Key::Digit8))
    );
}

#[test]
fn only_the_free_dots_of_the_picked_grid_can_be_clicked() {
    // The middle grid starts at cell (9, 9), so F is at (15, 9) and D at (15, 13). In the legend
    // they are at (35, 3) and (35, 7).
    assert_eq!(
        hotspots(TWO_DOTS_LEFT),
        [
            (Rect::new(148, 91, 16, 16), click(Key::F)),
            (Rect::new(148, 123, 16, 16), click(Key::D)),
            (Rect::new(308, 43, 16, 16), click(Key::F)),
            (Rect::new(308, 75, 16, 16), click(Key::D)),
        ]
    );
}

#[test]
fn a_click_anywhere_puts_a_full_grid_away() {
    assert_eq!(
        hotspots(&format!("5 {ALL_DOTS}")),
        [(Rect::new(32, 23, 320, 200), click(Key::Space))]
    );
}

#[test]
fn y_and_n_can_be_clicked_where_the_screen_shows_them() {
    let session = after(&won_grids("7 4 8 5 9"));
    let text = session.machine().text();
    let letter_under = |(area, _): &(Rect, Action)| {
        let middle = area.centre();
        let row = text.lines().nth((middle.y as usize - 23) / 8)?;
        row.chars().nth((middle.x as usize - 32) / 8)
    };
    let hotspots = session.game().panel().hotspots;
    let letters: String = hotspots.iter().filter_map(letter_under).collect();
    assert_eq!(letters, "YN");
    assert_eq!(hotspots[0].1, click(Key::Y));
}

#[test]
fn f7_goes_round_the_opponents() {
    let mut session = after("");
    for opponent in [
        "easy, playing X",
        "medium, playing X",
        "hard, playing X",
        "easy, playing O",
        "medium, playing O",
        "hard, playing O",
        "a friend",
    ] {
        play(&mut session, "F7", &mut ());
        let help = session.game().panel().key_help.pop().unwrap();
        assert_eq!(help.label, format!("Opponent: {opponent}"));
    }
}

#[test]
fn an_opponent_that_is_chosen_on_its_turn_moves() {
    assert_eq!(after("5").game().state()["turn"], "X");
    assert_eq!(after("5 F7").game().state()["turn"], "O");
}
