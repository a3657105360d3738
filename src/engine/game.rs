//! A game in play, as the engine sees it.

use std::any::Any;
use std::collections::BTreeMap;
use std::hash::Hash;

use dyn_clone::DynClone;

use super::coach::Coach;
use super::document::Document;
use super::error::GameError;
use super::panel::Panel;
use super::printout::Printer;
use super::words::Words;
use crate::common::text::Warnings;
use crate::common::{FileKind, Input, Millis};
use crate::devices::{Context, Machine};

/// A machine with its program, and what stands beside it.
///
/// Keys, time, the picture and sound all go through the [`Machine`]. A game is a plain value: undo
/// keeps clones of it.
pub trait Game: Persistent + DynClone + Any + Send {
    fn machine(&self) -> &dyn Machine;

    fn machine_mut(&mut self) -> &mut dyn Machine;

    /// Called after each step of the machine, for a game that keeps notes outside it.
    fn follow_machine(&mut self) {}

    /// What stands beside the device now.
    fn panel(&self) -> Panel;

    /// The screen, for a player who cannot see it.
    fn words(&self) -> Words {
        Words::of_transcript(&self.machine().text())
    }

    /// What `--state` prints.
    fn state(&self) -> Document;

    /// Changes only when a move is completed. Undo goes back to before it last changed.
    fn undo_key(&self) -> UndoKey;

    fn coach(&self) -> Option<&dyn Coach> {
        None
    }

    /// For a game whose machine has learned keys that did nothing in recordings of version 1.
    fn old_recordings(&self) -> Option<&dyn OldRecordings> {
        None
    }

    fn printer(&self) -> Option<&dyn Printer> {
        None
    }

    fn printer_mut(&mut self) -> Option<&mut dyn Printer> {
        None
    }

    fn media(&self) -> Option<&dyn Media> {
        None
    }

    fn media_mut(&mut self) -> Option<&mut dyn Media> {
        None
    }
}

dyn_clone::clone_trait_object!(Game);

impl dyn Game {
    pub fn downcast<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}

/// The part of a game that is saved, or kept when another game replaces it.
pub trait Persistent {
    /// The game's part of a save, in the current version. Its `SaveFormat` reads it back.
    fn save(&self) -> Document;

    /// Takes over what should survive, such as high scores, from the game that this one replaces.
    /// Returns false only if that has changed nothing.
    fn carry_over(&mut self, _previous: &dyn Game, _reason: ReplaceReason) -> bool {
        false
    }

    /// What it is played on, if a file can change that, as it does a castle's plan. Each variant
    /// has a game in progress of its own, in a folder that is named after this.
    fn variant(&self) -> Option<Document> {
        None
    }

    /// Called when a game in progress is picked up. The player may have changed in it what the
    /// launch's options ask for now, and the options win.
    fn apply_options(&mut self, _options: &BTreeMap<String, String>, _now: Millis) {}
}

/// Why one game takes the place of another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplaceReason {
    /// `--new`, or a reset.
    NewGame,
    /// A save that is loaded.
    Return,
    /// Undo or rewind, by one step of the same play.
    Undo,
}

/// Lets a recording of version 1 end as it did when it was made.
pub trait OldRecordings {
    /// Returns the inputs that now do what this one did then.
    fn translate(&self, input: Input) -> Vec<Input>;
}

/// The files that a game takes in and gives out. `kind` is always one that its `GameInfo` lists.
pub trait Media {
    /// Takes in a file. Adds a warning for each thing in it that is skipped or replaced, even if it
    /// is then refused: the warning may be the reason.
    fn load(
        &mut self,
        kind: FileKind,
        bytes: Vec<u8>,
        warnings: &mut Warnings,
    ) -> Result<(), GameError>;

    /// Runs what has just been loaded, if it does not run by itself.
    fn start(&mut self, _context: &mut Context) {}

    /// Chooses the kind of file to export, if the game has several, from the extension of its name
    /// in lower case. It may refuse to replace what is there.
    fn export_kind(
        &self,
        _extension: &str,
        _replaced: Replaced,
    ) -> Result<Option<FileKind>, GameError> {
        Ok(None)
    }

    fn export(&self, kind: FileKind) -> Result<Export, GameError>;

    /// Exports in place of a file that now holds `old`. A kind that people write by hand keeps what
    /// they wrote: it returns exactly `old` if nothing has changed, and otherwise keeps the comments.
    fn update(&self, kind: FileKind, _old: &[u8]) -> Result<Vec<u8>, GameError> {
        Ok(self.export(kind)?.bytes)
    }
}

/// The contents of the file that an export will take the place of.
#[derive(Clone, Copy)]
pub enum Replaced<'a> {
    Nothing,
    /// The file that the game has loaded.
    Source(&'a [u8]),
    Unread(&'a [u8]),
}

/// A file that a game gives out.
pub struct Export {
    pub bytes: Vec<u8>,
    /// It holds nothing of the user's, and so must not replace a file that does.
    pub is_blank: bool,
    /// If it is blank, it must not replace even the file that was loaded. That is for a machine
    /// whose memory is emptied in ordinary use, and not only to delete a program.
    pub spares_source: bool,
    /// What the user should know of it, such as what the game holds and the file does not.
    pub warnings: Vec<String>,
}

impl From<Vec<u8>> for Export {
    fn from(bytes: Vec<u8>) -> Self {
        Self {
            is_blank: bytes.is_empty(),
            bytes,
            spares_source: false,
            warnings: Vec::new(),
        }
    }
}

/// A hash of the parts of a game that a move changes. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UndoKey(u32);

impl UndoKey {
    pub fn of(parts: &impl Hash) -> Self {
        let mut hasher = crc32fast::Hasher::new();
        parts.hash(&mut hasher);
        Self(hasher.finalize())
    }
}
