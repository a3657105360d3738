//! The screens: a large title, a page of 40-column text, and the guess in large digits under it.

use super::answering::Answering;
use super::dials::Dials;
use super::layout::{
    self, CARD, FOOTER_ROW, HEADER_ROW, INSTRUCTIONS_ROW, LARGE_ROW, MARGIN, MESSAGE_ROW,
    SUBTITLE_ROW, TITLE_ROW,
};
use super::play::{Comp3, Ending, Side, Stage};
use crate::common::Point;
use crate::devices::atari::{ColourRegisters, Playfield, TextMode, TextScreen, Video};
use crate::rules::codes::{Code, Turn};
use crate::rules::comp3::{ANSWERS, Comp3Code, clue_name};

/// A darker blue page than the OS's, with brighter colours on it.
const COLOURS: ColourRegisters = ColourRegisters {
    playfield: [0x2C, 0xCE, 0x92, 0x4A],
    background: 0x00,
};
const GOLD: Playfield = Playfield::Pf0;
const GREEN: Playfield = Playfield::Pf1;
const PINK: Playfield = Playfield::Pf3;

const POINTER: &str = "▶";

/// Beside the player's guesses.
const CLUE_KEY: [&str; 8] = [
    "Ace a digit",
    "    in place",
    "",
    "Par a digit",
    "    misplaced",
    "",
    "Zip no digit",
    "    is right",
];

const INSTRUCTIONS: [&str; 8] = [
    "A code is three different digits",
    "from 1 to 9. There are nine tries.",
    "",
    "Ace  a right digit in its place",
    "",
    "Par  a right digit in another place",
    "",
    "Zip  no digit is right",
];

/// Writes the display list and the colours, which are the same on every screen.
pub fn set_up(screen: &mut TextScreen) {
    screen.set_modes(&layout::modes());
    screen.set_colours(COLOURS);
}

pub fn draw(game: &Comp3, screen: &mut TextScreen) {
    screen.clear();
    print_banner(screen, TITLE_ROW, "COMP III", GOLD);
    if let Stage::Select(side) = game.stage {
        draw_title_screen(screen, side);
        return;
    }

    let subtitle = match game.guesser() {
        Side::Player => "YOU GUESS",
        Side::Computer => "THE ATARI GUESSES",
    };
    print_banner(screen, SUBTITLE_ROW, subtitle, GREEN);

    let turns = game.turns();
    draw_history(screen, game, &turns);
    let next_guess_at = layout::guess(turns.len());
    if let Some(ending) = game.ending() {
        draw_result(screen, game, ending);
    } else if let Stage::Computer(answering) = &game.stage {
        draw_question(screen, &game.entry(), next_guess_at);
        draw_answers(screen, answering);
    } else {
        draw_dials(screen, game.dials(), next_guess_at);
        draw_clue_key(screen);
    }
}

fn draw_title_screen(screen: &mut TextScreen, guesser: Side) {
    print_banner(screen, SUBTITLE_ROW, "BREAK THE CODE", GREEN);
    print_lines(screen, INSTRUCTIONS_ROW, &INSTRUCTIONS);

    for side in [Side::Player, Side::Computer] {
        draw_choice(screen, side, side == guesser);
    }

    let banner = match guesser {
        Side::Player => "YOU GUESS",
        Side::Computer => "I GUESS",
    };
    print_banner(screen, LARGE_ROW, banner, PINK);
    print_footer(screen, "SELECT chooses", "START begins");
}

fn draw_choice(screen: &mut TextScreen, side: Side, is_chosen: bool) {
    let text = match side {
        Side::Player => " You guess my number ",
        Side::Computer => " I guess your number ",
    };
    let at = layout::choice(side).corner();
    screen.print(at, text, highlight(is_chosen));
    if is_chosen {
        screen.print(at.moved(-2, 0), POINTER, Video::Normal);
    }
}

/// A numbered row for each guess. The player's tries to come are numbered too, but not the Atari's,
/// whose numbers would seem to belong to the answers beside them.
fn draw_history(screen: &mut TextScreen, game: &Comp3, turns: &[Turn<Comp3Code>]) {
    let width = usize::from(TextMode::Normal.columns());
    let header = format!("{:width$}", "  #  GUESS CLUE");
    screen.print(Point::new(0, HEADER_ROW), &header, Video::Inverse);
    let numbered_rows = match (game.guesser(), game.ending()) {
        (Side::Player, _) => Comp3Code::ATTEMPTS,
        (Side::Computer, None) => turns.len() + 1,
        (Side::Computer, Some(_)) => turns.len(),
    };
    for index in 0..numbered_rows {
        let number = (index + 1).to_string();
        screen.print(layout::turn(index).corner(), &number, Video::Normal);
        if let Some(turn) = turns.get(index) {
            let text = format!("{}   {}", turn.guess, clue_name(turn.clue));
            screen.print(layout::guess(index), &text, Video::Normal);
        }
    }
}

fn draw_clue_key(screen: &mut TextScreen) {
    draw_card(screen, "THE CLUES");
    for (index, text) in CLUE_KEY.into_iter().enumerate() {
        let at = layout::card_line(index).corner().moved(1, 0);
        screen.print(at, text, Video::Inverse);
    }
}

/// The dials are shown twice: large, and small in their row of the history.
fn draw_dials(screen: &mut TextScreen, dials: Dials, in_history: Point) {
    for (place, digit) in dials.digits.into_iter().enumerate() {
        let is_chosen = place == dials.cursor.index();
        let digit = digit.to_string();
        screen.print(
            in_history.moved(place as i32, 0),
            &digit,
            highlight(is_chosen),
        );

        let column = layout::dial(place).x;
        let colour = if is_chosen { GOLD } else { GREEN };
        screen.print_coloured(Point::new(column, LARGE_ROW), &digit, colour);
        if is_chosen {
            screen.print_coloured(Point::new(column - 1, LARGE_ROW), "[", GOLD);
            screen.print_coloured(Point::new(column + 1, LARGE_ROW), "]", GOLD);
        }
    }

    let message = if dials.refused {
        "No digit may be used twice."
    } else {
        "What is my number?"
    };
    print_lines(screen, MESSAGE_ROW, &[message]);
    print_footer(screen, "Stick sets the digits", "FIRE guesses");
}

fn draw_question(screen: &mut TextScreen, guess: &str, in_history: Point) {
    let message = ["Think of a number, and score", "my guess against it."];
    screen.print(in_history, &format!("{guess}   ?"), Video::Normal);
    print_lines(screen, MESSAGE_ROW, &message);
    print_banner(screen, LARGE_ROW, &format!("IS IT {guess}?"), GOLD);
    print_footer(screen, "Stick chooses", "FIRE answers");
}

/// The chosen answer is dark.
fn draw_answers(screen: &mut TextScreen, answering: &Answering) {
    draw_card(screen, "YOUR ANSWER");
    for (index, answer) in ANSWERS.into_iter().enumerate() {
        let at = layout::card_line(index).corner();
        let name = clue_name(answer);
        if index == answering.cursor.index() {
            let width = CARD.width as usize - 3;
            let bar = format!("{POINTER}{name:width$}");
            screen.print(at.moved(1, 0), &bar, Video::Normal);
        } else {
            screen.print(at.moved(2, 0), &name, Video::Inverse);
        }
    }
}

/// An empty card, with its title in the header. It is light, so that its lines are not read as part
/// of the guesses beside them.
fn draw_card(screen: &mut TextScreen, title: &str) {
    let width = CARD.width as usize;
    let row = |offset| CARD.corner().moved(0, offset);
    let title_at = Point::new(CARD.x, HEADER_ROW);
    screen.print(title_at, &format!("{title:^width$}"), Video::Inverse);
    screen.print(row(-1), &"▂".repeat(width), Video::Normal);
    for offset in 0..CARD.height {
        screen.print(row(offset), &" ".repeat(width), Video::Inverse);
    }
    screen.print(row(CARD.height), &"🮂".repeat(width), Video::Normal);
}

fn draw_result(screen: &mut TextScreen, game: &Comp3, ending: Ending) {
    let tries = match game.turns().len() {
        1 => "It took 1 try.".to_owned(),
        count => format!("It took {count} tries."),
    };
    let message: &[&str] = match (ending, game.guesser()) {
        (Ending::Won, Side::Player) => &["You have found my number.", &tries],
        (Ending::Won, Side::Computer) => &["I have found your number.", &tries],
        (Ending::Lost, Side::Player) => &["Your nine tries are over."],
        (Ending::Lost, Side::Computer) => &["My nine tries are over."],
        (Ending::Contradiction, _) => &[
            "No number fits all your answers.",
            "One of them must be wrong.",
        ],
    };
    print_lines(screen, MESSAGE_ROW, message);

    let colour = if ending == Ending::Won { GOLD } else { PINK };
    print_banner(screen, LARGE_ROW, &result_banner(game, ending), colour);
    print_footer(screen, "FIRE plays again", "SELECT chooses");
}

fn result_banner(game: &Comp3, ending: Ending) -> String {
    let secret = game.round.secret();
    match (ending, game.guesser()) {
        (Ending::Won, Side::Player) => format!("{secret} IS RIGHT!"),
        (Ending::Won, Side::Computer) => format!("IT IS {}!", game.entry()),
        (Ending::Lost, Side::Player) => format!("IT WAS {secret}"),
        (Ending::Lost, Side::Computer) => "YOU BEAT ME".to_owned(),
        (Ending::Contradiction, _) => "IMPOSSIBLE!".to_owned(),
    }
}

fn highlight(is_chosen: bool) -> Video {
    if is_chosen {
        Video::Inverse
    } else {
        Video::Normal
    }
}

/// Centres text in a row of wide cells.
fn print_banner(screen: &mut TextScreen, row: i32, text: &str, colour: Playfield) {
    let spare_columns = i32::from(TextMode::Wide.columns()) - text.len() as i32;
    screen.print_coloured(Point::new(spare_columns / 2, row), text, colour);
}

fn print_lines(screen: &mut TextScreen, first_row: i32, lines: &[&str]) {
    for (row, line) in (first_row..).zip(lines) {
        screen.print(Point::new(MARGIN, row), line, Video::Normal);
    }
}

/// Names two controls, in a bar across the bottom of the page.
fn print_footer(screen: &mut TextScreen, left: &str, right: &str) {
    let width = usize::from(TextMode::Normal.columns());
    let text = format!("{left}    {right}");
    let bar = format!("{text:^width$}");
    screen.print(Point::new(0, FOOTER_ROW), &bar, Video::Inverse);
}
