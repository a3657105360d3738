//! Draws a saved game: its picture, a few lines about it, and its buttons.

use super::item::Slot;
use super::targets::{ClickValue, Targets};
use super::{cap, highlight, theme};
use crate::common::RectF;
use crate::render::display::{self, Finish};
use crate::render::{Canvas, Face, Style};

pub const HEIGHT: f32 = 148.0;
const GAP_BELOW: f32 = 10.0;
const MARGIN: f32 = 10.0;
const RADIUS: f32 = 6.0;
/// The picture's share of the width.
const PICTURE_SHARE: f32 = 0.44;
const BUTTON_GAP: f32 = 8.0;
/// More would reach the buttons.
const MOST_SUMMARY_LINES: usize = 2;

const TITLE: Style = Style {
    face: Face::Bold,
    colour: theme::BRIGHT,
    ..theme::TEXT
};

pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    slot: &Slot<C>,
    targets: &mut Targets<C>,
) {
    let frame = RectF {
        height: area.height - GAP_BELOW,
        ..area
    };
    if slot.is_chosen {
        highlight::draw(canvas, frame, RADIUS, 2.0);
    } else {
        canvas.rounded(frame, RADIUS, theme::RAISED);
    }

    let inside = frame.inset(MARGIN);
    let picture = RectF {
        width: inside.width * PICTURE_SHARE,
        ..inside
    };
    canvas.rounded(picture, RADIUS, theme::PANEL);
    if let Some(view) = &slot.view {
        let target = display::fitted(canvas.place.pixels(picture), &view.screen);
        display::draw(canvas, target, &view.picture, Finish::Smooth);
    }

    let left = picture.right() + MARGIN;
    draw_words(canvas, [left, inside.y], inside.right() - left, slot);

    let mut x = left;
    let y = inside.y + inside.height - cap::CAP_HEIGHT;
    for button in &slot.buttons {
        cap::draw_cap(canvas, button, [x, y], targets);
        x += cap::cap_width(button) + BUTTON_GAP;
    }
    targets.add(canvas.place.pixels(frame), &slot.click);
}

fn draw_words<C>(canvas: &mut Canvas, [x, mut y]: [f32; 2], width: f32, slot: &Slot<C>) {
    let title = TITLE.elided(&slot.title, width);
    let mut lines = vec![(title.as_str(), TITLE)];
    let summary = theme::TEXT.wrap(&slot.summary, width);
    for line in summary.into_iter().take(MOST_SUMMARY_LINES) {
        lines.push((line, theme::TEXT));
    }
    let date = slot.date.map(|date| date.to_string()).unwrap_or_default();
    lines.push((&date, theme::SMALL));
    for (line, style) in lines {
        canvas.text([x, y + style.line_height() / 2.0], line, style);
        y += style.line_height();
    }
}
