//! A castle's floor plan: a grid of squares, of which a room takes one or more.

use std::collections::{BTreeMap, BTreeSet};

use super::flood::reachable;

/// A room is known by its number.
pub type Room = u32;

pub const START: Room = 11;
pub const EXIT: Room = 99;
/// Up to here, the computer's ten digits can tell a multiple from any other number.
pub const LARGEST_ROOM: Room = 999_999_999;
/// The most rows, and the most columns.
pub const LARGEST_SIDE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// Counted from 0 in the north-west corner. Squares sort by column, and then by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub column: usize,
    pub row: usize,
}

impl Square {
    pub fn fits_on_a_plan(self) -> bool {
        self.column < LARGEST_SIDE && self.row < LARGEST_SIDE
    }

    /// The number of steps to another square, along rows and columns.
    pub fn distance(self, other: Self) -> usize {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }

    fn next(mut self, side: Side) -> Option<Self> {
        match side {
            Side::North => self.row = self.row.checked_sub(1)?,
            Side::East => self.column += 1,
            Side::South => self.row += 1,
            Side::West => self.column = self.column.checked_sub(1)?,
        }
        Some(self)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CastleError {
    #[error("a room's number must be from 1 to {LARGEST_ROOM}")]
    NumberOutOfRange,
    #[error("a castle may have at most {LARGEST_SIDE} rows and {LARGEST_SIDE} columns")]
    TooLarge,
    /// `row` has a square of the room that is cut off from its first one.
    #[error("room {room} stands in two places that do not touch; give one of them another number")]
    Scattered { room: Room, row: usize },
    #[error("the castle has no room {START}, where you start")]
    NoStart,
    #[error("the castle has no room {EXIT}, the way out")]
    NoExit,
    #[error(
        "no path of touching rooms leads from {START} to {EXIT}; rooms that meet at a corner have \
         no door"
    )]
    NoPath,
}

/// A plan on which each room is in one piece, and touching rooms lead from the start to the exit.
#[derive(Debug, PartialEq)]
pub struct Castle {
    rooms: BTreeMap<Square, Room>,
    /// For each room, those that share a wall with it. It follows from `rooms`.
    neighbours: BTreeMap<Room, BTreeSet<Room>>,
}

impl Castle {
    /// Builds a castle from its rows, north first. They may differ in length, and `None` is a
    /// square with no room.
    pub fn from_rows(rows: &[Vec<Option<Room>>]) -> Result<Self, CastleError> {
        let mut castle = Self {
            rooms: rooms_by_square(rows)?,
            neighbours: BTreeMap::new(),
        };
        castle.neighbours = castle.find_neighbours();
        castle.check_rooms_are_whole()?;
        castle.check_path()?;
        Ok(castle)
    }

    /// The rows that [`Self::from_rows`] takes, all of one length.
    pub fn rows(&self) -> Vec<Vec<Option<Room>>> {
        let mut width = 0;
        let mut height = 0;
        for square in self.rooms.keys() {
            width = width.max(square.column + 1);
            height = height.max(square.row + 1);
        }
        let mut rows = vec![vec![None; width]; height];
        for (square, room) in self.squares() {
            rows[square.row][square.column] = Some(room);
        }
        rows
    }

    /// Each square that has a room, in order.
    pub fn squares(&self) -> impl Iterator<Item = (Square, Room)> {
        self.rooms.iter().map(|(&square, &room)| (square, room))
    }

    /// The room of the next square on that side. It may be the square's own room.
    pub fn room_beside(&self, square: Square, side: Side) -> Option<Room> {
        self.rooms.get(&square.next(side)?).copied()
    }

    /// The rooms that share a wall with this one, and so a door, in the order of their numbers.
    pub fn neighbours(&self, room: Room) -> impl Iterator<Item = Room> {
        self.neighbours.get(&room).into_iter().flatten().copied()
    }

    pub fn has_room(&self, room: Room) -> bool {
        self.neighbours.contains_key(&room)
    }

    pub fn has_door(&self, from: Room, to: Room) -> bool {
        let neighbours = self.neighbours.get(&from);
        neighbours.is_some_and(|neighbours| neighbours.contains(&to))
    }

    /// The neighbours on one side of a room, from the west or the north. A large room can have several.
    pub fn neighbours_on(&self, side: Side, room: Room) -> Vec<Room> {
        let mut neighbours = Vec::new();
        for (square, here) in self.squares() {
            if here == room
                && let Some(other) = self.room_beside(square, side)
                && other != room
                && !neighbours.contains(&other)
            {
                neighbours.push(other);
            }
        }
        neighbours
    }

    fn find_neighbours(&self) -> BTreeMap<Room, BTreeSet<Room>> {
        let mut neighbours: BTreeMap<Room, BTreeSet<Room>> = BTreeMap::new();
        for (square, room) in self.squares() {
            let of_this_room = neighbours.entry(room).or_default();
            for side in Side::ALL {
                if let Some(other) = self.room_beside(square, side)
                    && other != room
                {
                    of_this_room.insert(other);
                }
            }
        }
        neighbours
    }

    fn check_rooms_are_whole(&self) -> Result<(), CastleError> {
        let mut first_pieces = BTreeMap::new();
        for (square, room) in self.squares() {
            let first_piece = first_pieces
                .entry(room)
                .or_insert_with(|| self.piece_of_room(square, room));
            if !first_piece.contains(&square) {
                let row = square.row;
                return Err(CastleError::Scattered { room, row });
            }
        }
        Ok(())
    }

    /// The squares that can be walked to from `start` without leaving the room.
    fn piece_of_room(&self, start: Square, room: Room) -> BTreeSet<Square> {
        reachable(start, |square| {
            let around = Side::ALL
                .into_iter()
                .filter_map(move |side| square.next(side));
            around.filter(|next| self.rooms.get(next) == Some(&room))
        })
    }

    fn check_path(&self) -> Result<(), CastleError> {
        if !self.neighbours.contains_key(&START) {
            return Err(CastleError::NoStart);
        }
        if !self.neighbours.contains_key(&EXIT) {
            return Err(CastleError::NoExit);
        }
        if !reachable(START, |room| self.neighbours(room)).contains(&EXIT) {
            return Err(CastleError::NoPath);
        }
        Ok(())
    }
}

fn rooms_by_square(rows: &[Vec<Option<Room>>]) -> Result<BTreeMap<Square, Room>, CastleError> {
    let mut rooms = BTreeMap::new();
    for (row, cells) in rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let Some(room) = cell else {
                continue;
            };
            if !(1..=LARGEST_ROOM).contains(&room) {
                return Err(CastleError::NumberOutOfRange);
            }
            let square = Square { column, row };
            if !square.fits_on_a_plan() {
                return Err(CastleError::TooLarge);
            }
            rooms.insert(square, room);
        }
    }
    Ok(rooms)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn castle_with_a_tall_room() -> Castle {
        let rows = [
            vec![Some(11), Some(5), Some(7)],
            vec![None, Some(5), Some(8)],
            vec![Some(3), Some(99), Some(4)],
        ];
        Castle::from_rows(&rows).unwrap()
    }

    #[test]
    fn a_large_room_has_the_neighbours_of_all_its_squares() {
        let neighbours: Vec<Room> = castle_with_a_tall_room().neighbours(5).collect();
        assert_eq!(neighbours, [7, 8, 11, 99]);
    }

    #[test]
    fn rooms_that_meet_at_a_corner_have_no_door() {
        let castle = castle_with_a_tall_room();
        assert!(!castle.has_door(5, 3));
        assert_eq!(castle.neighbours(11).collect::<Vec<_>>(), [5]);
    }

    #[test]
    fn the_neighbour_on_a_side_is_the_first_one_there() {
        let castle = castle_with_a_tall_room();
        assert_eq!(castle.neighbours_on(Side::East, 5)[0], 7);
        assert_eq!(castle.neighbours_on(Side::South, 5)[0], 99);
        assert!(castle.neighbours_on(Side::North, 5).is_empty());
    }

    #[test]
    fn short_rows_are_filled_out_and_empty_squares_at_the_end_are_dropped() {
        let rows = [vec![Some(11)], vec![Some(5), Some(99), None], vec![None]];
        let castle = Castle::from_rows(&rows).unwrap();
        assert_eq!(castle.rows(), [[Some(11), None], [Some(5), Some(99)]]);
    }
}
