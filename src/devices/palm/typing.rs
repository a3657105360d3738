//! Types pasted text into a memo, a name or the hex editor, as Graffiti's strokes.

use super::application::Application;
use super::key::Key;
use super::memo_pad::MemoView;
use super::memo_pad::memos::{LONGEST_MEMO, MOST_MEMOS};
use super::request::Showing;
use super::shift::Shift;
use super::system::{Overlay, Palm};
use crate::common::text::excerpt;
use crate::devices::typing::{PastedLine, Setback, TextInput, TypedLine, Typing};

/// Takes the place of a character that the Palm cannot write.
const STAND_IN: Key = Key::Question;

impl<A: Application> TextInput for Palm<A> {
    fn is_ready_for_key(&self) -> bool {
        true
    }

    fn typing(&self, line: PastedLine) -> Typing {
        if !self.is_on() {
            return Typing::stop("the Palm is switched off");
        }
        if self.menu_is_open() {
            return Typing::prepare([Key::Menu]);
        }
        if let Some(Overlay::Help(_)) = self.overlay() {
            return Typing::prepare([Key::Enter]);
        }
        match (self.showing(), self.application().room_in_field()) {
            (Showing::MemoPad, _) => self.type_in_memo(line),
            (Showing::Editor, _) => self.type_bytes(line),
            (Showing::Application, Some(room)) => type_in_field(line, room),
            _ => Typing::AsPcKeys,
        }
    }
}

impl<A: Application> Palm<A> {
    fn type_in_memo(&self, line: PastedLine) -> Typing {
        let memo_pad = &self.programs.memo_pad;
        let Some(field) = memo_pad.field() else {
            return match memo_pad.view {
                MemoView::Editor(_) => Typing::stop("the Palm is waiting for your answer"),
                MemoView::List(_) if memo_pad.memos.len() >= MOST_MEMOS => {
                    Typing::stop(format!("Memo Pad is full: it holds {MOST_MEMOS} memos"))
                }
                // Writing in the list starts a new memo.
                MemoView::List(_) => Typing::prepare([Key::Space, Key::Backspace]),
            };
        };
        // No key ends caps lock, but a change of program does.
        if self.graffiti.shift != Shift::Off {
            return Typing::prepare([Key::Home, Key::Memo]);
        }
        let text = line.plain_text();
        let room = LONGEST_MEMO.saturating_sub(field.text.len() - field.selection().len());
        if text.chars().count() + usize::from(line.has_line_end) > room {
            return Typing::stop(format!(
                "there is no room for it: a memo holds {LONGEST_MEMO} characters"
            ));
        }
        Typing::Line(strokes_for(&text, line.has_line_end))
    }

    /// Spaces and line ends only part the bytes. As keys, they would skip one or leave the editor.
    fn type_bytes(&self, line: PastedLine) -> Typing {
        let digits = line.plain_text().replace(' ', "");
        let editor = &self.programs.editor;
        let bytes_left = self.application().record().len() - editor.cursor;
        let reason = match digits.chars().find(|digit| !digit.is_ascii_hexdigit()) {
            Some(other) => format!("{} is not a hex digit", excerpt(&other.to_string())),
            None if digits.len() + usize::from(editor.half_typed) > 2 * bytes_left => {
                "it goes past the last byte".to_owned()
            }
            None => return Typing::Line(TypedLine::of(digits.chars().filter_map(Key::typing))),
        };
        // The bytes after it would go to the wrong places.
        Typing::Refused(Setback::Final(reason))
    }
}

/// A field has one line, so a line end is not typed. It would choose the dialog's button.
fn type_in_field(line: PastedLine, room: usize) -> Typing {
    let text = line.plain_text();
    let length = text.chars().count();
    if !line.is_first && length > 0 {
        Typing::stop("the Palm takes only one line here")
    } else if length > room {
        Typing::too_long(length, room)
    } else {
        Typing::Line(strokes_for(&text, false))
    }
}

fn strokes_for(text: &str, has_line_end: bool) -> TypedLine {
    let mut keys = Vec::new();
    let mut replaced = String::new();
    for character in text.chars() {
        if character.is_ascii_uppercase() {
            keys.push(Key::Shift);
        }
        let key = Key::typing(character);
        if key.is_none() {
            replaced.push(character);
        }
        keys.push(key.unwrap_or(STAND_IN));
    }
    if has_line_end {
        keys.push(Key::Enter);
    }
    let loss = (!replaced.is_empty()).then(|| {
        format!(
            "{:?} cannot be written here, so it has ? instead",
            excerpt(&replaced)
        )
    });
    TypedLine {
        loss,
        ..TypedLine::of(keys)
    }
}
