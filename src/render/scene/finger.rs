//! A finger hides what it taps, so on a phone a near miss counts for the nearest key or hotspot.

use super::description::GameLayout;
use super::layout::Layout;
use crate::common::{Action, RectF};

/// In the host's points.
const REACH: f32 = 16.0;

pub fn hotspot_near<C>(point: [f32; 2], game: &GameLayout<C>, layout: &Layout) -> Option<Action> {
    let reach = REACH * layout.look.compact?;
    let display = layout.devices.first()?.display;
    let mut areas = Vec::new();
    for (pixels, _) in &game.hotspots {
        let corner = |x: i32, y: i32| {
            let [x, y] = display.on_canvas([x as f32, y as f32]);
            RectF::new(x, y, 0.0, 0.0)
        };
        areas.push(corner(pixels.x, pixels.y).joined(corner(pixels.right(), pixels.bottom())));
    }
    let (_, action) = &game.hotspots[nearest(&areas, point, reach)?];
    Some(action.clone())
}

pub fn key_near(point: [f32; 2], layout: &Layout) -> Option<Action> {
    let device = layout.devices.first()?;
    let body = device.arrangement.body;
    let reach = REACH * layout.look.compact? / body.scale;
    let case = &device.spec.case;
    let drawn = || case.caps().filter(|cap| case.style(cap).is_some());
    let areas: Vec<RectF> = drawn().map(|cap| cap.area).collect();
    let cap = drawn().nth(nearest(&areas, body.unplace(point), reach)?)?;
    Some(Action::Hold(cap.key()))
}

/// The index of the area that is nearest to a point, if any is nearer than `reach`.
fn nearest(areas: &[RectF], [x, y]: [f32; 2], reach: f32) -> Option<usize> {
    let mut best = None;
    let mut least = reach * reach;
    for (index, area) in areas.iter().enumerate() {
        let across = (area.x - x).max(x - area.right()).max(0.0);
        let down = (area.y - y).max(y - area.bottom()).max(0.0);
        let squared = across * across + down * down;
        if squared < least {
            best = Some(index);
            least = squared;
        }
    }
    best
}
