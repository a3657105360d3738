//! Finds where the pixels of two scenes with one layout may differ.

use super::description::{Content, GameLayout, Scene};
use super::device_view::DeviceView;
use super::layout::{Layout, PlacedDevice};
use crate::render::{Areas, Canvas, case, display};

/// The canvas is only used for measuring.
pub fn between<C: PartialEq>(
    [old, new]: [&Scene<C>; 2],
    layout: &Layout,
    canvas: &mut Canvas,
) -> Areas {
    if old == new {
        return Areas::default();
    }
    let whole = canvas.bounds();
    if old.page.is_some() || new.page.is_some() || old.toast != new.toast {
        return whole.into();
    }
    let mut areas = match (&old.content, &new.content) {
        (Content::Game(old), Content::Game(new)) => around_device([old, new], layout),
        (old, new) if old == new => Areas::default(),
        _ => return whole.into(),
    };
    for ((old, new), device) in old.devices.iter().zip(&new.devices).zip(&layout.devices) {
        let pictures = [&old.picture, &new.picture];
        areas.add_all(&display::changes(&device.display, pictures));
        areas.add_all(&lamps([old, new], device, canvas));
        if layout.has_cases {
            canvas.place = device.arrangement.body;
            let held = [old.held.as_slice(), new.held.as_slice()];
            areas.add_all(&case::moved_controls(canvas, &device.spec.case, held));
        }
    }
    areas.within(whole)
}

fn around_device<C: PartialEq>([old, new]: [&GameLayout<C>; 2], layout: &Layout) -> Areas {
    let has_new_companion = old.companion != new.companion;
    // The coach's marks and sentence may lie anywhere, and move with a grid.
    if old.advice != new.advice || (has_new_companion && new.advice.is_some()) {
        return layout.window_pixels().into();
    }
    let mut areas = Areas::default();
    if has_new_companion {
        areas.add(layout.companion_pixels());
    }
    if old.sidebar != new.sidebar {
        areas.add(layout.sidebar_pixels());
    }
    areas
}

fn lamps([old, new]: [&DeviceView; 2], device: &PlacedDevice, canvas: &mut Canvas) -> Areas {
    if old.screen.lamps == new.screen.lamps {
        return Areas::default();
    }
    canvas.place = device.arrangement.housing;
    canvas.measure(|canvas| {
        case::draw_lamps(canvas, &device.spec.case, &old.screen.lamps);
        case::draw_lamps(canvas, &device.spec.case, &new.screen.lamps);
    })
}
