//! Hints, the review, and the moves that `solve` makes. The coach needs nothing but the move log.

use super::controls::{GO_ON_KEY, name_of};
use crate::common::{CancelToken, Cancelled};
use crate::engine::{Advice, Coach, GameError, SolvedMove};
use crate::rules::meta_tac_toe::solver::{Prospect, RatedMove, best_moves, rate_moves};
use crate::rules::meta_tac_toe::{
    BoardPosition, DOTS, DOTS_ACROSS, Move, MoveLog, PLACES, PLACES_ACROSS, Player,
};

/// A cell of a table that has nothing to say.
const BLANK: &str = "·";
/// Every grid but the last has its pick and all of its dots.
const MOVES_IN_A_GRID: usize = 1 + DOTS;
/// The cat can free a grid again and again, so a game has no longest. A review stops here.
const GRIDS_REVIEWED: usize = 100;

impl Coach for MoveLog {
    fn hint(&self, cancel: &CancelToken) -> Result<Advice, Cancelled> {
        cancel.check()?;
        let position = self.position();
        let rated = rate_moves(position);
        let Some(&best) = rated.first() else {
            return Ok(Advice::none("There is no move to make."));
        };
        Ok(Advice {
            headline: format!("{} should play {}", position.turn, name_of(best.chosen)),
            lines: vec![reason_for(best)],
            table: hint_table(position, &rated),
        })
    }

    fn review(&self, cancel: &CancelToken) -> Result<Advice, Cancelled> {
        let moves = self.moves();
        let count = moves.len().min(GRIDS_REVIEWED * MOVES_IN_A_GRID);
        let reviewed = review_moves(&moves[..count], cancel)?;
        let slips = |side| {
            let own = reviewed.iter().filter(|played| played.side == side);
            own.filter(|played| played.better.is_some()).count()
        };
        let legend = "Each grid's moves in order. A dot under a move means that none was better.";
        let mut lines = vec![legend.to_owned()];
        if count < moves.len() {
            lines.push(format!(
                "The game is too long: only its first {GRIDS_REVIEWED} grids are reviewed."
            ));
        }
        Ok(Advice {
            headline: format!("Slips: X {}, O {}", slips(Player::X), slips(Player::O)),
            lines,
            table: review_table(&reviewed),
        })
    }

    fn next_move(&self) -> Result<Option<SolvedMove>, GameError> {
        let position = self.position();
        let best = best_moves(position).first().copied();
        Ok(best.map(|best| solved_move(position, best)))
    }
}

fn reason_for(best: RatedMove) -> String {
    let prize = match best.chosen {
        Move::Pick(_) => "game",
        Move::Dot(_) => "grid",
    };
    match best.prospect() {
        Prospect::Win => format!("It wins the {prize}, whatever the other player does."),
        Prospect::Draw => format!("Nobody wins the {prize} after it, if both play well."),
        Prospect::Loss => {
            format!("Every move loses the {prize} to perfect play, so wait for a slip.")
        }
    }
}

/// What each move leads to, laid out as the grids or the dots are. The table has no header.
fn hint_table(position: &BoardPosition, rated: &[RatedMove]) -> Vec<Vec<String>> {
    match position.picked {
        Some(_) => hint_rows((0..DOTS).map(Move::Dot), DOTS_ACROSS, rated),
        None => hint_rows((0..PLACES).map(Move::Pick), PLACES_ACROSS, rated),
    }
}

fn hint_rows(
    moves: impl Iterator<Item = Move>,
    across: usize,
    rated: &[RatedMove],
) -> Vec<Vec<String>> {
    let cells: Vec<String> = moves.map(|chosen| hint_cell(chosen, rated)).collect();
    let mut table = vec![Vec::new()];
    table.extend(cells.chunks(across).map(<[String]>::to_vec));
    table
}

fn hint_cell(chosen: Move, rated: &[RatedMove]) -> String {
    let verdict = match prospect_of(chosen, rated) {
        Some(Prospect::Win) => "wins",
        Some(Prospect::Draw) if matches!(chosen, Move::Dot(_)) => "cat",
        Some(Prospect::Draw) => "draws",
        Some(Prospect::Loss) => "loses",
        None => return BLANK.to_owned(),
    };
    format!("{} {verdict}", name_of(chosen))
}

/// Returns `None` for a move that is not legal.
fn prospect_of(chosen: Move, rated: &[RatedMove]) -> Option<Prospect> {
    let found = rated.iter().find(|rated| rated.chosen == chosen)?;
    Some(found.prospect())
}

struct ReviewedMove {
    side: Player,
    chosen: Move,
    /// The best move, if the chosen one gave away a win or a draw.
    better: Option<Move>,
}

fn review_moves(moves: &[Move], cancel: &CancelToken) -> Result<Vec<ReviewedMove>, Cancelled> {
    let mut position = BoardPosition::default();
    let mut reviewed = Vec::new();
    for &chosen in moves {
        cancel.check()?;
        reviewed.push(ReviewedMove {
            side: position.turn,
            chosen,
            better: better_move(&position, chosen),
        });
        position
            .play(chosen)
            .expect("a move log has only legal moves");
        position.put_grid_away();
    }
    Ok(reviewed)
}

fn better_move(position: &BoardPosition, chosen: Move) -> Option<Move> {
    let rated = rate_moves(position);
    let best = rated.first()?;
    let is_as_good = prospect_of(chosen, &rated) == Some(best.prospect());
    if is_as_good { None } else { Some(best.chosen) }
}

/// Two rows for each grid: what was played, and under each slip the better move.
fn review_table(reviewed: &[ReviewedMove]) -> Vec<Vec<String>> {
    let mut header = vec![String::new(), "Grid".to_owned()];
    header.extend(vec![String::new(); DOTS]);
    let mut table = vec![header];

    for grid in reviewed.chunks(MOVES_IN_A_GRID) {
        let picker = grid[0].side;
        let mut played_row = vec![format!("{picker} picks")];
        let mut better_row = vec!["better".to_owned()];
        for played in grid {
            played_row.push(name_of(played.chosen));
            better_row.push(played.better.map_or(BLANK.to_owned(), name_of));
        }
        table.push(played_row);
        table.push(better_row);
    }
    table
}

fn solved_move(position: &BoardPosition, best: Move) -> SolvedMove {
    let name = name_of(best);
    let deed = match best {
        Move::Pick(_) => "picks grid",
        Move::Dot(_) => "takes dot",
    };
    let fills_the_grid = position.grid().free_dots().count() == 1;
    let steps = if fills_the_grid {
        format!("{name} {GO_ON_KEY}")
    } else {
        name.clone()
    };
    SolvedMove {
        words: format!("{} {deed} {name}", position.turn),
        name,
        steps,
    }
}
