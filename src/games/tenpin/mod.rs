//! TenPin Solitaire on the Palm IIIxe. Its database is its state, and editing that is part of the
//! game.

mod application;
mod carry_over;
mod coach;
#[cfg(test)]
mod coach_tests;
mod controls;
mod database;
mod dialogs;
mod game;
mod message;
mod old_recordings;
mod panel;
mod record;
mod save;
mod setup;
mod state;
#[cfg(test)]
mod tests;
mod trial;
mod view;
mod words;

use self::application::TenPinApplication;
use self::game::TenPin;
use self::save::SavedTenPin;
use self::state::TenPinState;
use crate::devices::palm::{PALM_IIIXE, Palm};
use crate::devices::{Context, Machine};
use crate::engine::panel::Panel;
use crate::engine::words::Words;
use crate::engine::{
    Category, Coach, Document, ExportFormat, Game, GameError, GameInfo, Launch, Media,
    OldRecordings, Persistent, Recogniser, ReplaceReason, UndoKey,
};
use crate::games::file_kinds::DATABASE;

pub static INFO: GameInfo = GameInfo {
    id: "tenpin",
    title: "TenPin Solitaire",
    category: Category::Game,
    credit: "Author unknown, after Sid Sackson",
    year: "about 2000",
    story: "Bowling with cards, and a hex editor for the high score.",
    demo: &[
        "SPACE SPACE",
        "A",
        "S",
        "J",
        "Z",
        "K",
        "SPACE",
        "Q W",
        "L",
        "SPACE",
    ],
    gamepad: None,
    rules: &[
        "Each rack has ten numbered pins and three stacks of cards. Tap up to three pins that \
         touch, and then a card that is the last digit of their sum: 7 and 7 need a 4. The pins \
         fall and the card goes. A rack's first card may not take a pin from the back row.",
        "When you are stuck, tap the ball. For the second ball the top card of each stack is \
         thrown away. Clear the rack with the first ball for a strike, or with the second for a \
         spare. Ten frames are scored as in bowling.",
        "The whole game is a database of 240 bytes, and HexEdit, under Applications, can change \
         any of them. Bytes 0 to 19 say which pins stand. If the aim is the highest score, does \
         the method matter?",
    ],
    touch_phrases: &[],
    devices: &[&PALM_IIIXE],
    options: &[],
    solve_all: None,
    trial: Some(trial::run),
    media: &[DATABASE],
    exports: &[ExportFormat::new("pdb", "The Palm database")],
    recogniser: Some(Recogniser {
        accepts: "tenpin's Palm database (.pdb)",
        fit: database::fit,
    }),
    samples: &[],
    editor: None,
    start,
    save_format: save::FORMAT,
};

/// The session's RNG only seeds the Palm's own, which deals every rack.
fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, GameError> {
    let fixed_racks = setup::fixed_racks(launch)?;
    let seed = context.rng.below(1 << u32::BITS) as u32;
    let palm = Palm::new(TenPinApplication::new(seed, fixed_racks));
    Ok(Box::new(TenPin { palm }))
}

impl Game for TenPin {
    fn machine(&self) -> &dyn Machine {
        &self.palm
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut self.palm
    }

    fn panel(&self) -> Panel {
        panel::of(&self.palm)
    }

    fn words(&self) -> Words {
        words::of(&self.palm)
    }

    fn state(&self) -> Document {
        Document::of(&TenPinState::of(&self.palm))
    }

    /// Selecting a pin is not a move, but any edit in the hex editor is.
    fn undo_key(&self) -> UndoKey {
        let TenPinApplication { record, edits, .. } = self.palm.application();
        UndoKey::of(&(record.rack(), record.sheet().rolls(), edits.count))
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(&self.palm)
    }

    fn old_recordings(&self) -> Option<&dyn OldRecordings> {
        Some(self)
    }

    fn media(&self) -> Option<&dyn Media> {
        Some(self.palm.application())
    }

    fn media_mut(&mut self) -> Option<&mut dyn Media> {
        Some(self.palm.application_mut())
    }
}

impl Persistent for TenPin {
    fn save(&self) -> Document {
        Document::of(&SavedTenPin::of(self))
    }

    fn carry_over(&mut self, previous: &dyn Game, reason: ReplaceReason) -> bool {
        let Some(previous) = previous.downcast::<Self>() else {
            return false;
        };
        let game = self.palm.application_mut();
        let bytes_before = game.record.bytes;
        carry_over::keep_high_scores(game, previous.palm.application(), reason);
        let scores_have_changed = game.record.bytes != bytes_before;
        let user_data_has_changed = match reason {
            ReplaceReason::NewGame | ReplaceReason::Undo => {
                self.palm.take_user_data(&previous.palm)
            }
            ReplaceReason::Return => self.palm.merge_user_data(&previous.palm),
        };
        scores_have_changed || user_data_has_changed
    }
}
