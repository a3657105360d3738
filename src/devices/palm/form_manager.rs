//! Turns keys and pen strokes into a form's events, and runs the menu bar.
//!
//! A form has up to three layers: its objects, an alert over them, or an open menu over them. Only
//! the top layer takes input.

use std::fmt::{self, Display};

use super::erased_control::{ControlList, ErasedControl};
use super::form::{ErasedForm, Form, FormEvent};
use super::form_object::{self, FormObject};
use super::key::Key;
use super::lcd;
use super::menu::{self, MenuTitle, OpenMenu};
use super::pen::Pen;
use super::sound::{SystemSound, SystemSounds};
use crate::common::{Frame, Millis, Point};
use crate::devices::TapTarget;

/// A finished piece of input.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Key {
        key: Key,
        is_capital: bool,
    },
    /// The pen, as it was when it came up.
    Pen(Pen),
}

/// What the pen can choose. A menu's title belongs to the system, and everything else to the
/// program.
enum PenTarget {
    MenuTitle(MenuTitle),
    Control(ErasedControl),
}

impl Display for PenTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MenuTitle(title) => title.fmt(f),
            Self::Control(control) => control.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct FormManager {
    pub pen: Option<Pen>,
    pub menu: Option<OpenMenu>,
}

impl FormManager {
    /// Puts the pen down on a point, or drags it there.
    pub fn move_pen(&mut self, at: Point) {
        let from = self.pen.map_or(at, |pen| pen.from);
        self.pen = Some(Pen { from, at });
    }

    /// Returns the event for the form's program, unless the system has used the gesture itself.
    pub fn handle<C: Copy + Display>(
        &mut self,
        gesture: Gesture,
        form: Form<C>,
        sounds: &mut SystemSounds,
    ) -> Option<FormEvent<C>> {
        let mut controls = ControlList::new();
        let form = ErasedForm::new(form, &mut controls);
        let event = match gesture {
            Gesture::Key { key, is_capital } => self.handle_key(key, is_capital, &form, sounds)?,
            Gesture::Pen(pen) => self.handle_pen(pen, &form, sounds)?,
        };
        Some(match event {
            FormEvent::Chosen(control) => FormEvent::Chosen(controls.get(control.index)),
            FormEvent::Key(key) => FormEvent::Key(key),
            FormEvent::Character(character) => FormEvent::Character(character),
            FormEvent::Pen(pen) => FormEvent::Pen(pen),
        })
    }

    fn handle_key(
        &mut self,
        key: Key,
        is_capital: bool,
        form: &ErasedForm,
        sounds: &mut SystemSounds,
    ) -> Option<FormEvent<ErasedControl>> {
        if key == Key::Menu {
            self.toggle_menu(form, sounds);
            return None;
        }
        if let Some(menu) = &mut self.menu {
            let item = menu.handle_key(key, &form.menus)?;
            return self.choose(PenTarget::Control(item), sounds);
        }
        if let Some(alert) = &form.alert
            && let Some(button) = alert.button_for(key)
        {
            return self.choose(PenTarget::Control(button), sounds);
        }
        match key.written(is_capital) {
            Some(character) if form.wants_characters() => Some(FormEvent::Character(character)),
            _ => Some(FormEvent::Key(key)),
        }
    }

    fn handle_pen(
        &mut self,
        pen: Pen,
        form: &ErasedForm,
        sounds: &mut SystemSounds,
    ) -> Option<FormEvent<ErasedControl>> {
        if let Some(object) = self.object_under(pen, form) {
            return self.choose(object.control, sounds);
        }
        if self.menu.is_some() {
            self.menu = None;
        } else if let Some(alert) = &form.alert {
            if !alert.area().contains(pen.from) {
                sounds.play(SystemSound::Error);
            }
        } else if let Some(title) = form.title
            && pen.is_within(lcd::title_tab(title))
            && form.can_open_menu()
        {
            self.menu = Some(OpenMenu::FIRST);
        } else {
            return Some(FormEvent::Pen(pen));
        }
        None
    }

    fn toggle_menu(&mut self, form: &ErasedForm, sounds: &mut SystemSounds) {
        if self.menu.is_some() {
            self.menu = None;
        } else if form.can_open_menu() {
            self.menu = Some(OpenMenu::FIRST);
        } else {
            sounds.play(SystemSound::Error);
        }
    }

    fn choose(
        &mut self,
        target: PenTarget,
        sounds: &mut SystemSounds,
    ) -> Option<FormEvent<ErasedControl>> {
        sounds.play(SystemSound::Click);
        match target {
            PenTarget::MenuTitle(title) => {
                self.menu = Some(OpenMenu::at(title.index));
                None
            }
            PenTarget::Control(control) => {
                self.menu = None;
                Some(FormEvent::Chosen(control))
            }
        }
    }

    fn top_layer(&self, form: &ErasedForm) -> Vec<FormObject<PenTarget>> {
        let mut layer = Vec::new();
        let controls = if let Some(menu) = self.menu {
            for title in menu::titles(&form.menus) {
                layer.push(title.map(PenTarget::MenuTitle));
            }
            menu.item_objects(&form.menus)
        } else if let Some(alert) = &form.alert {
            alert.button_objects()
        } else {
            form.objects.clone()
        };
        for object in controls {
            layer.push(object.map(PenTarget::Control));
        }
        layer
    }

    /// The object that would be chosen if the pen came up now. The pen must have come down in it,
    /// except in a menu, where it may slide from one item to the next.
    fn object_under(&self, pen: Pen, form: &ErasedForm) -> Option<FormObject<PenTarget>> {
        self.top_layer(form).into_iter().find(|object| {
            if self.menu.is_some() {
                object.area.contains(pen.at)
            } else {
                pen.is_within(object.area)
            }
        })
    }
}

impl ErasedForm {
    /// Draws it with its open menu, and with the object under the pen inverted.
    pub fn draw_with(&self, manager: &FormManager, frame: &mut Frame, now: Millis) {
        self.draw(frame, now);
        if let Some(menu) = manager.menu {
            menu.draw(frame, &self.menus);
        }
        if let Some(pen) = manager.pen
            && let Some(object) = manager.object_under(pen, self)
        {
            lcd::invert(frame, object.area, object.radius);
        }
    }

    /// Its title, then the program's own text, then the menu or the alert.
    pub fn text_with(&self, manager: &FormManager, body: String) -> String {
        let mut parts = Vec::new();
        if let Some(title) = self.title {
            parts.push(title.to_owned());
        }
        parts.push(body);
        if let Some(menu) = manager.menu {
            parts.push(menu.text(&self.menus));
        } else if let Some(alert) = &self.alert {
            parts.push(alert.text());
        }
        parts.join("\n")
    }

    /// Adds what the pen can choose now.
    pub fn add_tap_targets(&self, manager: &FormManager, targets: &mut Vec<TapTarget>) {
        form_object::add_tap_targets(targets, &manager.top_layer(self));
    }

    /// The item of the open menu that the scroll buttons have reached.
    pub fn menu_item(&self, manager: &FormManager) -> Option<&'static str> {
        manager.menu?.item_label(&self.menus)
    }
}
