//! Types pasted text, in the notation of our listings. It presses MODE as the text needs: a
//! program line goes in under PRO, and anything else is carried out under RUN.

use super::activity::Activity;
use super::basic::BasicError;
use super::basic::token::Token;
use super::editor::Editor;
use super::key::Key;
use super::listing::pasted::{self, LineKind};
use super::mode::Mode;
use super::spec::PC1211;
use super::system::System;
use crate::devices::typing::{PastedLine, Setback, TypedLine, Typing};

impl System {
    pub fn typing(&self, line: PastedLine) -> Typing {
        match self.activity {
            Activity::Off => return Typing::stop("the PC-1211 is switched off"),
            Activity::Failed(_) => return Typing::prepare([Key::Clear]),
            _ => {}
        }
        let editor = self.activity.editor();
        let typed = match pasted::read_line(line.text, editor.is_none()) {
            Ok(typed) => typed,
            Err(error) => return Typing::left_out(error),
        };
        let needs_other_mode = match typed.kind {
            LineKind::Comment => return Typing::Line(TypedLine::default()),
            LineKind::ForProMode => self.mode != Mode::Pro,
            LineKind::ForRunMode => !self.mode.can_run() && line.is_entered(),
            LineKind::ForEitherMode => self.mode == Mode::Reserve,
            LineKind::Other => false,
        };
        if needs_other_mode {
            return Typing::prepare([Key::Mode]);
        }
        if !has_room(editor.cloned().unwrap_or_default(), &typed.text) {
            return Typing::left_out("it is longer than the 80 places of a line");
        }

        let mut keys = Vec::new();
        for character in typed.text.chars() {
            match PC1211.case.typing(character) {
                Some(chord) => keys.extend(chord),
                None => return Typing::no_key_for(character),
            }
        }
        if line.is_entered() {
            keys.push(Key::Enter.into());
        }
        Typing::Line(TypedLine {
            loss: typed.loss,
            ..TypedLine::of(keys)
        })
    }

    pub fn setback(&self) -> Option<Setback> {
        let Activity::Failed(failure) = &self.activity else {
            return None;
        };
        Some(match failure.error {
            BasicError::Memory if self.mode == Mode::Pro => Setback::memory_is_full(),
            error => Setback::InLine(format!("the PC-1211 answered with error {}", error.code())),
        })
    }
}

fn has_room(mut editor: Editor, text: &str) -> bool {
    let end = editor.cursor() + text.chars().count();
    for character in text.chars() {
        let before = editor.cursor();
        editor.write(Token::Char(character));
        if editor.cursor() == before {
            break;
        }
    }
    editor.cursor() == end
}
