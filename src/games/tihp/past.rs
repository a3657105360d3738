//! A copy of the game as it stood earlier, for a review to show.

use super::game::{OWN_LISTING, Tihp};
use super::trail::Trail;
use crate::common::text::Warnings;
use crate::common::{Millis, Rng};
use crate::devices::pc1211::Pc1211;
use crate::devices::pc1211::listing::Listing;
use crate::devices::{Context, Machine};
use crate::rules::castle::{Room, START};

/// The notes are those of the first so many moves, and the display shows the room that they led to.
pub fn game_after(game: &Tihp, moves: usize) -> Tihp {
    let mut trail = Trail::default();
    for attempt in game.trail.attempts().iter().take(moves) {
        trail.add(attempt.to, attempt.opened, &game.castle);
    }
    let mut past = game.clone();
    past.computer = computer_showing(trail.room().unwrap_or(START));
    past.moves = moves as u32;
    past.trail = trail;
    past
}

/// Runs only the line of our listing that prints the room, which is in B. Playing all the moves
/// again would take too long in a long game.
fn computer_showing(room: Room) -> Pc1211 {
    let mut lines = OWN_LISTING.lines();
    let print_line = lines
        .find(|line| line.contains("PRINT"))
        .unwrap_or_default();
    let text = format!("1 B={room}\n{print_line}");

    let mut computer = Pc1211::default();
    if let Ok(listing) = Listing::read(&text, &mut Warnings::default()) {
        computer.load_listing(listing);
    }
    // The PC-1211 has no random numbers.
    let mut rng = Rng::new(0);
    let mut context = Context::new(Millis::ZERO, &mut rng);
    computer.run(&mut context);
    while computer.busy()
        && let Some(moment) = computer.wake_at(context.now)
    {
        context.now = moment;
        computer.wake(&mut context);
    }
    computer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_computer_shows_the_room() {
        assert_eq!(computer_showing(27).text().trim(), "POSITION: ROOM #27.");
    }
}
