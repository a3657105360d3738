//! A column of items: the sidebar and the pages are both made of them.

use super::item::Item;
use super::targets::{ClickValue, Targets};
use super::widgets;
use crate::common::RectF;
use crate::render::{Canvas, Placement};

/// A column that is too long shrinks in steps of a twentieth, down to half its size.
const ZOOM_STEPS: u8 = 20;

/// The size at which a column is drawn.
struct ColumnFit {
    zoom: f32,
    heights: Vec<f32>,
    /// The height that is left over. It is negative if the items do not fit.
    spare: f32,
}

impl ColumnFit {
    fn at_step<C>(step: u8, area: RectF, items: &[Item<C>]) -> Self {
        let zoom = f32::from(step) / f32::from(ZOOM_STEPS);
        let heights = heights(items, area.width / zoom);
        let spare = area.height / zoom - heights.iter().sum::<f32>();
        Self {
            zoom,
            heights,
            spare,
        }
    }

    fn largest<C>(area: RectF, items: &[Item<C>]) -> Self {
        let mut step = ZOOM_STEPS;
        loop {
            let fit = Self::at_step(step, area, items);
            if fit.spare >= 0.0 || step == ZOOM_STEPS / 2 {
                return fit;
            }
            step -= 1;
        }
    }
}

/// The height of each item, in a column of this width.
pub fn heights<C>(items: &[Item<C>], width: f32) -> Vec<f32> {
    let label_indent = widgets::label_indent(items, width);
    let height = |item| widgets::height(item, width, label_indent);
    items.iter().map(height).collect()
}

/// Draws the items down the area, smaller if they would not fit.
pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    items: &[Item<C>],
    targets: &mut Targets<C>,
) {
    let fit = ColumnFit::largest(area, items);
    let outer = canvas.place;
    canvas.place = Placement {
        origin: outer.point([area.x, area.y]),
        ..Placement::scaled(outer.scale * fit.zoom)
    };

    let width = area.width / fit.zoom;
    let label_indent = widgets::label_indent(items, width);
    let mut y = 0.0;
    for (item, height) in items.iter().zip(fit.heights) {
        widgets::draw(
            canvas,
            item,
            RectF::new(0.0, y, width, height),
            label_indent,
            targets,
        );
        y += match item {
            Item::Spring => fit.spare.max(0.0),
            _ => height,
        };
    }
    canvas.place = outer;
}
