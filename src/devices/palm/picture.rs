//! What the screen shows: the program or what covers it, its form, and the shift indicator.

use super::application::Application;
use super::form::ErasedForm;
use super::graffiti::help::GraffitiHelp;
use super::request::Showing;
use super::system::{Overlay, Palm};
use super::{calculator, field};
use crate::common::{Frame, Millis, Point};

/// In the bottom right corner of a form, and of an alert.
const SHIFT_ON_FORM: Point = Point::new(150, 148);
const SHIFT_ON_ALERT: Point = Point::new(145, 142);

impl<A: Application> Palm<A> {
    /// The form that has the pen.
    pub(super) fn top_form(&self) -> ErasedForm {
        match self.overlay() {
            Some(Overlay::Keyboard(page)) => page.form().into(),
            Some(Overlay::Help(_)) => GraffitiHelp::form().into(),
            None => self.programs.form(),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, now: Millis) {
        let shift = self.graffiti.shift;
        match self.overlay() {
            Some(Overlay::Keyboard(page)) => {
                self.programs
                    .with_field(|field| page.draw(frame, field, shift, now));
            }
            Some(Overlay::Help(help)) => help.draw(frame),
            None => {
                let pen = self.forms.pen.filter(|_| !self.menu_is_open());
                self.programs.draw(frame, pen, self.clock, now);
            }
        }
        self.top_form().draw_with(&self.forms, frame, now);
        if let Some(at) = self.shift_indicator() {
            match self.graffiti.prefix {
                Some(prefix) => prefix.draw(frame, at),
                None => shift.draw(frame, at),
            }
        }
    }

    pub(super) fn screen_text(&self) -> String {
        let body = match self.overlay() {
            Some(Overlay::Keyboard(page)) => {
                let text = self.programs.with_field(|field| page.text(field));
                text.unwrap_or_default()
            }
            Some(Overlay::Help(help)) => help.text(),
            None => self.programs.text(),
        };
        let text = self.top_form().text_with(&self.forms, body);
        let indicator = match self.graffiti.prefix {
            Some(prefix) => Some(prefix.text()),
            None => self.graffiti.shift.text(),
        };
        match self.shift_indicator().and(indicator) {
            Some(indicator) => format!("{text}\n{indicator}"),
            None => text,
        }
    }

    /// Only a form in which a shift makes a difference has a place for it.
    fn shift_indicator(&self) -> Option<Point> {
        match (self.overlay(), self.showing()) {
            (Some(Overlay::Help(_)), _) => None,
            (Some(Overlay::Keyboard(_)), _) | (None, Showing::MemoPad) => Some(SHIFT_ON_FORM),
            (None, Showing::Calculator) => Some(calculator::view::SHIFT_INDICATOR),
            (None, _) => self.programs.has_field().then_some(SHIFT_ON_ALERT),
        }
    }

    /// When the picture next changes by itself.
    pub(super) fn next_redraw(&self, now: Millis) -> Option<Millis> {
        if !self.is_on() || matches!(self.overlay, Some(Overlay::Help(_))) {
            return None;
        }
        if self.showing() == Showing::Launcher {
            return Some(self.clock.next_minute(now));
        }
        self.programs.has_field().then(|| field::next_blink(now))
    }
}
