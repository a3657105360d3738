//! The editor in which the player draws a castle.

mod assessment;
mod drawing;
mod panel;
#[cfg(test)]
mod tests;

use self::drawing::Drawing;
use super::castle_file;
use super::dice::Dice;
use super::game::Tihp;
use crate::common::text::{TextFile, Warnings};
use crate::common::{CancelToken, Cancelled, Rng};
use crate::engine::editor::{
    Assessment, Editor, EditorInfo, EditorInput, EditorPanel, Gesture, Template,
};
use crate::engine::{Game, GameError, at_line};
use crate::games::file_kinds::CASTLE;
use crate::rules::castle::architect::{Difficulty, random_castle};
use crate::rules::castle::{EXIT, START, Sketch};

pub static EDITOR: EditorInfo = EditorInfo {
    title: "Draw your own castle",
    help: &[
        "Click an empty square to add a room, and drag from a room to make it larger. Rooms that \
         share a wall have a door between them. The paper grows as you reach its edge.",
        "Type a number to give it to the room under the cursor. The prisoner starts in room 11, \
         and room 99 is the way out.",
        "A room whose number divides by 6 or by 15 never opens, and is shaded in red. A room that \
         the prisoner cannot get to is grey.",
        "A random castle can always be escaped. The best way takes 6 to 12 moves in an easy \
         one, 16 to 24 in a medium one, and 30 to 48 in a hard one.",
        "Your drawing is kept when you leave. Save it under a name to have it on the shelf.",
    ],
    kind: CASTLE,
    folder: "castles",
    extension: "txt",
    templates: &[
        Template {
            key: 'n',
            label: "New paper",
            make: |_seed| Box::new(new_paper()),
        },
        Template {
            key: 'e',
            label: "Random: easy",
            make: |seed| random(Difficulty::Easy, seed),
        },
        Template {
            key: 'm',
            label: "Random: medium",
            make: |seed| random(Difficulty::Medium, seed),
        },
        Template {
            key: 'h',
            label: "Random: hard",
            make: |seed| random(Difficulty::Hard, seed),
        },
    ],
    open,
    file_in_play,
};

/// It has the two rooms that every castle needs, and space to join them in.
fn new_paper() -> Drawing {
    let rows = [
        vec![Some(START)],
        vec![],
        vec![],
        vec![None, None, None, None, None, Some(EXIT)],
    ];
    Drawing::new(Sketch::from_rows(&rows), Vec::new())
}

fn random(difficulty: Difficulty, seed: u64) -> Box<dyn Editor> {
    let castle = random_castle(difficulty, Dice::after(0), &mut Rng::new(seed));
    Box::new(match castle {
        Some(castle) => Drawing::new(Sketch::from_rows(&castle.rows()), Vec::new()),
        None => new_paper(),
    })
}

fn open(bytes: &[u8], warnings: &mut Warnings) -> Result<Box<dyn Editor>, GameError> {
    let text = TextFile::decode(bytes, warnings).text;
    let rows = castle_file::read_unfinished(&text, warnings).map_err(at_line)?;
    let comments = castle_file::comments(&text);
    Ok(Box::new(Drawing::new(Sketch::from_rows(&rows), comments)))
}

fn file_in_play(game: &dyn Game) -> Option<Vec<u8>> {
    let rows = game.downcast::<Tihp>()?.castle.rows();
    Some(castle_file::write(&[], &rows).into_bytes())
}

impl Editor for Drawing {
    fn panel(&self) -> EditorPanel {
        panel::of(self)
    }

    fn input(&mut self, input: EditorInput) -> Gesture {
        self.handle(input)
    }

    fn bytes(&self) -> Vec<u8> {
        castle_file::write(&self.comments, &self.sketch.rows()).into_bytes()
    }

    fn assess(&self, cancel: &CancelToken) -> Result<Assessment, Cancelled> {
        assessment::of(&self.sketch, cancel)
    }
}
