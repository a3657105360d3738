//! Memo Pad: a list of memos, and an editor for one of them.
//!
//! Not modelled: categories, private memos, fonts, beaming, and the Edit menu's Undo.

mod controls;
mod editor;
mod list;
pub mod memos;

use self::controls::MemoControl;
pub use self::editor::MemoEditor;
pub use self::list::MemoList;
use self::memos::{MOST_MEMOS, Memo};
use super::field::Field;
use super::form::{Form, FormEvent};
use super::key::Key;
use super::pen::Pen;
use super::request::Request;
use crate::common::{Frame, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoView {
    List(MemoList),
    Editor(MemoEditor),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MemoPad {
    /// Only the one in the editor can be empty.
    pub memos: Vec<Memo>,
    pub view: MemoView,
    /// What was last cut or copied.
    pub clipboard: String,
}

impl Default for MemoPad {
    fn default() -> Self {
        Self {
            memos: Vec::new(),
            view: MemoView::List(MemoList::default()),
            clipboard: String::new(),
        }
    }
}

impl MemoPad {
    pub fn form(&self) -> Form<MemoControl> {
        match self.view {
            MemoView::List(list) => list.form(&self.memos),
            MemoView::Editor(editor) => editor.form(&self.memos[editor.index].text),
        }
    }

    /// The memo that is being written.
    pub fn field(&self) -> Option<Field<'_>> {
        match self.view {
            MemoView::Editor(editor) if !editor.asks_to_delete => {
                Some(editor.field(&self.memos[editor.index].text))
            }
            _ => None,
        }
    }

    pub fn place_cursor(&mut self, offset: usize) {
        if let MemoView::Editor(editor) = &mut self.view {
            editor.go_to(offset, &self.memos[editor.index].text);
        }
    }

    /// `time` is the clock's, in milliseconds since midnight.
    pub fn handle(&mut self, mut event: FormEvent<MemoControl>, time: u64) -> Option<Request> {
        if let FormEvent::Key(key) = event
            && let Some(control) = MemoControl::for_key(key)
        {
            event = FormEvent::Chosen(control);
        }
        match (event, self.view) {
            (FormEvent::Chosen(MemoControl::New | MemoControl::NewMemo), _) => {
                self.start_memo(time)
            }
            // Writing in the list starts a new memo.
            (FormEvent::Character(_), MemoView::List(_)) => {
                self.start_memo(time).or_else(|| self.handle(event, time))
            }
            (_, MemoView::List(list)) => {
                self.handle_in_list(event, list);
                None
            }
            (_, MemoView::Editor(editor)) => self.handle_in_editor(event, editor),
        }
    }

    fn handle_in_list(&mut self, event: FormEvent<MemoControl>, list: MemoList) {
        let selected = list.selected;
        match event {
            FormEvent::Chosen(MemoControl::Memo(number)) => self.open(number - 1),
            FormEvent::Key(Key::Enter) => self.open(selected),
            FormEvent::Key(Key::Up | Key::ScrollUp) => self.select(selected.saturating_sub(1)),
            FormEvent::Key(Key::Down | Key::ScrollDown) => self.select(selected + 1),
            FormEvent::Chosen(MemoControl::PageUp) => {
                self.select(selected.saturating_sub(list::ROWS))
            }
            FormEvent::Chosen(MemoControl::PageDown) => self.select(selected + list::ROWS),
            _ => {}
        }
    }

    fn handle_in_editor(
        &mut self,
        event: FormEvent<MemoControl>,
        mut editor: MemoEditor,
    ) -> Option<Request> {
        let mut request = None;
        match event {
            FormEvent::Chosen(MemoControl::Done) => {
                self.close_memo();
                return None;
            }
            FormEvent::Chosen(MemoControl::Ok) => {
                self.delete(editor.index);
                return None;
            }
            FormEvent::Chosen(MemoControl::Delete | MemoControl::DeleteMemo) => {
                editor.asks_to_delete = true
            }
            FormEvent::Chosen(MemoControl::Cancel) => editor.asks_to_delete = false,
            FormEvent::Chosen(MemoControl::Keyboard) => request = Some(Request::Keyboard),
            FormEvent::Chosen(MemoControl::GraffitiHelp) => request = Some(Request::GraffitiHelp),
            _ if editor.asks_to_delete => {}
            _ => {
                request = editor.handle(
                    event,
                    &mut self.memos[editor.index].text,
                    &mut self.clipboard,
                )
            }
        }
        self.view = MemoView::Editor(editor);
        request
    }

    /// Goes back to the list. A memo that has been left empty is dropped.
    pub fn close_memo(&mut self) {
        match self.view {
            MemoView::Editor(editor) if self.memos[editor.index].text.is_empty() => {
                self.delete(editor.index)
            }
            MemoView::Editor(editor) => self.select(editor.index),
            MemoView::List(_) => {}
        }
    }

    fn start_memo(&mut self, time: u64) -> Option<Request> {
        self.close_memo();
        if self.memos.len() >= MOST_MEMOS {
            let reason = format!("Memo Pad is full: it holds {MOST_MEMOS} memos.");
            return Some(Request::Refuse(reason));
        }
        self.memos.push(memos::blank(&self.memos, time));
        self.open(self.memos.len() - 1);
        None
    }

    fn open(&mut self, index: usize) {
        if let Some(memo) = self.memos.get(index) {
            self.view = MemoView::Editor(MemoEditor::open(index, &memo.text));
        }
    }

    fn select(&mut self, index: usize) {
        self.view = MemoView::List(MemoList::at(index, &self.memos));
    }

    fn delete(&mut self, index: usize) {
        self.memos.remove(index);
        self.select(index);
    }

    /// A pen that is still down shows what it would select.
    pub fn draw(&self, frame: &mut Frame, pen: Option<Pen>, now: Millis) {
        match self.view {
            MemoView::List(list) => list.draw(frame, &self.memos),
            MemoView::Editor(mut editor) => {
                if let Some(pen) = pen
                    && !editor.asks_to_delete
                {
                    editor.follow_pen(pen, &self.memos[editor.index].text);
                }
                editor.draw(frame, &self.memos, now);
            }
        }
    }

    pub fn text(&self) -> String {
        match self.view {
            MemoView::List(list) => list.text(&self.memos),
            MemoView::Editor(editor) => editor.text(&self.memos),
        }
    }
}
