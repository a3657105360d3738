//! What the window does to a picture before it is shown. None of it reaches a screenshot.

use super::ghosting::Ghosting;
use super::reference::Reference;
use crate::capture::read::InputImage;
use crate::common::{DisplayKind, Rgb};
use crate::frontend::host::HostTime;
use crate::frontend::settings::{Settings, Switch};
use crate::render::scene::DeviceView;

pub struct DisplayEffects {
    pub reference: Option<Reference>,
    ghosting: Ghosting,
}

impl DisplayEffects {
    pub fn new(reference: Option<InputImage>) -> Self {
        Self {
            reference: reference.map(Reference::new),
            ghosting: Ghosting::default(),
        }
    }

    /// When the picture must be drawn again, although the screen has not changed.
    pub fn next_deadline(&self) -> Option<HostTime> {
        self.ghosting.next_deadline()
    }

    /// High contrast, then the reference, and then ghosting.
    pub fn apply(
        &mut self,
        mut view: DeviceView,
        settings: &Settings,
        now: HostTime,
    ) -> DeviceView {
        let is_lcd = view.device.display == DisplayKind::Lcd;
        if is_lcd && settings.is_on(Switch::HighContrast) {
            view.screen.palette = vec![Rgb::WHITE, Rgb::BLACK];
            view = DeviceView::new(view.device, view.screen, view.held);
        }
        if let Some(reference) = &self.reference {
            reference.apply(&mut view);
        }
        if is_lcd && settings.is_on(Switch::Ghosting) {
            self.ghosting.apply(&mut view.picture, now);
        } else {
            self.ghosting.stop();
        }
        view
    }
}
