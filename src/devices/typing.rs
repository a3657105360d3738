//! How a machine takes pasted text: which keys type a line of it, and when it can take the next.
//!
//! A machine only advises. Its keys are then pressed like any others, so they are in a recording
//! too.

use std::any::Any;

use crate::common::KeyName;
use crate::common::text::{excerpt, plain};

pub trait TextInput {
    /// Whether a key that is pressed now will be read, and will not push an earlier one out.
    fn is_ready_for_key(&self) -> bool;

    /// Works out what only the whole text can tell, such as what its capitals mean.
    fn style_of(&self, _text: &str) -> TextStyle {
        TextStyle::new(())
    }

    /// How to type this line now. It is asked only when the machine is ready for a key.
    fn typing(&self, line: PastedLine) -> Typing;

    /// What has gone wrong with the line that was just typed, if anything. `program_line` is from
    /// its [`TypedLine`].
    fn setback(&self, _program_line: Option<u16>) -> Option<Setback> {
        None
    }
}

/// What a machine has worked out from the whole text. It is passed back with each line.
pub struct TextStyle(Box<dyn Any>);

impl TextStyle {
    pub(super) fn new(notes: impl Any) -> Self {
        Self(Box::new(notes))
    }

    pub(super) fn get<T: Any + Copy>(&self) -> Option<T> {
        self.0.downcast_ref().copied()
    }
}

#[derive(Clone, Copy)]
pub struct PastedLine<'a> {
    /// As it was written, without its line end.
    pub text: &'a str,
    pub is_first: bool,
    /// Only the last line can lack one.
    pub has_line_end: bool,
    pub style: &'a TextStyle,
}

impl PastedLine<'_> {
    /// Without curly quotes, tabs and the like.
    pub fn plain_text(self) -> String {
        plain(self.text).replace('\t', " ")
    }

    /// Whether BASIC should be given the line. People often miss a listing's last line end when
    /// they select it.
    pub(super) fn is_entered(self) -> bool {
        let is_numbered = self
            .text
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit());
        self.has_line_end || (is_numbered && !self.is_first)
    }
}

/// A pasted line in a home computer's own codes: PETSCII or ATASCII.
pub struct TypedText {
    pub codes: Vec<u8>,
    pub is_basic: bool,
    pub loss: Option<String>,
    /// Missing for a command, and for a number by itself, which deletes its line.
    pub program_line: Option<u16>,
}

impl TypedText {
    /// Text that is not BASIC, such as an answer to INPUT.
    pub(super) fn answer(codes: Vec<u8>) -> Self {
        Self {
            codes,
            is_basic: false,
            loss: None,
            program_line: None,
        }
    }
}

pub enum Typing {
    Line(TypedLine),
    /// These keys must come first, for example to cancel a shift. Ask again after them.
    Prepare(Vec<KeyName>),
    /// A program that takes no text has the keyboard. Each character means what its PC key does.
    AsPcKeys,
    /// Nothing of the line can be typed.
    Refused(Setback),
}

#[derive(Default)]
pub struct TypedLine {
    pub keys: Vec<KeyName>,
    /// What these keys leave out or replace.
    pub loss: Option<String>,
    /// The number under which BASIC should then have stored it.
    pub program_line: Option<u16>,
}

/// The reasons are clauses that can follow "Line 5: ".
#[derive(Debug, PartialEq)]
pub enum Setback {
    /// The next line may still go in.
    InLine(String),
    /// The rest of the text is not typed.
    Final(String),
}

impl Typing {
    pub(super) fn prepare<K: Into<KeyName>>(keys: impl IntoIterator<Item = K>) -> Self {
        Self::Prepare(key_names(keys))
    }

    /// Part of a line could do something different from the whole, so none of it is typed.
    pub(super) fn left_out(reason: impl std::fmt::Display) -> Self {
        Self::Refused(Setback::InLine(format!("left out, because {reason}")))
    }

    pub(super) fn too_long(length: usize, room: usize) -> Self {
        Self::left_out(format_args!(
            "it has {length} characters and there is room for {room}"
        ))
    }

    pub(super) fn no_key_for(character: char) -> Self {
        let shown = excerpt(&character.to_string());
        Self::left_out(format_args!("no key types {shown}"))
    }

    pub(super) fn stop(reason: impl Into<String>) -> Self {
        Self::Refused(Setback::Final(reason.into()))
    }
}

impl TypedLine {
    pub(super) fn of<K: Into<KeyName>>(keys: impl IntoIterator<Item = K>) -> Self {
        Self {
            keys: key_names(keys),
            ..Self::default()
        }
    }
}

impl Setback {
    pub(super) fn memory_is_full() -> Self {
        Self::Final("BASIC's memory is full".to_owned())
    }
}

fn key_names<K: Into<KeyName>>(keys: impl IntoIterator<Item = K>) -> Vec<KeyName> {
    keys.into_iter().map(Into::into).collect()
}
