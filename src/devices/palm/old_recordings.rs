//! Inputs from recordings of version 1, in which the writing area, the Calculator and Memo Pad did
//! nothing.

use super::application::Application;
use super::key::Key;
use super::launcher::Launcher;
use super::pen::Pen;
use super::request::Showing;
use super::silk_screen::{self, WRITING_AREA};
use super::system::Palm;
use crate::common::{Input, Point};

/// A pen that comes down or goes up here is on no control.
const NOWHERE: Point = Point::new(-1, -1);

impl<A: Application> Palm<A> {
    /// Returns the inputs that now do what this one did then.
    pub fn translate_old_input(&self, input: Input) -> Vec<Input> {
        match input {
            Input::Down(name) if name == Key::Memo.into() && !self.is_on() => {
                vec![Input::Down(Key::Power.into()), Input::Up(Key::Power.into())]
            }
            Input::Down(name) if Key::from_name(name).is_some_and(|key| self.was_dead(key)) => {
                Vec::new()
            }
            Input::Pen(at) if !self.follows_pen() && was_blank(at) => vec![Input::Pen(NOWHERE)],
            Input::PenUp if self.is_on_new_icon() => vec![Input::Pen(NOWHERE), Input::PenUp],
            _ => vec![input],
        }
    }

    /// The launcher ended with the hex editor.
    fn was_dead(&self, key: Key) -> bool {
        let in_launcher = self.showing() == Showing::Launcher;
        match key {
            Key::Calc | Key::Memo => true,
            Key::C | Key::M => in_launcher,
            Key::Right | Key::Down => {
                in_launcher && self.programs.launcher.selected == Showing::Editor
            }
            _ => false,
        }
    }

    fn is_on_new_icon(&self) -> bool {
        let program = self.forms.pen.and_then(Launcher::program_under::<A>);
        self.showing() == Showing::Launcher
            && matches!(program, Some(Showing::Calculator | Showing::MemoPad))
    }
}

fn was_blank(at: Point) -> bool {
    let icon = silk_screen::key_under(Pen { from: at, at });
    WRITING_AREA.contains(at) || matches!(icon, Some(Key::Calc | Key::Find))
}
