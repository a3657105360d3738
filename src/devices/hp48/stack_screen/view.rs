//! The stack screen as pixels and as text.

use std::ops::Range;

use super::command_line::CommandLine;
use super::message::Message;
use super::screen::StackScreen;
use crate::common::{Frame, Point, Rect};
use crate::devices::hp48::fonts::{LARGE, LARGE_CELL, LARGE_ROWS, MEDIUM, SMALL};
use crate::devices::hp48::lcd::{DisplayMemory, HEIGHT, INK, PAPER, WIDTH};
use crate::devices::hp48::menu::Menu;
use crate::devices::hp48::real::AngleMode;

const PATH: &str = "{ HOME }";
const PATH_CORNER: Point = Point::new(0, 7);
const RULE: Rect = Rect::new(0, 14, WIDTH, 1);
const MESSAGE_PITCH: i32 = 8;

/// The stack and the command line share four rows of the large font.
const ROWS: usize = 4;
const COLUMNS: usize = 22;
const FIRST_CELL: Rect = Rect::new(LARGE_ROWS.x, LARGE_ROWS.y, LARGE_CELL.x, LARGE_CELL.y);
/// What is left of a row after a level's number, its colon and a space.
const VALUE_COLUMNS: usize = COLUMNS - 3;

/// Stands where text has been cut off.
const ELLIPSIS: char = '…';
const CURSOR: &str = "◄";

/// A word in the first line of the status area.
struct Indicator {
    text: &'static str,
    x: i32,
}

const RADIANS: Indicator = Indicator { text: "RAD", x: 4 };
const GRADS: Indicator = Indicator { text: "GRAD", x: 0 };
const ALGEBRAIC_ENTRY: Indicator = Indicator {
    text: "ALG",
    x: 101,
};

/// Draws everything but the cursor.
pub fn draw(screen: &StackScreen, display: &mut DisplayMemory) {
    let mut picture = Frame::new(WIDTH, HEIGHT);
    match screen.message {
        Some(message) => draw_message(message, &mut picture),
        None => draw_status(screen, &mut picture),
    }
    for (row, text) in rows(screen).iter().enumerate() {
        LARGE.draw(&mut picture, cell(row, 0).corner(), text, INK);
    }
    if let Some(line) = &screen.command_line
        && screen.message == Some(Message::InvalidSyntax)
        && let Err(error) = line.parse()
    {
        draw_reversed(line, error.place, &mut picture);
    }
    display.paste(Point::new(0, 0), &picture);
    menu(screen).draw(display);
}

/// The cursor takes the place of the character that it is on.
pub fn draw_cursor(line: &CommandLine, picture: &mut Frame) {
    let area = cell(ROWS - 1, line.cursor() - scroll(line));
    picture.fill(area, PAPER);
    LARGE.draw(picture, area.corner(), CURSOR, INK);
}

pub fn text(screen: &StackScreen) -> String {
    let mut lines = match screen.message {
        Some(message) => message.lines(),
        None => status_text(screen),
    };
    lines.extend(rows(screen));
    lines.push(menu(screen).text());
    lines.join("\n")
}

impl StackScreen {
    /// The text over each menu key, and whether it is marked as a mode that is on.
    pub fn menu_labels(&self) -> Vec<(String, bool)> {
        menu(self).labels().into()
    }
}

fn menu(screen: &StackScreen) -> Menu {
    screen.menu.labels(&screen.memory, &screen.program)
}

fn cell(row: usize, column: usize) -> Rect {
    Rect {
        x: FIRST_CELL.x + column as i32 * FIRST_CELL.width,
        y: FIRST_CELL.y + row as i32 * FIRST_CELL.height,
        ..FIRST_CELL
    }
}

fn draw_message(message: Message, picture: &mut Frame) {
    for (row, text) in (0..).zip(message.lines()) {
        MEDIUM.draw(picture, Point::new(0, row * MESSAGE_PITCH), &text, INK);
    }
}

fn draw_status(screen: &StackScreen, picture: &mut Frame) {
    for indicator in indicators(screen) {
        SMALL.draw(picture, Point::new(indicator.x, 0), indicator.text, INK);
    }
    SMALL.draw(picture, PATH_CORNER, PATH, INK);
    picture.fill(RULE, INK);
}

/// The first line is left out while it is empty.
fn status_text(screen: &StackScreen) -> Vec<String> {
    let words: Vec<&str> = indicators(screen).iter().map(|word| word.text).collect();
    let mut lines = Vec::new();
    if !words.is_empty() {
        lines.push(words.join(" "));
    }
    lines.push(PATH.to_owned());
    lines
}

fn indicators(screen: &StackScreen) -> Vec<Indicator> {
    let mut indicators = match screen.memory.modes.angle {
        AngleMode::Degrees => Vec::new(),
        AngleMode::Radians => vec![RADIANS],
        AngleMode::Grads => vec![GRADS],
    };
    if screen.is_in_quotes() {
        indicators.push(ALGEBRAIC_ENTRY);
    }
    indicators
}

/// From the top: the levels, and then the command line if it is open.
fn rows(screen: &StackScreen) -> Vec<String> {
    let mut rows = Vec::new();
    if let Some(line) = &screen.command_line {
        rows.push(visible_part(line).into_iter().collect());
    }
    let mut values = screen.memory.shown_levels();
    for level in 1..=ROWS - rows.len() {
        rows.push(match values.next() {
            Some(value) => format!("{level}: {:>VALUE_COLUMNS$}", cut_to_fit(value)),
            None => format!("{level}:"),
        });
    }
    rows.reverse();
    rows
}

/// Only a name can be too long.
fn cut_to_fit(value: String) -> String {
    if value.chars().count() <= VALUE_COLUMNS {
        return value;
    }
    let kept = value.chars().take(VALUE_COLUMNS - 1);
    kept.chain([ELLIPSIS]).collect()
}

/// The index of the character in column 0. A long line shows its end, unless that would bring the
/// cursor into the left half of the display.
fn scroll(line: &CommandLine) -> usize {
    let to_show_end = (line.characters().len() + 1).saturating_sub(COLUMNS);
    to_show_end.min(line.cursor().saturating_sub(COLUMNS / 2))
}

fn visible_part(line: &CommandLine) -> Vec<char> {
    let scroll = scroll(line);
    let mut visible = line.characters()[scroll..].to_vec();
    if scroll > 0 {
        visible[0] = ELLIPSIS;
    }
    if visible.len() > COLUMNS {
        visible.truncate(COLUMNS - 1);
        visible.push(ELLIPSIS);
    }
    visible
}

fn draw_reversed(line: &CommandLine, place: Range<usize>, picture: &mut Frame) {
    let scroll = scroll(line);
    for (column, character) in visible_part(line).into_iter().enumerate() {
        if place.contains(&(scroll + column)) {
            let area = cell(ROWS - 1, column);
            picture.fill(area, INK);
            LARGE.draw(picture, area.corner(), &character.to_string(), PAPER);
        }
    }
}
