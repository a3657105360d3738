//! Measures and draws each kind of [`Item`].

use super::cap::{CAP_FRONT, CAP_HEIGHT, cap_width, draw_cap, draw_cap_in};
use super::item::{Cap, Item, Shortcut};
use super::targets::{ClickValue, Targets};
use super::{highlight, list, review_item, slot, theme};
use crate::common::RectF;
use crate::devices::case::Align;
use crate::render::{Canvas, Face, Style};

const CAP_GAP: f32 = 4.0;
const KEYS_ROW_HEIGHT: f32 = 26.0;
const LABEL_GAP: f32 = 9.0;
/// Labels start no further right than this share of the column. Caps that reach past it have their
/// label on the next row.
const LARGEST_LABEL_INDENT: f32 = 0.46;

const SHORTCUT_HEIGHT: f32 = 28.0;
/// Every shortcut's cap is as wide as that of Ctrl+Z, so that their labels are in line.
const SHORTCUT_CAP_WIDTH: f32 = 54.0;
const SHORTCUT_LABEL_GAP: f32 = 7.0;

const CHOICE_HEIGHT: f32 = 28.0;
const CHOICE_VALUE: Style = Style {
    face: Face::Bold,
    colour: theme::ACCENT,
    ..theme::TEXT
};
const RULE_HEIGHT: f32 = 15.0;
const BOX_RADIUS: f32 = 5.0;
const INSET: f32 = 8.0;
const SPACE_AFTER_LINE: f32 = 3.0;
const SPACE_AFTER_PARAGRAPH: f32 = 9.0;

/// Where the labels of a column's key caps start, so that they are all in line.
pub fn label_indent<C>(items: &[Item<C>], width: f32) -> f32 {
    let mut indent = CAP_HEIGHT + LABEL_GAP;
    for item in items {
        if let Item::Keys { caps, label } = item
            && !label.is_empty()
        {
            let caps_width: f32 = caps.iter().map(|cap| cap_width(cap) + CAP_GAP).sum();
            let wanted = caps_width - CAP_GAP + LABEL_GAP;
            if wanted <= LARGEST_LABEL_INDENT * width {
                indent = indent.max(wanted);
            }
        }
    }
    indent
}

/// The height that an item needs in a column of this width.
pub fn height<C>(item: &Item<C>, width: f32, label_indent: f32) -> f32 {
    match item {
        Item::Title(text) => text_height(text, theme::TITLE, width),
        Item::Heading(text) => text_height(text, theme::HEADING, width) + SPACE_AFTER_LINE,
        Item::Text(text) => text_height(text, theme::TEXT, width) + SPACE_AFTER_PARAGRAPH,
        Item::Small(text) => text_height(text, theme::SMALL, width) + SPACE_AFTER_LINE,
        Item::Notice(text) => notice_height(text, width),
        Item::Keys { caps, label } => KeysLayout::new(caps, label, width, label_indent).height,
        Item::Shortcuts(_) => SHORTCUT_HEIGHT,
        Item::Choice { label, value, .. } => choice_height(label, value, width),
        Item::Field { .. } => list::FIELD_HEIGHT,
        Item::List(shown) => list::height(shown),
        Item::Review(_) => review_item::HEIGHT,
        Item::Slot(_) => slot::HEIGHT,
        Item::Rule | Item::Gap => RULE_HEIGHT,
        Item::Spring => 0.0,
    }
}

pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    item: &Item<C>,
    area: RectF,
    label_indent: f32,
    targets: &mut Targets<C>,
) {
    match item {
        Item::Title(text) => draw_text(canvas, area, text, theme::TITLE),
        Item::Heading(text) => draw_text(canvas, area, text, theme::HEADING),
        Item::Text(text) => draw_text(canvas, area, text, theme::TEXT),
        Item::Small(text) => draw_text(canvas, area, text, theme::SMALL),
        Item::Notice(text) => draw_notice(canvas, area, text),
        Item::Keys { caps, label } => draw_keys(canvas, area, caps, label, label_indent, targets),
        Item::Shortcuts(shortcuts) => draw_shortcuts(canvas, area, shortcuts, targets),
        Item::Choice {
            label,
            value,
            is_chosen,
            click,
        } => {
            draw_choice(canvas, area, label, value, *is_chosen);
            targets.add(canvas.place.pixels(area), click);
        }
        Item::Field { text, placeholder } => list::draw_field(canvas, area, text, placeholder),
        Item::List(shown) => list::draw(canvas, area, shown, targets),
        Item::Review(item) => review_item::draw(canvas, area, item, targets),
        Item::Slot(saved) => slot::draw(canvas, area, saved, targets),
        Item::Rule => {
            let [_, middle] = area.centre();
            canvas.block(
                RectF {
                    y: middle - 1.0,
                    height: 1.0,
                    ..area
                },
                theme::RAISED,
            );
        }
        Item::Gap | Item::Spring => {}
    }
}

fn text_height(text: &str, style: Style, width: f32) -> f32 {
    style.wrap(text, width).len() as f32 * style.line_height()
}

fn draw_text(canvas: &mut Canvas, area: RectF, text: &str, style: Style) {
    canvas.paragraph([area.x, area.y], area.width, text, style);
}

/// The text, a margin above and below it, and a gap under the box.
pub fn notice_height(text: &str, width: f32) -> f32 {
    text_height(text, theme::TEXT, width - 2.0 * INSET) + 3.0 * INSET
}

pub fn draw_notice(canvas: &mut Canvas, area: RectF, text: &str) {
    let frame = RectF {
        height: area.height - INSET,
        ..area
    };
    canvas.rounded(frame, BOX_RADIUS, theme::RAISED);
    draw_text(
        canvas,
        frame.inset(INSET),
        text,
        Style {
            colour: theme::BRIGHT,
            ..theme::TEXT
        },
    );
}

/// The top left corners of some caps, which wrap like the words of a paragraph, and of their label.
struct KeysLayout {
    caps: Vec<[f32; 2]>,
    label: [f32; 2],
    height: f32,
}

impl KeysLayout {
    fn new<C>(caps: &[Cap<C>], label: &str, width: f32, label_indent: f32) -> Self {
        let mut corners = Vec::new();
        let mut x = 0.0;
        let mut y = 0.0;
        for cap in caps {
            if x > 0.0 && x + cap_width(cap) > width {
                x = 0.0;
                y += KEYS_ROW_HEIGHT;
            }
            corners.push([x, y]);
            x += cap_width(cap) + CAP_GAP;
        }
        if x > label_indent && !label.is_empty() {
            y += CAP_HEIGHT + CAP_FRONT;
        }
        let line_height = theme::TEXT.line_height();
        let label_height = text_height(label, theme::TEXT, width - label_indent);
        Self {
            caps: corners,
            label: [label_indent, y + (CAP_HEIGHT - line_height) / 2.0],
            height: y + KEYS_ROW_HEIGHT + (label_height - line_height).max(0.0),
        }
    }
}

fn draw_keys<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    caps: &[Cap<C>],
    label: &str,
    label_indent: f32,
    targets: &mut Targets<C>,
) {
    let layout = KeysLayout::new(caps, label, area.width, label_indent);
    for (cap, [x, y]) in caps.iter().zip(layout.caps) {
        draw_cap(canvas, cap, [area.x + x, area.y + y], targets);
    }
    let [x, y] = layout.label;
    canvas.paragraph([area.x + x, area.y + y], area.width - x, label, theme::TEXT);

    // With only one cap, a click on the label can mean only that.
    if let [only] = caps {
        targets.add(canvas.place.pixels(area), &only.click);
    }
}

fn draw_shortcuts<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    shortcuts: &[Option<Shortcut<C>>],
    targets: &mut Targets<C>,
) {
    let width = area.width / shortcuts.len() as f32;
    let [_, middle] = area.centre();
    for (index, shortcut) in shortcuts.iter().enumerate() {
        let Some(Shortcut { cap, label }) = shortcut else {
            continue;
        };
        let place = RectF { width, ..area }.moved(index as f32 * width, 0.0);
        // Two of a browser's keys would not fit side by side.
        let cap = &Cap {
            legend: cap.legend.replace("Alt+Shift+", "Alt+⇧"),
            ..cap.clone()
        };
        let cap_width = cap_width(cap).max(SHORTCUT_CAP_WIDTH);
        let cap_area = RectF::new(place.x, middle - CAP_HEIGHT / 2.0, cap_width, CAP_HEIGHT);
        draw_cap_in(canvas, cap, cap_area, targets);
        let indent = cap_width + SHORTCUT_LABEL_GAP;
        let style = theme::TEXT.fitting(label, width - indent);
        canvas.text([place.x + indent, middle], label, style);
        targets.add(canvas.place.pixels(place), &cap.click);
    }
}

/// A value that has no room beside its label goes on lines of its own below it.
fn lines_below_label<'a>(label: &str, value: &'a str, width: f32) -> Vec<&'a str> {
    if theme::TEXT.width(label) + CHOICE_VALUE.width(value) + 3.0 * INSET <= width {
        return Vec::new();
    }
    CHOICE_VALUE.wrap(value, width - 2.0 * INSET)
}

fn choice_height(label: &str, value: &str, width: f32) -> f32 {
    let lines = lines_below_label(label, value, width).len();
    CHOICE_HEIGHT + lines as f32 * CHOICE_VALUE.line_height()
}

fn draw_choice(canvas: &mut Canvas, area: RectF, label: &str, value: &str, is_chosen: bool) {
    if is_chosen {
        highlight::draw(canvas, area, BOX_RADIUS, 1.0);
    }
    let mut y = area.y + CHOICE_HEIGHT / 2.0;
    let style = theme::TEXT.fitting(label, area.width - 2.0 * INSET);
    canvas.text([area.x + INSET, y], label, style);

    let right = area.right() - INSET;
    let style = CHOICE_VALUE.aligned(Align::Right);
    let lines = lines_below_label(label, value, area.width);
    if lines.is_empty() {
        canvas.text([right, y], value, style);
    }
    for line in lines {
        y += style.line_height();
        canvas.text([right, y], line, style);
    }
}
