//! Columns of text and key caps: the strip and the pages are both made of them.

use super::command::Command;
use super::theme;
use crate::hosts::draw::{Canvas, Fill, Placement, Style};
use crate::parts::case::{Align, Area};
use crate::parts::panel::Action;
use crate::parts::{Rect, Rgb};

const CAP_HEIGHT: f32 = 20.0;
const CAP_GAP: f32 = 4.0;
const ROW_HEIGHT: f32 = 25.0;
/// Labels line up here, unless their caps need more room.
const LABEL_INDENT: f32 = 76.0;
const NOTICE_PADDING: f32 = 8.0;
const RULE_HEIGHT: f32 = 15.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Device(Action),
    Command(Command),
}

/// The pixels that can be clicked.
pub type Targets = Vec<(Rect, Click)>;

#[derive(Clone, Debug, PartialEq)]
pub struct Cap {
    pub legend: String,
    pub click: Click,
    pub down: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Title(String),
    Heading(String),
    Text(String),
    Small(String),
    /// Text in a box.
    Notice(String),
    Keys(Vec<Cap>, String),
    Rule,
    /// Takes up the height that is left over.
    Spring,
}

impl Item {
    fn prose(&self) -> Option<(&str, Style, f32)> {
        match self {
            Self::Title(text) => Some((text, theme::TITLE, 0.0)),
            Self::Heading(text) => Some((text, theme::HEADING, 3.0)),
            Self::Text(text) => Some((text, theme::TEXT, 9.0)),
            Self::Small(text) => Some((text, theme::SMALL, 0.0)),
            _ => None,
        }
    }

    fn height(&self, width: f32) -> f32 {
        let lines = |text, style: Style, room| style.wrap(text, room).len() as f32 * style.line_height();
        match self {
            Self::Notice(text) => lines(text, theme::TEXT, width - 2.0 * NOTICE_PADDING) + 3.0 * NOTICE_PADDING,
            Self::Keys(caps, label) => flow(caps, label, width).1[1] + ROW_HEIGHT,
            Self::Rule => RULE_HEIGHT,
            _ => self.prose().map_or(0.0, |(text, style, space_after)| lines(text, style, width) + space_after),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, targets: &mut Targets) {
        match self {
            Self::Notice(text) => {
                let frame = Area { height: area.height - NOTICE_PADDING, ..area };
                canvas.rounded(frame, 5.0, theme::RAISED);
                let inside = frame.inset(NOTICE_PADDING);
                canvas.paragraph(
                    [inside.x, inside.y],
                    inside.width,
                    text,
                    Style { colour: theme::BRIGHT, ..theme::TEXT },
                );
            }
            Self::Keys(caps, label) => {
                let (places, [x, y]) = flow(caps, label, area.width);
                for (cap, place) in caps.iter().zip(places) {
                    draw_cap(canvas, place.moved(area.x, area.y), cap);
                    targets.push((canvas.place.pixels(place.moved(area.x, area.y)), cap.click.clone()));
                }
                canvas.text(
                    [area.x + x, area.y + y + CAP_HEIGHT / 2.0],
                    label,
                    theme::TEXT.fitting(label, area.width - x),
                );
                targets.extend(caps.first().map(|cap| (canvas.place.pixels(area), cap.click.clone())));
            }
            Self::Rule => canvas.block(Area { y: area.centre()[1] - 1.0, height: 1.0, ..area }, theme::RAISED),
            _ => {
                if let Some((text, style, _)) = self.prose() {
                    canvas.paragraph([area.x, area.y], area.width, text, style);
                }
            }
        }
    }
}

/// Lays caps out like words, with the label after them. Gives their places and the label's corner.
fn flow(caps: &[Cap], label: &str, width: f32) -> (Vec<Area>, [f32; 2]) {
    let (mut x, mut y) = (0.0, 0.0);
    let place = |cap: &Cap| {
        let cap_width = (theme::LEGEND.width(&cap.legend) + 10.0).max(CAP_HEIGHT + 1.0).round();
        if x + cap_width > width {
            (x, y) = (0.0, y + ROW_HEIGHT);
        }
        x += cap_width + CAP_GAP;
        Area::new(x - cap_width - CAP_GAP, y, cap_width, CAP_HEIGHT)
    };
    let places = caps.iter().map(place).collect();
    let x = (x + CAP_GAP).max(LABEL_INDENT);
    (places, if x + theme::TEXT.width(label) * 0.9 > width { [LABEL_INDENT, y + ROW_HEIGHT] } else { [x, y] })
}

fn draw_cap(canvas: &mut Canvas, area: Area, cap: &Cap) {
    let face = if cap.down { theme::ACCENT } else { theme::CAP };
    canvas.rounded(area, 4.0, face.towards(Rgb::BLACK, 38));
    let top = Area { height: area.height - 2.0, ..area }.moved(0.0, if cap.down { 1.5 } else { 0.0 });
    canvas.rounded(top, 4.0, Fill::from(face));
    canvas.text(top.centre(), &cap.legend, theme::LEGEND.aligned(Align::Centre));
}

/// Draws the items down the area, smaller if they would not fit.
pub fn draw(canvas: &mut Canvas, area: Area, items: &[Item], targets: &mut Targets) {
    let needed = |zoom: f32| items.iter().map(|item| item.height(area.width / zoom)).sum::<f32>();
    let zooms = (10..=20).rev().map(|twentieths| twentieths as f32 / 20.0);
    let zoom = zooms.clone().find(|&zoom| needed(zoom) * zoom <= area.height).unwrap_or(0.5);
    let outer = canvas.place;
    canvas.place = Placement { origin: outer.point([area.x, area.y]), ..Placement::scaled(outer.scale * zoom) };
    let (width, spare) = (area.width / zoom, (area.height / zoom - needed(zoom)).max(0.0));
    let mut y = 0.0;
    for item in items {
        let height = if *item == Item::Spring { spare } else { item.height(width) };
        item.draw(canvas, Area::new(0.0, y, width, height), targets);
        y += height;
    }
    canvas.place = outer;
}
