//! A castle on the drawing paper, and what each key and click does to it.

use crate::common::{Named, PcKey, Point, Rect};
use crate::engine::editor::{EditorInput, Gesture};
use crate::rules::castle::{CastleError, EXIT, LARGEST_ROOM, Room, START, Sketch};

pub const ERASER_KEY: char = 'x';
/// Each arrow key, its button on a gamepad, and its step to the right and down.
pub const ARROWS: [(Named, Named, [i32; 2]); 4] = [
    (Named::Left, Named::PadLeft, [-1, 0]),
    (Named::Up, Named::PadUp, [0, -1]),
    (Named::Down, Named::PadDown, [0, 1]),
    (Named::Right, Named::PadRight, [1, 0]),
];
/// In squares.
const SMALLEST_PAPER: [i32; 2] = [14, 10];

#[derive(Clone)]
pub struct Drawing {
    pub sketch: Sketch,
    /// Those of the file that was opened, which are written back.
    pub comments: Vec<String>,
    /// The squares that are shown.
    pub paper: Rect,
    pub cursor: Point,
    /// Whether the mouse erases.
    pub has_eraser: bool,
    /// Why the last input did nothing.
    pub refusal: Option<DrawingError>,
    typing: Option<Typing>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DrawingError {
    TooLarge,
    BadNumber,
    NothingToEnlarge,
    /// A room may not grow over the start or the exit.
    Protected(Room),
}

/// A number that is being typed. Each digit starts again from `before`, or on the way to 137 the
/// room would merge with a room 13 next door.
#[derive(Clone)]
struct Typing {
    before: Sketch,
    number: Room,
}

impl Drawing {
    pub fn new(sketch: Sketch, comments: Vec<String>) -> Self {
        let start = sketch.squares().find(|&(_, room)| room == START);
        let paper = paper_for(sketch.bounds().unwrap_or(Rect::new(0, 0, 0, 0)));
        Self {
            cursor: start.map_or(paper.centre(), |(at, _)| at),
            sketch,
            comments,
            paper,
            has_eraser: false,
            refusal: None,
            typing: None,
        }
    }

    pub fn handle(&mut self, input: EditorInput) -> Gesture {
        if input != EditorInput::Finish {
            self.refusal = None;
        }
        let typing = self.typing.take();
        match input {
            EditorInput::Key(key) => {
                let gesture = self.press_key(key, typing);
                self.grow_paper();
                gesture
            }
            EditorInput::Press(at) => {
                self.press_mouse(at);
                Gesture::Begins
            }
            EditorInput::Drag(to) => {
                self.drag(to);
                Gesture::GoesOn
            }
            // The paper grows only now, so that it does not move under the mouse during a drag.
            EditorInput::Finish => {
                self.grow_paper();
                Gesture::GoesOn
            }
        }
    }

    fn press_key(&mut self, key: PcKey, typing: Option<Typing>) -> Gesture {
        if let Some(digit) = key.character().and_then(|character| character.to_digit(10)) {
            return self.type_digit(digit, typing);
        }
        match (key.named(), typing) {
            (Some(Named::Backspace), Some(typing)) => {
                self.show_typed(typing.before, typing.number / 10);
                return Gesture::GoesOn;
            }
            (Some(Named::Backspace | Named::PadEast), _) => self.sketch.erase_square(self.cursor),
            (Some(Named::Delete), _) => self.sketch.erase_room(self.cursor),
            (Some(Named::Space | Named::Enter | Named::PadSouth), _) => self.add_room(),
            _ if key == ERASER_KEY.into() => self.has_eraser = !self.has_eraser,
            _ => self.press_arrow(key),
        }
        Gesture::Begins
    }

    fn press_arrow(&mut self, key: PcKey) {
        for (arrow, pad_button, [right, down]) in ARROWS {
            let next = self.cursor.moved(right, down);
            if !self.paper.contains(next) {
                continue;
            }
            if key == arrow.into() || key == pad_button.into() {
                self.cursor = next;
            } else if key == PcKey::from(arrow).with_ctrl() {
                self.enlarge(next);
            }
        }
    }

    fn type_digit(&mut self, digit: u32, typing: Option<Typing>) -> Gesture {
        let Some(Typing { before, number }) = typing else {
            if digit == 0 {
                self.refusal = Some(DrawingError::BadNumber);
            }
            self.show_typed(self.sketch.clone(), digit);
            return Gesture::Begins;
        };
        if number > LARGEST_ROOM / 10 {
            self.refusal = Some(DrawingError::BadNumber);
            self.show_typed(before, number);
        } else {
            self.show_typed(before, number * 10 + digit);
        }
        Gesture::GoesOn
    }

    /// 0 stands for no digits, and leaves the room as it was.
    fn show_typed(&mut self, before: Sketch, number: Room) {
        self.sketch = before.clone();
        if number > 0 {
            let numbered = self.sketch.number(self.cursor, number);
            self.note_size(numbered);
            self.typing = Some(Typing { before, number });
        }
    }

    fn press_mouse(&mut self, at: Point) {
        self.cursor = at;
        if self.has_eraser {
            self.sketch.erase_square(at);
        } else {
            self.add_room();
        }
    }

    /// A quick mouse skips squares, so this goes through each one on the way.
    fn drag(&mut self, to: Point) {
        while self.cursor != to && self.refusal.is_none() {
            let next = step_towards(self.cursor, to);
            if self.has_eraser {
                self.cursor = next;
                self.sketch.erase_square(next);
            } else {
                self.enlarge(next);
            }
        }
    }

    fn add_room(&mut self) {
        if self.sketch.room_at(self.cursor).is_none() {
            let added = self.sketch.put(self.cursor, self.sketch.next_number());
            self.note_size(added);
        }
    }

    /// Gives the next square to the room under the cursor, and moves the cursor there.
    fn enlarge(&mut self, next: Point) {
        let Some(room) = self.sketch.room_at(self.cursor) else {
            self.refusal = Some(DrawingError::NothingToEnlarge);
            return;
        };
        if let Some(other @ (START | EXIT)) = self.sketch.room_at(next)
            && other != room
        {
            self.refusal = Some(DrawingError::Protected(other));
            return;
        }
        let enlarged = self.sketch.put(next, room);
        if enlarged.is_ok() {
            self.cursor = next;
        }
        self.note_size(enlarged);
    }

    fn note_size(&mut self, outcome: Result<(), CastleError>) {
        if outcome.is_err() {
            self.refusal = Some(DrawingError::TooLarge);
        }
    }

    /// Keeps a free square all round the castle.
    fn grow_paper(&mut self) {
        let Some(bounds) = self.sketch.bounds() else {
            return;
        };
        let grown = self.paper.joined(bounds.grown(1));
        // A castle that is erased on one side and drawn on the other must not stretch it for ever.
        let margin = SMALLEST_PAPER[0];
        if grown != self.paper {
            self.paper = grown.overlap(bounds.grown(margin));
        }
    }
}

/// With the castle in its middle.
fn paper_for(castle: Rect) -> Rect {
    let [least_width, least_height] = SMALLEST_PAPER;
    let across = ((least_width - castle.width + 1) / 2).max(1);
    let down = ((least_height - castle.height + 1) / 2).max(1);
    Rect::new(
        castle.x - across,
        castle.y - down,
        castle.width + 2 * across,
        castle.height + 2 * down,
    )
}

/// One step along a row or a column, whichever has further to go.
fn step_towards(from: Point, to: Point) -> Point {
    let right = to.x - from.x;
    let down = to.y - from.y;
    if right.abs() >= down.abs() {
        from.moved(right.signum(), 0)
    } else {
        from.moved(0, down.signum())
    }
}
