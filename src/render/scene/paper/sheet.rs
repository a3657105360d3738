//! Draws a sheet of listing paper, with its pale bands and the holes along its sides.

use super::dot_matrix::{self, LINE_HEIGHT, PITCH};
use super::scroll::{BAR_WIDTH, Scroll, Viewport};
use crate::common::{RectF, Rgb};
use crate::engine::paper::{LineState, Paper, Sheet};
use crate::render::desk::WOOD;
use crate::render::scene::targets::{ClickValue, Targets};
use crate::render::{Canvas, Face, Fill, Style};

const PAPER: Rgb = Rgb::hex(0xF7F4E9);
const BAND: Rgb = Rgb::hex(0xE8EDDD);
const PERFORATION: Rgb = Rgb::hex(0xD9D4C4);
const INK: Rgb = Rgb::hex(0x2A2B31);
const HEADING: Style = Style::new(Face::Bold, 6.0, Rgb::hex(0x5C6657));

const WIDEST: f32 = 466.0;
/// At each side, for the holes.
const EDGE: f32 = 12.0;
const HOLE: f32 = 4.0;
const HOLE_PITCH: f32 = 14.0;
/// Left of the type, for the marked line's pointer.
const GUTTER: f32 = 8.0;
const HEADING_HEIGHT: f32 = 14.0;
const BOTTOM_MARGIN: f32 = 3.0;
/// Between the sheet and its scroll bar.
const GAP: f32 = 4.0;

/// A line, or a piece of one that is too long.
#[derive(Debug, PartialEq)]
struct Row {
    line: usize,
    text: String,
}

pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    [width, height]: [f32; 2],
    paper: &Paper,
    sheet: &Sheet,
    scroll: Scroll,
    targets: &mut Targets<C>,
) -> Viewport {
    let sheet_width = WIDEST.min(width - 2.0 * (BAR_WIDTH + 2.0 * GAP));
    let left = ((width - sheet_width) / 2.0).floor();
    let area = RectF::new(left, 1.0, sheet_width, height - 1.0);
    let first_band = RectF::new(
        area.x + EDGE,
        area.y + HEADING_HEIGHT,
        area.width - 2.0 * EDGE,
        LINE_HEIGHT,
    );
    draw_blank(canvas, area);
    let heading = HEADING.fitting(&sheet.heading, first_band.width - GUTTER);
    let heading_at = [first_band.x + GUTTER, area.y + HEADING_HEIGHT / 2.0];
    canvas.text(heading_at, &sheet.heading, heading);

    let columns = (first_band.width - GUTTER) / PITCH;
    let lines = paper.lines.iter().map(|line| &**line);
    let rows = wrap(lines, columns as usize, sheet.indent);
    let room = ((area.bottom() - BOTTOM_MARGIN - first_band.y) / LINE_HEIGHT) as usize;
    let row_of = |line| rows.partition_point(|row| row.line < line);
    let viewport = Viewport::new(scroll, room, rows.len(), row_of);

    for place in 0..room {
        let index = viewport.rows().start + place;
        let band = first_band.moved(0.0, place as f32 * LINE_HEIGHT);
        if index.is_multiple_of(2) {
            canvas.block(band, BAND);
        }
        let Some(row) = rows.get(index) else {
            continue;
        };
        if let Some(mark) = sheet.mark.filter(|mark| mark.line == row.line) {
            draw_mark(canvas, band, mark.state, index == row_of(row.line));
        }
        let corner = [band.x + GUTTER, band.y];
        dot_matrix::draw_line(canvas, corner, &row.text, paper.typeface, INK);
    }

    let bar = RectF::new(area.right() + GAP, area.y, BAR_WIDTH, area.height);
    viewport.draw_bar(canvas, bar, targets);
    viewport
}

fn draw_blank(canvas: &mut Canvas, area: RectF) {
    canvas.rounded(area.moved(1.0, 1.5), 1.0, Fill::translucent(Rgb::BLACK, 70));
    canvas.block(area, PAPER);
    for x in [area.x + EDGE, area.right() - EDGE] {
        canvas.block(RectF::new(x, area.y, 0.0, area.height), PERFORATION);
    }
    for x in [area.x + EDGE / 2.0, area.right() - EDGE / 2.0] {
        for index in 0..(area.height / HOLE_PITCH) as usize {
            let y = area.y + (index as f32 + 0.5) * HOLE_PITCH;
            let hole = RectF::new(x, y, 0.0, 0.0).inset(-HOLE / 2.0);
            canvas.rounded(hole, HOLE / 2.0, WOOD);
        }
    }
}

fn draw_mark(canvas: &mut Canvas, band: RectF, state: LineState, has_pointer: bool) {
    let (highlight, pointer) = match state {
        LineState::Edited => (Rgb::hex(0xFBE08A), Rgb::hex(0xA86A00)),
        LineState::Running => (Rgb::hex(0xB5DCF5), Rgb::hex(0x1B5E94)),
        LineState::Failed => (Rgb::hex(0xF7B4AC), Rgb::hex(0xB3261E)),
    };
    canvas.block(band, highlight);
    if has_pointer {
        let outline = format!("M{} {}l4.5 3l-4.5 3z", band.x + 2.0, band.y + 2.5);
        canvas.path(&outline, pointer);
    }
}

fn wrap<'a>(lines: impl Iterator<Item = &'a str>, columns: usize, indent: usize) -> Vec<Row> {
    let columns_after_indent = columns.saturating_sub(indent).max(1);
    let mut rows = Vec::new();
    for (line, text) in lines.enumerate() {
        let characters: Vec<char> = text.trim_end().chars().collect();
        let (start, rest) = characters.split_at(columns.min(characters.len()));
        let text = start.iter().collect();
        rows.push(Row { line, text });
        for piece in rest.chunks(columns_after_indent) {
            let text = " ".repeat(indent) + &String::from_iter(piece);
            rows.push(Row { line, text });
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_goes_on_under_its_indent() {
        let rows = wrap(["1:π=ABCDEFG", ""].into_iter(), 6, 2);
        let rows: Vec<_> = rows.iter().map(|row| (row.line, &*row.text)).collect();
        assert_eq!(rows, [(0, "1:π=AB"), (0, "  CDEF"), (0, "  G"), (1, "")]);
    }
}
