//! The Castle of Tihp: a BASIC program on the PC-1211, and the floor plan that its player kept in
//! pencil.

mod castle_file;
mod coach;
#[cfg(test)]
mod coach_tests;
mod dice;
mod editor;
mod floor_plan;
mod game;
mod loaded;
#[cfg(test)]
mod loaded_tests;
mod panel;
mod past;
mod save;
mod state;
#[cfg(test)]
mod tests;
mod trail;
mod trial;
mod words;

use std::sync::Arc;

use self::game::{OWN_LISTING, Tihp};
use self::loaded::LoadedProgram;
use self::save::SavedTihp;
use self::state::TihpState;
use super::basic::files::{self, LISTING_OR_TAPE};
use super::file_kinds::CASTLE;
use crate::common::FileKind;
use crate::common::text::{TextFile, Warnings};
use crate::devices::pc1211::cassette::Format;
use crate::devices::pc1211::listing::{self, Listing};
use crate::devices::pc1211::{PC1211, Pc1211};
use crate::devices::{Context, DeviceSpec, Fit, Machine};
use crate::engine::panel::Panel;
use crate::engine::words::Words;
use crate::engine::{
    Category, Coach, Document, Export, ExportFormat, Game, GameError, GameInfo, Launch, Media,
    OldRecordings, Persistent, Printer, Recogniser, ReplaceReason, Replaced, UndoKey, at_line,
};

/// The default castle.
const LODGE: &str = asset!("castles/lodge.txt");

pub static INFO: GameInfo = GameInfo {
    id: "tihp",
    title: "The Castle of Tihp",
    category: Category::Game,
    credit: "La Revue des Sharpentiers, English by Dave Britten",
    year: "the 1980s",
    story: "Escape from a castle whose doors open only at times.",
    demo: &[
        "", "", "ENTER", "\"13\"", "ENTER", "", "ENTER", "\"12\"", "ENTER", "",
    ],
    gamepad: Some("the pad tries a door, and the lower button is ENTER."),
    rules: &[
        "You are a prisoner in room 11 of the castle, and room 99 is the way out. Rooms that \
         share a wall have a door between them; rooms that meet only at a corner have none.",
        "Give the computer the number of a room next to yours. Some doors always open, some never \
         do, and some open only at times. If one resists, try to force it again, or go another \
         way. After a few games you may see the logic of it.",
        "The computer knows nothing of the plan and accepts any number, but a jump to a room that \
         is not next to yours does not count as an escape.",
        "Choose a castle on the shelf, or draw your own there. If you have the published \
         listing, Open (Ctrl+I) can run it in place of ours.",
    ],
    touch_phrases: &[],
    devices: &[&PC1211],
    options: &[],
    solve_all: None,
    trial: None,
    media: &[CASTLE, LISTING_OR_TAPE],
    exports: &[ExportFormat::listing("bas")],
    recogniser: Some(Recogniser {
        accepts: "a castle for tihp",
        fit,
    }),
    samples: &[
        ("lodge", LODGE),
        ("keep", asset!("castles/keep.txt")),
        ("labyrinth", asset!("castles/labyrinth.txt")),
    ],
    editor: Some(&editor::EDITOR),
    start,
    save_format: save::FORMAT,
};

fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, GameError> {
    if launch.setup.is_some() {
        let reason = "its doors are the same in every game; choose a floor plan with --castle";
        return Err(reason.into());
    }
    let mut computer = Pc1211::default();
    computer.load_listing(Listing::read(OWN_LISTING, &mut Warnings::default())?);
    computer.run(context);
    let castle = castle_file::read(LODGE, &mut Warnings::default())?;
    Ok(Box::new(Tihp::new(computer, castle)))
}

fn fit(file: &[u8], _device: &DeviceSpec) -> Option<Fit> {
    castle_file::fit(&TextFile::decode(file, &mut Warnings::default()).text)
}

impl Game for Tihp {
    fn machine(&self) -> &dyn Machine {
        &self.computer
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut self.computer
    }

    fn follow_machine(&mut self) {
        self.update_notes();
    }

    fn panel(&self) -> Panel {
        panel::of(self)
    }

    fn words(&self) -> Words {
        words::of(self)
    }

    fn state(&self) -> Document {
        Document::of(&TihpState::of(self))
    }

    /// The player can break in and change the program, and that is a move too.
    fn undo_key(&self) -> UndoKey {
        UndoKey::of(&(self.moves, self.computer.programs()))
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    fn printer(&self) -> Option<&dyn Printer> {
        Some(&self.computer)
    }

    fn printer_mut(&mut self) -> Option<&mut dyn Printer> {
        Some(&mut self.computer)
    }

    fn old_recordings(&self) -> Option<&dyn OldRecordings> {
        Some(&self.computer)
    }

    fn media(&self) -> Option<&dyn Media> {
        Some(self)
    }

    fn media_mut(&mut self) -> Option<&mut dyn Media> {
        Some(self)
    }
}

impl Persistent for Tihp {
    fn save(&self) -> Document {
        Document::of(&SavedTihp::of(self))
    }

    fn variant(&self) -> Option<Document> {
        let rows = self.castle.rows();
        Some(match &self.loaded {
            Some(loaded) => Document::of(&(rows, listing::write(loaded.program()))),
            None => Document::of(&rows),
        })
    }

    /// A new game is played in the same castle, with the same listing.
    fn carry_over(&mut self, previous: &dyn Game, reason: ReplaceReason) -> bool {
        if reason == ReplaceReason::NewGame
            && let Some(previous) = previous.downcast::<Self>()
        {
            self.castle = Arc::clone(&previous.castle);
            if let Some(loaded) = &previous.loaded {
                self.start_with(loaded.clone());
            }
            return true;
        }
        false
    }
}

impl Media for Tihp {
    /// A file is loaded only before the first move, so there is no trail that belongs to the old
    /// castle or listing.
    fn load(
        &mut self,
        kind: FileKind,
        bytes: Vec<u8>,
        warnings: &mut Warnings,
    ) -> Result<(), GameError> {
        if kind == CASTLE {
            let text = TextFile::decode(&bytes, warnings).text;
            let castle = castle_file::read(&text, warnings).map_err(at_line)?;
            self.castle = Arc::new(castle);
        } else {
            self.start_with(read_program(&bytes, warnings)?);
        }
        Ok(())
    }

    fn export_kind(
        &self,
        extension: &str,
        replaced: Replaced,
    ) -> Result<Option<FileKind>, GameError> {
        let is_over_tape = matches!(replaced, Replaced::Source(old) if Format::of(old).is_some());
        if Format::of_extension(extension).is_some() || is_over_tape {
            return Err("tihp exports only its listing; basic can put that on tape".into());
        }
        Ok(None)
    }

    fn export(&self, kind: FileKind) -> Result<Export, GameError> {
        if kind == CASTLE {
            return Err("a castle can only be loaded".into());
        }
        let text = listing::write(self.computer.program_to_export());
        Ok(text.into_bytes().into())
    }

    fn update(&self, _kind: FileKind, old: &[u8]) -> Result<Vec<u8>, GameError> {
        files::update(&self.computer, old)
    }
}

/// From a listing, or the first on a tape.
fn read_program(file: &[u8], warnings: &mut Warnings) -> Result<LoadedProgram, GameError> {
    if CASTLE.check_size(file.len() as u64).is_ok() {
        let text = TextFile::decode(file, &mut Warnings::default()).text;
        if castle_file::read(&text, &mut Warnings::default()).is_ok() {
            return Err("it is a floor plan, not a listing; give it with --castle".into());
        }
    }
    let mut computer = Pc1211::default();
    files::put_into(&mut computer, file, warnings)?;
    let program = computer.basic().program();
    if program.is_empty() {
        return Err("it holds no program".into());
    }
    LoadedProgram::examine(program.clone()).map_err(|reason| {
        let advice = "to run it without the floor plan, load it into basic";
        format!("it is not the Castle of Tihp: {reason}; {advice}").into()
    })
}
