//! A column of items: the sidebar and the pages are both made of them.

use std::ops::Range;

use super::item::Item;
use super::targets::{ClickValue, Targets};
use super::widgets;
use crate::common::RectF;
use crate::render::{Canvas, Placement};

/// A column that cannot scroll shrinks in steps of a twentieth, down to half its size.
const ZOOM_STEPS: u8 = 20;

/// Items, measured for a column of some width.
pub struct Measured<'a, C> {
    items: &'a [Item<C>],
    heights: Vec<f32>,
    label_indent: f32,
}

impl<'a, C: ClickValue> Measured<'a, C> {
    pub fn new(items: &'a [Item<C>], width: f32) -> Self {
        let label_indent = widgets::label_indent(items, width);
        let height = |item| widgets::height(item, width, label_indent);
        Self {
            items,
            heights: items.iter().map(height).collect(),
            label_indent,
        }
    }

    pub fn height(&self) -> f32 {
        self.heights.iter().sum()
    }

    /// The top and the bottom of the chosen item, if there is one.
    pub fn chosen(&self) -> Option<Range<f32>> {
        let index = self.items.iter().position(Item::is_chosen)?;
        let top = self.heights[..index].iter().sum();
        Some(top..top + self.heights[index])
    }

    /// Draws the items that reach into the area when the column has been scrolled by so much.
    pub fn draw(&self, canvas: &mut Canvas, area: RectF, scrolled: f32, targets: &mut Targets<C>) {
        let spare = (area.height - self.height()).max(0.0);
        let mut y = area.y - scrolled;
        for (item, &height) in self.items.iter().zip(&self.heights) {
            if y + height > area.y && y < area.y + area.height {
                let place = RectF { y, height, ..area };
                widgets::draw(canvas, item, place, self.label_indent, targets);
            }
            y += match item {
                Item::Spring => spare,
                _ => height,
            };
        }
    }
}

/// Draws the items down the area, smaller if they would not fit.
pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    items: &[Item<C>],
    targets: &mut Targets<C>,
) {
    let (zoom, column) = largest_fit(area, items);
    let outer = canvas.place;
    canvas.place = Placement {
        origin: outer.point([area.x, area.y]),
        ..Placement::scaled(outer.scale * zoom)
    };
    let inside = RectF::new(0.0, 0.0, area.width / zoom, area.height / zoom);
    column.draw(canvas, inside, 0.0, targets);
    canvas.place = outer;
}

fn largest_fit<C: ClickValue>(area: RectF, items: &[Item<C>]) -> (f32, Measured<'_, C>) {
    let mut step = ZOOM_STEPS;
    loop {
        let zoom = f32::from(step) / f32::from(ZOOM_STEPS);
        let column = Measured::new(items, area.width / zoom);
        if column.height() <= area.height / zoom || step == ZOOM_STEPS / 2 {
            return (zoom, column);
        }
        step -= 1;
    }
}
