//! Lays the window out and paints it, doing again only what has changed.

use super::column::{self, Click, Item, Targets};
use super::platform::BASE_SIZE;
use super::{sheet, theme};
use crate::capture::Picture;
use crate::hosts::draw::{self, Canvas, Fill, Placement};
use crate::parts::case::Area;
use crate::parts::panel::{Action, Sheet};
use crate::parts::{Key, Model, Point, Rect, Rgb, Screen};

const STRIP_WIDTH: f32 = 276.0;
const PADDING: f32 = 16.0;
const PAGE_SIZE: [f32; 2] = [1120.0, 620.0];
const PAGE_PADDING: f32 = 28.0;

/// The share of the desk's height that a device keeps when a sheet lies under it.
const ABOVE_SHEET: f32 = 0.58;

/// All that the window shows.
#[derive(PartialEq)]
pub struct Scene {
    pub model: &'static Model,
    pub screen: Screen,
    pub held: Vec<Key>,
    pub strip: Vec<Item>,
    pub sheet: Option<Sheet>,
    pub hotspots: Vec<(Rect, Action)>,
    /// Columns that lie over everything else.
    pub page: Option<Vec<Vec<Item>>>,
}

/// What the cached picture of the case depends on.
#[derive(Clone, Copy, PartialEq)]
struct Layout {
    /// Pixels to a unit of the strip and the pages.
    zoom: f32,
    /// In those units.
    window: Area,
    device: Placement,
    /// The colour of the glass.
    surround: Rgb,
}

impl Layout {
    fn new(scene: &Scene, [width, height]: [i32; 2]) -> Self {
        let (width, height) = (width as f32, height as f32);
        let zoom = (width / BASE_SIZE[0]).min(height / BASE_SIZE[1]);
        // In a small window the strip shrinks more slowly than the rest, to stay readable.
        let zoom = if zoom < 1.0 { zoom.sqrt() } else { zoom };
        let stage = Area::new(
            0.0,
            0.0,
            width - STRIP_WIDTH * zoom,
            height * if scene.sheet.is_some() { ABOVE_SHEET } else { 1.0 },
        );
        let device = Placement::fit(scene.model, scene.screen.turned, stage);
        Self {
            zoom,
            window: Area::new(0.0, 0.0, width / zoom, height / zoom),
            device,
            surround: scene.screen.surround(scene.model.display),
        }
    }
}

pub struct Painter {
    canvas: Canvas,
    /// The desk and the case with no key down.
    backdrop: Vec<u32>,
    shown: Option<(Scene, Layout)>,
    targets: Targets,
}

impl Default for Painter {
    fn default() -> Self {
        Self { canvas: Canvas::new(0, 0), backdrop: Vec::new(), shown: None, targets: Targets::new() }
    }
}

impl Painter {
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn size(&self) -> [i32; 2] {
        [self.canvas.bounds().width, self.canvas.bounds().height]
    }

    /// Paints the scene, and says whether any pixel may have changed.
    pub fn paint(&mut self, scene: Scene, size: [i32; 2]) -> bool {
        if self.size() != size {
            *self = Self { canvas: Canvas::new(size[0], size[1]), ..Self::default() };
        }
        let layout = Layout::new(&scene, size);
        match self.shown.take().filter(|(_, shown)| *shown == layout) {
            Some((old, _)) if old == scene => {
                self.shown = Some((scene, layout));
                return false;
            }
            Some(_) => self.canvas.restore(&self.backdrop),
            None => self.paint_backdrop(&scene, layout),
        }
        self.paint_device(&scene, layout);
        self.paint_words(&scene, layout);
        self.shown = Some((scene, layout));
        true
    }

    fn paint_backdrop(&mut self, scene: &Scene, layout: Layout) {
        self.canvas.clear(draw::DESK);
        self.canvas.place = layout.device;
        draw::case::draw_body(&mut self.canvas, &scene.model.case);
        draw::case::draw_glass(&mut self.canvas, &scene.model.case, layout.surround);
        self.canvas.pixels().clone_into(&mut self.backdrop);
    }

    fn paint_device(&mut self, scene: &Scene, layout: Layout) {
        self.canvas.place = layout.device;
        draw::case::draw_moving_parts(&mut self.canvas, &scene.model.case, &scene.screen, &scene.held);
        let picture = Picture { frame: scene.screen.upright(), palette: scene.screen.palette.clone() };
        let target = draw::display::target(scene.model, layout.device, &scene.screen);
        draw::display::draw(&mut self.canvas, target, scene.model.display, &picture.to_image(), layout.surround);
    }

    fn paint_words(&mut self, scene: &Scene, Layout { zoom, window, .. }: Layout) {
        self.canvas.place = Placement::scaled(zoom);
        self.targets.clear();
        let strip = Area { x: window.width - STRIP_WIDTH, width: STRIP_WIDTH, ..window };
        if let Some(sheet) = &scene.sheet {
            let room = Area::new(
                0.0,
                window.height * ABOVE_SHEET,
                strip.x,
                window.height * (1.0 - ABOVE_SHEET) - PADDING / 2.0,
            );
            sheet::draw(&mut self.canvas, room, sheet, &mut self.targets);
        }
        self.canvas.block(strip, theme::PANEL);
        column::draw(&mut self.canvas, strip.inset(PADDING), &scene.strip, &mut self.targets);
        let Some(columns) = &scene.page else { return };
        self.canvas.rounded(window, 0.0, Fill::translucent(Rgb::BLACK, 150));
        let (width, height) = (PAGE_SIZE[0].min(window.width - PADDING), PAGE_SIZE[1].min(window.height - PADDING));
        let page = Area::new((window.width - width) / 2.0, (window.height - height) / 2.0, width, height);
        self.canvas.rounded(page.inset(-1.0), 11.0, theme::DIM);
        self.canvas.rounded(page, 10.0, theme::PANEL);
        let inside = page.inset(PAGE_PADDING);
        let pitch = (inside.width + PAGE_PADDING) / columns.len() as f32;
        for (index, items) in columns.iter().enumerate() {
            let area = Area { width: pitch - PAGE_PADDING, ..inside }.moved(index as f32 * pitch, 0.0);
            column::draw(&mut self.canvas, area, items, &mut self.targets);
        }
    }

    /// The pixel of the device's screen that lies at a point of the window.
    pub fn pixel_at(&self, point: [f32; 2]) -> Option<Point> {
        let (scene, layout) = self.shown.as_ref()?;
        Some(draw::display::pixel_at(
            draw::display::target(scene.model, layout.device, &scene.screen),
            &scene.screen,
            point,
        ))
    }

    /// What a click on this pixel means.
    pub fn click_at(&self, [x, y]: [f32; 2]) -> Option<Click> {
        let (scene, layout) = self.shown.as_ref()?;
        let target = self.targets.iter().find(|(rect, _)| rect.contains(Point::new(x as i32, y as i32)));
        let pixel = self.pixel_at([x, y])?;
        let pen = (scene.model.has_pen && scene.screen.frame.bounds().contains(pixel)).then_some(Action::Pen(pixel));
        let hotspot = scene.hotspots.iter().find(|(rect, _)| rect.contains(pixel)).map(|(_, action)| action.clone());
        let key = || scene.model.case.key_at(layout.device.unplace([x, y])).map(Action::Hold);
        target.map(|(_, click)| click.clone()).or_else(|| hotspot.or(pen).or_else(key).map(Click::Device))
    }
}
