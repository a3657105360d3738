//! The paper or the grid that lies beside the machine.

use super::node::{Node, Outline, RegionKind};
use crate::common::text::listed;
use crate::engine::grid_panel::{GridMark, GridPanel};
use crate::engine::paper::{Paper, PaperKind};
use crate::engine::words::readable;

/// A roll has no end, so only its last lines are shown.
const LINES_OF_A_ROLL: usize = 50;

/// What a printer prints is news, and a listing is not.
pub fn add_paper(outline: &mut Outline, paper: &Paper) {
    let (name, first, node): (&str, usize, fn(String) -> Node) = match &paper.kind {
        PaperKind::Roll(_) => {
            let first = paper.lines.len().saturating_sub(LINES_OF_A_ROLL);
            ("Printed paper", first, Node::Text)
        }
        PaperKind::Sheet(sheet) => (&sheet.heading, 0, Node::Small),
    };
    let shown = paper.lines.range(first..paper.lines.len());
    let lines = shown.map(|line| readable(line));
    let nodes = lines.filter(|line| !line.is_empty()).map(node).collect();
    outline.add(RegionKind::Companion, name, nodes);
}

pub fn add_plan(outline: &mut Outline, lines: Vec<String>) {
    let nodes = lines.into_iter().map(Node::Small).collect();
    outline.add(RegionKind::Companion, "Plan", nodes);
}

/// The cursor, and then each row that has something on it.
pub fn add_drawing(outline: &mut Outline, grid: &GridPanel) {
    let mut nodes = Vec::new();
    for mark in &grid.marks {
        if let GridMark::Cursor { at, .. } = mark {
            let is_filled = (grid.cells.iter()).any(|cell| cell.at == *at && cell.fill.is_some());
            let state = if is_filled { "" } else { ", empty" };
            let place = format!("Row {}, column {}{state}.", at.y + 1, at.x + 1);
            nodes.push(Node::Text(place));
        }
    }
    for row in grid.cells.chunk_by(|one, next| one.at.y == next.at.y) {
        let filled = row.iter().filter(|cell| cell.fill.is_some());
        let cells = listed(filled.map(|cell| {
            let text = cell.label.as_ref().map_or("filled", |label| &label.text);
            format!("{text} in column {}", cell.at.x + 1)
        }));
        if !cells.is_empty() {
            nodes.push(Node::Small(format!("Row {}: {cells}.", row[0].at.y + 1)));
        }
    }
    outline.add(RegionKind::Companion, "Drawing", nodes);
}
