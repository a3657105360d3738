//! Turns the castle and the trail into the squared paper that lies under the computer.

use std::collections::BTreeMap;

use super::trail::{Attempt, Trail};
use crate::common::{Action, Point, Rgb};
use crate::engine::grid_panel::{Borders, Cell, GridMark, GridPanel, Label};
use crate::rules::castle::{Castle, EXIT, Room, Side, Square};

pub const HERE: Rgb = Rgb::hex(0xFFD95E);
const NEXT_DOOR: Rgb = Rgb::hex(0xD5E9F7);
const VISITED: Rgb = Rgb::hex(0xDED3B0);
/// Tells a room from a courtyard.
const UNVISITED: Rgb = Rgb::hex(0xE9E8E4);
const ESCAPE_ROUTE: Rgb = Rgb::hex(0xBFE6C6);
const GOLD: Rgb = Rgb::hex(0xF0AE1C);
const PENCIL: Rgb = Rgb::hex(0x38393F);
const GREEN: Rgb = Rgb::hex(0x1E8A4C);
pub const RED: Rgb = Rgb::hex(0xC5302B);

/// For each room, those of its squares that have a wall, in order.
type Outlines = BTreeMap<Room, Vec<Square>>;

/// `go_to` returns what a click on a neighbouring room should do.
pub fn draw(castle: &Castle, trail: &Trail, go_to: impl Fn(Room) -> Option<Action>) -> GridPanel {
    let fills = fills(castle, trail);
    let mut actions = BTreeMap::new();
    if let Some(here) = trail.room() {
        for room in castle.neighbours(here) {
            if let Some(action) = go_to(room) {
                actions.insert(room, action);
            }
        }
    }

    let mut cells = Vec::new();
    let mut outlines = Outlines::new();
    for (square, room) in castle.squares() {
        let is_first_square = !outlines.contains_key(&room);
        let outline = outlines.entry(room).or_default();
        let walls = walls(castle, square, room);
        if !walls.is_empty() {
            outline.push(square);
        }
        cells.push(Cell {
            at: point(square),
            fill: Some(fills.get(&room).copied().unwrap_or(UNVISITED)),
            borders: walls,
            label: is_first_square.then(|| label(room)),
            action: actions.get(&room).cloned(),
        });
    }
    let mut marks = marks(trail, &outlines);
    if let Some(moves) = trail.moves_to_escape() {
        marks.push(GridMark::Stars { colour: GOLD });
        marks.push(GridMark::Banner {
            text: format!("You escaped in {moves} moves!"),
            colour: GREEN,
        });
    }
    GridPanel { cells, marks }
}

fn point(square: Square) -> Point {
    Point::new(square.column as i32, square.row as i32)
}

/// The colour of each room that has one. A later colour covers an earlier one.
fn fills(castle: &Castle, trail: &Trail) -> BTreeMap<Room, Rgb> {
    let mut fills = BTreeMap::new();
    let has_escaped = trail.has_escaped();
    for room in trail.visited() {
        fills.insert(room, if has_escaped { ESCAPE_ROUTE } else { VISITED });
    }
    if let Some(here) = trail.room() {
        if !has_escaped {
            for room in castle.neighbours(here) {
                fills.insert(room, NEXT_DOOR);
            }
        }
        fills.insert(here, HERE);
    }
    fills
}

fn walls(castle: &Castle, square: Square, room: Room) -> Borders {
    let mut walls = Borders::empty();
    for side in Side::ALL {
        let border = match side {
            Side::North => Borders::TOP,
            Side::East => Borders::RIGHT,
            Side::South => Borders::BOTTOM,
            Side::West => Borders::LEFT,
        };
        walls.set(border, castle.room_beside(square, side) != Some(room));
    }
    walls
}

pub fn label(room: Room) -> Label {
    let is_exit = room == EXIT;
    Label {
        text: room.to_string(),
        colour: if is_exit { GREEN } else { PENCIL },
        is_circled: is_exit,
    }
}

/// One mark for each pair of rooms, which shows the latest try between them in either direction.
fn marks(trail: &Trail, outlines: &Outlines) -> Vec<GridMark> {
    let mut marks = Vec::new();
    for attempt in trail.latest_tries() {
        if let (Some(from), Some(to)) = (attempt.from, attempt.to)
            && let Some(squares) = closest_squares(outlines, from, to)
        {
            marks.push(mark(attempt, squares));
        }
    }
    marks
}

/// The first pair of squares, one of each room, that are as close as any. `None` if a room is not
/// on the plan.
///
/// Only outlines are searched: a square with no wall always has a closer one beside it.
fn closest_squares(outlines: &Outlines, from: Room, to: Room) -> Option<[Square; 2]> {
    let mut closest = None;
    let mut least_distance = usize::MAX;
    for &start in outlines.get(&from)? {
        for &end in outlines.get(&to)? {
            if start.distance(end) < least_distance {
                least_distance = start.distance(end);
                closest = Some([start, end]);
            }
        }
    }
    closest
}

/// A door gets a badge on its wall, and a jump a line across the plan.
fn mark(attempt: &Attempt, squares: [Square; 2]) -> GridMark {
    let between = squares.map(point);
    if attempt.is_jump {
        return GridMark::Line {
            between,
            colour: RED,
        };
    }
    GridMark::Badge {
        between,
        sign: if attempt.opened { '✓' } else { '✕' },
        colour: if attempt.opened { GREEN } else { RED },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tihp::castle_file;

    const OPENED: bool = true;
    const RESISTED: bool = false;

    /// The plan after trying these rooms. A click on a room stands for a tap at its number.
    fn plan_after(tries: &[(Room, bool)]) -> GridPanel {
        let castle = castle_file::read("11 5 7 8\n. 5 . 99", &mut Default::default()).unwrap();
        let mut trail = Trail::default();
        for &(room, opened) in tries {
            trail.add(Some(room), opened, &castle);
        }
        draw(&castle, &trail, |room| Some(click_on(room)))
    }

    fn click_on(room: Room) -> Action {
        Action::Pen(Point::new(room as i32, 0))
    }

    fn cell(plan: &GridPanel, column: i32, row: i32) -> &Cell {
        let at = Point::new(column, row);
        plan.cells.iter().find(|cell| cell.at == at).unwrap()
    }

    #[test]
    fn a_large_room_has_one_label_and_no_wall_inside() {
        let plan = plan_after(&[]);
        assert_eq!(cell(&plan, 1, 0).label, Some(label(5)));
        assert_eq!(cell(&plan, 1, 1).label, None);
        assert_eq!(cell(&plan, 1, 0).borders, !Borders::BOTTOM);
        assert_eq!(cell(&plan, 1, 1).borders, !Borders::TOP);
    }

    #[test]
    fn rooms_are_coloured_as_visited_next_door_or_here() {
        let plan = plan_after(&[(5, OPENED), (7, OPENED)]);
        assert_eq!(cell(&plan, 0, 0).fill, Some(VISITED));
        assert_eq!(cell(&plan, 1, 0).fill, Some(NEXT_DOOR));
        assert_eq!(cell(&plan, 2, 0).fill, Some(HERE));
        assert_eq!(cell(&plan, 3, 1).fill, Some(UNVISITED));
    }

    #[test]
    fn only_a_room_next_door_can_be_clicked() {
        let plan = plan_after(&[]);
        assert_eq!(cell(&plan, 1, 1).action, Some(click_on(5)));
        assert_eq!(cell(&plan, 0, 0).action, None);
        assert_eq!(cell(&plan, 2, 0).action, None);
    }

    #[test]
    fn a_door_shows_its_latest_try_from_either_side() {
        let resisted = GridMark::Badge {
            between: [Point::new(1, 0), Point::new(0, 0)],
            sign: '✕',
            colour: RED,
        };
        assert_eq!(plan_after(&[(5, OPENED), (11, RESISTED)]).marks, [resisted]);
    }

    #[test]
    fn a_jump_is_a_line_between_the_closest_squares_unless_it_failed_or_left_the_plan() {
        let line = GridMark::Line {
            between: [Point::new(1, 1), Point::new(3, 1)],
            colour: RED,
        };
        assert_eq!(plan_after(&[(5, OPENED), (99, OPENED)]).marks[0], line);
        assert_eq!(plan_after(&[(99, RESISTED)]).marks, []);
        assert_eq!(plan_after(&[(1000, OPENED)]).marks, []);
    }
}
