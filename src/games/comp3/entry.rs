//! Typing and clicking, in terms of the joystick and the console keys. The program knows only those.

use super::answering::Answering;
use super::dials::Dials;
use super::layout::{self, FOOTER_LEFT, FOOTER_RIGHT};
use super::play::{Comp3, Side, Stage};
use crate::common::{Action, KeyName, Rect};
use crate::devices::atari::{AtariControl, ConsoleKey, Key, StickDirection};
use crate::engine::entry_row::{EntryRow, RowCursor};
use crate::rules::comp3::{ALLOWED_DIGITS, ANSWERS, DIGITS};

pub const DIGIT_KEYS: [Key; 9] = [
    Key::Digit1,
    Key::Digit2,
    Key::Digit3,
    Key::Digit4,
    Key::Digit5,
    Key::Digit6,
    Key::Digit7,
    Key::Digit8,
    Key::Digit9,
];

/// After the third digit the cursor goes back to the first, as it does after a guess. So three more
/// digits always make a whole new guess.
pub fn row(dials: Dials) -> EntryRow {
    let mut characters = Vec::new();
    for (key, digit) in DIGIT_KEYS.into_iter().zip(ALLOWED_DIGITS) {
        let pushes = dials.pushes_to(digit).into_iter().map(KeyName::from);
        characters.push((key.into(), pushes.collect()));
    }
    let no_zero = "A code has no 0. Use the digits 1 to 9.".to_owned();
    EntryRow {
        text: dials.to_string(),
        cursor: dial_cursor(dials),
        next_place: (dials.cursor.index() + 1) % DIGITS,
        is_half_typed: false,
        characters,
        backspace: Key::Backspace.into(),
        submit: AtariControl::Fire.into(),
        short_row_warning: Some(format!(
            "A guess has three digits. Type the rest, or press Enter again to guess {dials}."
        )),
        refusals: vec![(Key::Digit0.into(), no_zero)],
    }
}

fn dial_cursor(dials: Dials) -> RowCursor {
    RowCursor {
        place: dials.cursor.index(),
        back: StickDirection::Left.into(),
        forward: StickDirection::Right.into(),
    }
}

/// A control that the footer names can be clicked there.
pub fn hotspots(game: &Comp3) -> Vec<(Rect, Action)> {
    if game.ending().is_some() {
        return vec![
            control(FOOTER_LEFT, AtariControl::Fire),
            control(FOOTER_RIGHT, ConsoleKey::Select),
        ];
    }
    match &game.stage {
        Stage::Select(chosen) => title_hotspots(*chosen),
        Stage::Player(dials) => dial_hotspots(*dials),
        Stage::Computer(answering) => answer_hotspots(answering),
    }
}

fn control(cells: Rect, key: impl Into<KeyName>) -> (Rect, Action) {
    (layout::pixels(cells), Action::Hold(key.into()))
}

/// A click on either game starts it.
fn title_hotspots(chosen: Side) -> Vec<(Rect, Action)> {
    let select_and_start = vec![ConsoleKey::Select.into(), ConsoleKey::Start.into()];
    let other_choice = layout::pixels(layout::choice(chosen.other()));
    vec![
        control(layout::choice(chosen), ConsoleKey::Start),
        (other_choice, Action::Press(select_and_start)),
        control(FOOTER_LEFT, ConsoleKey::Select),
        control(FOOTER_RIGHT, ConsoleKey::Start),
    ]
}

/// A click chooses a dial, and more clicks turn it.
fn dial_hotspots(dials: Dials) -> Vec<(Rect, Action)> {
    /// In pixels. It takes in half of the space between two dials.
    const MARGIN: i32 = 8;

    let mut hotspots = vec![control(FOOTER_RIGHT, AtariControl::Fire)];
    for place in 0..DIGITS {
        let action = if place == dials.cursor.index() {
            Action::Hold(StickDirection::Up.into())
        } else {
            Action::Press(dial_cursor(dials).keys_to(place))
        };
        hotspots.push((layout::pixels(layout::dial(place)).grown(MARGIN), action));
    }
    hotspots
}

/// A click on an answer gives it.
fn answer_hotspots(answering: &Answering) -> Vec<(Rect, Action)> {
    let mut hotspots = vec![control(FOOTER_RIGHT, AtariControl::Fire)];
    for index in 0..ANSWERS.len() {
        let area = layout::pixels(layout::card_line(index));
        hotspots.push((area, give_answer(answering, index)));
    }
    hotspots
}

/// Moves the cursor to the answer at this place of the list, and fires.
pub fn give_answer(answering: &Answering, index: usize) -> Action {
    let cursor = RowCursor {
        place: answering.cursor.index(),
        back: StickDirection::Up.into(),
        forward: StickDirection::Down.into(),
    };
    let mut keys = cursor.keys_to(index);
    keys.push(AtariControl::Fire.into());
    Action::Press(keys)
}
