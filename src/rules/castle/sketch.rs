//! A floor plan that is being drawn. Unlike a [`Castle`] it may break any rule but that of its size,
//! and it can grow in every direction.

use std::collections::{BTreeMap, BTreeSet};

use super::flood::reachable;
use super::plan::{Castle, CastleError, EXIT, LARGEST_SIDE, Room, START};
use super::solver::ever_opens;
use crate::common::{Point, Rect};

/// A square's `y` and `x`, which sort in the order of reading.
type Place = (i32, i32);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    rooms: BTreeMap<Place, Room>,
}

impl Sketch {
    /// The first square of the first row is at (0, 0).
    pub fn from_rows(rows: &[Vec<Option<Room>>]) -> Self {
        let mut rooms = BTreeMap::new();
        for (y, row) in (0..).zip(rows) {
            for (x, &cell) in (0..).zip(row) {
                if let Some(room) = cell {
                    rooms.insert((y, x), room);
                }
            }
        }
        Self { rooms }
    }

    /// The rows of the smallest rectangle that holds every room.
    pub fn rows(&self) -> Vec<Vec<Option<Room>>> {
        let Some(bounds) = self.bounds() else {
            return Vec::new();
        };
        let row = |y| (bounds.x..bounds.right()).map(move |x| self.room_at(Point::new(x, y)));
        (bounds.y..bounds.bottom())
            .map(|y| row(y).collect())
            .collect()
    }

    pub fn castle(&self) -> Result<Castle, CastleError> {
        Castle::from_rows(&self.rows())
    }

    pub fn bounds(&self) -> Option<Rect> {
        Rect::around(self.squares().map(|(at, _)| at))
    }

    /// Each square that has a room, in the order of reading.
    pub fn squares(&self) -> impl Iterator<Item = (Point, Room)> {
        let squares = self.rooms.iter();
        squares.map(|(&(y, x), &room)| (Point::new(x, y), room))
    }

    pub fn room_at(&self, at: Point) -> Option<Room> {
        self.rooms.get(&(at.y, at.x)).copied()
    }

    /// Gives a square to a room, unless the plan would then be too large.
    pub fn put(&mut self, at: Point, room: Room) -> Result<(), CastleError> {
        let square = Rect::new(at.x, at.y, 1, 1);
        let bounds = self.bounds().map_or(square, |bounds| bounds.joined(square));
        if bounds.width.max(bounds.height) > LARGEST_SIDE as i32 {
            return Err(CastleError::TooLarge);
        }
        self.rooms.insert((at.y, at.x), room);
        Ok(())
    }

    /// Gives a number to the room at a square, or makes a room there. Another piece that has its
    /// old number keeps that.
    pub fn number(&mut self, at: Point, room: Room) -> Result<(), CastleError> {
        for place in self.piece((at.y, at.x)) {
            self.rooms.insert(place, room);
        }
        self.put(at, room)
    }

    pub fn erase_square(&mut self, at: Point) {
        self.rooms.remove(&(at.y, at.x));
    }

    pub fn erase_room(&mut self, at: Point) {
        for place in self.piece((at.y, at.x)) {
            self.rooms.remove(&place);
        }
    }

    /// The start or the exit if one is missing, and otherwise the lowest free number after the
    /// start whose door can open.
    pub fn next_number(&self) -> Room {
        let used: BTreeSet<Room> = self.rooms.values().copied().collect();
        let mut candidates = [START, EXIT].into_iter().chain(START..);
        candidates
            .find(|&room| ever_opens(room) && !used.contains(&room))
            .unwrap_or(START)
    }

    /// The first square of each piece of each room. A proper room is one piece.
    pub fn pieces(&self) -> BTreeMap<Room, Vec<Point>> {
        let mut pieces: BTreeMap<Room, Vec<Point>> = BTreeMap::new();
        let mut seen = BTreeSet::new();
        for (at, room) in self.squares() {
            if !seen.contains(&(at.y, at.x)) {
                seen.extend(self.piece((at.y, at.x)));
                pieces.entry(room).or_default().push(at);
            }
        }
        pieces
    }

    /// The rooms that are joined to the start by rooms that can open.
    pub fn rooms_within_reach(&self) -> BTreeSet<Room> {
        let Some((&start, _)) = self.rooms.iter().find(|(_, room)| **room == START) else {
            return BTreeSet::new();
        };
        let places = self.flood(start, ever_opens);
        places.iter().map(|place| self.rooms[place]).collect()
    }

    /// The squares that can be walked to without leaving the room. An empty square has none.
    fn piece(&self, start: Place) -> BTreeSet<Place> {
        match self.rooms.get(&start) {
            Some(&room) => self.flood(start, |other| other == room),
            None => BTreeSet::new(),
        }
    }

    fn flood(&self, start: Place, can_enter: impl Fn(Room) -> bool) -> BTreeSet<Place> {
        let is_open = |place: &Place| self.rooms.get(place).is_some_and(|&room| can_enter(room));
        reachable(start, |place| around(place).into_iter().filter(&is_open))
    }
}

fn around((y, x): Place) -> [Place; 4] {
    [(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)]
}
