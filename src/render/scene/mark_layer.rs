//! Finds where the coach's marks lie in the window, and has them drawn there. Where there is no
//! sidebar, it draws the sentence too.

use super::description::{Companion, Content, Scene};
use super::layout::Layout;
use super::marks::{self, PlacedMark};
use super::{grid_panel, page, theme, widgets};
use crate::common::{Rect, RectF};
use crate::engine::mark::MarkPlace;
use crate::render::Canvas;

/// A mark on the grid stays inside its cells by this share of one, so that walls stay in sight.
const CELL_INSET: f32 = 0.1;
const WIDEST_CAPTION: f32 = 640.0;
const NARROWEST_CAPTION: f32 = 200.0;

/// The canvas must be in the units of the widgets.
pub fn draw<C>(canvas: &mut Canvas, scene: &Scene<C>, layout: &Layout) {
    let Content::Game(game) = &scene.content else {
        return;
    };
    let Some(advice) = &game.advice else {
        return;
    };
    let mut placed = Vec::new();
    for mark in &advice.marks {
        let area = match mark.place {
            MarkPlace::Screen(pixels) | MarkPlace::Circle(pixels) => {
                area_on_display(pixels, layout)
            }
            MarkPlace::Cells(cells) => area_on_grid(cells, scene, layout),
        };
        if let Some(area) = area {
            placed.push(PlacedMark { mark, area });
        }
    }
    marks::draw(canvas, &placed);
    if !layout.has_cases && !layout.is_compact() {
        let mut room = room_for_caption(scene, layout);
        if let Some(message) = &scene.toast {
            room.height -= page::toast_height(canvas, layout.stage, message);
        }
        let area = caption_area(room, &advice.sentence, &placed);
        widgets::draw_notice(canvas, area, &advice.sentence);
    }
}

/// The sentence lies over any grid. Without one it stands beside the display, or else over it.
fn room_for_caption<C>(scene: &Scene<C>, layout: &Layout) -> RectF {
    if let Some(Companion::Grid(_)) = scene.companion() {
        return layout.companion();
    }
    let Some(device) = layout.devices.first() else {
        return layout.stage;
    };
    let display_right = device.display.visible().right() as f32 / layout.zoom;
    beside(display_right, layout.stage).unwrap_or(layout.stage)
}

/// The part of the stage to the right of `x`, if a sentence can be read there.
fn beside(x: f32, stage: RectF) -> Option<RectF> {
    let width = stage.right() - x;
    (width >= NARROWEST_CAPTION).then_some(RectF { x, width, ..stage })
}

fn area_on_display(pixels: Rect, layout: &Layout) -> Option<RectF> {
    let area = layout.devices.first()?.display.area_on_canvas(pixels);
    let [x, y, width, height] =
        [area.x, area.y, area.width, area.height].map(|length| length / layout.zoom);
    Some(RectF::new(x, y, width, height))
}

fn area_on_grid<C>(cells: Rect, scene: &Scene<C>, layout: &Layout) -> Option<RectF> {
    let Some(Companion::Grid(grid)) = scene.companion() else {
        return None;
    };
    let first = grid_panel::cell_area(layout.companion(), grid, cells.corner());
    let area = RectF {
        width: first.width * cells.width as f32,
        height: first.height * cells.height as f32,
        ..first
    };
    Some(area.inset(first.width * CELL_INSET))
}

/// The sentence is at the top or the bottom of the room, whichever is further from the marks.
fn caption_area(room: RectF, text: &str, marks: &[PlacedMark]) -> RectF {
    let wanted_width = theme::TEXT.width(text) + 2.0 * theme::PADDING;
    let width = wanted_width
        .min(WIDEST_CAPTION)
        .min(room.width - theme::PADDING);
    let height = widgets::notice_height(text, width);

    let mut space_above = room.height;
    let mut space_below = room.height;
    for PlacedMark { area, .. } in marks {
        space_above = space_above.min(area.y - room.y);
        space_below = space_below.min(room.bottom() - area.bottom());
    }
    let top = if space_above >= space_below {
        room.y + theme::PADDING / 2.0
    } else {
        room.bottom() - height
    };
    RectF::new(room.x + (room.width - width) / 2.0, top, width, height)
}
