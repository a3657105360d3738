//! Where things stand in a window of a given size.

use super::description::{Content, Look, Scene};
use super::device_view::DeviceView;
use super::{shelf, theme};
use crate::common::{Rect, RectF, Rgb};
use crate::devices::DeviceSpec;
use crate::render::{Placement, display};

/// The window at a zoom of 1. It fits a 1366×768 screen with a title bar and a task bar.
pub const BASE_SIZE: [f32; 2] = [1320.0, 696.0];

const SIDEBAR_WIDTH: f32 = 276.0;
/// The share of the window's height that a device keeps when a grid or paper lies under it.
pub const ABOVE_COMPANION: f32 = 0.58;

/// Everything that the backdrop depends on. While this stays equal, the backdrop is not drawn
/// again.
#[derive(PartialEq)]
pub struct Layout {
    /// Pixels to a unit of the text and widgets.
    pub zoom: f32,
    /// In those units.
    pub window: RectF,
    /// The part of the window that the sidebar leaves.
    pub stage: RectF,
    /// One for each of the scene's devices.
    pub devices: Vec<PlacedDevice>,
    /// False when only the screen is shown, with no case and no sidebar.
    pub has_cases: bool,
    pub is_shelf: bool,
    pub look: Look,
}

#[derive(PartialEq)]
pub struct PlacedDevice {
    pub spec: &'static DeviceSpec,
    pub place: Placement,
    /// The colour of the glass around the picture.
    pub surround: Rgb,
}

impl PlacedDevice {
    /// The window's pixels on which the display lies.
    pub fn display_area(&self, view: &DeviceView) -> Rect {
        display::target(self.spec, self.place, &view.screen)
    }
}

impl Layout {
    pub fn new<C>(scene: &Scene<C>, size: [i32; 2]) -> Self {
        let [width, height] = size.map(|length| length as f32);
        let is_shelf = matches!(scene.content, Content::Shelf(_));
        let has_cases = is_shelf || scene.devices.is_empty() || !scene.look.screen_only;

        let mut zoom = (width / BASE_SIZE[0]).min(height / BASE_SIZE[1]);
        if zoom < 1.0 {
            // In a small window the text shrinks more slowly than the rest, to stay readable.
            zoom = zoom.sqrt();
        }
        let window = RectF::new(0.0, 0.0, width / zoom, height / zoom);
        let mut stage = window;
        if has_cases && !is_shelf {
            stage.width -= SIDEBAR_WIDTH;
        }

        let mut devices = Vec::new();
        for (index, view) in scene.devices.iter().enumerate() {
            let place = if let Content::Shelf(labels) = &scene.content {
                shelf::Wall::new(window, labels).place(view, index, zoom)
            } else {
                let share = if scene.companion().is_some() {
                    ABOVE_COMPANION
                } else {
                    1.0
                };
                let room = RectF::new(0.0, 0.0, stage.width * zoom, height * share);
                Placement::fit(view.device, view.screen.turned, room, has_cases)
            };
            devices.push(PlacedDevice {
                spec: view.device,
                place,
                surround: view.surround(),
            });
        }
        Self {
            zoom,
            window,
            stage,
            devices,
            has_cases,
            is_shelf,
            look: scene.look,
        }
    }

    pub fn sidebar(&self) -> RectF {
        RectF {
            x: self.stage.width,
            width: SIDEBAR_WIDTH,
            ..self.window
        }
    }

    pub fn companion(&self) -> RectF {
        if self.devices.is_empty() {
            return self.stage.inset(theme::PADDING);
        }
        let top = self.stage.height * ABOVE_COMPANION;
        RectF {
            y: top,
            height: self.stage.height - top - theme::PADDING / 2.0,
            ..self.stage
        }
    }
}
