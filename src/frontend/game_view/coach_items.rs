//! What the coach puts in the sidebar.

use super::coaching::{CoachRequest, Coaching};
use super::reviewing::Reviewing;
use crate::common::{Named, PcKey};
use crate::engine::ReviewedMove;
use crate::engine::mark::MarkRole;
use crate::frontend::click::{Click, Column};
use crate::frontend::review_input::ReviewInput;
use crate::render::scene::{Cap, Item, ReviewItem};

pub fn of(coaching: &Coaching) -> Column {
    if let Some(reviewing) = coaching.reviewing() {
        return review_items(reviewing);
    }
    let Some(advice) = coaching.advice() else {
        return Column::new();
    };
    let heading = match coaching.request() {
        CoachRequest::Hint => "Hint",
        CoachRequest::Review => "Review",
    };
    vec![
        Item::Heading(heading.to_owned()),
        Item::Notice(advice.sentence),
    ]
}

/// The sentence comes last, so that its length never moves a button from under the mouse.
fn review_items(reviewing: &Reviewing) -> Column {
    let close = key_row("Close the review", &[(Named::Esc, ReviewInput::Close)]);
    let Some(shown) = reviewing.shown_move() else {
        return vec![close];
    };
    let steps = [
        (Named::Left, ReviewInput::Previous),
        (Named::Right, ReviewInput::Next),
    ];
    let slips = [
        (Named::Up, ReviewInput::PreviousSlip),
        (Named::Down, ReviewInput::NextSlip),
    ];
    let ends = [
        (Named::Home, ReviewInput::First),
        (Named::End, ReviewInput::Last),
    ];

    let mut items = vec![key_row("Previous, next move", &steps)];
    if reviewing.moves().iter().any(|played| played.is_slip) {
        items.push(key_row("Previous, next slip", &slips));
    }
    items.extend([
        key_row("First, last move", &ends),
        close,
        Item::Rule,
        strip(reviewing),
        Item::Heading(shown.title.clone()),
        Item::Notice(shown.advice.sentence.clone()),
        legend(shown),
    ]);
    items
}

fn key_row(label: &str, keys: &[(Named, ReviewInput)]) -> Item<Click> {
    let cap = |&(key, input): &(Named, ReviewInput)| Cap::new(PcKey::from(key).legend(), input);
    Item::Keys {
        caps: keys.iter().map(cap).collect(),
        label: label.to_owned(),
    }
}

fn strip(reviewing: &Reviewing) -> Item<Click> {
    let mut moves = Vec::new();
    for (index, played) in reviewing.moves().iter().enumerate() {
        let click = ReviewInput::GoTo(index).into();
        moves.push((MarkRole::of_move(played.is_slip), click));
    }
    let shown = reviewing.shown();
    Item::Review(ReviewItem::Strip { moves, shown })
}

fn legend(shown: &ReviewedMove) -> Item<Click> {
    let mut entries = vec![
        (MarkRole::Played, "Played"),
        (MarkRole::Slip, "Played"),
        (MarkRole::Suggested, "Better"),
    ];
    entries.retain(|&(role, _)| shown.has_mark(role));
    Item::Review(ReviewItem::Legend(entries))
}
