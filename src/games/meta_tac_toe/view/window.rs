//! The window under the legend: a small map of the board, and what to do next.

use super::{colours, lines};
use crate::devices::commodore::{TextScreen, VicColour};
use crate::games::meta_tac_toe::controls::name_of;
use crate::games::meta_tac_toe::layout::{HEADLINE_ROW, NOTE_ROW, ScreenLayout, TEXT_ROW};
use crate::rules::meta_tac_toe::{BoardPosition, Marks, Move, PLACES, Phase, Player};

/// The window's three lines.
struct WindowText {
    colour: VicColour,
    headline: String,
    text: String,
    note: &'static str,
}

pub fn draw(
    screen: &mut TextScreen,
    layout: &ScreenLayout,
    position: &BoardPosition,
    was_refused: bool,
) {
    lines::draw_frame(screen, layout.window);
    draw_map(screen, layout, position);

    let words = match position.phase() {
        Phase::Pick => turn_text(
            position,
            "PICK A GRID",
            was_refused.then_some("THAT IS WON"),
        ),
        Phase::Dots => turn_text(
            position,
            "TAKE A DOT",
            was_refused.then_some("THAT IS TAKEN"),
        ),
        Phase::Result => result_text(position.grid().squares),
        Phase::Over => ending_text(position.board.leader()),
    };
    let middle_of = |row| layout.middle_of_window_row(row);
    let headline = &words.headline;
    lines::draw_heading(
        screen,
        layout,
        middle_of(HEADLINE_ROW),
        headline,
        words.colour,
    );
    screen.print_centred(middle_of(TEXT_ROW), &words.text, colours::TEXT);
    screen.print_centred(middle_of(NOTE_ROW), words.note, colours::NOTE);
}

/// Each grid shows its owner, or else its key. One that is won or being played is red.
fn draw_map(screen: &mut TextScreen, layout: &ScreenLayout, position: &BoardPosition) {
    let map = layout.map();
    lines::draw_table(screen, map);
    for place in 0..PLACES {
        let key = name_of(Move::Pick(place));
        let is_picked = position.picked.is_some_and(|picked| picked.place == place);
        let (name, colour) = match position.board.owner(place) {
            Some(owner) => (owner.to_string(), colours::USED_GRID),
            None if is_picked => (format!(">{key}<"), colours::USED_GRID),
            None => (key, colours::FREE_GRID),
        };
        screen.print_centred(map.cell(place).centre(), &name, colour);
    }
}

fn turn_text(position: &BoardPosition, task: &str, refusal: Option<&'static str>) -> WindowText {
    WindowText {
        colour: colours::of(position.turn),
        headline: format!("{} TO PLAY", position.turn),
        text: task.to_owned(),
        note: refusal.unwrap_or_default(),
    }
}

fn result_text(squares: Marks) -> WindowText {
    let winner = squares.leader();
    let x_rows = squares.rows(Player::X);
    let o_rows = squares.rows(Player::O);
    let has_rows = x_rows + o_rows > 0;

    let headline = match winner {
        Some(winner) => format!("{winner} WINS GRID"),
        None if has_rows => "TIE: CAT'S".to_owned(),
        None => "CAT WINS".to_owned(),
    };
    let text = if has_rows {
        format!("ROWS X:{x_rows} O:{o_rows}")
    } else {
        "NO 3 IN A ROW".to_owned()
    };
    WindowText {
        colour: winner.map_or(colours::QUIET_TEXT, colours::of),
        headline,
        text,
        note: "PRESS SPACE",
    }
}

fn ending_text(winner: Option<Player>) -> WindowText {
    let headline = match winner {
        Some(winner) => format!("{winner} WINS!"),
        None => "A DRAW".to_owned(),
    };
    WindowText {
        colour: winner.map_or(colours::QUIET_TEXT, colours::of),
        headline,
        text: "PLAY AGAIN?".to_owned(),
        note: "Y OR N",
    }
}
