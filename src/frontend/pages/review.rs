//! The page on which the coach goes through a game that has ended.

use super::context::PageContext;
use crate::frontend::click::Column;
use crate::frontend::game_view::CoachRequest;
use crate::render::scene::Item;

/// A longer table goes on in a second column. One that would need a third has smaller rows instead.
const ROWS_IN_A_COLUMN: usize = 24;

pub fn columns(context: &PageContext) -> Vec<Column> {
    let mut summary = vec![Item::Title("Review".to_owned()), Item::Rule];
    let review = context
        .game
        .as_ref()
        .and_then(|game| game.advice(CoachRequest::Review));
    let Some(review) = review else {
        // The coach has only just begun. An empty column keeps the page at its usual size.
        return vec![summary, Column::new()];
    };
    summary.push(Item::Heading(review.headline.clone()));
    summary.extend(review.lines.iter().cloned().map(Item::Text));

    let mut columns = vec![summary];
    if let Some((header, rows)) = review.table.split_first() {
        let height = rows.len().div_ceil(2).max(ROWS_IN_A_COLUMN);
        for part in rows.chunks(height) {
            let mut table = vec![header.clone()];
            table.extend_from_slice(part);
            columns.push(vec![Item::Table(table)]);
        }
    } else {
        columns.push(Column::new());
    }
    columns
}
