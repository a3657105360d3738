//! Phrases that several coaches use.

use crate::engine::ReviewedMove;

/// Such as "1 pin" or "3 pins". The noun takes a plain s.
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// Such as "no slips" or "2 slips".
pub fn slips_among<'a>(moves: impl IntoIterator<Item = &'a ReviewedMove>) -> String {
    match moves.into_iter().filter(|played| played.is_slip).count() {
        0 => "no slips".to_owned(),
        count => counted(count, "slip"),
    }
}
