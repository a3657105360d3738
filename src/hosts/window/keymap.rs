//! From a stroke on the PC to an action on the device.

use super::platform::Stroke;
use crate::parts::case::Case;
use crate::parts::panel::{Action, Panel};
use crate::parts::{Named, PcKey};

/// The game's present meanings outrank the case's own key map.
pub fn action(stroke: Stroke, panel: &Panel, case: &'static Case) -> Option<Action> {
    let meaning = |pc: PcKey| {
        let mut bindings = panel.controls.iter().flat_map(|control| &control.bindings).chain(&panel.aliases);
        bindings.find(|binding| binding.pc == pc).map(|binding| binding.action.clone()).or_else(|| case.action(pc))
    };
    // The machines' own keys do not repeat, but an editor's arrows should.
    let moves_cursor = [Named::Left, Named::Right, Named::Backspace].map(PcKey::from).contains(&stroke.pc);
    if stroke.repeat && !(panel.typing && moves_cursor) {
        return None;
    }
    let (first, second) = if panel.typing { (Some(stroke.pc), stroke.twin) } else { (stroke.twin, Some(stroke.pc)) };
    [first, second, stroke.pc.off_the_pad()].into_iter().flatten().find_map(meaning)
}
