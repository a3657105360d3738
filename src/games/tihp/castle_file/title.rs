//! Tells the titles at the top of a castle from a first row that has a mistake in it.

use super::cells::{Cell, Notation};

/// Fewer letters together are as likely to be a slip, as in `l2` or `1O`.
const SHORTEST_WORD: usize = 3;
/// What people and programs write for no room, besides `x`, `xx` and the like.
const PLACEHOLDERS: [&str; 8] = ["na", "n/a", "#n/a", "nan", "nil", "none", "null", "wall"];

/// Whether the cells are a title, an underline or a spreadsheet's column names.
pub fn is_title(cells: &[&str], notation: Notation) -> bool {
    let mut rooms = 0;
    let mut words = Vec::new();
    for &cell in cells {
        match notation.read(cell) {
            Some(Cell::Room(_)) => rooms += 1,
            Some(Cell::NoRoom) => {}
            None => words.push(cell),
        }
    }
    if rooms == 0 {
        return words.iter().any(|word| !is_like_number(word));
    }
    if words.iter().all(|word| is_placeholder(word)) {
        return false;
    }

    let starts_with_word = cells.iter().find(|cell| !cell.is_empty()) == words.first();
    let is_mostly_words = words.len() >= rooms;
    if words.iter().any(|word| is_real_word(word)) {
        starts_with_word || is_mostly_words
    } else {
        starts_with_word && is_mostly_words
    }
}

/// `0` and `1.5` are no rooms, but they were meant to be.
fn is_like_number(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

fn is_placeholder(word: &str) -> bool {
    let word = word.to_lowercase();
    let is_one_sign = word.chars().all(|character| word.starts_with(character));
    is_one_sign || is_like_number(&word) || PLACEHOLDERS.contains(&word.as_str())
}

fn is_real_word(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    letters >= SHORTEST_WORD && !word.starts_with('#')
}
