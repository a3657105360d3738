//! What a Palm is made of, and what a game may ask about it.

use super::application::Application;
use super::clock::PalmClock;
use super::form_manager::FormManager;
use super::graffiti::Graffiti;
use super::graffiti::help::GraffitiHelp;
use super::keyboard::KeyboardPage;
use super::memo_pad::{MemoView, memos};
use super::power::PalmPower;
use super::programs::Programs;
use super::request::Showing;
use crate::common::ScrollBar;
use crate::devices::notes::Notes;

/// A form of the system's that covers the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    /// The program has a field for as long as this is open.
    Keyboard(KeyboardPage),
    Help(GraffitiHelp),
}

#[derive(Clone, Debug)]
pub struct Palm<A> {
    pub(super) power: PalmPower,
    pub(super) clock: PalmClock,
    pub(super) graffiti: Graffiti,
    pub(super) forms: FormManager,
    pub(super) overlay: Option<Overlay>,
    pub(super) programs: Programs<A>,
    pub(super) notes: Notes,
}

impl<A: Application> Palm<A> {
    /// A Palm that is switched on, and shows the application.
    pub fn new(application: A) -> Self {
        Self {
            power: PalmPower::default(),
            clock: PalmClock::default(),
            graffiti: Graffiti::default(),
            forms: FormManager::default(),
            overlay: None,
            programs: Programs::new(application),
            notes: Notes::default(),
        }
    }

    pub fn application(&self) -> &A {
        &self.programs.application
    }

    pub fn application_mut(&mut self) -> &mut A {
        &mut self.programs.application
    }

    pub fn showing(&self) -> Showing {
        self.programs.showing
    }

    pub fn overlay(&self) -> Option<Overlay> {
        // A file that is loaded can close the application's dialog under the keyboard.
        match self.overlay {
            Some(Overlay::Keyboard(_)) if !self.programs.has_field() => None,
            overlay => overlay,
        }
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
        self.programs.editor.cursor
    }

    /// That of the hex editor or of a long memo, whether or not something covers it.
    pub fn scroll_bar(&self) -> Option<ScrollBar> {
        let programs = &self.programs;
        match (programs.showing, programs.memo_pad.view) {
            (Showing::Editor, _) => Some(programs.editor.scroll_bar(self.application().record())),
            (Showing::MemoPad, MemoView::Editor(editor)) => {
                editor.scroll_bar(&programs.memo_pad.memos[editor.index].text)
            }
            _ => None,
        }
    }

    /// Whether anything has been cut or copied in a memo.
    pub fn has_clipboard_text(&self) -> bool {
        !self.programs.memo_pad.clipboard.is_empty()
    }

    /// Why the last key or stroke did nothing, if the screen does not say.
    pub fn note(&self) -> Option<&str> {
        self.notes.latest()
    }

    pub fn memo_view(&self) -> MemoView {
        self.programs.memo_pad.view
    }

    /// The text of each memo in which something is written.
    pub fn memos(&self) -> impl Iterator<Item = &str> {
        let memos = self.programs.memo_pad.memos.iter();
        memos
            .map(|memo| memo.text.as_str())
            .filter(|memo| !memo.is_empty())
    }

    /// Takes another Palm's memos, clipboard and Calculator's memory in place of its own. Returns
    /// whether that has changed anything.
    pub fn take_user_data(&mut self, other: &Self) -> bool {
        let ours = &mut self.programs;
        let theirs = &other.programs;
        let memory_differs = ours.calculator.memory != theirs.calculator.memory;
        let memos_differ = ours.memo_pad.memos != theirs.memo_pad.memos
            || ours.memo_pad.clipboard != theirs.memo_pad.clipboard;
        ours.calculator.memory = theirs.calculator.memory;
        if memos_differ {
            ours.memo_pad = theirs.memo_pad.clone();
            if ours.showing == Showing::MemoPad {
                self.forms.menu = None;
                self.overlay = None;
            }
        }
        memory_differs || memos_differ
    }

    /// The same, but keeps those of its own memos of which the other has no version.
    pub fn merge_user_data(&mut self, other: &Self) -> bool {
        let own_memos = self.programs.memo_pad.memos.clone();
        if !self.take_user_data(other) {
            return false;
        }
        if !memos::add_missing(&mut self.programs.memo_pad.memos, &own_memos) {
            let note = "Memo Pad is full, so some of the save's memos were left out.";
            self.notes = Notes::showing(Some(note.to_owned()));
        }
        true
    }
}
