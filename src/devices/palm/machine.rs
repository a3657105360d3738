//! The Palm as the engine drives it.

use super::application::Application;
use super::clock::PalmClock;
use super::key::Key;
use super::request::Showing;
use super::system::Palm;
use super::{form_object, lcd, silk_screen};
use crate::common::{Input, KeyName, Millis, Screen, TimeOfDay};
use crate::devices::{Context, Machine, TapTarget};

impl<A: Application> Machine for Palm<A> {
    fn input(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Down(name) => {
                if let Some(key) = Key::from_name(name) {
                    self.key_down(key, context);
                }
            }
            Input::Up(name) => {
                if Key::from_name(name) == Some(Key::Power) {
                    self.release_power_button(context);
                }
            }
            Input::Pen(point) => self.move_pen(point),
            Input::PenUp => self.lift_pen(context),
        }
        self.notes.send_new(context);
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        let moments = [self.power.wake_at(), self.next_redraw(now)];
        moments.into_iter().flatten().min()
    }

    fn wake(&mut self, context: &mut Context) {
        self.power.wake(context.now);
    }

    fn is_idle(&self) -> bool {
        self.power.wake_at().is_none()
    }

    /// The two digits of a byte in the hex editor are one move.
    fn is_mid_move(&self) -> bool {
        self.showing() == Showing::Editor && self.programs.editor.half_typed
    }

    fn keys_to_cancel_typing(&self) -> Vec<KeyName> {
        let is_covered = self.menu_is_open() || self.overlay.is_some();
        if !self.is_on() || self.showing() != Showing::Application || is_covered {
            return Vec::new();
        }
        let keys = self.application().keys_to_cancel_typing();
        keys.into_iter().map(KeyName::from).collect()
    }

    /// A name puts in its own capitals.
    fn shift_for_capitals(&self) -> Option<KeyName> {
        (self.showing() == Showing::MemoPad).then(|| Key::Shift.into())
    }

    fn time_of_day(&self, now: Millis) -> Option<TimeOfDay> {
        Some(self.clock.time(now))
    }

    fn set_time_of_day(&mut self, time: TimeOfDay, now: Millis) {
        self.clock = PalmClock::showing(time, now);
    }

    fn screen(&self, now: Millis, _font: Option<&[u8]>) -> Screen {
        let mut frame = lcd::blank();
        if self.is_on() {
            self.draw(&mut frame, now);
        }
        let is_lit = self.is_on() && self.is_backlit();
        Screen::new(frame, lcd::palette(is_lit))
    }

    fn text(&self) -> String {
        if self.is_on() {
            self.screen_text()
        } else {
            String::new()
        }
    }

    /// The application's controls can be named even while they are hidden. A tap on one then lands
    /// on whatever has taken its place.
    fn tap_targets(&self) -> Vec<TapTarget> {
        let mut targets = self.targets_on_top();
        form_object::add_tap_targets(&mut targets, &self.application().form().objects);
        targets.extend(silk_screen::tap_targets());
        targets
    }
}

impl<A: Application> Palm<A> {
    /// The menu item or the icon that Enter would choose.
    pub fn highlighted(&self) -> Option<&'static str> {
        if self.showing() == Showing::Launcher && !self.menu_is_open() {
            return self.programs.launcher.selected_name::<A>();
        }
        self.top_form().menu_item(&self.forms)
    }

    /// What the pen can work on the display now.
    pub fn targets_on_top(&self) -> Vec<TapTarget> {
        let mut targets = Vec::new();
        self.top_form().add_tap_targets(&self.forms, &mut targets);
        targets
    }
}
