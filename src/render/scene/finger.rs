//! A finger hides what it taps, so on a phone a near miss counts for the nearest key or hotspot.

use super::description::GameLayout;
use super::layout::Layout;
use crate::common::{Action, RectF};

/// In the host's points.
const REACH: f32 = 16.0;

pub fn hotspot_near<C>(point: [f32; 2], game: &GameLayout<C>, layout: &Layout) -> Option<Action> {
    let reach = REACH * layout.look.compact?;
    let display = layout.devices.first()?.display;
    let hotspots = game.hotspots.iter();
    let areas = Vec::from_iter(hotspots.map(|&(pixels, _)| display.area_on_canvas(pixels)));
    let (_, action) = &game.hotspots[nearest(&areas, point, reach)?];
    Some(action.clone())
}

pub fn key_near(point: [f32; 2], layout: &Layout) -> Option<Action> {
    let device = layout.devices.first()?;
    let body = device.arrangement.body;
    let reach = REACH * layout.look.compact? / body.scale;
    let case = &device.spec.case;
    let areas: Vec<RectF> = case.drawn_caps().map(|cap| cap.area).collect();
    let index = nearest(&areas, body.unplace(point), reach)?;
    let cap = case.drawn_caps().nth(index)?;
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
