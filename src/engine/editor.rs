//! An editor for a game's file, such as a floor plan, on squared paper.
//!
//! The game says what the paper shows and what each input does to it. Undo, saving, opening and
//! playing are the front end's.

use dyn_clone::DynClone;

use super::error::GameError;
use super::game::Game;
use super::grid_panel::GridPanel;
use crate::common::text::Warnings;
use crate::common::{CancelToken, Cancelled, FileKind, PcKey, Point};

type OpenFn = fn(&[u8], &mut Warnings) -> Result<Box<dyn Editor>, GameError>;

/// An editor before it is opened.
#[derive(Debug)]
pub struct EditorInfo {
    /// For its sidebar, and for the buttons that open it.
    pub title: &'static str,
    /// How to use it, a paragraph at a time.
    pub help: &'static [&'static str],
    /// What it makes. The game's `Media` takes this kind.
    pub kind: FileKind,
    /// The folder of the user's data in which the files are saved.
    pub folder: &'static str,
    /// Without its dot.
    pub extension: &'static str,
    /// The ways to start a drawing. The first is the blank one.
    pub templates: &'static [Template],
    /// Takes an unfinished file too, which the game would refuse.
    pub open: OpenFn,
    /// The file that a game is being played on.
    pub file_in_play: fn(&dyn Game) -> Option<Vec<u8>>,
}

impl EditorInfo {
    /// The drawing for a user who has none.
    pub fn blank(&self) -> Box<dyn Editor> {
        (self.templates[0].make)(0)
    }
}

/// A way to start a drawing.
#[derive(Debug)]
pub struct Template {
    pub key: char,
    pub label: &'static str,
    /// The same seed always makes the same drawing.
    pub make: fn(u64) -> Box<dyn Editor>,
}

/// A drawing, with its cursor and its tool. It is a plain value: undo keeps clones of it.
pub trait Editor: DynClone + Send {
    fn panel(&self) -> EditorPanel;

    fn input(&mut self, input: EditorInput) -> Gesture;

    /// The file as it stands, finished or not.
    fn bytes(&self) -> Vec<u8>;

    /// Judges the drawing. That may be slow, so it is asked of a copy, in the background.
    fn assess(&self, cancel: &CancelToken) -> Result<Assessment, Cancelled>;
}

dyn_clone::clone_trait_object!(Editor);

#[derive(Clone, Debug, PartialEq)]
pub struct EditorPanel {
    /// A cell's action is `Action::Pen`, with the point that comes back in an [`EditorInput`].
    pub grid: GridPanel,
    /// About what is under the cursor.
    pub note: String,
    pub tools: Vec<ToolHelp>,
}

/// A line of the sidebar: some PC keys, and what they do.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolHelp {
    pub keys: Vec<PcKey>,
    pub label: &'static str,
    /// Its label on a touch screen.
    pub touch_label: &'static str,
    /// Whether it is a switch that is on.
    pub is_on: bool,
}

impl ToolHelp {
    pub fn new<K: Into<PcKey>>(label: &'static str, keys: impl IntoIterator<Item = K>) -> Self {
        Self {
            keys: keys.into_iter().map(Into::into).collect(),
            label,
            touch_label: label,
            is_on: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorInput {
    Key(PcKey),
    /// The mouse button goes down on a cell.
    Press(Point),
    /// The mouse comes to a cell with its button still down.
    Drag(Point),
    /// Ends whatever is under way: a drag, or the typing of a number.
    Finish,
}

/// Undo takes back a whole gesture, such as a drag or all the digits of a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Begins,
    GoesOn,
}

/// Whether a drawing is any good and, if not, why.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub headline: String,
    pub note: String,
}

impl Assessment {
    pub fn new(headline: impl Into<String>, note: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            note: note.into(),
        }
    }
}
