//! The panel for the chosen game: what it is, its selectors, and its buttons.

use super::description::{Details, Selector, ShelfButton};
use crate::common::{RectF, Rgb};
use crate::devices::case::Align;
use crate::render::scene::item::Cap;
use crate::render::scene::targets::{ClickValue, Targets};
use crate::render::scene::theme;
use crate::render::{Canvas, Face, Fill, Style};

const PADDING: f32 = 14.0;
const PANEL_RADIUS: f32 = 10.0;
const RADIUS: f32 = 6.0;
const GAP: f32 = 6.0;
/// From a control to the ring that shows that it has the keys.
const RING_GAP: f32 = 2.5;

const CHIP_HEIGHT: f32 = 26.0;
const CHIP_GAP: f32 = 3.0;
const CHIP_PADDING: f32 = 5.0;
const ARROW_WIDTH: f32 = 32.0;
const BUTTON_HEIGHT: f32 = 32.0;
const BUTTON_PADDING: f32 = 10.0;
const NARROWEST_BUTTON: f32 = 88.0;

const TITLE: Style = Style::new(Face::Bold, 23.0, theme::BRIGHT);
const QUIET: Style = Style::new(Face::Regular, 14.0, theme::DIM);
const STORY: Style = Style::new(Face::Regular, 15.0, theme::PLAIN);
const CHIP: Style = Style::new(Face::Bold, 14.0, theme::PLAIN);
const BUTTON: Style = Style::new(Face::Bold, 15.0, theme::BRIGHT);
const BUTTON_FACE: Rgb = Rgb::hex(0x3C4551);

/// The controls are set from the bottom, so that the buttons stay in one place, and the text takes
/// what is left.
pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    details: &Details<C>,
    targets: &mut Targets<C>,
) {
    canvas.rounded(area, PANEL_RADIUS, theme::PANEL);
    canvas.rounded(area, PANEL_RADIUS, Fill::from(BUTTON_FACE).line(1.5));
    let inside = area.inset(PADDING);

    let mut bottom = inside.bottom();
    for row in button_rows(&details.buttons, inside.width).iter().rev() {
        bottom -= BUTTON_HEIGHT;
        let place = RectF::new(inside.x, bottom, inside.width, BUTTON_HEIGHT);
        draw_buttons(canvas, place, row, &details.buttons[0], targets);
        bottom -= GAP;
    }
    bottom -= GAP;

    let label_widths = details.selectors.iter().map(|row| QUIET.width(&row.label));
    let indent = label_widths.fold(0.0, f32::max) + 2.0 * GAP;
    for selector in details.selectors.iter().rev() {
        bottom -= CHIP_HEIGHT;
        let place = RectF::new(inside.x, bottom, inside.width, CHIP_HEIGHT);
        draw_selector(canvas, place, indent, selector, targets);
        bottom -= GAP;
    }

    let height = bottom - inside.y;
    draw_text(canvas, RectF { height, ..inside }, details);
}

/// A paragraph for which there is no room is left out, with those after it.
fn draw_text<C>(canvas: &mut Canvas, area: RectF, details: &Details<C>) {
    let paragraphs = [
        (details.title, TITLE, 0.0),
        (&details.byline, QUIET, 0.0),
        (details.story, STORY, GAP),
        (details.note, QUIET, GAP),
    ];
    let mut y = area.y - GAP;
    for (text, style, space_before) in paragraphs {
        y += space_before;
        let height = style.wrap(text, area.width).len() as f32 * style.line_height();
        if y + height > area.bottom() {
            return;
        }
        canvas.paragraph([area.x, y], area.width, text, style);
        y += height;
    }
}

fn draw_selector<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    indent: f32,
    selector: &Selector<C>,
    targets: &mut Targets<C>,
) {
    let mut label = QUIET;
    let chips = RectF::new(area.x + indent, area.y, area.width - indent, area.height);
    if selector.has_focus {
        label.colour = theme::BRIGHT;
        draw_ring(canvas, chips);
    }
    let [_, middle] = area.centre();
    canvas.text([area.x, middle], &selector.label, label);

    let values = selector.values.iter();
    let widths: Vec<f32> = values
        .map(|value| CHIP.width(&value.legend) + 2.0 * CHIP_PADDING)
        .collect();
    let Some(places) = share_out(chips, &widths, CHIP_GAP) else {
        return draw_stepper(canvas, chips, selector, targets);
    };
    for (index, (value, place)) in selector.values.iter().zip(places).enumerate() {
        draw_chip(canvas, place, &value.legend, index == selector.chosen);
        targets.add(canvas.place.pixels(place), &value.click);
    }
}

/// For more values than fit in a row: the chosen one, between arrows to its neighbours.
fn draw_stepper<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    selector: &Selector<C>,
    targets: &mut Targets<C>,
) {
    let count = selector.values.len();
    let left = RectF {
        width: ARROW_WIDTH,
        ..area
    };
    let right = left.moved(area.width - ARROW_WIDTH, 0.0);
    for (place, arrow, step) in [(left, "←", count - 1), (right, "→", 1)] {
        let Cap { click, .. } = &selector.values[(selector.chosen + step) % count];
        draw_chip(canvas, place, arrow, false);
        targets.add(canvas.place.pixels(place), click);
    }
    let x = left.right() + CHIP_GAP;
    let between = RectF::new(x, area.y, right.x - CHIP_GAP - x, area.height);
    let name = &selector.values[selector.chosen].legend;
    let text = format!("{name} ({} of {count})", selector.chosen + 1);
    let text = CHIP.elided(&text, between.width - 2.0 * CHIP_PADDING);
    draw_chip(canvas, between, &text, true);
}

fn draw_chip(canvas: &mut Canvas, area: RectF, text: &str, is_chosen: bool) {
    let mut style = CHIP.aligned(Align::Centre);
    if is_chosen {
        style.colour = theme::PANEL;
        canvas.rounded(area, RADIUS, theme::CAP);
    } else {
        canvas.rounded(area, RADIUS, theme::RAISED);
    }
    canvas.text(area.centre(), text, style);
}

fn button_width<C>(button: &ShelfButton<C>) -> f32 {
    let width = BUTTON.width(&button.label) + 2.0 * BUTTON_PADDING;
    width.max(NARROWEST_BUTTON)
}

/// Wraps the buttons like words.
fn button_rows<C>(buttons: &[ShelfButton<C>], width: f32) -> Vec<&[ShelfButton<C>]> {
    let mut rows = Vec::new();
    let mut first = 0;
    let mut x = 0.0;
    for (index, button) in buttons.iter().enumerate() {
        if index > first && x + button_width(button) > width {
            rows.push(&buttons[first..index]);
            first = index;
            x = 0.0;
        }
        x += button_width(button) + GAP;
    }
    rows.push(&buttons[first..]);
    rows
}

fn draw_buttons<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    buttons: &[ShelfButton<C>],
    main: &ShelfButton<C>,
    targets: &mut Targets<C>,
) {
    let widths: Vec<f32> = buttons.iter().map(button_width).collect();
    let places = share_out(area, &widths, GAP).unwrap_or_else(|| vec![area]);
    for (button, place) in buttons.iter().zip(places) {
        let mut style = BUTTON.aligned(Align::Centre);
        if button == main {
            style.colour = theme::PANEL;
            canvas.rounded(place, RADIUS, theme::ACCENT);
        } else {
            canvas.rounded(place, RADIUS, BUTTON_FACE);
        }
        if button.has_focus {
            draw_ring(canvas, place);
        }
        canvas.text(place.centre(), &button.label, style);
        targets.add(canvas.place.pixels(place), &button.click);
    }
}

fn draw_ring(canvas: &mut Canvas, control: RectF) {
    let ring = Fill::from(theme::ACCENT).line(2.0);
    canvas.rounded(control.inset(-RING_GAP), RADIUS + RING_GAP, ring);
}

/// Lays things of these widths across an area, and gives each an equal part of what is spare.
/// Returns nothing if they do not fit.
fn share_out(area: RectF, widths: &[f32], gap: f32) -> Option<Vec<RectF>> {
    let count = widths.len() as f32;
    let spare = area.width - widths.iter().sum::<f32>() - gap * (count - 1.0);
    if spare < 0.0 {
        return None;
    }
    let mut places = Vec::new();
    let mut x = area.x;
    for least in widths {
        let width = least + spare / count;
        places.push(RectF::new(x, area.y, width, area.height));
        x += width + gap;
    }
    Some(places)
}
