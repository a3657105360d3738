//! What a program must provide to run on the Palm.

use std::fmt::Display;

use super::form::{Form, FormEvent};
use super::key::Key;
use super::sound::SystemSounds;
use crate::common::{Frame, Point};

/// A program with one database of one record.
pub trait Application {
    /// Everything in it that can be chosen: buttons, menu items and parts of the screen. A control
    /// displays as the name that a script's `tap:NAME` uses.
    type Control: Copy + Display + 'static;

    /// The name under its icon in the launcher.
    const NAME: &'static str;

    /// Draws the launcher's icon, 22 pixels square, from its top left corner.
    fn draw_icon(frame: &mut Frame, corner: Point);

    /// Describes the controls, menus and alert that it has now.
    fn form(&self) -> Form<Self::Control>;

    /// Draws what the system does not: everything but the title, buttons, menus and alerts.
    fn redraw(&self, frame: &mut Frame);

    /// What [`Self::redraw`] shows, as text.
    fn text(&self) -> String;

    fn on_event(&mut self, event: FormEvent<Self::Control>, sounds: &mut SystemSounds);

    /// The strokes that take back a half-made choice on its form.
    fn keys_to_cancel_typing(&self) -> Vec<Key> {
        Vec::new()
    }

    /// How many more characters its alert's field takes, if one is showing.
    fn room_in_field(&self) -> Option<usize> {
        None
    }

    /// The database's record. It is not empty, and its length never changes.
    fn record(&self) -> &[u8];

    /// The record for the hex editor, which can put any value in any byte.
    fn record_mut(&mut self) -> &mut [u8];

    /// Called when the hex editor has changed a byte.
    fn on_record_edited(&mut self) {}
}
