//! What stands beside the TV: the hint, the review, the hotspots and the choice of opponent.

use crate::common::{Action, CancelToken, Rect};
use crate::devices::commodore::Key;
use crate::engine::{Advice, Session};
use crate::games::tests::{play, start};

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

fn hint(steps: &str) -> Advice {
    after(steps)
        .game()
        .coach()
        .unwrap()
        .hint(&CancelToken::default())
        .unwrap()
}

fn review(steps: &str) -> Advice {
    after(steps)
        .game()
        .coach()
        .unwrap()
        .review(&CancelToken::default())
        .unwrap()
}

fn hotspots(steps: &str) -> Vec<(Rect, Action)> {
    after(steps).game().panel().hotspots
}

fn click(key: Key) -> Action {
    Action::Hold(key.into())
}

#[test]
fn the_hint_rates_each_free_grid_in_its_place() {
    // O has two of the top row, and X two of the middle row. O can win, block, or let X win.
    let hint = hint(&won_grids("7 4 8 5"));
    assert_eq!(hint.headline, "O should play 9");
    assert_eq!(
        hint.table[1..],
        [
            ["·", "·", "9 wins"],
            ["·", "·", "6 draws"],
            ["1 loses", "2 loses", "3 loses"],
        ]
    );
}

#[test]
fn the_hint_rates_each_free_dot_in_its_place() {
    let hint = hint(TWO_DOTS_LEFT);
    assert_eq!(hint.headline, "X should play F");
    assert_eq!(
        hint.table[1..],
        [
            ["·", "·", "·", "F cat"],
            ["·", "·", "·", "·"],
            ["·", "·", "·", "D loses"],
            ["·", "·", "·", "·"],
        ]
    );
}

#[test]
fn there_is_no_hint_while_a_full_grid_is_on_show() {
    assert_eq!(hint(&format!("5 {ALL_DOTS}")).headline, "No hint now");
}

#[test]
fn a_move_is_no_slip_if_none_was_better() {
    // Every first pick draws, and every first dot loses the grid.
    assert_eq!(review("8 7").headline, "Slips: X 0, O 0");
}

#[test]
fn answering_a_corner_with_an_edge_is_a_slip() {
    // In noughts and crosses, only the middle holds the draw.
    let table = review(&(won_grids("7") + "4")).table;
    assert_eq!(table[3], ["X picks", "4"]);
    assert_eq!(table[4], ["better", "5"]);
}

#[test]
fn a_dot_that_loses_the_cats_grid_has_the_better_one_under_it() {
    let under = |dot| review(&format!("{TWO_DOTS_LEFT} {dot}")).table[2].pop();
    assert_eq!(under("D").unwrap(), "F");
    assert_eq!(under("F").unwrap(), "·");
}

#[test]
fn a_slip_counts_against_the_player_who_made_it() {
    let slips = |steps: &str| -> Vec<usize> {
        let headline = review(steps).headline;
        let words = headline.split([' ', ',']);
        words.filter_map(|word| word.parse().ok()).collect()
    };
    let before = slips(TWO_DOTS_LEFT);
    let after_xs_slip = slips(&format!("{TWO_DOTS_LEFT} D"));
    assert_eq!(after_xs_slip, [before[0] + 1, before[1]]);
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
        "X, easy",
        "X, medium",
        "X, hard",
        "O, easy",
        "O, medium",
        "O, hard",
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
