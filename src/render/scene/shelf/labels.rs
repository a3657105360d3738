//! The header, the heading of each board, and the label of each machine.

use super::description::{Card, ShelfLayout};
use super::details;
use super::wall::{BOARD_HEIGHT, HEADER_HEIGHT, HEADING_ROOM, MARGIN, Wall};
use crate::common::{RectF, Rgb};
use crate::devices::case::Align;
use crate::render::scene::cap::{CAP_HEIGHT, cap_width, draw_cap};
use crate::render::scene::item::Shortcut;
use crate::render::scene::targets::{ClickValue, Targets};
use crate::render::scene::{highlight, theme};
use crate::render::{Canvas, Face, Style};

const MOTTO: &str = "small games, in the machines that they were written for";
const HEADINGS: [&str; 2] = ["GAMES", "COMPUTERS TO PROGRAM"];

/// Between a board and its labels, and under them.
const LABEL_GAP: f32 = 7.0;
const LABEL_RADIUS: f32 = 7.0;
const LABEL_PADDING: f32 = 6.0;
// The middles of a label's three lines.
const TITLE_Y: f32 = 15.0;
const MACHINE_Y: f32 = 35.0;
const PROGRESS_Y: f32 = 54.0;

const NAME: Style = Style::new(Face::Bold, 32.0, theme::ACCENT);
const HEADING: Style = Style::new(Face::Bold, 14.0, theme::DIM);
const TITLE: Style = Style::new(Face::Bold, 18.0, theme::BRIGHT);
const PLAIN: Style = Style::new(Face::Regular, 14.0, theme::PLAIN);
const QUIET: Style = Style::new(Face::Regular, 14.0, theme::DIM);
const PROGRESS: Style = Style::new(Face::Regular, 14.0, Rgb::hex(0x8FDB9A));

/// Draws all but the furniture and the machines.
pub fn draw_labels<C: ClickValue>(
    canvas: &mut Canvas,
    wall: Wall,
    shelf: &ShelfLayout<C>,
    targets: &mut Targets<C>,
) {
    for (index, card) in shelf.cards.iter().enumerate() {
        let bay = wall.bay(index);
        draw_card(canvas, wall, bay, card, index == shelf.chosen);
        targets.add(canvas.place.pixels(bay), &card.click);
    }
    if wall.is_compact {
        return;
    }
    draw_header(canvas, wall.window, &shelf.shortcuts, targets);
    for (row, heading) in wall.rows().into_iter().zip(HEADINGS) {
        let at = [row.x + LABEL_PADDING, row.y + HEADING_ROOM / 2.0];
        canvas.text(at, heading, HEADING);
    }
    details::draw(canvas, wall.panel(), &shelf.details, targets);
}

fn draw_header<C: ClickValue>(
    canvas: &mut Canvas,
    window: RectF,
    shortcuts: &[Shortcut<C>],
    targets: &mut Targets<C>,
) {
    const AFTER_CAP: f32 = 6.0;
    const SPACING: f32 = 14.0;
    let left = MARGIN + LABEL_PADDING;
    canvas.text([left, HEADER_HEIGHT / 2.0], "bygone", NAME);

    // The shortcuts are set from the right edge.
    let y = HEADER_HEIGHT / 2.0 + 4.0;
    let mut right = window.width - MARGIN;
    for Shortcut { cap, label } in shortcuts.iter().rev() {
        canvas.text([right, y], label, PLAIN.aligned(Align::Right));
        let width = cap_width(cap) + AFTER_CAP + PLAIN.width(label);
        let area = RectF::new(right - width, y - CAP_HEIGHT / 2.0, width, CAP_HEIGHT);
        draw_cap(canvas, cap, [area.x, area.y], targets);
        targets.add(canvas.place.pixels(area), &cap.click);
        right = area.x - SPACING;
    }

    let after_name = left + NAME.width("bygone") + SPACING;
    if after_name + QUIET.width(MOTTO) <= right {
        canvas.text([after_name, y], MOTTO, QUIET);
    }
}

fn draw_card<C>(canvas: &mut Canvas, wall: Wall, bay: RectF, card: &Card<C>, is_chosen: bool) {
    let top = wall.board_top(bay) + BOARD_HEIGHT + LABEL_GAP;
    let label = RectF::new(bay.x, top, bay.width, bay.bottom() - LABEL_GAP - top);
    let mut title = TITLE;
    if is_chosen {
        highlight::draw(canvas, label, LABEL_RADIUS, 1.5);
        title.colour = theme::ACCENT;
    }
    let [middle, _] = label.centre();
    let room = label.width - 2.0 * LABEL_PADDING;
    let mut line = |y, text: &str, style: Style| {
        canvas.text([middle, label.y + y], text, style.aligned(Align::Centre));
    };
    line(TITLE_Y, card.title, title.fitting(card.title, room));
    // A compact label has two lines, so the progress takes the machine's place.
    if !wall.is_compact || card.progress.is_none() {
        line(MACHINE_Y, card.machine, QUIET);
    }
    if let Some(progress) = &card.progress {
        let text = PROGRESS.elided(&format!("● {progress}"), room);
        let y = if wall.is_compact {
            MACHINE_Y
        } else {
            PROGRESS_Y
        };
        line(y, &text, PROGRESS);
    }
}
