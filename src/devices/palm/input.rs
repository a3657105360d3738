//! Where each key and each move of the pen goes.

use super::application::Application;
use super::form::FormEvent;
use super::form_manager::Gesture;
use super::graffiti::Writing;
use super::graffiti::help::GraffitiHelp;
use super::key::Key;
use super::keyboard::{self, KeyboardControl, KeyboardPage};
use super::request::{Request, Showing};
use super::shift::Shift;
use super::silk_screen::{self, WRITING_AREA};
use super::sound::{SystemSound, SystemSounds};
use super::system::{Overlay, Palm};
use crate::common::Point;
use crate::devices::Context;

const NO_MENUS: &str = "This program's menus are not modelled.";
const NO_CLIPBOARD: &str = "Cut, Copy and Paste work only in a memo.";
const NOTHING_TO_WRITE: &str = "The keyboard opens only in a memo or a name.";

impl<A: Application> Palm<A> {
    pub(super) fn key_down(&mut self, key: Key, context: &mut Context) {
        self.notes.clear();
        if key == Key::Power {
            self.power.press(context.now);
            self.forget_pen();
        } else if self.is_on() {
            self.handle_key(key, context);
        } else if key.is_application_button() {
            self.switch_on_with(key);
        }
    }

    pub(super) fn release_power_button(&mut self, context: &mut Context) {
        self.power.release();
        self.forget_pen();
        if !self.is_on() {
            context.stop_sound();
        }
    }

    fn switch_on_with(&mut self, button: Key) {
        self.power.is_on = true;
        match button.refusal() {
            Some(reason) => self.notes.add(reason),
            None => self.open(Showing::MemoPad),
        }
    }

    pub(super) fn follows_pen(&self) -> bool {
        self.graffiti.is_writing() || self.forms.pen.is_some()
    }

    fn forget_pen(&mut self) {
        self.forms.pen = None;
        self.graffiti.stroke.clear();
    }

    /// Where the pen comes down decides who has it until it comes up.
    pub(super) fn move_pen(&mut self, to: Point) {
        if !self.is_on() {
            return;
        }
        let starts_stroke = !self.follows_pen() && WRITING_AREA.contains(to);
        self.notes.clear();
        if starts_stroke || self.graffiti.is_writing() {
            self.graffiti.move_pen(to);
        } else {
            self.forms.move_pen(to);
        }
    }

    pub(super) fn lift_pen(&mut self, context: &mut Context) {
        if let Some(pen) = self.forms.pen.take() {
            self.graffiti.prefix = None;
            match silk_screen::key_under(pen) {
                Some(key) => self.handle_key(key, context),
                None => self.dispatch(Gesture::Pen(pen), context),
            }
            return;
        }
        match self.graffiti.lift_pen() {
            Some(Writing::Key(key)) => self.handle_key(key, context),
            Some(Writing::Keyboard(page)) => self.open_keyboard(page, context),
            Some(Writing::Refused(reason)) => self.notes.add(reason),
            None => {}
        }
    }

    /// The system's own keys work everywhere, even over a menu or an alert.
    fn handle_key(&mut self, key: Key, context: &mut Context) {
        self.graffiti.prefix = None;
        if let Some(reason) = self.refusal(key) {
            self.refuse(reason.to_owned(), context);
            return;
        }
        let shift = self.graffiti.shift;
        match key {
            Key::Home | Key::Calc | Key::Memo => {
                self.press_program_key(key);
                SystemSounds::new(context).play(SystemSound::Click);
            }
            Key::Graffiti => self.cover(Overlay::Help(GraffitiHelp::default())),
            Key::Shift if shift.gives_capitals() => {}
            Key::Shift => self.graffiti.shift = Shift::Once,
            _ => {
                self.graffiti.shift = shift.after_key();
                let is_capital = shift.gives_capitals();
                self.dispatch(Gesture::Key { key, is_capital }, context);
            }
        }
    }

    /// Why a key does nothing here, if the real Palm has a use for it.
    fn refusal(&self, key: Key) -> Option<&'static str> {
        let showing = self.showing();
        let is_in_memo = showing == Showing::MemoPad && self.programs.has_field();
        match key {
            Key::Menu if matches!(showing, Showing::Launcher | Showing::Calculator) => {
                Some(NO_MENUS)
            }
            Key::Cut | Key::Copy | Key::Paste if !is_in_memo => Some(NO_CLIPBOARD),
            _ => key.refusal(),
        }
    }

    /// In Memo Pad, its own button goes back to the list.
    fn press_program_key(&mut self, key: Key) {
        let program = match key {
            Key::Calc => Showing::Calculator,
            Key::Memo => Showing::MemoPad,
            _ => Showing::Launcher,
        };
        if program == Showing::MemoPad && self.showing() == program {
            self.programs.memo_pad.close_memo();
        }
        self.open(program);
    }

    /// Gives a gesture to whatever is on top. The keyboard takes only the pen.
    fn dispatch(&mut self, gesture: Gesture, context: &mut Context) {
        let time = self.clock.millis(context.now);
        let mut sounds = SystemSounds::new(context);
        match (self.overlay(), gesture) {
            (Some(Overlay::Help(mut help)), _) => {
                if let Some(event) = self
                    .forms
                    .handle(gesture, GraffitiHelp::form(), &mut sounds)
                {
                    let stays = help.handle(event).is_continue();
                    self.overlay = stays.then_some(Overlay::Help(help));
                }
            }
            (
                Some(Overlay::Keyboard(page)),
                Gesture::Pen(_) | Gesture::Key { key: Key::Menu, .. },
            ) => {
                if let Some(event) = self.forms.handle(gesture, page.form(), &mut sounds) {
                    self.use_keyboard(event, context);
                }
            }
            (overlay, _) => {
                self.overlay = overlay;
                if let Some(request) =
                    self.programs
                        .handle(gesture, &mut self.forms, time, &mut sounds)
                {
                    self.handle_request(request, context);
                }
                // The program may have closed the field under the keyboard.
                self.overlay = self.overlay();
            }
        }
    }

    fn use_keyboard(&mut self, event: FormEvent<KeyboardControl>, context: &mut Context) {
        match event {
            FormEvent::Chosen(KeyboardControl::Key(key)) => self.handle_key(key, context),
            FormEvent::Chosen(KeyboardControl::Shift(shift)) => {
                self.graffiti.shift = self.graffiti.shift.toggled(shift);
            }
            FormEvent::Chosen(KeyboardControl::Page(page)) => self.cover(Overlay::Keyboard(page)),
            FormEvent::Chosen(KeyboardControl::Done) => self.overlay = None,
            FormEvent::Pen(pen) => {
                let place = self
                    .programs
                    .with_field(|field| keyboard::offset_at(field, pen.at));
                if let Some(offset) = place.flatten() {
                    self.programs.place_cursor(offset);
                }
            }
            FormEvent::Key(_) | FormEvent::Character(_) => {}
        }
    }

    fn handle_request(&mut self, request: Request, context: &mut Context) {
        match request {
            Request::Open(program) => self.open(program),
            Request::Keyboard => self.open_keyboard(KeyboardPage::Letters, context),
            Request::GraffitiHelp => self.cover(Overlay::Help(GraffitiHelp::default())),
            Request::Refuse(reason) => self.refuse(reason, context),
        }
    }

    fn open(&mut self, program: Showing) {
        self.programs.showing = program;
        self.forms.menu = None;
        self.overlay = None;
        self.graffiti.shift = Shift::Off;
        self.graffiti.prefix = None;
    }

    fn open_keyboard(&mut self, page: KeyboardPage, context: &mut Context) {
        if self.programs.has_field() {
            self.cover(Overlay::Keyboard(page));
        } else {
            self.refuse(NOTHING_TO_WRITE.to_owned(), context);
        }
    }

    fn cover(&mut self, overlay: Overlay) {
        self.forms.menu = None;
        self.overlay = Some(overlay);
    }

    fn refuse(&mut self, reason: String, context: &mut Context) {
        SystemSounds::new(context).play(SystemSound::Error);
        self.notes.add(reason);
    }
}
