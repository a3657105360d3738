//! Undo, redo and rewind: a bounded store of earlier sessions.
//!
//! A session is a plain value, so going back means putting an earlier clone in its place. The hard
//! part is which clones to keep, because nobody announces that a move is about to begin.
//!
//! **The resting point.** The history always holds one clone, `at_rest`, of the last time that the
//! machine was idle with no key or pen down. It is renewed each time that a press or a busy spell
//! ends. Going back to such a point never leaves a key stuck or a program half way through a line.
//!
//! **Undo** works on moves. After each event the history looks at the game's `undo_key`. If that
//! has changed, a move has just been completed, and `at_rest` is still the session from before the
//! press that completed it. So `at_rest` goes on the `moves` stack. In the middle of a move the
//! key is not looked at, so a move that takes a BASIC program seconds counts once. So does a move
//! together with the computer's reply, and a byte of two hex digits. An undo in the middle of a
//! move goes straight to `at_rest`.
//!
//! **Rewind** works on moments, which are finer. Every resting point goes on the `moments` stack
//! when the next one replaces it, and a running program adds a clone twice a second.
//!
//! ```text
//! presses:   peg    peg    SUBMIT    peg
//! moments:  ^      ^      ^         ^       one before each press
//! moves:                  ^                 one before the press that changed the undo key
//! ```
//!
//! The two stacks describe one past. Each checkpoint has a serial number, and going back to one
//! drops all later ones from both.
//!
//! **A paste** is one move, however many lines it enters. Its events are not looked at.
//!
//! **Redo** has a stack of its own, of the sessions that undo has left. The player's next move
//! empties it, and so does a rewind, a paste, a reset or a load. What a program does by itself after
//! an undo does not.

use std::collections::VecDeque;
use std::rc::Rc;

use super::game::UndoKey;
use super::session::{Session, SessionEvent};
use crate::common::{Input, Millis};

pub const MOVES_KEPT: usize = 200;
pub const MOMENTS_KEPT: usize = 600;
/// A running program adds a moment this often.
const RUNNING_PERIOD: Millis = Millis(500);

/// What came after a checkpoint.
#[derive(Clone)]
pub enum Sequel {
    Move,
    /// A reset or a load.
    Replacement,
    /// It has the session that the paste left, unless that played moves of a game.
    Paste(Option<Rc<Session>>),
}

/// What one undo has taken back.
pub struct Undone {
    /// The session before the undo, and after it.
    pub later: Session,
    pub earlier: Session,
    pub sequel: Sequel,
}

/// A session that can be gone back to.
#[derive(Clone)]
pub struct Checkpoint {
    pub session: Session,
    /// How many bytes the recording had then, so that it can be cut back too.
    pub recording_length: u64,
    pub sequel: Sequel,
    /// Puts checkpoints in order. Device time will not do, because loading a save changes it.
    serial: u64,
}

impl Checkpoint {
    fn is_between_moves(&self) -> bool {
        !self.session.machine().is_mid_move()
    }
}

/// Checkpoints, the newest last. When it is full, the oldest is dropped.
struct Stack {
    checkpoints: VecDeque<Checkpoint>,
    capacity: usize,
}

impl Stack {
    fn new(capacity: usize) -> Self {
        Self {
            checkpoints: VecDeque::new(),
            capacity,
        }
    }

    fn push(&mut self, checkpoint: Checkpoint) {
        if self.checkpoints.len() == self.capacity {
            self.checkpoints.pop_front();
        }
        self.checkpoints.push_back(checkpoint);
    }

    fn newest(&self) -> Option<&Checkpoint> {
        self.checkpoints.back()
    }

    /// Drops this checkpoint and all later ones.
    fn drop_from(&mut self, serial: u64) {
        self.checkpoints.retain(|earlier| earlier.serial < serial);
    }
}

pub struct History {
    moves: Stack,
    moments: Stack,
    at_rest: Checkpoint,
    /// The game's undo key when the machine was last idle.
    undo_key: UndoKey,
    /// Whether the last event was in the middle of a move.
    was_mid_move: bool,
    last_serial: u64,
    is_pasting: bool,
    /// The newest is last.
    undone: Vec<Undone>,
    /// Whether a key or the pen has gone down since the last undo or redo.
    player_has_gone_on: bool,
}

impl History {
    pub fn new(session: &Session, recording_length: u64) -> Self {
        Self {
            moves: Stack::new(MOVES_KEPT),
            moments: Stack::new(MOMENTS_KEPT),
            at_rest: Checkpoint {
                session: session.clone(),
                recording_length,
                sequel: Sequel::Move,
                serial: 0,
            },
            undo_key: session.game().undo_key(),
            was_mid_move: session.machine().is_mid_move(),
            last_serial: 0,
            is_pasting: false,
            undone: Vec::new(),
            player_has_gone_on: false,
        }
    }

    /// Call this after each event, once it has been recorded.
    pub fn on_event(&mut self, event: SessionEvent, session: &Session, recording_length: u64) {
        if self.is_pasting {
            return;
        }
        self.forget_undone_at_new_move(event, session);
        if session.machine().is_running() {
            self.on_running(session, recording_length);
        }
        if session.machine().is_mid_move() {
            self.was_mid_move = true;
            return;
        }
        let has_come_to_rest = self.was_mid_move;
        self.was_mid_move = false;

        let undo_key = session.game().undo_key();
        let has_moved = undo_key != self.undo_key;
        self.undo_key = undo_key;

        // A replacement has its undo step from `before_replacing`.
        let is_replaced = matches!(event, SessionEvent::Replaced);
        if has_moved && !is_replaced {
            self.push_move();
        }

        let press_has_ended = matches!(event, SessionEvent::Input(Input::Up(_) | Input::PenUp));
        let nothing_is_down = session.held().is_empty() && !session.pen_is_down;
        if (has_moved || has_come_to_rest || press_has_ended || is_replaced) && nothing_is_down {
            let now = self.checkpoint(session, recording_length);
            let previous = std::mem::replace(&mut self.at_rest, now);
            self.moments.push(previous);
        }
    }

    /// A move that is not finished yet counts too.
    fn forget_undone_at_new_move(&mut self, event: SessionEvent, session: &Session) {
        self.player_has_gone_on |=
            matches!(event, SessionEvent::Input(Input::Down(_) | Input::Pen(_)));
        let may_have_moved = self.can_redo() && self.player_has_gone_on;
        let has_moved = may_have_moved && session.game().undo_key() != self.undo_key;
        if has_moved || matches!(event, SessionEvent::Replaced) {
            self.undone.clear();
        }
    }

    /// Moves that are made while a key stays down share one resting point, and so one undo step.
    fn push_move(&mut self) {
        let is_pushed = self
            .moves
            .newest()
            .is_some_and(|newest| newest.serial == self.at_rest.serial);
        if !is_pushed {
            self.moves.push(self.at_rest.clone());
        }
    }

    fn on_running(&mut self, session: &Session, recording_length: u64) {
        let newest = self.moments.newest();
        if newest.is_some_and(|newest| session.now() - newest.session.now() < RUNNING_PERIOD) {
            return;
        }
        // The resting point came before the machine became busy, so it goes on the stack first.
        if newest.is_none_or(|newest| newest.serial < self.at_rest.serial) {
            self.moments.push(self.at_rest.clone());
        }
        let now = self.checkpoint(session, recording_length);
        self.moments.push(now);
    }

    /// Call this before the session is replaced, so that a reset or a load can be undone.
    pub fn before_replacing(&mut self, session: &Session, recording_length: u64) {
        self.undone.clear();
        self.push_step(session, recording_length, Sequel::Replacement);
    }

    /// Call this before a paste's first key.
    pub fn begin_paste(&mut self, session: &Session, recording_length: u64) {
        self.undone.clear();
        self.push_step(session, recording_length, Sequel::Paste(None));
        self.is_pasting = true;
    }

    pub fn end_paste(&mut self, session: &Session, recording_length: u64, has_played: bool) {
        self.is_pasting = false;
        let sequel = Sequel::Paste((!has_played).then(|| Rc::new(session.clone())));
        for stack in [&mut self.moves, &mut self.moments] {
            if let Some(start) = stack.checkpoints.back_mut() {
                start.sequel = sequel.clone();
            }
        }
        self.resume(session, recording_length);
    }

    fn push_step(&mut self, session: &Session, recording_length: u64, sequel: Sequel) {
        let now = Checkpoint {
            sequel,
            ..self.checkpoint(session, recording_length)
        };
        self.moments.push(now.clone());
        self.moves.push(now);
    }

    /// Call this when an undo is complete, so that it can be redone.
    pub fn keep_undone(&mut self, undone: Undone) {
        self.undone.push(undone);
        self.player_has_gone_on = false;
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns what the last undo took back. Call [`Self::resume`] when it is in place.
    pub fn redo(&mut self, session: &Session, recording_length: u64) -> Option<Undone> {
        let undone = self.undone.pop()?;
        self.push_step(session, recording_length, undone.sequel.clone());
        Some(undone)
    }

    /// Returns the session before the last move, finished or not. Call [`Self::resume`] when it is
    /// in place.
    pub fn undo(&mut self) -> Option<Checkpoint> {
        let checkpoint = if self.has_unfinished_move() {
            self.at_rest.clone()
        } else {
            self.moves.checkpoints.pop_back()?
        };
        self.forget_from(&checkpoint);
        Some(checkpoint)
    }

    pub fn can_undo(&self) -> bool {
        self.has_unfinished_move() || self.moves.newest().is_some()
    }

    /// A program that is still starting up has no resting point behind it, and so does not count.
    fn has_unfinished_move(&self) -> bool {
        self.was_mid_move && self.at_rest.is_between_moves()
    }

    /// Returns the session a moment ago. Call [`Self::resume`] when it is in place.
    pub fn rewind(&mut self) -> Option<Checkpoint> {
        let checkpoint = self.moments.checkpoints.pop_back()?;
        self.undone.clear();
        self.forget_from(&checkpoint);
        Some(checkpoint)
    }

    /// Makes this session the resting point, as the play goes on from a checkpoint. If it is in the
    /// middle of a move, the resting point is the one at which that move began.
    pub fn resume(&mut self, session: &Session, recording_length: u64) {
        self.player_has_gone_on = false;
        self.was_mid_move = session.machine().is_mid_move();
        let mut moments = self.moments.checkpoints.iter();
        self.at_rest = match moments.rfind(|moment| moment.is_between_moves()) {
            Some(start_of_move) if self.was_mid_move => start_of_move.clone(),
            _ => self.checkpoint(session, recording_length),
        };
        self.undo_key = self.at_rest.session.game().undo_key();
    }

    fn forget_from(&mut self, checkpoint: &Checkpoint) {
        self.moves.drop_from(checkpoint.serial);
        self.moments.drop_from(checkpoint.serial);
    }

    fn checkpoint(&mut self, session: &Session, recording_length: u64) -> Checkpoint {
        self.last_serial += 1;
        Checkpoint {
            session: session.clone(),
            recording_length,
            sequel: Sequel::Move,
            serial: self.last_serial,
        }
    }
}
