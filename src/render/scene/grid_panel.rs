//! Draws a grid panel, in pencil on squared paper.

use super::targets::{ClickValue, Targets};
use crate::common::{Point, RectF, Rgb};
use crate::devices::case::Align;
use crate::engine::grid_panel::{Borders, Cell, GridMark, GridPanel, Label};
use crate::render::{Canvas, Face, Fill, Style};

const PAPER: Rgb = Rgb::hex(0xF7F4E9);
const RULING: Rgb = Rgb::hex(0xC3D5E2);
const PENCIL: Rgb = Rgb::hex(0x38393F);
const LARGEST_CELL: f32 = 64.0;
const RULING_WIDTH: f32 = 0.6;

// As shares of a cell's side.
const BORDER_WIDTH: f32 = 1.0 / 22.0;
const LABEL_SIZE: f32 = 0.38;
const LABEL_WIDTH: f32 = 0.8;
const CIRCLE_INSET: f32 = 0.16;
const BADGE_RADIUS: f32 = 0.16;
const BADGE_SIGN_SIZE: f32 = 0.28;
const LINE_WIDTH: f32 = 1.0 / 16.0;
const SHADING_WIDTH: f32 = 1.0 / 40.0;
const SHADING_STROKES: u8 = 4;
const CURSOR_INSET: f32 = 0.05;
const BANNER_HEIGHT: f32 = 0.4;
/// Stars take turns at these: a radius, and a shift along the margin.
const STARS: [[f32; 2]; 3] = [[0.2, 0.0], [0.11, 0.14], [0.15, -0.12]];

/// A banner stays readable however small the cells are.
const LOWEST_BANNER: f32 = 18.0;
/// A banner that is taller than the paper's margin may stick out so far above it.
const BANNER_OVERHANG: f32 = 10.0;

/// Where the paper and its cells lie.
struct PaperLayout {
    paper: RectF,
    /// The corner of the first cell.
    origin: [f32; 2],
    side: f32,
}

impl PaperLayout {
    /// The paper has half a cell of margin above and below, and a whole one at each side.
    fn new(grid: &GridPanel, room: RectF) -> Self {
        let last_column = grid.cells.iter().map(|cell| cell.at.x).max();
        let last_row = grid.cells.iter().map(|cell| cell.at.y).max();
        let columns = (last_column.unwrap_or(0) + 1) as f32;
        let rows = (last_row.unwrap_or(0) + 1) as f32;

        let room = RectF {
            y: room.y + BANNER_OVERHANG,
            height: room.height - BANNER_OVERHANG,
            ..room
        };
        let widest = room.width / (columns + 2.0);
        let tallest = room.height / (rows + 1.0);
        let side = widest.min(tallest).min(LARGEST_CELL);

        let [middle_x, middle_y] = room.centre();
        let left = middle_x - columns * side / 2.0;
        let top = middle_y - rows * side / 2.0;
        let paper = RectF::new(
            left - side,
            top - side / 2.0,
            (columns + 2.0) * side,
            (rows + 1.0) * side,
        );
        Self {
            paper,
            origin: [left, top],
            side,
        }
    }

    fn cell(&self, at: Point) -> RectF {
        let x = self.origin[0] + at.x as f32 * self.side;
        let y = self.origin[1] + at.y as f32 * self.side;
        RectF::new(x, y, self.side, self.side)
    }

    fn border_width(&self) -> f32 {
        (self.side * BORDER_WIDTH).max(1.0)
    }
}

/// Where a cell lies when the grid is drawn in this room.
pub fn cell_area(room: RectF, grid: &GridPanel, at: Point) -> RectF {
    PaperLayout::new(grid, room).cell(at)
}

pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    room: RectF,
    grid: &GridPanel,
    targets: &mut Targets<C>,
) {
    let layout = PaperLayout::new(grid, room);
    let shadow = layout.paper.moved(2.0, 3.0);
    canvas.rounded(shadow, 2.0, Fill::translucent(Rgb::BLACK, 70));
    canvas.block(layout.paper, PAPER);

    for cell in &grid.cells {
        let area = layout.cell(cell.at);
        canvas.block(area, cell.fill.unwrap_or(PAPER));
        if let Some(action) = &cell.action {
            targets.add(canvas.place.pixels(area), &action.clone().into());
        }
    }
    draw_ruling(canvas, &layout);
    for cell in &grid.cells {
        draw_borders(canvas, &layout, cell);
        if let Some(label) = &cell.label {
            draw_label(canvas, &layout, cell.at, label);
        }
    }
    for mark in &grid.marks {
        draw_mark(canvas, &layout, mark);
    }
}

/// The paper's own lines, two to a cell.
fn draw_ruling(canvas: &mut Canvas, layout: &PaperLayout) {
    let paper = layout.paper;
    let offsets = |length: f32| {
        let lines = (length / layout.side * 2.0).round() as u32;
        (1..lines).map(|line| line as f32 * layout.side / 2.0)
    };
    for x in offsets(paper.width) {
        canvas.block(
            RectF {
                width: RULING_WIDTH,
                ..paper
            }
            .moved(x, 0.0),
            RULING,
        );
    }
    for y in offsets(paper.height) {
        canvas.block(
            RectF {
                height: RULING_WIDTH,
                ..paper
            }
            .moved(0.0, y),
            RULING,
        );
    }
}

fn draw_borders(canvas: &mut Canvas, layout: &PaperLayout, cell: &Cell) {
    let area = layout.cell(cell.at);
    let left = RectF { width: 0.0, ..area };
    let top = RectF {
        height: 0.0,
        ..area
    };
    let edges = [
        (Borders::LEFT, left),
        (Borders::RIGHT, left.moved(layout.side, 0.0)),
        (Borders::TOP, top),
        (Borders::BOTTOM, top.moved(0.0, layout.side)),
    ];
    for (border, edge) in edges {
        if cell.borders.contains(border) {
            canvas.block(edge.inset(-layout.border_width() / 2.0), PENCIL);
        }
    }
}

fn draw_label(canvas: &mut Canvas, layout: &PaperLayout, at: Point, label: &Label) {
    let area = layout.cell(at);
    let style = Style::new(Face::Bold, layout.side * LABEL_SIZE, label.colour)
        .aligned(Align::Centre)
        .fitting(&label.text, layout.side * LABEL_WIDTH);
    canvas.text(area.centre(), &label.text, style);
    if label.is_circled {
        let pen = Fill::from(label.colour).line(layout.border_width() * 0.7);
        canvas.rounded(area.inset(layout.side * CIRCLE_INSET), layout.side, pen);
    }
}

fn draw_mark(canvas: &mut Canvas, layout: &PaperLayout, mark: &GridMark) {
    match *mark {
        GridMark::Line { between, colour } => {
            let [[x0, y0], [x1, y1]] = between.map(|at| layout.cell(at).centre());
            let pen = Fill::translucent(colour, 150).line(layout.side * LINE_WIDTH);
            canvas.path(&format!("M{x0} {y0}L{x1} {y1}"), pen);
        }
        GridMark::Badge {
            between,
            sign,
            colour,
        } => {
            let [[x0, y0], [x1, y1]] = between.map(|at| layout.cell(at).centre());
            let middle = RectF::new((x0 + x1) / 2.0, (y0 + y1) / 2.0, 0.0, 0.0);
            let dot = middle.inset(-layout.side * BADGE_RADIUS);
            canvas.rounded(dot, layout.side, colour);
            let style =
                Style::new(Face::Bold, layout.side * BADGE_SIGN_SIZE, PAPER).aligned(Align::Centre);
            canvas.text(dot.centre(), &sign.to_string(), style);
        }
        GridMark::Shading { at, colour } => draw_shading(canvas, layout.cell(at), colour),
        GridMark::Cursor { at, colour } => {
            let frame = layout.cell(at).inset(layout.side * CURSOR_INSET);
            let pen = Fill::from(colour).line((layout.side * LINE_WIDTH).max(2.0));
            canvas.rounded(frame, layout.border_width(), pen);
        }
        GridMark::Banner { ref text, colour } => draw_banner(canvas, layout, text, colour),
        GridMark::Stars { colour } => draw_stars(canvas, layout, colour),
    }
}

/// Each stroke in the top left half has a twin in the other, so the shading of neighbouring cells
/// joins up.
fn draw_shading(canvas: &mut Canvas, area: RectF, colour: Rgb) {
    let RectF { x, y, width, .. } = area;
    let mut strokes = String::new();
    for stroke in 0..SHADING_STROKES {
        let along = (f32::from(stroke) + 0.5) * width / f32::from(SHADING_STROKES);
        strokes += &format!("M{} {y}L{x} {}", x + along, y + along);
        strokes += &format!("M{} {}L{} {}", x + along, y + width, x + width, y + along);
    }
    let pen = Fill::translucent(colour, 70).line(width * SHADING_WIDTH);
    canvas.path(&strokes, pen);
}

fn draw_banner(canvas: &mut Canvas, layout: &PaperLayout, text: &str, colour: Rgb) {
    let height = (layout.side * BANNER_HEIGHT).max(LOWEST_BANNER);
    let style = Style::new(Face::Bold, height * 0.64, PAPER).aligned(Align::Centre);
    let width = style.width(text) + 2.0 * height;
    let [middle, _] = layout.paper.centre();
    let spare = layout.side / 2.0 - height - layout.border_width();
    let gap = if spare > 0.0 {
        spare / 2.0
    } else {
        spare.max(-BANNER_OVERHANG)
    };
    let strip = RectF::new(middle - width / 2.0, layout.paper.y + gap, width, height);
    canvas.rounded(strip, height / 2.0, colour);
    canvas.text(strip.centre(), text, style);
}

/// One beside each cell at the edge of the grid.
fn draw_stars(canvas: &mut Canvas, layout: &PaperLayout, colour: Rgb) {
    let PaperLayout { paper, side, .. } = *layout;
    let columns = (paper.width / side).round() as usize;
    let rows = (paper.height / side).round() as usize - 1;
    for (column, [radius, shift]) in (0..columns).zip(STARS.into_iter().cycle()) {
        let x = paper.x + (column as f32 + 0.5 + shift) * side;
        for y in [paper.y + side / 4.0, paper.bottom() - side / 4.0] {
            draw_star(canvas, [x, y], radius * side, colour);
        }
    }
    for (row, [radius, shift]) in (1..=rows).zip(STARS.into_iter().rev().cycle()) {
        let y = paper.y + row as f32 * side;
        let inset = (0.5 + shift) * side;
        for x in [paper.x + inset, paper.right() - inset] {
            draw_star(canvas, [x, y], radius * side, colour);
        }
    }
}

/// The corners of its outline are tips and notches in turn.
fn draw_star(canvas: &mut Canvas, [x, y]: [f32; 2], radius: f32, colour: Rgb) {
    let mut outline = String::new();
    for (degrees, share) in (0..360_u16).step_by(36).zip([1.0, 0.45].repeat(5)) {
        let (sine, cosine) = f32::from(degrees).to_radians().sin_cos();
        let reach = radius * share;
        outline.push(if degrees == 0 { 'M' } else { 'L' });
        outline += &format!("{} {}", x + reach * sine, y - reach * cosine);
    }
    outline.push('Z');
    canvas.path(&outline, colour);
}
