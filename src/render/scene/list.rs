//! Draws a list that scrolls, and a field of typed text.

use super::item::{Icon, List, ListRow};
use super::scroll_bar::{self, BarStyle};
use super::targets::{ClickValue, ScrollTo, Targets};
use super::{highlight, theme};
use crate::common::RectF;
use crate::devices::case::Align;
use crate::render::{Canvas, Face, Fill, Style};

pub const FIELD_HEIGHT: f32 = 40.0;
const FIELD_BOX_HEIGHT: f32 = 30.0;
const CARET_HEIGHT: f32 = 16.0;

const HEADING_HEIGHT: f32 = 30.0;
const ROW_HEIGHT: f32 = 27.0;
const SPACE_AFTER_LIST: f32 = 8.0;
const RADIUS: f32 = 5.0;
const INSET: f32 = 8.0;
const LABEL_INDENT: f32 = 34.0;

/// The strip that takes clicks for the scroll bar.
const BAR_ROOM: f32 = 20.0;
const SHORTEST_THUMB: f32 = 24.0;
/// A click on the bar goes to one of so many places in the list.
const BAR_STOPS: usize = 100;

const BRIGHT_TEXT: Style = Style {
    colour: theme::BRIGHT,
    ..theme::TEXT
};

pub fn height<C>(list: &List<C>) -> f32 {
    HEADING_HEIGHT + list.room as f32 * ROW_HEIGHT + SPACE_AFTER_LIST
}

pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    list: &List<C>,
    targets: &mut Targets<C>,
) {
    let style = Style {
        face: Face::Bold,
        ..BRIGHT_TEXT
    };
    let heading = style.elided(&list.heading, area.width - 2.0 * INSET);
    let middle = area.y + ROW_HEIGHT / 2.0;
    canvas.text([area.x + INSET, middle], &heading, style);

    let top = area.y + HEADING_HEIGHT;
    let mut place = RectF::new(area.x, top, area.width, ROW_HEIGHT);
    if list.total > list.room {
        place.width -= BAR_ROOM;
        let bar = RectF::new(place.right(), top, BAR_ROOM, list.room as f32 * ROW_HEIGHT);
        draw_bar(canvas, bar, list, targets);
    }
    for row in &list.rows {
        draw_row(canvas, place, row);
        targets.add(canvas.place.pixels(place), &row.click);
        place = place.moved(0.0, ROW_HEIGHT);
    }
}

fn draw_row<C>(canvas: &mut Canvas, area: RectF, row: &ListRow<C>) {
    let mut style = theme::TEXT;
    if row.is_chosen {
        highlight::draw(canvas, area, RADIUS, 1.0);
        style = BRIGHT_TEXT;
    }
    let [_, middle] = area.centre();
    draw_icon(canvas, [area.x + LABEL_INDENT / 2.0, middle], row.icon);
    let label = style.elided(&row.label, area.width - LABEL_INDENT - INSET);
    canvas.text([area.x + LABEL_INDENT, middle], &label, style);
}

fn draw_icon(canvas: &mut Canvas, centre: [f32; 2], icon: Icon) {
    let part =
        |left, top, width, height| RectF::new(left, top, width, height).moved(centre[0], centre[1]);
    let sign = theme::HEADING.aligned(Align::Centre);
    match icon {
        Icon::Folder => {
            let tab = part(-8.0, -6.0, 7.0, 4.0);
            let cover = part(-8.0, -4.0, 16.0, 10.0);
            canvas.rounded(tab, 1.5, theme::ACCENT);
            canvas.rounded(cover, 1.5, theme::ACCENT);
        }
        Icon::File => {
            let sheet = part(-5.5, -7.0, 11.0, 14.0);
            canvas.rounded(sheet, 1.5, Fill::from(theme::DIM).line(1.3));
        }
        Icon::Up => canvas.text(centre, "↑", sign),
        Icon::Cross => canvas.text(centre, "×", sign),
    }
}

fn draw_bar<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    list: &List<C>,
    targets: &mut Targets<C>,
) {
    let last_first_row = list.total - list.room;
    let height = (area.height * list.room as f32 / list.total as f32).max(SHORTEST_THUMB);
    let travel = (area.height - height) * list.first as f32 / last_first_row as f32;
    BarStyle::USUAL.draw(canvas, area, travel, height);

    let rows = (0..BAR_STOPS).map(|stop| stop * last_first_row / (BAR_STOPS - 1));
    scroll_bar::add_targets(canvas, area, rows.map(ScrollTo::Row), targets);
}

/// The caret is always at the end of the text.
pub fn draw_field(canvas: &mut Canvas, area: RectF, text: &str, placeholder: &str) {
    let frame = RectF {
        height: FIELD_BOX_HEIGHT,
        ..area
    };
    canvas.rounded(frame, RADIUS, theme::RAISED);
    let [_, middle] = frame.centre();
    let shown = BRIGHT_TEXT.elided(text, frame.width - 3.0 * INSET);
    canvas.text([frame.x + INSET, middle], &shown, BRIGHT_TEXT);

    let end = frame.x + INSET + BRIGHT_TEXT.width(&shown);
    let caret = RectF::new(end, middle - CARET_HEIGHT / 2.0, 1.5, CARET_HEIGHT);
    canvas.block(caret, theme::ACCENT);
    if text.is_empty() {
        let style = Style {
            colour: theme::DIM,
            ..theme::TEXT
        };
        canvas.text([end + INSET, middle], placeholder, style);
    }
}
