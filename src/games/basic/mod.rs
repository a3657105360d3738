//! The PC-1211 with no game: the computer itself. Tihp shares its panel and its state.

pub mod files;
mod game;
mod keypad;
mod old_recordings;
mod panel;
mod paper;
mod save;
mod state;
mod tape_index;
#[cfg(test)]
mod tests;

use self::game::Basic;
pub use self::panel::{computer_panel, printer_help};
use self::save::SavedBasic;
pub use self::state::ComputerState;
use crate::common::FileKind;
use crate::common::text::Warnings;
use crate::devices::pc1211::PC1211;
use crate::devices::{Context, Machine};
use crate::engine::panel::Panel;
use crate::engine::words::Words;
use crate::engine::{
    Category, Document, Export, ExportFormat, Game, GameError, GameInfo, Launch, Media,
    OldRecordings, Persistent, Printer, Recogniser, ReplaceReason, Replaced, UndoKey,
};
use crate::games::computer_words::NO_SETUP;

pub static INFO: GameInfo = GameInfo {
    id: "basic",
    title: "PC-1211 BASIC",
    category: Category::Computer,
    credit: "Sharp",
    year: "1980",
    story: "The pocket computer itself: type in a program.",
    demo: &[
        "\"SIN 30\"",
        "ENTER",
        "\"2^10\"",
        "ENTER",
        "\"MEM\"",
        "ENTER",
        "",
    ],
    gamepad: None,
    rules: &[
        "In RUN mode the machine is a calculator: type 2*(3+4) and press ENTER. To write a \
         program, press MODE until PRO shows, and type numbered lines. Use LIST and the arrows to \
         see and change them. Back in RUN mode, RUN starts it.",
        "PRINT waits for you to press ENTER, and PAUSE continues by itself. ON stops a program, \
         and CONT continues it. After an error, hold ↑ to see where it is, and then press CL.",
        "Statements: LET PRINT PAUSE USING INPUT IF THEN GOTO GOSUB RETURN FOR TO STEP NEXT BEEP \
         AREAD CLEAR DEGREE RADIAN GRAD STOP END REM CHAIN PRINT# INPUT#. Functions: SIN COS TAN ASN ACS ATN LN LOG \
         EXP √ INT ABS SGN DEG DMS. Commands: RUN DEBUG CONT LIST NEW MEM CSAVE CLOAD.",
        "To try a program, choose Factors, Lander or Weekday on the shelf. Open (Ctrl+I) starts \
         a listing or a tape of your own, and Export (Ctrl+E) writes one.",
    ],
    touch_phrases: &[],
    devices: &[&PC1211],
    options: &[],
    solve_all: None,
    trial: None,
    media: files::KINDS,
    exports: &[
        ExportFormat::listing("bas"),
        ExportFormat::new("wav", "The tape, as sound"),
        ExportFormat::new("tap", "The tape, as data"),
        ExportFormat::new("img", "The program, as a memory image"),
    ],
    recogniser: Some(Recogniser {
        accepts: "a listing or a tape for the Sharp PC-1211",
        fit: |file, _device| files::fit(file),
    }),
    samples: &[
        ("factors", asset!("listings/factors.bas")),
        ("lander", asset!("listings/lander.bas")),
        ("weekday", asset!("listings/weekday.bas")),
    ],
    editor: None,
    start,
    save_format: save::FORMAT,
};

fn start(launch: &Launch, _context: &mut Context) -> Result<Box<dyn Game>, GameError> {
    if launch.setup.is_some() {
        return Err(NO_SETUP.into());
    }
    Ok(Box::new(Basic::default()))
}

impl Game for Basic {
    fn machine(&self) -> &dyn Machine {
        &self.computer
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut self.computer
    }

    fn panel(&self) -> Panel {
        panel::programmer_panel(&self.computer)
    }

    fn words(&self) -> Words {
        Words::of_text(&self.computer.text())
    }

    fn state(&self) -> Document {
        Document::of(&ComputerState::of(&self.computer))
    }

    /// A move is any change to the program, the reserved keys, the tape, the variables or the paper.
    fn undo_key(&self) -> UndoKey {
        let variables = &self.computer.basic().variables;
        let lines_printed = self.computer.paper().printed();
        UndoKey::of(&(self.computer.programs(), variables, lines_printed))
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

impl Persistent for Basic {
    fn save(&self) -> Document {
        Document::of(&SavedBasic::of(self))
    }

    /// A reset keeps what the user has typed in. Undo does not, or no change could be taken back.
    fn carry_over(&mut self, previous: &dyn Game, reason: ReplaceReason) -> bool {
        if reason == ReplaceReason::NewGame
            && let Some(previous) = previous.downcast::<Self>()
        {
            self.computer.keep_programs_of(&previous.computer);
            return true;
        }
        false
    }
}

impl Media for Basic {
    fn load(
        &mut self,
        _kind: FileKind,
        bytes: Vec<u8>,
        warnings: &mut Warnings,
    ) -> Result<(), GameError> {
        files::load(&mut self.computer, &bytes, warnings)
    }

    fn start(&mut self, context: &mut Context) {
        self.computer.run(context);
    }

    fn export_kind(
        &self,
        extension: &str,
        replaced: Replaced,
    ) -> Result<Option<FileKind>, GameError> {
        files::export_kind(extension, replaced)
    }

    fn export(&self, kind: FileKind) -> Result<Export, GameError> {
        files::export(&self.computer, kind)
    }

    fn update(&self, _kind: FileKind, old: &[u8]) -> Result<Vec<u8>, GameError> {
        files::update(&self.computer, old)
    }
}
