//! Graffiti's alphabet, read from join-the-dots text art.

use std::sync::LazyLock;

use crate::common::{OrderByKey, Point};
use crate::devices::palm::shift::Prefix;

const BLOCK_START: &str = ": ";

pub static STROKES: LazyLock<Vec<Stroke>> = LazyLock::new(|| parse(asset!("strokes/graffiti.txt")));

/// Where a stroke counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeSet {
    /// Left of the notches.
    Letters,
    /// Right of the notches.
    Digits,
    /// On both sides.
    Editing,
    /// On both sides, after a tap.
    Punctuation,
}

/// What a stroke writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Letters are capitals.
    Character(char),
    Backspace,
    Return,
    Shift,
    Left,
    Right,
    Prefix(Prefix),
    ShortCut,
}

#[derive(Debug)]
pub struct Stroke {
    pub set: StrokeSet,
    /// Its label in the art and on the help screen.
    pub name: &'static str,
    pub symbol: Symbol,
    /// Whether an earlier stroke is the usual way to write its symbol.
    pub is_other_form: bool,
    /// The dots that the pen goes through, on a grid of nine by nine.
    pub dots: Vec<Point>,
}

/// Reads art that is built into the program. A test reads it, so this cannot fail for a user.
fn parse(art: &'static str) -> Vec<Stroke> {
    let mut strokes: Vec<Stroke> = Vec::new();
    let mut set = StrokeSet::Letters;
    let mut lines = art.lines();
    while let Some(line) = lines.next() {
        set = set_named(line).unwrap_or(set);
        let Some(names) = line.strip_prefix(BLOCK_START) else {
            continue;
        };
        let rows: Vec<&str> = lines.by_ref().take_while(|row| !row.is_empty()).collect();
        for (column, name) in names.split_whitespace().enumerate() {
            let is_same = |earlier: &Stroke| earlier.set == set && earlier.name == name;
            strokes.push(Stroke {
                set,
                name,
                symbol: symbol_named(name),
                is_other_form: strokes.iter().any(is_same),
                dots: dots_in_column(&rows, column),
            });
        }
    }
    strokes
}

fn set_named(line: &str) -> Option<StrokeSet> {
    match line {
        "[letters]" => Some(StrokeSet::Letters),
        "[digits]" => Some(StrokeSet::Digits),
        "[editing]" => Some(StrokeSet::Editing),
        "[punctuation]" => Some(StrokeSet::Punctuation),
        _ => None,
    }
}

fn symbol_named(name: &str) -> Symbol {
    match name {
        "space" => Symbol::Character(' '),
        "back" => Symbol::Backspace,
        "return" => Symbol::Return,
        "left" => Symbol::Left,
        "right" => Symbol::Right,
        "extended" => Symbol::Prefix(Prefix::Extended),
        "command" => Symbol::Prefix(Prefix::Command),
        "shortcut" => Symbol::ShortCut,
        "shift" => Symbol::Shift,
        _ => Symbol::Character(name.parse().expect("any other name is one character")),
    }
}

/// The places of the letters in one picture of a block, in the order of the alphabet.
fn dots_in_column(rows: &[&str], column: usize) -> Vec<Point> {
    let mut dots = Vec::new();
    for (y, row) in (0..).zip(rows) {
        let cells = row.split_whitespace().nth(column).unwrap_or_default();
        for (x, cell) in (0..).zip(cells.chars()) {
            if cell.is_ascii_lowercase() {
                dots.push((cell, Point::new(x, y)));
            }
        }
    }
    dots.order_by_key(|&(letter, _)| letter);
    dots.into_iter().map(|(_, dot)| dot).collect()
}
