//! Where things stand on a phone, whose host shows the sidebar, the pages and the messages as
//! controls of its own. The canvas has only the machine and what lies beside it.

use super::description::{Companion, Content, Scene};
use super::device_view::DeviceView;
use super::layout::{Layout, PlacedDevice};
use crate::common::RectF;
use crate::devices::case::{Case, CloseUp};
use crate::render::{Arrangement, MachineView};

// Lengths are in the host's points, of which a fingertip covers about 40.

/// The canvas's shorter side, at which a unit of the widgets is one point.
const PLAIN_SIDE: f32 = 480.0;
const LEAST_ZOOM: f32 = 0.8;
const GREATEST_ZOOM: f32 = 1.4;
/// The desk that shows above and below a machine that has a grid or paper under it.
const MARGIN: f32 = 8.0;
/// The share of the height that such a machine may take. If it needs more, only its display is shown.
const ABOVE_GRID: f32 = 0.42;
const ABOVE_PAPER: f32 = 0.64;
/// In less height than this there is no room for paper, as when the phone's keyboard is up.
const LOWEST_WITH_PAPER: f32 = 250.0;
/// A hand-held machine is shown with all its keys if its display keeps this share of its size.
const SHARE_KEPT_FOR_KEYS: f32 = 0.85;
/// An upright calculator needs its keys, so it keeps them while its case's unit is this large.
const LEAST_SCALE_FOR_KEYS: f32 = 1.3;
/// What is shown of the case around its outermost keys, in its own units.
const AROUND_KEYS: f32 = 4.0;

/// `ratio` is the number of pixels to a point.
pub fn layout<C>(scene: &Scene<C>, size: [i32; 2], ratio: f32) -> Layout {
    let [width, height] = size.map(|length| length as f32);
    let share = width.min(height) / ratio / PLAIN_SIDE;
    let zoom = ratio * share.clamp(LEAST_ZOOM, GREATEST_ZOOM);
    if let Content::Shelf(labels) = &scene.content {
        return Layout::of_shelf(scene, labels, size, zoom);
    }
    let Some(device) = scene.devices.first() else {
        return Layout::empty(size, zoom, MachineView::Whole, scene.look);
    };

    let view = scene.look.view.unwrap_or(MachineView::CloseUp);
    let mut layout = Layout::empty(size, zoom, view, scene.look);
    let mut room = RectF::new(0.0, 0.0, width, height);
    let device_share = match layout.companion_of(scene) {
        Some(Companion::Grid(_)) => Some(ABOVE_GRID),
        Some(Companion::Paper(_)) if height / ratio >= LOWEST_WITH_PAPER => Some(ABOVE_PAPER),
        _ => None,
    };
    let mut has_body = true;
    if let Some(share) = device_share {
        let case = &device.device.case;
        let needed = |part: RectF| width * part.height / part.width + 2.0 * MARGIN * ratio;
        has_body = layout.has_cases && needed(case.whole()) <= height * share;
        let part = if has_body { case.whole() } else { bezel(case) };
        room.height = needed(part).min(height * share);
        layout.companion_top = room.height / zoom;
    }

    let arrangement = match (view, has_body) {
        (MachineView::ScreenOnly, _) | (MachineView::Whole, true) => {
            Arrangement::fit(device.device, &device.screen, view, room)
        }
        (_, true) => close_up(device, room, ratio),
        (_, false) => display_alone(&device.device.case, room, ratio),
    };
    let placed = PlacedDevice::arranged(device, arrangement, view, scene.look);
    layout.devices.push(placed);
    layout
}

fn close_up(device: &DeviceView, room: RectF, ratio: f32) -> Arrangement {
    let case = &device.device.case;
    match case.close_up {
        CloseUp::Monitor(kept) => Arrangement::close_to_glass(case, &device.screen, kept, room),
        CloseUp::Crop(_) => {
            let turned = device.screen.turned;
            let fit = |part| Arrangement::close_to_part(case, part, turned, room);
            let [with_keys, without] = parts_to_show(case).map(fit);
            let mut least_scale = without.body.scale * SHARE_KEPT_FOR_KEYS;
            if !turned && !device.device.has_pen {
                least_scale = least_scale.min(LEAST_SCALE_FOR_KEYS * ratio);
            }
            if with_keys.body.scale < least_scale {
                return without;
            }
            let widened = fit(with_side_keys(case));
            if widened.body.scale >= with_keys.body.scale * SHARE_KEPT_FOR_KEYS {
                widened
            } else {
                with_keys
            }
        }
        CloseUp::Magnify { .. } => {
            let needed = room.width * case.whole().height / case.whole().width;
            if needed * ABOVE_PAPER > room.height {
                return display_alone(case, room, ratio);
            }
            Arrangement::fit(device.device, &device.screen, MachineView::CloseUp, room)
        }
    }
}

/// The glass with all the keys under it, and the glass with only what is needed to play.
fn parts_to_show(case: &Case) -> [RectF; 2] {
    let tops = drawn_keys(case).map(|area| area.y);
    let first_row = tops.fold(f32::MAX, f32::min);
    let mut with_keys = case.glass;
    let mut least = case.writing_area.unwrap_or(case.glass).joined(case.glass);
    for key in drawn_keys(case) {
        let area = key.inset(-AROUND_KEYS);
        with_keys.height = with_keys.height.max(area.bottom() - with_keys.y);
        if key.y == first_row {
            least = least.joined(area);
        }
    }
    [with_keys, least]
}

/// The glass with all the keys, even one that lies wholly to its side, as a power button may.
fn with_side_keys(case: &Case) -> RectF {
    let [with_keys, _] = parts_to_show(case);
    let is_aside = |key: &RectF| key.right() < case.glass.x || key.x > case.glass.right();
    drawn_keys(case)
        .filter(is_aside)
        .fold(with_keys, |part, key| part.joined(key))
}

fn drawn_keys(case: &Case) -> impl Iterator<Item = RectF> {
    case.drawn_caps().map(|cap| cap.area)
}

fn bezel(case: &Case) -> RectF {
    match case.close_up {
        CloseUp::Magnify { bezel, .. } => bezel,
        CloseUp::Crop(_) | CloseUp::Monitor(_) => case.glass,
    }
}

fn display_alone(case: &Case, room: RectF, ratio: f32) -> Arrangement {
    Arrangement::housing_alone(case, bezel(case), room.inset(MARGIN * ratio / 2.0))
}
