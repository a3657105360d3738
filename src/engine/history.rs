//! Going back: a bounded store of earlier sessions, for undo and rewind.

use std::collections::VecDeque;

use super::{Event, Session};
use crate::parts::{Input, Millis};

const MOVES_KEPT: usize = 200;
const MOMENTS_KEPT: usize = 600;
/// A game that runs by itself is remembered this often.
const BUSY_PERIOD: Millis = Millis(500);

/// A session that can be gone back to.
#[derive(Clone)]
pub struct Mark {
    pub session: Session,
    /// How long the recording was then.
    pub recorded: u64,
    /// Counts up. Device time will not do, because loading a save changes it.
    serial: u64,
}

pub struct History {
    moves: VecDeque<Mark>,
    moments: VecDeque<Mark>,
    /// The game at rest, with nothing held, before the latest input.
    at_rest: Mark,
    progress: u32,
    serial: u64,
}

fn keep(marks: &mut VecDeque<Mark>, mark: Mark, most: usize) {
    marks.drain(..(marks.len() + 1).saturating_sub(most));
    marks.push_back(mark);
}

impl History {
    pub fn new(session: &Session, recorded: u64) -> Self {
        let at_rest = Mark { session: session.clone(), recorded, serial: 0 };
        Self {
            moves: VecDeque::new(),
            moments: VecDeque::new(),
            at_rest,
            progress: session.game().progress(),
            serial: 0,
        }
    }

    fn mark(&mut self, session: &Session, recorded: u64) -> Mark {
        self.serial += 1;
        Mark { session: session.clone(), recorded, serial: self.serial }
    }

    /// Call this before the session is replaced, so that a reset or a load can be undone.
    pub fn before_leap(&mut self, session: &Session, recorded: u64) {
        let mark = self.mark(session, recorded);
        keep(&mut self.moments, mark.clone(), MOMENTS_KEPT);
        keep(&mut self.moves, mark, MOVES_KEPT);
    }

    /// Call this after each event, once it has been recorded.
    pub fn notice(&mut self, event: Event, session: &Session, recorded: u64) {
        if session.game().busy() {
            if self.moments.back().is_none_or(|last| session.now() - last.session.now() >= BUSY_PERIOD) {
                self.remember(session, recorded);
            }
            return;
        }
        let moved = std::mem::replace(&mut self.progress, session.game().progress()) != self.progress;
        let is_new = self.moves.back().is_none_or(|last| last.serial != self.at_rest.serial);
        if moved && is_new && !matches!(event, Event::Replaced) {
            keep(&mut self.moves, self.at_rest.clone(), MOVES_KEPT);
        }
        let changed = moved || matches!(event, Event::Input(Input::Up(_) | Input::PenUp) | Event::Replaced);
        if changed && session.held().is_empty() && !session.pen_is_down {
            let now = self.mark(session, recorded);
            keep(&mut self.moments, std::mem::replace(&mut self.at_rest, now), MOMENTS_KEPT);
        }
    }

    fn remember(&mut self, session: &Session, recorded: u64) {
        if self.moments.back().is_none_or(|last| last.serial < self.at_rest.serial) {
            keep(&mut self.moments, self.at_rest.clone(), MOMENTS_KEPT);
        }
        let mark = self.mark(session, recorded);
        keep(&mut self.moments, mark, MOMENTS_KEPT);
    }

    /// The session before the last move.
    pub fn undo(&mut self) -> Option<Mark> {
        self.moves.pop_back().inspect(|mark| self.return_to(mark))
    }

    /// The session a moment ago.
    pub fn rewind(&mut self) -> Option<Mark> {
        self.moments.pop_back().inspect(|mark| self.return_to(mark))
    }

    fn return_to(&mut self, mark: &Mark) {
        self.moves.retain(|earlier| earlier.serial < mark.serial);
        self.moments.retain(|earlier| earlier.serial < mark.serial);
    }

    /// Call this when the play goes on from a mark.
    pub fn resume(&mut self, session: &Session, recorded: u64) {
        (self.at_rest, self.progress) = (self.mark(session, recorded), session.game().progress());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::script::Script;
    use crate::engine::{Player, Progress};
    use crate::games::Entry;

    fn played(game: &str, keys: &str) -> History {
        let mut session = Session::plain(Entry::find(game).unwrap(), 0).unwrap();
        let mut history = History::new(&session, 0);
        let mut player =
            Player::new(Script::new(keys.to_owned(), session.launch.model).unwrap(), Millis::seconds(9999));
        let outcome = player
            .play(&mut session, Millis(u64::MAX), &mut |event, session: &Session| history.notice(event, session, 0));
        assert_eq!(outcome.unwrap(), Progress::Finished);
        history
    }

    #[test]
    fn undo_takes_back_a_guess_and_rewind_a_key() {
        let keys = "A  A UP A UP A UP B RIGHT  C UP D";
        assert_eq!(played("mastermind", keys).undo().unwrap().session.game().state()["row"], "RRRB");
        assert_eq!(played("mastermind", keys).rewind().unwrap().session.game().state()["row"], "G...");
    }

    #[test]
    fn undo_takes_back_a_move_that_the_machine_took_time_over() {
        let mut history = played("tihp", "ENTER \"13\" ENTER ENTER \"19\" ENTER");
        let rooms: Vec<_> =
            std::iter::from_fn(|| history.undo()).map(|mark| mark.session.game().state()["room"].clone()).collect();
        assert_eq!(rooms, [13, 11]);
    }

    #[test]
    fn memory_is_bounded() {
        let history = played("comp3", &"START DOWN FIRE FIRE ".repeat(600));
        assert_eq!((history.moves.len(), history.moments.len()), (MOVES_KEPT, MOMENTS_KEPT));
    }
}
