//! Draws all that lies over the backdrop, and notes where it can be clicked.

use super::description::{Companion, Content, Scene};
use super::layout::Layout;
use super::paper::Viewport;
use super::targets::{ClickValue, Targets};
use super::{backdrop, column, grid_panel, mark_layer, page, paper, shelf, theme};
use crate::render::{Canvas, Placement, case, display};

/// What is known about each part from the last time that it was drawn.
pub struct Layers<C> {
    companion_targets: Targets<C>,
    /// Those of the sidebar, or of the shelf's labels.
    widget_targets: Targets<C>,
    page_targets: Option<Targets<C>>,
    pub paper_viewport: Option<Viewport>,
    pub page_top: f32,
}

impl<C> Default for Layers<C> {
    fn default() -> Self {
        Self {
            companion_targets: Targets::default(),
            widget_targets: Targets::default(),
            page_targets: None,
            paper_viewport: None,
            page_top: 0.0,
        }
    }
}

impl<C: ClickValue> Layers<C> {
    /// All that can be clicked, with what counts first at the start. A page takes every click.
    pub fn targets(&self) -> Vec<&Targets<C>> {
        match &self.page_targets {
            Some(page) => vec![page],
            None => vec![&self.companion_targets, &self.widget_targets],
        }
    }

    /// A grid, paper or sidebar is slow to lay out, so it is skipped if it is outside the clip.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene<C>, layout: &Layout) {
        draw_lamps_and_keys(canvas, scene, layout);
        draw_displays(canvas, scene, layout);

        canvas.place = Placement::scaled(layout.zoom);
        if layout.look.high_contrast {
            canvas.recolour = Some(theme::high_contrast);
        }
        if canvas.clip().meets(layout.companion_pixels()) {
            self.draw_companion(canvas, scene, layout);
        }
        mark_layer::draw(canvas, scene, layout);
        self.draw_widgets(canvas, scene, layout);
        if !layout.is_compact() {
            self.draw_page_and_message(canvas, scene, layout);
        }
        canvas.recolour = None;
    }

    fn draw_companion(&mut self, canvas: &mut Canvas, scene: &Scene<C>, layout: &Layout) {
        self.companion_targets = Targets::default();
        self.paper_viewport = None;
        let room = layout.companion();
        let targets = &mut self.companion_targets;
        match layout.companion_of(scene) {
            Some(Companion::Grid(grid)) => grid_panel::draw(canvas, room, grid, targets),
            Some(Companion::Paper(view)) => {
                self.paper_viewport = paper::draw(canvas, room, view, targets);
            }
            None => {}
        }
    }

    fn draw_widgets(&mut self, canvas: &mut Canvas, scene: &Scene<C>, layout: &Layout) {
        let mut targets = Targets::default();
        match &scene.content {
            Content::Shelf(labels) => {
                shelf::draw_labels(canvas, layout.wall(labels), labels, &mut targets)
            }
            Content::Game(game) if canvas.clip().meets(layout.sidebar_pixels()) => {
                canvas.block(layout.sidebar(), theme::PANEL);
                let inside = layout.sidebar().inset(theme::PADDING);
                column::draw(canvas, inside, &game.sidebar, &mut targets);
            }
            Content::Game(_) => return,
        }
        self.widget_targets = targets;
    }

    fn draw_page_and_message(&mut self, canvas: &mut Canvas, scene: &Scene<C>, layout: &Layout) {
        self.page_targets = None;
        if let Some(overlay) = &scene.page {
            let (targets, top) = page::draw(canvas, overlay, scene.page_scroll);
            self.page_targets = Some(targets);
            self.page_top = top;
        }
        if let Some(message) = &scene.toast {
            page::draw_toast(canvas, layout.stage, message);
        }
    }
}

fn draw_lamps_and_keys<C>(canvas: &mut Canvas, scene: &Scene<C>, layout: &Layout) {
    for (view, device) in scene.devices.iter().zip(&layout.devices) {
        canvas.place = device.arrangement.housing;
        case::draw_lamps(canvas, &device.spec.case, &view.screen.lamps);
        if layout.has_cases {
            canvas.place = device.arrangement.body;
            case::draw_controls(canvas, &device.spec.case, &view.held);
        }
    }
}

fn draw_displays<C>(canvas: &mut Canvas, scene: &Scene<C>, layout: &Layout) {
    for (view, device) in scene.devices.iter().zip(&layout.devices) {
        let finish = backdrop::finish(device, layout);
        let map = &device.display;
        display::draw_mapped(canvas, map, &view.picture, finish, view.surround());
    }
}
