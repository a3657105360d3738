//! The player's pencil notes: each door that has been tried, and what came of it.
//!
//! A trail can be any length, and undo clones it at every key. So its collections share their contents
//! between clones, and all that the sidebar and the plan need is kept up to date as it grows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::common::{OrderByKey, SharedList};
use crate::rules::castle::{Castle, EXIT, Room, START};

/// A try at a door. The program accepts any number, so a room is `None` if its number is negative,
/// a fraction or huge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub from: Option<Room>,
    pub to: Option<Room>,
    pub opened: bool,
    /// Whether the plan has no such door.
    pub is_jump: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Trail {
    attempts: SharedList<Attempt>,
    /// The rooms of the plan in which a door has been tried.
    visited: Arc<BTreeSet<Room>>,
    /// For two rooms of the plan, the lower first, the latest try between them, with its index.
    latest_tries: Arc<BTreeMap<[Room; 2], (usize, Attempt)>>,
    has_jumped: bool,
    moves_to_escape: Option<usize>,
}

impl Trail {
    pub fn attempts(&self) -> &SharedList<Attempt> {
        &self.attempts
    }

    /// Where the player is now.
    pub fn room(&self) -> Option<Room> {
        match self.attempts.last() {
            Some(last) if last.opened => last.to,
            Some(last) => last.from,
            None => Some(START),
        }
    }

    /// Whether the player has gone through a door that the plan does not have.
    pub fn has_jumped(&self) -> bool {
        self.has_jumped
    }

    /// Whether the player reached the exit before any jump.
    pub fn has_escaped(&self) -> bool {
        self.moves_to_escape.is_some()
    }

    /// The program goes on after an escape, but those moves do not count.
    pub fn moves_to_escape(&self) -> Option<usize> {
        self.moves_to_escape
    }

    /// The rooms of the plan in which a door has been tried.
    pub fn visited(&self) -> impl Iterator<Item = Room> {
        self.visited.iter().copied()
    }

    /// The latest try between each two rooms of the plan, in either direction, the newest first.
    /// Jumps that failed do not count.
    pub fn latest_tries(&self) -> impl Iterator<Item = &Attempt> {
        let mut tries: Vec<_> = self.latest_tries.values().collect();
        tries.order_by_key(|(index, _)| Reverse(*index));
        tries.into_iter().map(|(_, attempt)| attempt)
    }

    /// Notes a try from the room that the player is in.
    pub fn add(&mut self, to: Option<Room>, opened: bool, castle: &Castle) {
        let from = self.room();
        let is_jump = match (from, to) {
            (Some(from), Some(to)) => from != to && !castle.has_door(from, to),
            _ => true,
        };
        let attempt = Attempt {
            from,
            to,
            opened,
            is_jump,
        };
        if opened {
            self.has_jumped |= is_jump;
            if to == Some(EXIT) && !self.has_jumped {
                self.moves_to_escape.get_or_insert(self.attempts.len() + 1);
            }
        }

        let on_plan = |room: Option<Room>| room.filter(|&room| castle.has_room(room));
        if let Some(from) = on_plan(from) {
            Arc::make_mut(&mut self.visited).insert(from);
            if let Some(to) = on_plan(to)
                && to != from
                && (opened || !is_jump)
            {
                let pair = [from.min(to), from.max(to)];
                let index = self.attempts.len();
                Arc::make_mut(&mut self.latest_tries).insert(pair, (index, attempt));
            }
        }
        self.attempts.push(attempt);
    }
}
