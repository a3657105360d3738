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
//! Nothing is ever marked dirty. The painter keeps the last scene, and [`changes`] compares the new
//! one with it. Smooth edges blend with what is under them, so a shape cannot simply be drawn over
//! its old self. Instead the canvas is clipped to each area that has changed, the backdrop is put
//! back there, and the other layers are drawn again. Shapes outside the clip cost next to nothing,
//! so a blinking cursor costs little more than its own square.

use super::description::{Content, Scene};
use super::layers::Layers;
use super::layout::Layout;
use super::targets::{ClickValue, ScrollTo};
use super::{backdrop, changes, compact, finger, paper};
use crate::common::{Action, Point};
use crate::render::{Areas, Canvas, MachineView, Runs};

/// Those of an 8K screen. A window with more is larger than any monitor.
const MAX_PIXELS: f64 = 7680.0 * 4320.0;
/// Such a window is painted with only as many pixels as a 4K screen has, because the host's own
/// buffer for it may have taken nearly all the memory.
const FALLBACK_PIXELS: f64 = 3840.0 * 2160.0;

/// What the canvas shows.
struct Shown<C> {
    scene: Scene<C>,
    layout: Layout,
}

pub struct Painter<C> {
    canvas: Canvas,
    backdrop: Runs,
    shown: Option<Shown<C>>,
    layers: Layers<C>,
}

impl<C> Default for Painter<C> {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(0, 0),
            backdrop: Runs::default(),
            shown: None,
            layers: Layers::default(),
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

    /// Paints the scene. Returns the areas outside which no pixel has changed.
    pub fn paint(&mut self, scene: Scene<C>, size: [i32; 2]) -> Areas {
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
        let changed = match self.shown.take() {
            Some(old) if old.layout == layout => self.paint_changes(&old.scene, &scene, &layout),
            _ => self.paint_everything(&scene, &layout),
        };
        self.shown = Some(Shown { scene, layout });
        changed
    }

    fn paint_changes(&mut self, old: &Scene<C>, scene: &Scene<C>, layout: &Layout) -> Areas {
        let changed = changes::between([old, scene], layout, &mut self.canvas);
        for area in changed.iter() {
            self.canvas.clipped(area, |canvas| {
                canvas.restore(&self.backdrop);
                self.layers.draw(canvas, scene, layout);
            });
        }
        changed
    }

    fn paint_everything(&mut self, scene: &Scene<C>, layout: &Layout) -> Areas {
        // As with the canvas, the old backdrop goes first.
        self.backdrop = Runs::default();
        backdrop::draw(&mut self.canvas, scene, layout);
        self.backdrop = self.canvas.keep();

        self.layers = Layers::default();
        self.layers.draw(&mut self.canvas, scene, layout);
        self.canvas.bounds().into()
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
        let viewport = self.layers.paper_viewport?;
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
        let is_on_paper =
            self.layers.paper_viewport.is_some() && layout.companion().contains(in_units);
        (is_on_paper && layout.is_compact()).then_some(paper::USUAL_ROW * layout.zoom)
    }

    /// How far the last page that was painted had been scrolled.
    pub fn page_top(&self) -> f32 {
        self.layers.page_top
    }

    /// What a click at this point of the window means.
    pub fn click_at(&self, point: [f32; 2]) -> Option<C> {
        let [x, y] = point;
        let pixel = Point::new(x as i32, y as i32);
        let layers = self.layers.targets();
        match layers.iter().find_map(|targets| targets.at(pixel)) {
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
        let layers = self.layers.targets();
        let area = layers.iter().find_map(|targets| targets.area_of(click))?;
        let middle = area.centre();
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
