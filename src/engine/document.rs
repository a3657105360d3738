//! Structured data on its way between a game and a file.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Index;
use std::sync::OnceLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::json_part::JsonPart;
use crate::common::InvalidSave;
use crate::common::text::plain_character;

/// A game's state or save, with its type erased. A game makes it from a struct, and never sees that
/// it is JSON.
///
/// It is kept as text, and read straight into the game's own types. A tree of JSON values can be
/// hundreds of times the size of its text, so none is ever built from a user's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Document {
    text: Box<RawValue>,
    #[serde(skip)]
    tree: OnceLock<Value>,
}

impl Document {
    pub fn of(data: &impl Serialize) -> Self {
        let text = serde_json::value::to_raw_value(data);
        Self {
            text: text.expect("our own types have only text for map keys"),
            tree: OnceLock::new(),
        }
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, InvalidSave> {
        T::deserialize(JsonPart::new(&self.text)).map_err(without_position)
    }

    /// The JSON, for a text file. Reading one undoes curly quotes, odd spaces and line ends, so any
    /// that are meant are written as escapes.
    pub fn to_file_text(&self) -> String {
        let mut text = String::new();
        for character in self.text.get().chars() {
            if character.is_ascii() || plain_character(character) == Some(character) {
                text.push(character);
            } else {
                text += &format!("\\u{:04x}", u32::from(character));
            }
        }
        text
    }

    /// The tree of a document that was made by [`Self::of`].
    pub fn json(&self) -> &Value {
        let parse = || serde_json::from_str(self.text.get()).unwrap_or_default();
        self.tree.get_or_init(parse)
    }
}

/// An error's position counts from the start of a part, so it would mislead.
fn without_position(error: serde_json::Error) -> InvalidSave {
    let position = format!(" at line {} column {}", error.line(), error.column());
    InvalidSave::new(error.to_string().trim_end_matches(&position))
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.text.get() == other.text.get()
    }
}

impl Hash for Document {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.text.get().hash(hasher);
    }
}

/// A field by its name, or null if there is none.
impl Index<&str> for Document {
    type Output = Value;

    fn index(&self, field: &str) -> &Value {
        &self.json()[field]
    }
}

/// The JSON. It is one line, unless it came from a file that has more.
impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
