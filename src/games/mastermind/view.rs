//! The board, as the player sees it with the calculator on its side.
//!
//! A peg's sprite is named by its letter, so the same text serves for drawing a row and for
//! `--text`.

use std::sync::LazyLock;

use super::board::{Board, HOLE};
use super::controls::PLAY_LABEL;
use super::layout::{self, PEG_PITCH, PEG_SIZE};
use crate::common::{Font, Frame, Point, Rect};
use crate::devices::hp48::Menu;
use crate::devices::hp48::fonts::MEDIUM;
use crate::devices::hp48::lcd::{DisplayMemory, INK, PAPER};
use crate::rules::codes::{Clue, Code, Outcome};
use crate::rules::mastermind::{Colour, PEGS, Row};

static SPRITES: LazyLock<Font> =
    LazyLock::new(|| Font::parse(asset!("sprites/mastermind.txt"), PEG_PITCH - PEG_SIZE));

/// A clue's four pegs stand in a square.
const CLUE_COLUMNS: i32 = 2;
const CLUE_PITCH: i32 = 5;

/// The pointer's bar fills the gap between two rows.
const BAR_HEIGHT: i32 = 2;

const GUESS: &str = "GUESS";
const HIDDEN_PEG: &str = "?";
const BLACK_PEG: &str = "●";
const WHITE_PEG: &str = "○";
const NO_CLUE_PEG: &str = "·";
/// In `--text`. On the display the pointer is a tile on an empty hole, and a bar under a peg.
const POINTER: &str = "^";
/// A dark ground, for a sprite in the paper's colour.
const TILE: &str = "█";
/// An empty hole in the row that is being filled.
const OPEN_HOLE: char = '◦';
const SUBMIT_ARROW: &str = "↓";

/// One of the ten rows, as names of sprites.
struct RowSprites {
    pegs: String,
    /// Empty until the row has been submitted.
    clue: String,
}

pub fn draw(board: &Board, display: &mut DisplayMemory) {
    let mut picture = Frame::new(layout::WIDTH, layout::HEIGHT);
    picture.fill(layout::LEGEND_RULE, INK);
    picture.fill(layout::SECRET_RULE, INK);
    draw_secret(board, &mut picture);
    for (index, row) in rows(board).iter().enumerate() {
        draw_row(&mut picture, index, row);
    }
    MEDIUM.draw_centred(&mut picture, layout::MESSAGE_TOP, &message(board), INK);
    if !board.is_over() {
        draw_legend(&mut picture);
    }
    paste_sideways(display, picture.bounds(), &picture);

    if board.is_over() {
        // The menu takes the legend's place. It is not turned, and reads along the calculator like
        // any other.
        Menu::with_first_label(PLAY_LABEL).draw(display);
    } else {
        draw_current_row(board, display);
    }
}

/// Draws the row that is being filled, with the pointer on it. Most keys change nothing else.
pub fn draw_current_row(board: &Board, display: &mut DisplayMemory) {
    let row = board.guess_count();
    let mut area = layout::hole(row, 0).joined(layout::clue(row));
    area.height += BAR_HEIGHT;
    let mut picture = Frame::new(area.width, area.height);
    for (place, peg) in board.pegs.into_iter().enumerate() {
        let corner = Point::new(layout::hole(row, place).x - area.x, 0);
        let sprite = peg.map_or(OPEN_HOLE, Colour::letter);
        let has_pointer = place == board.pointer.index();
        if has_pointer && peg.is_none() {
            draw_on_tile(&mut picture, corner, sprite);
        } else {
            SPRITES.draw(&mut picture, corner, &sprite.to_string(), INK);
        }
        if has_pointer && peg.is_some() {
            picture.fill(Rect::new(corner.x, PEG_SIZE, PEG_SIZE, BAR_HEIGHT), INK);
        }
    }
    if board.full_row().is_some() {
        let corner = Point::new(layout::clue(row).x - area.x, 0);
        SPRITES.draw(&mut picture, corner, SUBMIT_ARROW, INK);
    }
    paste_sideways(display, area, &picture);
}

fn paste_sideways(display: &mut DisplayMemory, area: Rect, picture: &Frame) {
    display.paste(layout::on_lcd(area).corner(), &picture.turned_back());
}

fn draw_on_tile(picture: &mut Frame, corner: Point, sprite: char) {
    SPRITES.draw(picture, corner, TILE, INK);
    SPRITES.draw(picture, corner, &sprite.to_string(), PAPER);
}

/// Tiles cover it until the round is over.
fn draw_secret(board: &Board, picture: &mut Frame) {
    if board.is_over() {
        SPRITES.draw(picture, layout::SECRET_CORNER, &secret(board), INK);
        return;
    }
    for (place, peg) in (0..).zip(secret(board).chars()) {
        let corner = layout::SECRET_CORNER.moved(place * PEG_PITCH, 0);
        draw_on_tile(picture, corner, peg);
    }
}

fn draw_row(picture: &mut Frame, index: usize, row: &RowSprites) {
    SPRITES.draw(picture, layout::hole(index, 0).corner(), &row.pegs, INK);
    let clue_corner = layout::clue(index).corner();
    for (place, peg) in (0..).zip(row.clue.chars()) {
        let right = place % CLUE_COLUMNS * CLUE_PITCH;
        let down = place / CLUE_COLUMNS * CLUE_PITCH;
        let corner = clue_corner.moved(right, down);
        SPRITES.draw(picture, corner, &peg.to_string(), INK);
    }
}

/// Each colour's peg, beside its menu key.
fn draw_legend(picture: &mut Frame) {
    for colour in Colour::ALL {
        let corner = layout::legend_peg(colour).corner();
        SPRITES.draw(picture, corner, &colour.letter().to_string(), INK);
    }
}

pub fn text(board: &Board) -> String {
    let mut lines = vec![spaced(&secret(board))];
    for (index, row) in rows(board).iter().enumerate() {
        lines.push(format!("{} {}", spaced(&row.pegs), row.clue));
        if index == board.guess_count() && !board.is_over() {
            let indent = "  ".repeat(board.pointer.index());
            lines.push(format!("{indent}{POINTER}"));
        }
    }
    lines.push(message(board));
    lines.join("\n")
}

/// Puts a space after each peg.
fn spaced(pegs: &str) -> String {
    pegs.chars().flat_map(|peg| [peg, ' ']).collect()
}

fn secret(board: &Board) -> String {
    if board.is_over() {
        board.round.secret().to_string()
    } else {
        HIDDEN_PEG.repeat(PEGS)
    }
}

/// The rows that have been submitted, the one that is being filled, and the empty ones after it.
fn rows(board: &Board) -> Vec<RowSprites> {
    let mut rows = Vec::new();
    for turn in board.round.turns() {
        rows.push(RowSprites {
            pegs: turn.guess.to_string(),
            clue: clue_sprites(turn.clue),
        });
    }
    for index in board.guess_count()..Row::ATTEMPTS {
        let pegs = if index == board.guess_count() {
            board.row_text()
        } else {
            HOLE.to_string().repeat(PEGS)
        };
        let clue = String::new();
        rows.push(RowSprites { pegs, clue });
    }
    rows
}

fn clue_sprites(clue: Clue) -> String {
    let black = usize::from(clue.exact);
    let white = usize::from(clue.misplaced);
    let mut sprites = BLACK_PEG.repeat(black);
    sprites += &WHITE_PEG.repeat(white);
    sprites += &NO_CLUE_PEG.repeat(PEGS - black - white);
    sprites
}

fn message(board: &Board) -> String {
    match board.round.outcome() {
        None => format!("{GUESS} {}", board.guess_count() + 1),
        Some(Outcome::Won) => "YOU WIN!".to_owned(),
        Some(Outcome::Lost) => "YOU LOSE".to_owned(),
    }
}
