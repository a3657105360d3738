//! Hints from the cards that can be seen, and a review and a solution with all of them known.

use super::application::{LoggedMove, TenPinApplication};
use super::controls::{PIN_KEYS, STACK_KEYS, TenPinControl};
use crate::common::text::listed;
use crate::common::{CancelToken, Cancelled, Rng};
use crate::engine::{Advice, Coach, GameError, SolvedMove};
use crate::rules::tenpin::solver::{RackSolution, RackWorth, SPARE, STRIKE};
use crate::rules::tenpin::strategy::{self, SuggestedMove};
use crate::rules::tenpin::{Pins, Rack, RackMove, RackState};

const REVIEW_HEADER: [&str; 4] = ["Rack", "It allowed", "You played", "Best"];
/// A game has at most 144 moves, but the hex editor can keep one going for ever.
const MOVES_REVIEWED: usize = 300;

/// The move that a hint names. The coach has an RNG of its own, always with the same seed, so that
/// asking never changes the game and a position always gets the same hint.
pub fn suggest(
    state: &RackState,
    cards_gone: &[u8],
    cancel: &CancelToken,
) -> Result<SuggestedMove, Cancelled> {
    strategy::suggest(state, cards_gone, &mut Rng::new(0), cancel)
}

impl Coach for TenPinApplication {
    fn hint(&self, cancel: &CancelToken) -> Result<Advice, Cancelled> {
        let state = self.record.rack_state();
        let suggestion = suggest(&state, &self.record.cards_gone(), cancel)?;
        let percent = suggestion.percent_clearable;
        let mut lines = vec![
            format!(
                "It does best over likely deals of the hidden cards; {percent}% of them can still \
                 be cleared."
            ),
            what_each_card_takes(&state.rack),
        ];
        if let Some(worth) = worth_of_previous_rack(self) {
            lines.push(format!("The last rack allowed {}.", outcome(worth)));
        }
        Ok(Advice::new(
            instruction(&state.rack, suggestion.chosen),
            lines,
        ))
    }

    fn review(&self, cancel: &CancelToken) -> Result<Advice, Cancelled> {
        let mut table = vec![REVIEW_HEADER.map(str::to_owned).to_vec()];
        let mut clearable = 0;
        let reviewed = &self.log[..self.log.len().min(MOVES_REVIEWED)];
        for moves in reviewed.chunk_by(|a, b| a.rack_index == b.rack_index) {
            let allowed = review_rack(moves, &mut table, cancel)?;
            if allowed >= SPARE {
                clearable += 1;
            }
        }
        let headline = format!("You bowled {}", self.record.sheet().score());
        let summary =
            format!("With every card known, {clearable} of the racks could have been cleared.");
        let mut lines = vec![summary];
        if reviewed.len() < self.log.len() {
            lines.push(format!(
                "The game is too long: only its first {MOVES_REVIEWED} moves are reviewed."
            ));
        }
        Ok(Advice {
            table,
            ..Advice::new(headline, lines)
        })
    }

    /// It knows every card. If the user has fixed some racks, only those are solved.
    fn next_move(&self) -> Result<Option<SolvedMove>, GameError> {
        let rack_index = self.record.racks_played();
        let fixed_racks = self.fixed_racks.len();
        let is_past_fixed_racks = fixed_racks > 0 && rack_index >= fixed_racks;
        if self.record.is_over() || is_past_fixed_racks {
            return Ok(None);
        }

        let state = self.record.rack_state();
        let best = RackSolution::of(&state).best();
        Ok(Some(SolvedMove {
            name: move_name(&state.rack, best.chosen),
            words: format!(
                "rack {}, for {}: {}",
                rack_index + 1,
                outcome(best.worth),
                description(&state.rack, best.chosen)
            ),
            steps: script(best.chosen),
        }))
    }
}

/// What the best play of the rack before this one would have been worth.
fn worth_of_previous_rack(game: &TenPinApplication) -> Option<RackWorth> {
    let previous = game.record.racks_played().checked_sub(1)?;
    let mut log = game.log.iter();
    let first_move = log.find(|logged| logged.rack_index == previous)?;
    Some(RackSolution::of(&first_move.before).best().worth)
}

/// Adds a row for each move of one rack. Returns what the rack was worth before the first.
fn review_rack(
    moves: &[LoggedMove],
    table: &mut Vec<Vec<String>>,
    cancel: &CancelToken,
) -> Result<RackWorth, Cancelled> {
    let mut allowed = 0;
    for (index, logged) in moves.iter().enumerate() {
        cancel.check()?;
        let rack = &logged.before.rack;
        let solution = RackSolution::of(&logged.before);
        let best = solution.best();

        let mut row = if index == 0 {
            allowed = best.worth;
            vec![(logged.rack_index + 1).to_string(), outcome(allowed)]
        } else {
            vec![String::new(), String::new()]
        };
        row.push(move_name(rack, logged.chosen));
        if solution.is_among_best(logged.chosen) {
            row.push("✓".to_owned());
        } else {
            row.push(move_name(rack, best.chosen));
        }
        table.push(row);
    }
    Ok(allowed)
}

/// A line for each card that is face up.
fn what_each_card_takes(rack: &Rack) -> String {
    let groups = rack.groups();
    let mut lines = Vec::new();
    for card in rack.top_cards() {
        let mut sums = Vec::new();
        for &group in &groups[usize::from(card)] {
            if group.can_fall_from(rack.standing()) {
                sums.push(written_sum(rack, group));
            }
        }
        if sums.is_empty() {
            lines.push(format!("The {card} takes nothing."));
        } else {
            lines.push(format!("The {card} takes {}.", listed(sums)));
        }
    }
    lines.join("\n")
}

/// Such as `7+7`.
fn written_sum(rack: &Rack, group: Pins) -> String {
    let value = |pin: usize| rack.values()[pin].to_string();
    let values: Vec<String> = group.iter().map(value).collect();
    values.join("+")
}

fn outcome(worth: RackWorth) -> String {
    match worth {
        STRIKE => "a strike".to_owned(),
        SPARE => "a spare".to_owned(),
        pins => format!("{pins} pins"),
    }
}

fn move_name(rack: &Rack, chosen: RackMove) -> String {
    match chosen {
        RackMove::Card { group, .. } => written_sum(rack, group),
        RackMove::EndBall => "ball".to_owned(),
    }
}

/// A hint's headline, with the keys that make the move.
fn instruction(rack: &Rack, chosen: RackMove) -> String {
    let RackMove::Card { group, stack } = chosen else {
        return "End the ball".to_owned();
    };
    let mut keys: Vec<String> = group.iter().map(|pin| PIN_KEYS[pin].to_string()).collect();
    keys.push(STACK_KEYS[stack].to_string());
    format!("Take {} ({})", written_sum(rack, group), keys.join(" "))
}

/// A move of a solution, with the numbers that a script would use.
fn description(rack: &Rack, chosen: RackMove) -> String {
    let RackMove::Card { group, stack } = chosen else {
        return "end the ball".to_owned();
    };
    let pins = listed(group.iter());
    let sum = written_sum(rack, group);
    format!("pins {pins} ({sum}) with stack {stack}")
}

/// The steps that make the move.
fn script(chosen: RackMove) -> String {
    let mut controls = Vec::new();
    match chosen {
        RackMove::Card { group, stack } => {
            controls.extend(group.iter().map(TenPinControl::Pin));
            controls.push(TenPinControl::Stack(stack));
        }
        RackMove::EndBall => controls.push(TenPinControl::Ball),
    }
    let tap = |control: &TenPinControl| format!("tap:{control}");
    let taps: Vec<String> = controls.iter().map(tap).collect();
    taps.join(" ")
}
