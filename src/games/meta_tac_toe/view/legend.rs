//! A picture of the numeric pad, which shows the key for each dot.

use super::{colours, lines};
use crate::common::Point;
use crate::devices::commodore::{Key, TextScreen};
use crate::games::meta_tac_toe::controls::{key_of, name_of, pad_key_for};
use crate::games::meta_tac_toe::layout::{LINE_WIDTH, ScreenLayout};
use crate::rules::meta_tac_toe::{DOTS, Move};

/// A C128's pad has a sign in the place of one letter in each row. That is noted beside the row.
pub fn draw(screen: &mut TextScreen, layout: &ScreenLayout) {
    let legend = layout.legend;
    lines::draw_framed_table(screen, legend);
    for dot in 0..DOTS {
        let name = name_of(Move::Dot(dot));
        let cell = legend.cell(dot);
        screen.print(cell.centre(), &name, colours::TEXT);

        if screen.model().has_pad()
            && let Some(pad_key) = pad_key_for(key_of(Move::Dot(dot)))
        {
            let beside_row = Point::new(legend.area().right() + LINE_WIDTH, cell.y);
            let note = pad_note(&name, pad_key, layout);
            screen.print(beside_row, &note, colours::PAD_SIGN);
        }
    }
}

fn pad_note(letter: &str, pad_key: Key, layout: &ScreenLayout) -> String {
    let (sign, word) = match pad_key {
        Key::KpPlus => ("+", "PLUS"),
        Key::KpMinus => ("-", "MINUS"),
        Key::KpDot => (".", "POINT"),
        _ => ("ENT", "ENTER"),
    };
    if layout.is_fine {
        format!("  {letter} OR {word}")
    } else {
        format!("{letter}={sign}")
    }
}
