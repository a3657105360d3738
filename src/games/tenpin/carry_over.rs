//! High scores outlive a new game, a loaded save and an undo alike.
//!
//! Two things must not come of that. An edit of the table must not outlive its own undo. And a game
//! must not be in the table twice because it was ended twice.

use super::application::TenPinApplication;
use super::dialogs::TenPinDialog;
use super::record::{HighScore, TenPinRecord};
use crate::engine::ReplaceReason;
use crate::rules::tenpin::Rack;

/// Gives `game` the high scores of the one that it replaces.
pub fn keep_high_scores(
    game: &mut TenPinApplication,
    previous: &TenPinApplication,
    reason: ReplaceReason,
) {
    let mut previous_record = previous.record.clone();
    let undoes_an_edit = reason == ReplaceReason::Undo && previous.edits.count > game.edits.count;
    if reason != ReplaceReason::NewGame && led_to(game, previous) {
        let other_entry = if undoes_an_edit {
            // The edit itself may have made the game look finished, or changed its entry.
            previous_record.entered_score()
        } else {
            entered_score(&previous_record)
        };
        if let Some(other) = other_entry {
            keep_better_entry(&mut game.record, &mut previous_record, other);
        }
    }

    if undoes_an_edit {
        // What has come into the table since the edit was bowled, and stays.
        let bowled = previous_record.high_scores_not_in(&previous.edits.high_scores);
        for HighScore { name, score } in bowled {
            game.record.add_high_score(name, score);
        }
        return;
    }
    game.record.merge_high_scores(&previous_record);
    if let Some(TenPinDialog::Name { place }) = previous.dialog
        && reason == ReplaceReason::Undo
        && !game.record.is_over()
    {
        // A name that was only half typed is dropped, so that the next ending asks for it again.
        game.record.edit_name(place, String::clear);
    }
}

/// Whether `earlier` is a moment on the way to `later`. The deal alone does not tell, because a
/// fixed seed gives every game the same one.
fn led_to(earlier: &TenPinApplication, later: &TenPinApplication) -> bool {
    let mut pairs = earlier.log.iter().zip(&later.log);
    first_rack(earlier).values() == first_rack(later).values()
        && earlier.log.len() <= later.log.len()
        && pairs.all(|(ours, theirs)| ours.chosen == theirs.chosen)
}

fn first_rack(game: &TenPinApplication) -> Rack {
    match game.log.first() {
        Some(first_move) => first_move.before.rack.clone(),
        None => game.record.rack(),
    }
}

/// The score that the record's own game has in its table, if any.
fn entered_score(record: &TenPinRecord) -> Option<u16> {
    let final_score = record.is_over().then(|| record.sheet().score());
    let score = record.entered_score().or(final_score)?;
    record.high_score_of(score).map(|entry| entry.score)
}

/// Two records of one game may each have an entry for it. Removes the worse, and notes the better
/// for the game's next ending.
fn keep_better_entry(record: &mut TenPinRecord, other_record: &mut TenPinRecord, other: u16) {
    match entered_score(record) {
        None => record.set_entered_score(other),
        Some(own) if own < other => {
            record.remove_high_score(own);
            record.set_entered_score(other);
        }
        Some(own) if own > other => other_record.remove_high_score(other),
        Some(_) => {}
    }
}
