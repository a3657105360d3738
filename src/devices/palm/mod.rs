//! The Palm IIIxe: a 160×160 LCD with a backlight, a pen, and as much of Palm OS 3.5 as one
//! application needs, with a launcher and a hex editor beside it.
//!
//! ```text
//! keys, pen ─► power ─► form manager ─► FormEvent ─► application, launcher or hex editor
//!                        (menus, alerts)               │                  │
//!                              └────────► LCD ◄────────┘                  └─► system sounds
//! ```
//!
//! Not modelled: the processor, greys, Graffiti's shapes (keys stand in for strokes), the built-in
//! applications, HotSync, and switching off by itself. There is no screen memory either: where Palm
//! OS asks a form to redraw what a menu or an alert has covered, here the whole form is drawn for
//! every picture.

mod alert;
mod application;
mod form;
mod form_manager;
mod form_object;
mod hex_editor;
mod key;
mod launcher;
pub mod lcd;
mod menu;
pub mod pdb;
mod pen;
mod power;
mod random;
pub mod save;
mod sound;
mod spec;
#[cfg(test)]
mod tests;

pub use self::alert::{Alert, AlertLine, AlertStyle};
pub use self::application::Application;
pub use self::form::{Form, FormEvent};
use self::form_manager::{FormManager, Gesture};
pub use self::form_object::{FormObject, LabelledControl};
use self::hex_editor::HexEditor;
pub use self::key::Key;
use self::launcher::{Launcher, LauncherEntry};
pub use self::menu::PalmMenu;
use self::power::PalmPower;
pub use self::random::SysRandom;
pub use self::sound::{SystemSound, SystemSounds};
pub use self::spec::PALM_IIIXE;
use crate::common::{Frame, Input, KeyName, Millis, Screen};
use crate::devices::{Context, Machine, TapTarget};

/// What has the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Application,
    Launcher,
    Editor,
}

#[derive(Clone, Debug)]
pub struct Palm<A> {
    application: A,
    launcher: Launcher,
    editor: HexEditor,
    showing: Showing,
    forms: FormManager,
    power: PalmPower,
}

impl<A: Application> Palm<A> {
    /// A Palm that is switched on, and shows the application.
    pub fn new(application: A) -> Self {
        Self {
            application,
            launcher: Launcher::default(),
            editor: HexEditor::default(),
            showing: Showing::Application,
            forms: FormManager::default(),
            power: PalmPower::default(),
        }
    }

    pub fn application(&self) -> &A {
        &self.application
    }

    pub fn application_mut(&mut self) -> &mut A {
        &mut self.application
    }

    pub fn showing(&self) -> Showing {
        self.showing
    }

    pub fn is_on(&self) -> bool {
        self.power.is_on
    }

    /// Whether the backlight is set. It gives no light while the Palm is off.
    pub fn is_backlit(&self) -> bool {
        self.power.backlight
    }

    pub fn menu_is_open(&self) -> bool {
        self.forms.menu.is_some()
    }

    /// The offset of the byte under the hex editor's cursor.
    pub fn editing_offset(&self) -> usize {
        self.editor.cursor
    }

    fn key_down(&mut self, key: Key, context: &mut Context) {
        if key == Key::Power {
            self.power.press(context.now);
            self.forms.pen = None;
        } else if self.is_on() {
            self.handle_key(key, &mut SystemSounds::new(context));
        } else if key.is_application_button() {
            self.power.is_on = true;
        }
    }

    fn release_power_button(&mut self, context: &mut Context) {
        self.power.release();
        self.forms.pen = None;
        if !self.is_on() {
            context.stop_sound();
        }
    }

    fn pen_up(&mut self, sounds: &mut SystemSounds) {
        let Some(pen) = self.forms.pen.take() else {
            return;
        };
        match pen.silk_screen_key() {
            Some(key) => self.handle_key(key, sounds),
            None => self.dispatch(Gesture::Pen(pen), sounds),
        }
    }

    /// The keys that change application work everywhere, even over a menu or an alert.
    fn handle_key(&mut self, key: Key, sounds: &mut SystemSounds) {
        if key == Key::Home {
            self.showing = Showing::Launcher;
            self.forms.menu = None;
            sounds.play(SystemSound::Click);
        } else if key.opens_missing_application() {
            sounds.play(SystemSound::Error);
        } else {
            self.dispatch(Gesture::Key(key), sounds);
        }
    }

    /// Offers a gesture to the form manager, and passes what comes of it to the program that has
    /// the screen.
    fn dispatch(&mut self, gesture: Gesture, sounds: &mut SystemSounds) {
        match self.showing {
            Showing::Application => {
                let form = self.application.form();
                if let Some(event) = self.forms.handle(gesture, &form, sounds) {
                    self.application.on_event(event, sounds);
                }
            }
            Showing::Launcher => {
                let form = Launcher::form::<A>();
                if let Some(event) = self.forms.handle(gesture, &form, sounds)
                    && let Some(entry) = self.launcher.handle::<A>(event)
                {
                    self.open(entry);
                }
            }
            Showing::Editor => {
                let record = self.application.record_mut();
                let form = self.editor.form(record);
                let before = record.to_vec();
                if let Some(event) = self.forms.handle(gesture, &form, sounds)
                    && self.editor.handle(event, record).is_break()
                {
                    self.open(LauncherEntry::Application);
                }
                if self.application.record() != before {
                    self.application.on_record_edited();
                }
            }
        }
    }

    fn open(&mut self, entry: LauncherEntry) {
        self.showing = match entry {
            LauncherEntry::Application => Showing::Application,
            LauncherEntry::Editor => Showing::Editor,
        };
    }

    /// The program draws first, and the system draws its form over that.
    fn draw(&self, frame: &mut Frame, now: Millis) {
        let record = self.application.record();
        match self.showing {
            Showing::Application => {
                self.application.redraw(frame);
                self.forms.draw(frame, &self.application.form(), now);
            }
            Showing::Launcher => {
                self.launcher.draw::<A>(frame, now);
                self.forms.draw(frame, &Launcher::form::<A>(), now);
            }
            Showing::Editor => {
                self.editor.draw(frame, record);
                self.forms.draw(frame, &self.editor.form(record), now);
            }
        }
    }

    /// When the picture next changes by itself.
    fn next_redraw(&self, now: Millis) -> Option<Millis> {
        if !self.is_on() {
            return None;
        }
        match self.showing {
            Showing::Application => self.application.form().alert?.next_blink(now),
            Showing::Launcher => Some(launcher::next_minute(now)),
            Showing::Editor => None,
        }
    }
}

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
            Input::Pen(point) => {
                if self.is_on() {
                    self.forms.move_pen(point);
                }
            }
            Input::PenUp => self.pen_up(&mut SystemSounds::new(context)),
        }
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
        self.showing == Showing::Editor && self.editor.half_typed
    }

    fn keys_to_cancel_typing(&self) -> Vec<KeyName> {
        if !self.is_on() || self.showing != Showing::Application || self.menu_is_open() {
            return Vec::new();
        }
        let keys = self.application.keys_to_cancel_typing();
        keys.into_iter().map(KeyName::from).collect()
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
        if !self.is_on() {
            return String::new();
        }
        let record = self.application.record();
        match self.showing {
            Showing::Application => {
                let body = self.application.text();
                self.forms.text(&self.application.form(), body)
            }
            Showing::Launcher => Launcher::text::<A>(),
            Showing::Editor => {
                let body = self.editor.text(record);
                self.forms.text(&self.editor.form(record), body)
            }
        }
    }

    /// The application's controls can be named even while they are hidden. A tap on one then lands
    /// on whatever has taken its place.
    fn tap_targets(&self) -> Vec<TapTarget> {
        let application_form = self.application.form();
        let mut targets = Vec::new();
        match self.showing {
            Showing::Application => self.forms.add_tap_targets(&mut targets, &application_form),
            Showing::Launcher => {
                let form = Launcher::form::<A>();
                self.forms.add_tap_targets(&mut targets, &form);
            }
            Showing::Editor => {
                let form = self.editor.form(self.application.record());
                self.forms.add_tap_targets(&mut targets, &form);
            }
        }
        form_object::add_tap_targets(&mut targets, &application_form.objects);
        targets
    }
}
