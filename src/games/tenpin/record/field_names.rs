//! What each byte of the record means, for the sidebar beside the hex editor.

use super::layout::{
    self, BALL, CARDS, CARDS_LEFT, ENTERED, FRAME_LENGTH, FRAMES, HIGH_SCORE_LENGTH, HIGH_SCORES,
    OVER, RACK, RUNNING_TOTAL, SECOND_BALL, SEED, SELECTION, SIGNATURE, STANDING, UNUSED, VALUES,
    VERSION, WORD,
};
use crate::rules::tenpin::STACKS;

/// Describes the field that holds the byte at this offset.
pub fn field_name(offset: usize) -> String {
    // Everything is counted from 1.
    let words_from = |start: usize| (offset - start) / WORD + 1;
    match offset {
        STANDING..VALUES => {
            let pin = words_from(STANDING);
            format!("Pin {pin}: 1 if it stands, 0 if it is down")
        }
        VALUES..CARDS => format!("Pin {}: its value", words_from(VALUES)),
        CARDS..CARDS_LEFT => card_field(offset),
        CARDS_LEFT..SIGNATURE => format!("Stack {}: the cards left in it", words_from(CARDS_LEFT)),
        SIGNATURE..VERSION => "Our mark, \"by\"".to_owned(),
        VERSION..RACK => "The version of our fields".to_owned(),
        RACK..BALL => "The rack, from 1".to_owned(),
        BALL..SELECTION => "The rack's ball, 1 or 2".to_owned(),
        SELECTION..ENTERED => "The selected pins, a bit for each".to_owned(),
        ENTERED..UNUSED => "After an undo: \"hs\" and this game's high score".to_owned(),
        UNUSED..OVER => "Unused".to_owned(),
        OVER => "Not zero when the game is over".to_owned(),
        FRAMES..HIGH_SCORES => frame_field(offset - FRAMES),
        HIGH_SCORES..SEED => high_score_field(offset - HIGH_SCORES),
        _ => "The seed from which the next rack is dealt".to_owned(),
    }
}

fn card_field(offset: usize) -> String {
    let stack = (0..STACKS)
        .rfind(|&stack| layout::card(stack, 0) <= offset)
        .unwrap_or(0);
    let depth = (offset - layout::card(stack, 0)) / WORD;
    format!("Stack {}: card {} from the bottom", stack + 1, depth + 1)
}

fn frame_field(offset_in_table: usize) -> String {
    let frame = offset_in_table / FRAME_LENGTH + 1;
    let part = match offset_in_table % FRAME_LENGTH {
        ..SECOND_BALL => "first ball",
        SECOND_BALL..RUNNING_TOTAL => "second ball",
        _ => "running total",
    };
    format!("Frame {frame}: {part}")
}

fn high_score_field(offset_in_table: usize) -> String {
    let place = offset_in_table / HIGH_SCORE_LENGTH + 1;
    let part = match offset_in_table % HIGH_SCORE_LENGTH {
        ..WORD => "the score",
        _ => "the name",
    };
    format!("High score {place}: {part}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_in_a_table_is_named_by_its_row_and_part() {
        assert_eq!(field_name(21), "Pin 1: its value");
        assert_eq!(field_name(51), "Stack 2: card 1 from the bottom");
        assert_eq!(field_name(59), "Stack 3: card 2 from the bottom");
        assert_eq!(field_name(93), "Frame 2: second ball");
        assert_eq!(field_name(155), "Frame 12: running total");
        assert_eq!(field_name(173), "High score 2: the score");
        assert_eq!(field_name(174), "High score 2: the name");
    }
}
