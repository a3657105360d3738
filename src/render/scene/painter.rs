//! Paints a scene, doing again only what has changed since the last one.
//!
//! The picture has three layers, from the bottom:
//!
//! 1. The **backdrop**: the desk or the shelf, and the cases with no key down. That is hundreds of
//!    shapes and legends, and takes longer than a frame. So it is drawn once for each [`Layout`]
//!    and kept, packed as runs of one colour.
//! 2. The **devices**: lamps, pressed keys, the joystick, and the displays.
//! 3. The **widgets**: a grid or paper, the sidebar or the shelf's labels, and any page or message.
//!
//! Nothing is ever marked dirty. The painter keeps the last scene, compares the new one with it,
//! and picks the cheapest [`Repaint`] that is right. Smooth edges blend with what is under them, so
//! a shape cannot simply be drawn over its old self: the backdrop is put back first. Only a display
//! is opaque to its edge, which is why a blinking cursor costs little more than its own square.

use super::description::{Companion, Content, Scene};
use super::device_view::DeviceView;
use super::layout::Layout;
use super::paper::Viewport;
use super::targets::{ClickValue, ScrollTo, Targets};
use super::{backdrop, column, compact, finger, grid_panel, mark_layer, page, paper, shelf, theme};
use crate::common::{Action, Point, Rect};
use crate::render::display;
use crate::render::{Canvas, MachineView, Placement, Runs, case};

/// Those of an 8K screen. A window with more is larger than any monitor.
const MAX_PIXELS: f64 = 7680.0 * 4320.0;
/// Such a window is painted with only as many pixels as a 4K screen has, because the host's own
/// buffer for it may have taken nearly all the memory.
const FALLBACK_PIXELS: f64 = 3840.0 * 2160.0;

/// How much must be painted, the cheapest first.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Repaint {
    Nothing,
    /// Only the displays that differ, over the old ones.
    Displays,
    /// The backdrop goes back above the grid or the paper, which is slow to draw and has not changed.
    AllButCompanion,
    /// The whole backdrop goes back.
    AboveBackdrop,
    /// The backdrop itself has changed.
    Everything,
}

/// What the canvas shows.
struct Shown<C> {
    scene: Scene<C>,
    layout: Layout,
}

impl<C: ClickValue> Shown<C> {
    fn repaint_for(&self, scene: &Scene<C>, layout: &Layout) -> Repaint {
        let old = &self.scene;
        if self.layout != *layout {
            Repaint::Everything
        } else if old == scene {
            Repaint::Nothing
        } else if old.is_covered() {
            Repaint::AboveBackdrop
        } else if !scene.is_covered() && only_displays_differ(old, scene) {
            Repaint::Displays
        } else if scene.devices.is_empty() {
            Repaint::AboveBackdrop
        } else if layout.companion_of(scene).is_some() && scene.companion() == old.companion() {
            Repaint::AllButCompanion
        } else {
            Repaint::AboveBackdrop
        }
    }
}

fn only_displays_differ<C: ClickValue>(old: &Scene<C>, new: &Scene<C>) -> bool {
    let mut pairs = old.devices.iter().zip(&new.devices);
    old.content == new.content
        && pairs.all(|(old, new)| old.held == new.held && old.screen.lamps == new.screen.lamps)
}

pub struct Painter<C> {
    canvas: Canvas,
    backdrop: Runs,
    shown: Option<Shown<C>>,
    targets: Targets<C>,
    /// Kept apart, because a grid or paper is painted less often than the other widgets.
    companion_targets: Targets<C>,
    paper_viewport: Option<Viewport>,
    page_top: f32,
}

impl<C> Default for Painter<C> {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(0, 0),
            backdrop: Runs::default(),
            shown: None,
            targets: Targets::default(),
            companion_targets: Targets::default(),
            paper_viewport: None,
            page_top: 0.0,
        }
    }
}

impl<C: ClickValue> Painter<C> {
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn size(&self) -> [i32; 2] {
        let bounds = self.canvas.bounds();
        [bounds.width, bounds.height]
    }

    /// Paints the scene. Returns an area outside which no pixel has changed, if any has.
    pub fn paint(&mut self, scene: Scene<C>, size: [i32; 2]) -> Option<Rect> {
        let size = canvas_size(size);
        if self.size() != size {
            // The old canvas goes first, so that there are never two in memory.
            *self = Self::default();
            self.canvas = Canvas::new(size[0], size[1]);
        }
        let layout = match scene.look.compact {
            Some(ratio) => compact::layout(&scene, size, ratio),
            None => Layout::new(&scene, size),
        };
        let repaint = match &self.shown {
            Some(shown) => shown.repaint_for(&scene, &layout),
            None => Repaint::Everything,
        };
        let old_views = self
            .shown
            .take()
            .map(|shown| shown.scene.devices)
            .unwrap_or_default();

        let height = size[1];
        let mut changed = Some(self.canvas.bounds());
        match repaint {
            Repaint::Nothing => changed = None,
            Repaint::Displays => changed = self.update_displays(&scene, &layout, &old_views),
            Repaint::AllButCompanion => {
                let rows = layout.companion_top * layout.zoom;
                self.canvas.restore(&self.backdrop, rows as i32);
                self.paint_over_backdrop(&scene, &layout, repaint);
            }
            Repaint::AboveBackdrop => {
                self.canvas.restore(&self.backdrop, height);
                self.paint_over_backdrop(&scene, &layout, repaint);
            }
            Repaint::Everything => {
                self.paint_backdrop(&scene, &layout);
                self.paint_over_backdrop(&scene, &layout, repaint);
            }
        }
        self.shown = Some(Shown { scene, layout });
        changed
    }

    fn paint_backdrop(&mut self, scene: &Scene<C>, layout: &Layout) {
        // As with the canvas, the old one goes first.
        self.backdrop = Runs::default();
        backdrop::draw(&mut self.canvas, scene, layout);
        self.backdrop = self.canvas.keep();
    }

    fn paint_over_backdrop(&mut self, scene: &Scene<C>, layout: &Layout, repaint: Repaint) {
        self.paint_lamps_and_keys(scene, layout);
        self.paint_displays(scene, layout);

        self.canvas.place = Placement::scaled(layout.zoom);
        if layout.look.high_contrast {
            self.canvas.recolour = Some(theme::high_contrast);
        }
        if repaint != Repaint::AllButCompanion {
            self.paint_companion(scene, layout);
        }
        mark_layer::draw(&mut self.canvas, scene, layout);
        self.paint_widgets(scene, layout);
        self.canvas.recolour = None;
    }

    fn paint_lamps_and_keys(&mut self, scene: &Scene<C>, layout: &Layout) {
        for (view, device) in scene.devices.iter().zip(&layout.devices) {
            self.canvas.place = device.arrangement.housing;
            case::draw_lamps(&mut self.canvas, &device.spec.case, &view.screen.lamps);
            if layout.has_cases {
                self.canvas.place = device.arrangement.body;
                case::draw_controls(&mut self.canvas, &device.spec.case, &view.held);
            }
        }
    }

    fn paint_displays(&mut self, scene: &Scene<C>, layout: &Layout) {
        for (view, device) in scene.devices.iter().zip(&layout.devices) {
            let finish = backdrop::finish(device, layout);
            let (canvas, map) = (&mut self.canvas, &device.display);
            display::draw_mapped(canvas, map, &view.picture, finish, view.surround());
        }
    }

    /// Paints what differs from the `old` displays, and returns where that is.
    fn update_displays(
        &mut self,
        scene: &Scene<C>,
        layout: &Layout,
        old: &[DeviceView],
    ) -> Option<Rect> {
        let mut changed = None;
        for ((old, new), device) in old.iter().zip(&scene.devices).zip(&layout.devices) {
            let finish = backdrop::finish(device, layout);
            let pictures = [&old.picture, &new.picture];
            let canvas = &mut self.canvas;
            let area = display::update(canvas, &device.display, pictures, finish, new.surround());
            changed = Rect::around_all([changed, area]);
        }
        changed
    }

    fn paint_companion(&mut self, scene: &Scene<C>, layout: &Layout) {
        self.companion_targets = Targets::default();
        self.paper_viewport = None;
        let canvas = &mut self.canvas;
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

    fn paint_widgets(&mut self, scene: &Scene<C>, layout: &Layout) {
        let canvas = &mut self.canvas;
        self.targets = self.companion_targets.clone();
        match &scene.content {
            Content::Shelf(labels) => {
                shelf::draw_labels(canvas, layout.wall(labels), labels, &mut self.targets)
            }
            Content::Game(game) if layout.has_cases && !layout.is_compact() => {
                canvas.block(layout.sidebar(), theme::PANEL);
                column::draw(
                    canvas,
                    layout.sidebar().inset(theme::PADDING),
                    &game.sidebar,
                    &mut self.targets,
                );
            }
            Content::Game(_) => {}
        }
        if layout.is_compact() {
            return;
        }
        if let Some(overlay) = &scene.page {
            (self.targets, self.page_top) = page::draw(canvas, overlay, scene.page_scroll);
        }
        if let Some(message) = &scene.toast {
            page::draw_toast(canvas, layout.stage, message);
        }
    }

    /// The pixel of the device's screen that lies at a point of the window. It may be outside the
    /// screen.
    pub fn pixel_at(&self, point: [f32; 2]) -> Option<Point> {
        let device = self.shown.as_ref()?.layout.devices.first()?;
        Some(device.display.pixel_at(point))
    }

    /// The view in which a game was last painted.
    pub fn view(&self) -> Option<MachineView> {
        let layout = &self.shown.as_ref()?.layout;
        (!layout.is_shelf).then_some(layout.view)
    }

    /// Where to scroll the paper, to move it by so many rows. Returns `None` if no paper is shown, if
    /// a page covers it, or if all of it is in view.
    pub fn paper_moved_by(&self, rows: isize) -> Option<ScrollTo> {
        let viewport = self.paper_viewport?;
        let is_covered = self.shown.as_ref()?.scene.page.is_some();
        if is_covered || viewport.shows_all() {
            return None;
        }
        Some(viewport.moved_by(rows))
    }

    /// Whether a point is off the display and any grid, while there is no sidebar.
    pub fn is_beside_bare_screen(&self, point: [f32; 2]) -> bool {
        let Some(Shown { scene, layout }) = &self.shown else {
            return false;
        };
        let (Some(view), Some(pixel)) = (scene.devices.first(), self.pixel_at(point)) else {
            return false;
        };
        let is_on_display = view.screen.frame.bounds().contains(pixel);
        let in_units = point.map(|pixels| pixels / layout.zoom);
        let is_on_grid =
            layout.companion_of(scene).is_some() && layout.companion().contains(in_units);
        !layout.has_cases && !layout.is_compact() && !is_on_display && !is_on_grid
    }

    /// The height in pixels of a row of the paper, if a finger at this point would drag that.
    pub fn paper_row_at(&self, point: [f32; 2]) -> Option<f32> {
        let layout = &self.shown.as_ref()?.layout;
        let in_units = point.map(|pixels| pixels / layout.zoom);
        let is_on_paper = self.paper_viewport.is_some() && layout.companion().contains(in_units);
        (is_on_paper && layout.is_compact()).then_some(paper::USUAL_ROW * layout.zoom)
    }

    /// How far the last page that was painted had been scrolled.
    pub fn page_top(&self) -> f32 {
        self.page_top
    }

    /// What a click at this point of the window means.
    pub fn click_at(&self, point: [f32; 2]) -> Option<C> {
        let [x, y] = point;
        match self.targets.at(Point::new(x as i32, y as i32)) {
            Some(click) => Some(click.clone()),
            None => self.device_action_at(point).map(C::from),
        }
    }

    /// A hotspot comes first, then the pen, and then a key of the case.
    fn device_action_at(&self, point: [f32; 2]) -> Option<Action> {
        let Shown { scene, layout } = self.shown.as_ref()?;
        let (Content::Game(game), None) = (&scene.content, &scene.page) else {
            return None;
        };
        let view = scene.devices.first()?;
        let pixel = self.pixel_at(point)?;
        if let Some((_, action)) = game.hotspots.iter().find(|(area, _)| area.contains(pixel)) {
            return Some(action.clone());
        }
        if view.device.has_pen && view.screen.frame.bounds().contains(pixel) {
            return Some(Action::Pen(pixel));
        }
        if !layout.has_cases {
            return finger::hotspot_near(point, game, layout);
        }
        let on_case = layout.devices.first()?.arrangement.body.unplace(point);
        let writing_area = view.device.case.writing_area;
        if writing_area.is_some_and(|area| area.contains(on_case)) {
            return Some(Action::Pen(pixel));
        }
        let key = view.device.case.key_at(on_case).map(Action::Hold);
        key.or_else(|| finger::hotspot_near(point, game, layout))
            .or_else(|| finger::key_near(point, layout))
    }
}

/// The inverse of [`Painter::click_at`], so that tests need no coordinates.
#[cfg(test)]
impl<C: ClickValue> Painter<C> {
    pub fn point_of_widget(&self, click: &C) -> Option<[f32; 2]> {
        let middle = self.targets.area_of(click)?.centre();
        Some([middle.x as f32, middle.y as f32])
    }

    pub fn point_of_key(&self, name: &str) -> Option<[f32; 2]> {
        let device = self.shown.as_ref()?.layout.devices.first()?;
        let cap = device.spec.case.caps().find(|cap| cap.name == name)?;
        Some(device.arrangement.body.point(cap.area.centre()))
    }

    pub fn point_of_pixel(&self, pixel: Point) -> Option<[f32; 2]> {
        let device = self.shown.as_ref()?.layout.devices.first()?;
        let middle = [pixel.x as f32 + 0.5, pixel.y as f32 + 0.5];
        Some(device.display.on_canvas(middle))
    }
}

/// The window's size. In a window that has too many pixels, only the top left is used.
fn canvas_size(window: [i32; 2]) -> [i32; 2] {
    let [width, height] = window.map(f64::from);
    if width * height <= MAX_PIXELS {
        return window;
    }
    let scale = (FALLBACK_PIXELS / (width * height)).sqrt();
    [(width * scale) as i32, (height * scale) as i32]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_canvas_fills_any_real_screen() {
        assert_eq!(canvas_size([7680, 4320]), [7680, 4320]);
        assert_eq!(canvas_size([11_520, 2160]), [11_520, 2160]);
    }

    #[test]
    fn a_giant_window_gets_a_smaller_canvas_of_its_shape() {
        assert_eq!(canvas_size([15_360, 8640]), [3840, 2160]);
    }
}
