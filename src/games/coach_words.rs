//! Phrases that several coaches use.

use crate::common::text::counted;
use crate::engine::ReviewedMove;

/// Such as "no slips" or "2 slips".
pub fn slips_among<'a>(moves: impl IntoIterator<Item = &'a ReviewedMove>) -> String {
    match moves.into_iter().filter(|played| played.is_slip).count() {
        0 => "no slips".to_owned(),
        count => counted(count, "slip"),
    }
}
