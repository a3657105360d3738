//! Ways to play that see only what a player sees, and a whole game to measure them by.
//!
//! `gone` always means the cards that have been played or thrown away in this rack.

use super::deck;
use super::rack::Rack;
use super::rack_state::{RackMove, RackState};
use super::solver::{self, RackSolution, SPARE};
use crate::common::{CancelToken, Cancelled, Rng};
use crate::rules::bowling::ScoreSheet;

/// How many deals of the hidden cards are tried for each suggestion.
const DEALS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SuggestedMove {
    pub chosen: RackMove,
    /// The percentage of the deals tried in which the rack can still be cleared after it.
    pub percent_clearable: usize,
}

/// How a move has done over all the deals so far.
struct MoveTally {
    chosen: RackMove,
    total_worth: usize,
    clearable_deals: usize,
}

/// Deals the hidden cards at random several times, solves each deal, and returns the move that does
/// best overall.
pub fn suggest(
    state: &RackState,
    gone: &[u8],
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<SuggestedMove, Cancelled> {
    let mut seen = gone.to_vec();
    seen.extend(state.rack.values());
    seen.extend(state.rack.top_cards());
    let mut unseen = deck::without(&seen);

    // The legal moves depend only on the top cards, so every deal has the same ones in the same
    // order.
    let mut tallies = Vec::new();
    for chosen in solver::legal_moves(state) {
        tallies.push(MoveTally {
            chosen,
            total_worth: 0,
            clearable_deals: 0,
        });
    }
    for _ in 0..DEALS {
        cancel.check()?;
        deck::shuffle(&mut unseen, |bound| rng.index(bound));
        let solution = RackSolution::of(&with_hidden_cards(state, &unseen));
        for (tally, rated) in tallies.iter_mut().zip(solution.moves) {
            tally.total_worth += usize::from(rated.worth);
            if rated.worth >= SPARE {
                tally.clearable_deals += 1;
            }
        }
    }

    let mut best = &tallies[0];
    for tally in &tallies {
        if tally.total_worth > best.total_worth {
            best = tally;
        }
    }
    Ok(SuggestedMove {
        chosen: best.chosen,
        percent_clearable: 100 * best.clearable_deals / DEALS,
    })
}

/// The position with its face-down cards replaced, each stack from its top. Zeros make up for any
/// that are missing.
fn with_hidden_cards(state: &RackState, hidden: &[u8]) -> RackState {
    let mut hidden = hidden.iter().copied();
    let mut stacks = state.rack.stacks().clone();
    for cards in &mut stacks {
        for card in cards.iter_mut().rev().skip(1) {
            *card = hidden.next().unwrap_or(0);
        }
    }
    RackState {
        rack: Rack::new(*state.rack.values(), state.rack.standing(), stacks),
        is_second_ball: state.is_second_ball,
    }
}

/// Takes the largest group that any card can, and ends the ball only when there is none.
pub fn greedy(state: &RackState) -> RackMove {
    let pins_taken = |chosen: &RackMove| match chosen {
        RackMove::Card { group, .. } => group.count(),
        RackMove::EndBall => 0,
    };
    let moves = solver::legal_moves(state).into_iter();
    moves.max_by_key(pins_taken).unwrap_or(RackMove::EndBall)
}

/// Chooses a move from the position and the cards that are gone.
pub type RackStrategy = fn(&RackState, &[u8]) -> RackMove;

/// Bowls a whole game on random racks, and returns its score.
pub fn bowl_game(strategy: RackStrategy, rng: &mut Rng) -> u16 {
    let mut sheet = ScoreSheet::default();
    while !sheet.is_complete() {
        let dealt = Rack::deal(|bound| rng.index(bound));
        let mut state = RackState::first_ball(dealt.clone());
        bowl_ball(strategy, &dealt, &mut state, &mut sheet);
        if !state.rack.is_cleared() && !sheet.is_complete() {
            state.start_second_ball();
            bowl_ball(strategy, &dealt, &mut state, &mut sheet);
        }
    }
    sheet.score()
}

/// Plays cards until the rack is cleared, or the strategy ends the ball or fouls. Then scores the
/// ball.
fn bowl_ball(strategy: RackStrategy, dealt: &Rack, state: &mut RackState, sheet: &mut ScoreSheet) {
    let down_before = state.rack.pins_down();
    while !state.rack.is_cleared() {
        let gone = cards_gone(dealt, &state.rack);
        let RackMove::Card { group, stack } = strategy(state, &gone) else {
            break;
        };
        if state.rack.play(group, stack).is_err() {
            break;
        }
    }
    sheet
        .roll(state.rack.pins_down() - down_before)
        .expect("the game is not over, and a ball takes only pins that stand");
}

fn cards_gone(dealt: &Rack, now: &Rack) -> Vec<u8> {
    let mut gone = Vec::new();
    for (all, left) in dealt.stacks().iter().zip(now.stacks()) {
        gone.extend(&all[left.len()..]);
    }
    gone
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suggestion_does_not_depend_on_the_hidden_cards() {
        let suggestion = |deal: &str| {
            let state = RackState::first_ball(deal.parse().unwrap());
            suggest(&state, &[], &mut Rng::new(0), &CancelToken::default()).unwrap()
        };
        assert_eq!(
            suggestion("2508679133 45678 024 19"),
            suggestion("2508679133 49428 076 15")
        );
    }
}
