//! Perfect play.
//!
//! A dot's score is looked up in the table of all grids. That table shows that whoever picks a grid
//! can always win it, so choosing a pick is plain noughts and crosses.

use std::cmp::{Ordering, Reverse};

use super::grid_table::dot_score;
use super::marks::{Marks, Player};
use super::position::{BoardPosition, Move};
use crate::common::OrderByKey;

/// What a move leads to for the player who makes it: in the grid if it is a dot, and in the game if
/// it is a pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Loss,
    /// The cat's grid, or a drawn board.
    Draw,
    Win,
}

#[derive(Clone, Copy, Debug)]
pub struct RatedMove {
    pub chosen: Move,
    /// Above zero for a win, and below for a loss. A pick that wins sooner scores higher.
    score: i8,
}

impl RatedMove {
    pub fn prospect(self) -> Prospect {
        match self.score.cmp(&0) {
            Ordering::Less => Prospect::Loss,
            Ordering::Equal => Prospect::Draw,
            Ordering::Greater => Prospect::Win,
        }
    }
}

/// Returns every legal move, the best first. Moves that are equally good stay in reading order.
pub fn rate_moves(position: &BoardPosition) -> Vec<RatedMove> {
    let mut rated = Vec::new();
    for chosen in position.moves() {
        let score = match chosen {
            Move::Pick(place) => pick_score(position.board, position.turn, place, i8::MAX),
            Move::Dot(dot) => dot_score(&position.grid(), position.turn, dot),
        };
        rated.push(RatedMove { chosen, score });
    }
    rated.order_by_key(|rated| Reverse(rated.score));
    rated
}

/// Returns the moves that no other move beats, in reading order.
pub fn best_moves(position: &BoardPosition) -> Vec<Move> {
    let rated = rate_moves(position);
    let best_score = rated.first().map(|best| best.score);
    let best = rated.iter().filter(|rated| Some(rated.score) == best_score);
    best.map(|rated| rated.chosen).collect()
}

/// Scores a pick by negamax: its score is minus that of the best reply.
///
/// The search stops at a reply that scores `cutoff` or more, because the caller then has a better
/// pick already.
fn pick_score(mut board: Marks, side: Player, place: usize, cutoff: i8) -> i8 {
    board.0[place] = Some(side);
    if board.rows(side) > 0 {
        return 1 + board.free_places().count() as i8;
    }
    if board.is_full() {
        return 0;
    }
    let mut best_reply = -i8::MAX;
    for reply in board.free_places() {
        let score = pick_score(board, side.other(), reply, -best_reply);
        best_reply = best_reply.max(score);
        if best_reply >= cutoff {
            break;
        }
    }
    -best_reply
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    /// The score of a dot in grid 0, by trying everything.
    fn minimax(position: BoardPosition, chosen: Move) -> i8 {
        let mut after = position;
        after.play(chosen).unwrap();
        let replies = after.moves().into_iter();
        if let Some(best_reply) = replies.map(|reply| minimax(after, reply)).max() {
            return -best_reply;
        }
        match after.board.owner(0) {
            Some(winner) if winner == position.turn => 1,
            Some(_) => -1,
            None => 0,
        }
    }

    fn prospects(position: &BoardPosition) -> Vec<Prospect> {
        let rated = rate_moves(position).into_iter();
        rated.map(RatedMove::prospect).collect()
    }

    #[test]
    fn the_score_of_each_dot_is_that_of_a_plain_minimax() {
        let mut rng = Rng::new(4);
        for _ in 0..40 {
            let mut position = BoardPosition::default();
            position.play(Move::Pick(0)).unwrap();
            for _ in 0..10 {
                let moves = position.moves();
                position.play(moves[rng.index(moves.len())]).unwrap();
            }
            for rated in rate_moves(&position) {
                assert_eq!(rated.score, minimax(position, rated.chosen), "{position:?}");
            }
        }
    }

    #[test]
    fn the_empty_board_is_a_draw() {
        assert_eq!(prospects(&BoardPosition::default()), [Prospect::Draw; 9]);
    }

    #[test]
    fn the_picker_wins_a_grid_whichever_dot_comes_first() {
        let mut position = BoardPosition::default();
        position.play(Move::Pick(0)).unwrap();
        assert_eq!(prospects(&position), [Prospect::Loss; 16]);
    }
}
