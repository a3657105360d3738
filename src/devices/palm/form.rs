//! Forms: what a program describes to the system, and the events that it gets back.

use std::fmt::Display;

use super::alert::{Alert, ErasedAlert};
use super::erased_control::{ControlList, ErasedControl};
use super::form_object::FormObject;
use super::key::Key;
use super::lcd;
use super::menu::{ErasedMenu, PalmMenu};
use super::pen::Pen;
use crate::common::{Frame, Millis};

/// A screenful of user interface, whose controls are of the type `C`.
pub struct Form<C: 'static> {
    pub title: Option<&'static str>,
    pub objects: Vec<FormObject<C>>,
    pub menus: &'static [PalmMenu<C>],
    /// While there is an alert, the objects and the menus cannot be used.
    pub alert: Option<Alert<C>>,
    /// Whether what is written outside an alert is text, and not commands.
    pub takes_text: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormEvent<C> {
    /// An object, a menu's item or an alert's button has been chosen.
    Chosen(C),
    /// A Graffiti stroke or a scroll button that the system had no use for.
    Key(Key),
    /// Something that has been written as text, with the shift applied.
    Character(char),
    /// A tap or a drag that has chosen no object.
    Pen(Pen),
}

impl<C> Form<C> {
    /// A form with no menus and no alert.
    pub(super) fn plain(title: Option<&'static str>, objects: Vec<FormObject<C>>) -> Self {
        Self {
            title,
            objects,
            menus: &[],
            alert: None,
            takes_text: false,
        }
    }
}

/// A [`Form`] as the system runs it.
pub struct ErasedForm {
    pub title: Option<&'static str>,
    pub objects: Vec<FormObject<ErasedControl>>,
    pub menus: Vec<ErasedMenu>,
    pub alert: Option<ErasedAlert>,
    takes_text: bool,
}

impl<C: Copy + Display> From<Form<C>> for ErasedForm {
    fn from(form: Form<C>) -> Self {
        Self::new(form, &mut ControlList::new())
    }
}

impl ErasedForm {
    pub fn new<C: Copy + Display>(form: Form<C>, controls: &mut ControlList<C>) -> Self {
        let mut objects = Vec::new();
        for object in form.objects {
            objects.push(object.map(|control| controls.erase(control)));
        }
        let mut menus = Vec::new();
        for menu in form.menus {
            menus.push(ErasedMenu::new(menu, controls));
        }
        Self {
            title: form.title,
            objects,
            menus,
            alert: form.alert.map(|alert| ErasedAlert::new(alert, controls)),
            takes_text: form.takes_text,
        }
    }

    pub fn wants_characters(&self) -> bool {
        match &self.alert {
            Some(alert) => alert.field.is_some(),
            None => self.takes_text,
        }
    }

    pub fn can_open_menu(&self) -> bool {
        !self.menus.is_empty() && self.alert.is_none()
    }

    pub fn draw(&self, frame: &mut Frame, now: Millis) {
        if let Some(title) = self.title {
            lcd::draw_title(frame, title);
        }
        for object in &self.objects {
            object.draw(frame);
        }
        if let Some(alert) = &self.alert {
            alert.draw(frame, now);
        }
    }
}
