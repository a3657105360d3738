//! When a door opens, and the shortest way out.
//!
//! The doors change with every move, so the search is breadth-first over time: it works out every
//! room that the player can be in after one move, after two, and so on. Trying a door that resists
//! is a useful way to wait.

use std::collections::BTreeMap;

use super::flood::reachable;
use super::plan::{Castle, EXIT, Room};

/// No escape is looked for beyond this many moves.
pub const HORIZON: usize = 2000;

/// Whether the door to a room opens on the move with this number, counted from 1.
///
/// It resists if the room's number divides by that move's die (1 to 3), by 3 on an odd move, or by
/// 5 on an even one.
pub fn opens(room: Room, move_number: usize, die: u32) -> bool {
    let divisor = if move_number.is_multiple_of(2) { 5 } else { 3 };
    !room.is_multiple_of(divisor) && !room.is_multiple_of(die)
}

/// A multiple of 6 divides by every die, and a multiple of 15 by the divisor of every move.
pub fn ever_opens(room: Room) -> bool {
    !room.is_multiple_of(6) && !room.is_multiple_of(15)
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum EscapeError {
    #[error(
        "every way to {EXIT} leads through a room whose number divides by 6 or 15, and those \
         never open"
    )]
    WalledIn,
    #[error("the doors allow no escape within {HORIZON} moves")]
    TooSlow,
}

/// A move that ends in some room.
struct Arrival {
    from: Room,
    tried: Room,
}

/// The fewest rooms to try, each next to the one that the player is then in, after `moves_made`.
///
/// `dice` has the die of every move from the next. The search gives up if they run out.
pub fn shortest_escape(
    castle: &Castle,
    from: Room,
    moves_made: usize,
    dice: impl Iterator<Item = u32>,
) -> Result<Vec<Room>, EscapeError> {
    if from == EXIT {
        return Ok(Vec::new());
    }
    let passable_neighbours = |room| castle.neighbours(room).filter(|&next| ever_opens(next));
    if !reachable(from, passable_neighbours).contains(&EXIT) {
        return Err(EscapeError::WalledIn);
    }

    let mut rooms = vec![from];
    let mut arrivals_by_move = Vec::new();
    for (move_number, die) in (moves_made + 1..).zip(dice).take(HORIZON) {
        let arrivals = try_every_door(castle, &rooms, move_number, die);
        rooms = arrivals.keys().copied().collect();
        arrivals_by_move.push(arrivals);
        if rooms.contains(&EXIT) {
            return Ok(trace_back_from_exit(&arrivals_by_move));
        }
    }
    Err(EscapeError::TooSlow)
}

/// Each room in which one move from any of `rooms` can end, with a move that does so.
fn try_every_door(
    castle: &Castle,
    rooms: &[Room],
    move_number: usize,
    die: u32,
) -> BTreeMap<Room, Arrival> {
    let mut arrivals = BTreeMap::new();
    for &from in rooms {
        for tried in castle.neighbours(from) {
            let does_open = opens(tried, move_number, die);
            let end = if does_open { tried } else { from };
            arrivals.insert(end, Arrival { from, tried });
        }
    }
    arrivals
}

fn trace_back_from_exit(arrivals_by_move: &[BTreeMap<Room, Arrival>]) -> Vec<Room> {
    let mut tries = Vec::new();
    let mut here = EXIT;
    for arrivals in arrivals_by_move.iter().rev() {
        let arrival = &arrivals[&here];
        tries.push(arrival.tried);
        here = arrival.from;
    }
    tries.reverse();
    tries
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Escapes from a row of rooms, with dice that repeat.
    fn escape(corridor: &[Room], dice: &[u32]) -> Result<Vec<Room>, EscapeError> {
        let row = corridor.iter().copied().map(Some).collect();
        let castle = Castle::from_rows(&[row]).unwrap();
        shortest_escape(&castle, 11, 0, dice.iter().copied().cycle())
    }

    #[test]
    fn the_exit_is_forced_until_an_even_move_has_a_die_of_2() {
        assert_eq!(escape(&[11, 99], &[2, 3, 1, 2]), Ok(vec![99; 4]));
    }

    #[test]
    fn a_room_that_never_opens_walls_the_player_in() {
        assert_eq!(escape(&[11, 30, 99], &[2]), Err(EscapeError::WalledIn));
    }

    #[test]
    fn the_search_gives_up_if_the_dice_never_allow_an_escape() {
        assert_eq!(escape(&[11, 99], &[3]), Err(EscapeError::TooSlow));
    }
}
