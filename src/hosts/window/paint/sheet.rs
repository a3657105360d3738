//! Draws a floor plan, in pencil on squared paper.

use super::item::{Click, Targets};
use crate::hosts::draw::{Canvas, Face, Fill, Style};
use crate::parts::case::{Align, Area};
use crate::parts::panel::{Door, Mark, Sheet, Square};
use crate::parts::{Point, Rgb};

const PAPER: Rgb = Rgb::hex(0xF7F4E9);
const RULING: Rgb = Rgb::hex(0xC3D5E2);
const PENCIL: Rgb = Rgb::hex(0x38393F);
const OPENED: Rgb = Rgb::hex(0x1E8A4C);
const RESISTED: Rgb = Rgb::hex(0xC5302B);
const LARGEST_SQUARE: f32 = 64.0;

/// Where the plan's squares lie on the paper.
struct Grid<'a> {
    sheet: &'a Sheet,
    origin: [f32; 2],
    side: f32,
}

impl Grid<'_> {
    fn area(&self, at: Point) -> Area {
        Area::new(
            self.origin[0] + at.x as f32 * self.side,
            self.origin[1] + at.y as f32 * self.side,
            self.side,
            self.side,
        )
    }

    fn room_at(&self, at: Point) -> Option<u32> {
        self.sheet.squares.iter().find(|square| square.at == at).map(|square| square.room)
    }

    fn squares_of(&self, room: u32) -> impl Iterator<Item = &Square> {
        self.sheet.squares.iter().filter(move |square| square.room == room)
    }
}

pub fn draw(canvas: &mut Canvas, room: Area, sheet: &Sheet, targets: &mut Targets) {
    let extent =
        |axis: fn(Point) -> i32| sheet.squares.iter().map(|square| axis(square.at) + 1).max().unwrap_or(1) as f32;
    let (columns, rows) = (extent(|at| at.x), extent(|at| at.y));
    // The paper has half a square of margin above and below, and a whole one at each side.
    let side = (room.width / (columns + 2.0)).min(room.height / (rows + 1.0)).min(LARGEST_SQUARE);
    let [x, y] = room.centre();
    let grid = Grid { sheet, origin: [x - columns * side / 2.0, y - rows * side / 2.0], side };
    let paper =
        Area::new(grid.origin[0] - side, grid.origin[1] - side / 2.0, (columns + 2.0) * side, (rows + 1.0) * side);
    canvas.rounded(paper.moved(2.0, 3.0), 2.0, Fill::translucent(Rgb::BLACK, 70));
    canvas.block(paper, PAPER);
    for square in &sheet.squares {
        let shade = match square.mark {
            Mark::Here => Rgb::hex(0xFFD95E),
            Mark::Near => Rgb::hex(0xD5E9F7),
            Mark::Visited => Rgb::hex(0xE6E1CF),
            Mark::None => PAPER,
        };
        canvas.block(grid.area(square.at), shade);
        targets.extend(
            square.action.clone().map(|action| (canvas.place.pixels(grid.area(square.at)), Click::Device(action))),
        );
    }
    let halves = |length: f32| (1..(length / side * 2.0).round() as u32).map(|line| line as f32 * side / 2.0);
    halves(paper.width).for_each(|x| canvas.block(Area { width: 0.6, ..paper }.moved(x, 0.0), RULING));
    halves(paper.height).for_each(|y| canvas.block(Area { height: 0.6, ..paper }.moved(0.0, y), RULING));
    sheet.squares.iter().for_each(|square| draw_square(canvas, &grid, square));
    sheet.doors.iter().for_each(|door| draw_door(canvas, &grid, door));
}

fn draw_square(canvas: &mut Canvas, grid: &Grid, square: &Square) {
    let (area, wall) = (grid.area(square.at), (grid.side / 22.0).max(1.0));
    let (upright, level) = (Area { width: 0.0, ..area }, Area { height: 0.0, ..area });
    for (right, down, edge) in
        [(-1, 0, upright), (1, 0, upright.moved(grid.side, 0.0)), (0, -1, level), (0, 1, level.moved(0.0, grid.side))]
    {
        if grid.room_at(square.at.moved(right, down)) != Some(square.room) {
            canvas.block(edge.inset(-wall / 2.0), PENCIL);
        }
    }
    if grid.squares_of(square.room).next().is_some_and(|first| first.at == square.at) {
        let (label, colour) = (square.room.to_string(), if square.is_exit { OPENED } else { PENCIL });
        canvas.text(
            area.centre(),
            &label,
            Style::new(Face::Bold, grid.side * 0.38, colour).aligned(Align::Centre).fitting(&label, grid.side * 0.8),
        );
        if square.is_exit {
            canvas.rounded(area.inset(grid.side * 0.16), grid.side, Fill::from(OPENED).line(wall * 0.7));
        }
    }
}

/// Marks a door that was tried on its wall, and a jump as a line across the plan.
fn draw_door(canvas: &mut Canvas, grid: &Grid, door: &Door) {
    let pairs =
        grid.squares_of(door.rooms.0).flat_map(|from| grid.squares_of(door.rooms.1).map(move |to| (from.at, to.at)));
    let distance = |&(from, to): &(Point, Point)| (from.x - to.x).abs() + (from.y - to.y).abs();
    let Some(pair) = pairs.min_by_key(distance) else { return };
    let ([x0, y0], [x1, y1]) = (grid.area(pair.0).centre(), grid.area(pair.1).centre());
    if distance(&pair) > 1 {
        return canvas.path(&format!("M{x0} {y0}L{x1} {y1}"), Fill::translucent(RESISTED, 150).line(grid.side / 16.0));
    }
    let spot = Area::new((x0 + x1) / 2.0, (y0 + y1) / 2.0, 0.0, 0.0).inset(-grid.side * 0.16);
    canvas.rounded(spot, grid.side, if door.opened { OPENED } else { RESISTED });
    let style = Style::new(Face::Bold, grid.side * 0.28, PAPER).aligned(Align::Centre);
    canvas.text(spot.centre(), if door.opened { "✓" } else { "✕" }, style);
}
