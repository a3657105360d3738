//! The types of version 1. They describe files that exist, so they must never change.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pc1211V1 {
    pub(super) basic: InterpreterV1,
    pub(super) mode: ModeV1,
    pub(super) activity: ActivityV1,
    pub(super) question: Option<QuestionV1>,
    pub(super) debugging: bool,
    pub(super) keyboard: KeyboardV1,
    pub(super) type_ahead: Vec<KeystrokeV1>,
    pub(super) reserve: BTreeMap<char, TokensV1>,
    pub(super) tape: TapeV1,
}

/// Each token is one character, or a keyword's spelling.
pub type TokensV1 = Vec<String>;
pub type ProgramV1 = BTreeMap<u16, TokensV1>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InterpreterV1 {
    pub program: ProgramV1,
    /// From `A` up to the last memory that was used.
    pub variables: Vec<ValueV1>,
    pub angle: AngleV1,
    pub flow: FlowV1,
    pub next: Option<PositionV1>,
    pub last: PositionV1,
    pub owed: u64,
}

/// A pair of numbers, or a string.
pub enum ValueV1 {
    /// A mantissa of twelve digits, and the power of ten of the first.
    Number(i64, i8),
    Text(String),
}

/// Written out because `#[serde(untagged)]` first makes a tree of whatever it finds, however large.
impl<'de> Deserialize<'de> for ValueV1 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = ValueV1;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a mantissa and an exponent, or text")
    }

    fn visit_str<E>(self, text: &str) -> Result<ValueV1, E> {
        Ok(ValueV1::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, pair: A) -> Result<ValueV1, A::Error> {
        let (mantissa, exponent) = Deserialize::deserialize(SeqAccessDeserializer::new(pair))?;
        Ok(ValueV1::Number(mantissa, exponent))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AngleV1 {
    Degree,
    Radian,
    Grad,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlowV1 {
    pub returns: Vec<PositionV1>,
    pub loops: Vec<LoopV1>,
    pub format: Option<UsingV1>,
    pub display: Option<ValueV1>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PositionV1 {
    pub line: u16,
    pub offset: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoopV1 {
    pub index: u8,
    pub limit: i16,
    pub step: i16,
    pub body: PositionV1,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UsingV1 {
    pub places: u8,
    pub decimals: Option<u8>,
    pub scientific: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum ModeV1 {
    Def,
    Run,
    Pro,
    Reserve,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ActivityV1 {
    Off,
    Prompt,
    Typing(EditorV1),
    Reserving(char, EditorV1),
    /// The value, and the calculation.
    Result(ValueV1, TokensV1),
    /// The text of a break, of MEM, or of a key that has just been reserved.
    Message(String),
    Listing(u16),
    Failed(ErrorV1, ErrorSiteV1),
    /// The work, and the time at which it ends.
    Working(WorkV1, u64),
    Printing(String),
    Asking(EditorV1),
    Tracing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EditorV1 {
    pub items: TokensV1,
    pub cursor: usize,
}

/// Each has the value of its code.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorV1 {
    Syntax = 1,
    NoSuchLine = 2,
    Nesting = 3,
    Memory = 4,
    Tape = 5,
    Format = 6,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ErrorSiteV1 {
    Program(PositionV1),
    Typed(EditorV1),
    Answer,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WorkV1 {
    Computing,
    Pausing(String),
    Beeping(u32),
}

#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionV1 {
    pub text: String,
    pub stays: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyboardV1 {
    pub shifted: bool,
    pub up_is_held: bool,
}

/// ON and OFF were never typed ahead.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeystrokeV1 {
    Character(char),
    Reserved(char),
    Enter,
    Mode,
    Clear,
    Up,
    Down,
    Left,
    Right,
    Delete,
    Insert,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TapeV1 {
    pub program: Option<ProgramV1>,
    pub name: Option<String>,
    pub recorded: bool,
}
