//! The programs, each of which keeps its state while another has the screen.

use super::application::Application;
use super::calculator::{self, Calculator};
use super::clock::PalmClock;
use super::field::Field;
use super::form::ErasedForm;
use super::form_manager::{FormManager, Gesture};
use super::hex_editor::HexEditor;
use super::launcher::Launcher;
use super::memo_pad::MemoPad;
use super::pen::Pen;
use super::request::{Request, Showing};
use super::sound::SystemSounds;
use crate::common::{Frame, Millis};

#[derive(Clone, Debug)]
pub struct Programs<A> {
    pub showing: Showing,
    pub application: A,
    pub launcher: Launcher,
    pub editor: HexEditor,
    pub calculator: Calculator,
    pub memo_pad: MemoPad,
}

/// Each method is about the program that has the screen.
impl<A: Application> Programs<A> {
    pub fn new(application: A) -> Self {
        Self {
            showing: Showing::Application,
            application,
            launcher: Launcher::default(),
            editor: HexEditor::default(),
            calculator: Calculator::default(),
            memo_pad: MemoPad::default(),
        }
    }

    pub fn form(&self) -> ErasedForm {
        match self.showing {
            Showing::Application => self.application.form().into(),
            Showing::Launcher => Launcher::form::<A>().into(),
            Showing::Editor => self.editor.form(self.application.record()).into(),
            Showing::Calculator => calculator::view::form().into(),
            Showing::MemoPad => self.memo_pad.form().into(),
        }
    }

    /// Calls `look` with the text that is being written, if there is any.
    pub fn with_field<T>(&self, look: impl FnOnce(Field) -> T) -> Option<T> {
        match self.showing {
            Showing::Application => {
                let text = &self.application.form().alert?.field?;
                let cursor = text.len();
                Some(look(Field::new(text, cursor)))
            }
            Showing::MemoPad => self.memo_pad.field().map(look),
            Showing::Launcher | Showing::Editor | Showing::Calculator => None,
        }
    }

    pub fn has_field(&self) -> bool {
        self.with_field(|_| ()).is_some()
    }

    /// An alert's field keeps its cursor at the end.
    pub fn place_cursor(&mut self, offset: usize) {
        if self.showing == Showing::MemoPad {
            self.memo_pad.place_cursor(offset);
        }
    }

    /// Offers a gesture to the form manager, and passes what comes of it to the program. `time`
    /// is the clock's, in milliseconds since midnight.
    pub fn handle(
        &mut self,
        gesture: Gesture,
        forms: &mut FormManager,
        time: u64,
        sounds: &mut SystemSounds,
    ) -> Option<Request> {
        match self.showing {
            Showing::Application => {
                let event = forms.handle(gesture, self.application.form(), sounds)?;
                self.application.on_event(event, sounds);
                None
            }
            Showing::Launcher => {
                let event = forms.handle(gesture, Launcher::form::<A>(), sounds)?;
                self.launcher.handle::<A>(event)
            }
            Showing::Editor => {
                let record = self.application.record_mut();
                let event = forms.handle(gesture, self.editor.form(record), sounds)?;
                let before = record.to_vec();
                let is_done = self.editor.handle(event, record).is_break();
                if self.application.record() != before {
                    self.application.on_record_edited();
                }
                is_done.then_some(Request::Open(Showing::Application))
            }
            Showing::Calculator => {
                let event = forms.handle(gesture, calculator::view::form(), sounds)?;
                self.calculator.handle(event);
                None
            }
            Showing::MemoPad => {
                let event = forms.handle(gesture, self.memo_pad.form(), sounds)?;
                self.memo_pad.handle(event, time)
            }
        }
    }

    /// Draws everything but its form. `pen` is one that is down on that form.
    pub fn draw(&self, frame: &mut Frame, pen: Option<Pen>, clock: PalmClock, now: Millis) {
        match self.showing {
            Showing::Application => self.application.redraw(frame),
            Showing::Launcher => self.launcher.draw::<A>(frame, &clock.text(now)),
            Showing::Editor => self.editor.draw(frame, self.application.record()),
            Showing::Calculator => self.calculator.draw(frame),
            Showing::MemoPad => self.memo_pad.draw(frame, pen, now),
        }
    }

    /// What [`Self::draw`] shows, as text.
    pub fn text(&self) -> String {
        match self.showing {
            Showing::Application => self.application.text(),
            Showing::Launcher => Launcher::text::<A>(),
            Showing::Editor => self.editor.text(self.application.record()),
            Showing::Calculator => self.calculator.text(),
            Showing::MemoPad => self.memo_pad.text(),
        }
    }
}
