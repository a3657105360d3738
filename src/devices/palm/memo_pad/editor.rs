//! One memo on its dotted lines: the cursor, the selection, and scrolling.

use std::sync::Arc;

use super::controls::{self, EDIT_MENUS, FIRST_BUTTON, MemoControl};
use super::memos::{LONGEST_MEMO, Memo};
use crate::common::{Frame, Millis, Point, Rect, ScrollBar};
use crate::devices::palm::field::{Field, WrappedField};
use crate::devices::palm::form::{Form, FormEvent};
use crate::devices::palm::form_object::FormObject;
use crate::devices::palm::key::Key;
use crate::devices::palm::lcd::{self, INK, LINE, STANDARD};
use crate::devices::palm::pen::{self, Pen};
use crate::devices::palm::request::Request;

const ROWS: usize = 11;
const TEXT: Rect = Rect::new(1, 18, 149, ROWS as i32 * LINE);
/// Each is half of the scroll bar, with its arrow.
const PAGE_UP: Rect = Rect::new(151, TEXT.y, 9, TEXT.height / 2);
const PAGE_DOWN: Rect = Rect::new(151, PAGE_UP.bottom(), 9, TEXT.height - PAGE_UP.height);
const SCROLL_TRACK: Rect = Rect::new(154, TEXT.y + LINE, 3, TEXT.height - 2 * LINE);
const SHORTEST_THUMB: i32 = 4;
const DELETE: Point = Point::new(43, 147);
const COUNT_RIGHT: Point = Point::new(158, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoEditor {
    /// The memo's place in the list.
    pub index: usize,
    /// It is always in view.
    pub cursor: usize,
    /// See [`Field::anchor`].
    pub anchor: usize,
    /// The wrapped line that is at the top of the screen.
    pub first_line: usize,
    pub asks_to_delete: bool,
}

impl MemoEditor {
    /// Shows a memo from its top, with the cursor at the end of what is in view.
    pub fn open(index: usize, memo: &str) -> Self {
        let mut editor = Self {
            index,
            cursor: 0,
            anchor: 0,
            first_line: 0,
            asks_to_delete: false,
        };
        editor.go_to(editor.wrapped(memo).end_of_line(ROWS - 1), memo);
        editor
    }

    pub fn field(self, text: &str) -> Field<'_> {
        Field {
            text,
            cursor: self.cursor,
            anchor: self.anchor,
        }
    }

    fn wrapped(self, memo: &str) -> WrappedField<'_> {
        WrappedField::new(self.field(memo), TEXT)
    }

    pub fn form(self, memo: &str) -> Form<MemoControl> {
        let mut objects = vec![
            FormObject::button(MemoControl::Done, "Done", FIRST_BUTTON),
            FormObject::button(MemoControl::Delete, "Delete...", DELETE),
        ];
        if self.wrapped(memo).line_count() > ROWS {
            objects.push(FormObject::gadget(MemoControl::PageUp, PAGE_UP, 0));
            objects.push(FormObject::gadget(MemoControl::PageDown, PAGE_DOWN, 0));
        }
        Form {
            title: Some("Memo"),
            objects,
            menus: EDIT_MENUS,
            alert: self.asks_to_delete.then(controls::delete_question),
            takes_text: true,
        }
    }

    /// Writes in the memo, or moves about in it.
    pub fn handle(
        &mut self,
        event: FormEvent<MemoControl>,
        memo: &mut Arc<String>,
        clipboard: &mut String,
    ) -> Option<Request> {
        match event {
            FormEvent::Character(character) => self.replace_selection(&character.to_string(), memo),
            FormEvent::Key(Key::Enter) => self.replace_selection("\n", memo),
            FormEvent::Key(Key::Backspace) => self.erase(self.cursor.saturating_sub(1), memo),
            FormEvent::Key(Key::Delete) => self.erase(memo.len().min(self.cursor + 1), memo),
            FormEvent::Chosen(MemoControl::Cut | MemoControl::Copy) if !self.has_selection() => {
                Some(Request::Refuse(
                    "Nothing is selected. Drag over some text first.".to_owned(),
                ))
            }
            FormEvent::Chosen(MemoControl::Cut) => {
                *clipboard = self.selected_text(memo);
                self.replace_selection("", memo)
            }
            FormEvent::Chosen(MemoControl::Copy) => {
                *clipboard = self.selected_text(memo);
                None
            }
            FormEvent::Chosen(MemoControl::Paste) if clipboard.is_empty() => Some(Request::Refuse(
                "Nothing has been cut or copied on the Palm.".to_owned(),
            )),
            FormEvent::Chosen(MemoControl::Paste) => self.replace_selection(clipboard, memo),
            _ => {
                self.move_cursor(event, memo);
                None
            }
        }
    }

    fn move_cursor(&mut self, event: FormEvent<MemoControl>, memo: &str) {
        let wrapped = self.wrapped(memo);
        let line = wrapped.cursor_line();
        let selection = self.field(memo).selection();
        match event {
            FormEvent::Key(Key::Left) if self.has_selection() => self.go_to(selection.start, memo),
            FormEvent::Key(Key::Right) if self.has_selection() => self.go_to(selection.end, memo),
            FormEvent::Key(Key::Left) => self.go_to(self.cursor.saturating_sub(1), memo),
            FormEvent::Key(Key::Right) => self.go_to(self.cursor + 1, memo),
            FormEvent::Key(Key::Up) => self.go_to_line(line.saturating_sub(1), memo),
            FormEvent::Key(Key::Down) => self.go_to_line(line + 1, memo),
            FormEvent::Key(Key::LineStart) => self.go_to(wrapped.start_of_line(line), memo),
            FormEvent::Key(Key::LineEnd) => self.go_to(wrapped.end_of_line(line), memo),
            FormEvent::Chosen(MemoControl::PageUp) => {
                self.first_line = self.first_line.saturating_sub(ROWS);
                self.go_to_line(line.saturating_sub(ROWS), memo);
            }
            FormEvent::Chosen(MemoControl::PageDown) => {
                self.first_line += ROWS;
                self.go_to_line(line + ROWS, memo);
            }
            FormEvent::Key(Key::ScrollUp) => {
                self.scroll_to(self.first_line.saturating_sub(1), memo)
            }
            FormEvent::Key(Key::ScrollDown) => self.scroll_to(self.first_line + 1, memo),
            FormEvent::Chosen(MemoControl::SelectAll) => {
                self.go_to(memo.len(), memo);
                self.anchor = 0;
            }
            FormEvent::Pen(pen) => self.follow_pen(pen, memo),
            _ => {}
        }
    }

    /// A pen that came down in the text selects from there to where it is now.
    pub fn follow_pen(&mut self, pen: Pen, memo: &str) {
        let wrapped = self.wrapped(memo);
        if let Some(anchor) = wrapped.offset_at(self.first_line, pen.from)
            && !pen::is_cancelled(pen.at)
        {
            self.go_to(wrapped.offset_nearest(self.first_line, pen.at), memo);
            self.anchor = anchor;
        }
    }

    fn has_selection(self) -> bool {
        self.anchor != self.cursor
    }

    fn selected_text(self, memo: &str) -> String {
        memo[self.field(memo).selection()].to_owned()
    }

    /// Erases the selection or, if there is none, from the cursor to `offset`.
    fn erase(&mut self, offset: usize, memo: &mut Arc<String>) -> Option<Request> {
        if !self.has_selection() {
            self.anchor = offset;
        }
        self.replace_selection("", memo)
    }

    fn replace_selection(&mut self, text: &str, memo: &mut Arc<String>) -> Option<Request> {
        let selection = self.field(memo).selection();
        if memo.len() - selection.len() + text.len() > LONGEST_MEMO {
            let reason = format!("There is no room: a memo holds {LONGEST_MEMO} characters.");
            return Some(Request::Refuse(reason));
        }
        let end = selection.start + text.len();
        Arc::make_mut(memo).replace_range(selection, text);
        self.go_to(end, memo);
        None
    }

    /// The cursor stays where it is while that is in view.
    fn scroll_to(&mut self, first_line: usize, memo: &str) {
        let wrapped = self.wrapped(memo);
        let line = wrapped.cursor_line();
        self.first_line = first_line.min(wrapped.line_count().saturating_sub(ROWS));
        let shown_line = line.clamp(self.first_line, self.first_line + ROWS - 1);
        if shown_line != line {
            self.go_to_line(shown_line, memo);
        }
    }

    fn go_to_line(&mut self, line: usize, memo: &str) {
        let wrapped = self.wrapped(memo);
        self.go_to(wrapped.offset_in_line(line, wrapped.cursor_x()), memo);
    }

    /// Moves the cursor, but not past the end, and scrolls just far enough to show it. Nothing stays
    /// selected.
    pub fn go_to(&mut self, offset: usize, memo: &str) {
        self.cursor = offset.min(memo.len());
        self.anchor = self.cursor;
        let wrapped = self.wrapped(memo);
        let line = wrapped.cursor_line();
        let lowest = line.min(wrapped.line_count().saturating_sub(ROWS));
        self.first_line = self.first_line.clamp(line.saturating_sub(ROWS - 1), lowest);
    }

    pub fn draw(self, frame: &mut Frame, memos: &[Memo], now: Millis) {
        let wrapped = self.wrapped(&memos[self.index].text);
        wrapped.draw(frame, self.first_line, now);
        lcd::draw_right_aligned(frame, &STANDARD, COUNT_RIGHT, &self.count(memos));
        if let Some(bar) = self.scroll_bar(&memos[self.index].text) {
            Self::draw_scroll_bar(frame, bar);
        }
    }

    fn draw_scroll_bar(frame: &mut Frame, bar: ScrollBar) {
        let foot = Rect {
            y: SCROLL_TRACK.bottom(),
            height: LINE,
            ..PAGE_DOWN
        };
        lcd::draw_arrow(frame, PAGE_UP, "▲", true);
        lcd::draw_arrow(frame, foot, "▼", true);
        lcd::stipple(frame, SCROLL_TRACK);
        frame.fill(bar.thumb, INK);
    }

    /// A memo that fits has none. Only its thumb can be gripped: a tap elsewhere turns a page.
    pub fn scroll_bar(self, memo: &str) -> Option<ScrollBar> {
        let lines = self.wrapped(memo).line_count();
        if lines <= ROWS {
            return None;
        }
        let height = (SCROLL_TRACK.height * ROWS as i32 / lines as i32).max(SHORTEST_THUMB);
        let travel = (SCROLL_TRACK.height - height) * self.first_line as i32;
        let thumb = Rect {
            y: SCROLL_TRACK.y + travel / (lines - ROWS) as i32,
            height,
            ..SCROLL_TRACK
        };
        Some(ScrollBar {
            track: SCROLL_TRACK,
            thumb,
            grip: Rect {
                x: PAGE_UP.x,
                width: PAGE_UP.width,
                ..thumb
            },
            row: self.first_line,
            last_row: lines - ROWS,
        })
    }

    fn count(self, memos: &[Memo]) -> String {
        format!("{} of {}", self.index + 1, memos.len())
    }

    pub fn text(self, memos: &[Memo]) -> String {
        let lines = self
            .wrapped(&memos[self.index].text)
            .in_view(self.first_line);
        format!("{}\n{}", self.count(memos), lines.join("\n"))
    }
}
