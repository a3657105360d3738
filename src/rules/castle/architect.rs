//! Makes random castles.
//!
//! Each has a tower at every corner, a great hall over a courtyard, and a gate in the south wall.
//! The prisoner starts in a north tower, and the gate is the exit. The other rooms get their shapes
//! and numbers at random, again and again, until the shortest escape has the wanted length.

use std::ops::RangeInclusive;

use super::plan::{Castle, EXIT, Room, START};
use super::solver::shortest_escape;
use crate::common::{Point, Rect, Rng};

const TOWER_SIDE: i32 = 2;
/// The shapes of the ordinary rooms. One that does not fit becomes a single square.
const SHAPES: [[i32; 2]; 6] = [[1, 1], [1, 1], [1, 1], [1, 1], [2, 1], [1, 2]];
/// Far more than it takes: better than one castle in a hundred is of the wanted difficulty.
const MOST_TRIES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The number of moves in the shortest escape.
    pub fn moves(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 6..=12,
            Self::Medium => 16..=24,
            Self::Hard => 30..=48,
        }
    }

    /// Towers and all. The width is odd, so that the gate can be in the middle.
    fn ground(self) -> Rect {
        match self {
            Self::Easy => Rect::new(0, 0, 7, 6),
            Self::Medium => Rect::new(0, 0, 11, 7),
            Self::Hard => Rect::new(0, 0, 15, 8),
        }
    }

    /// The width of the great hall and of the courtyard, which is odd too.
    fn hall_width(self) -> i32 {
        match self {
            Self::Easy => 1,
            Self::Medium => 3,
            Self::Hard => 5,
        }
    }
}

/// `dice` has the die of every move from the first. Returns `None` if they allow no such castle.
pub fn random_castle(
    difficulty: Difficulty,
    dice: impl Iterator<Item = u32>,
    rng: &mut Rng,
) -> Option<Castle> {
    let moves = difficulty.moves();
    let dice: Vec<u32> = dice.take(*moves.end()).collect();
    for _ in 0..MOST_TRIES {
        let castle = build(difficulty, rng)?;
        let way = shortest_escape(&castle, START, 0, dice.iter().copied());
        if way.is_ok_and(|way| moves.contains(&way.len())) {
            return Some(castle);
        }
    }
    None
}

fn build(difficulty: Difficulty, rng: &mut Rng) -> Option<Castle> {
    let ground = difficulty.ground();
    let middle = ground.width / 2;
    let mut site = Site::new(ground);

    let prison = rng.index(2);
    for (index, tower) in towers(ground).into_iter().enumerate() {
        if index == prison {
            site.place(tower, START);
        } else {
            site.add_room(tower, rng)?;
        }
    }
    site.place(Rect::new(middle, ground.height - 1, 1, 1), EXIT);

    // The hall stands out from the north wall.
    let hall_width = difficulty.hall_width();
    let hall = Rect::new(middle - hall_width / 2, 0, hall_width, 2);
    site.add_room(hall, rng)?;
    let courtyard = Rect::new(hall.x, 3, hall_width, ground.height - 5);

    let inside_walls = ground.grown(-1);
    for corner in inside_walls.points() {
        let [width, height] = SHAPES[rng.index(SHAPES.len())];
        let is_free = |at| inside_walls.contains(at) && !courtyard.contains(at) && site.is_free(at);
        let shapes = [[width, height], [1, 1]];
        let areas = shapes.map(|[width, height]| Rect::new(corner.x, corner.y, width, height));
        if let Some(area) = areas.into_iter().find(|area| area.points().all(is_free)) {
            site.add_room(area, rng)?;
        }
    }
    Castle::from_rows(&site.rows).ok()
}

/// The two in the north come first.
fn towers(ground: Rect) -> [Rect; 4] {
    let east = ground.width - TOWER_SIDE;
    let south = ground.height - TOWER_SIDE;
    let corners = [[0, 0], [east, 0], [0, south], [east, south]];
    corners.map(|[x, y]| Rect::new(x, y, TOWER_SIDE, TOWER_SIDE))
}

/// A castle that is being built.
struct Site {
    rows: Vec<Vec<Option<Room>>>,
    unused_numbers: Vec<Room>,
}

impl Site {
    fn new(ground: Rect) -> Self {
        Self {
            rows: vec![vec![None; ground.width as usize]; ground.height as usize],
            unused_numbers: (START + 1..EXIT).collect(),
        }
    }

    fn is_free(&self, at: Point) -> bool {
        self.rows[at.y as usize][at.x as usize].is_none()
    }

    fn place(&mut self, area: Rect, room: Room) {
        for at in area.points() {
            self.rows[at.y as usize][at.x as usize] = Some(room);
        }
    }

    /// Returns `None` if the numbers have run out.
    fn add_room(&mut self, area: Rect, rng: &mut Rng) -> Option<()> {
        let index = rng.index(self.unused_numbers.len());
        let room = *self.unused_numbers.get(index)?;
        self.unused_numbers.swap_remove(index);
        self.place(area, room);
        Some(())
    }
}
