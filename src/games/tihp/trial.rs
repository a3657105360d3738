//! Finds out whether a listing is the Castle of Tihp, by playing it on a computer of its own.
//!
//! Its line numbers, its variables and the words of its messages can be anything. It must start
//! in room 11, throw the published die, open the published doors, and report each with a PAUSE.

use std::collections::BTreeSet;

use super::dice::Dice;
use crate::common::{Input, KeyName, Millis, Rng};
use crate::devices::pc1211::basic::number::Number;
use crate::devices::pc1211::{Key, PC1211, Pc1211, Waiting};
use crate::devices::{Context, Machine};
use crate::rules::castle::solver::opens;
use crate::rules::castle::{Room, START};

/// Multiples of 2, 3 and 5, and of none. Their count is odd, so that each is tried on an odd move
/// and on an even one.
const ROOMS: [Room; 7] = [13, 20, 21, 14, 30, 25, 99];
const MOVES: usize = 4 * ROOMS.len();
/// The published listing takes less than ten seconds for a move.
const LONGEST_WAIT: Millis = Millis::seconds(120);

/// What is needed to follow a program that has passed.
#[derive(Debug, PartialEq)]
pub struct Findings {
    /// The variable from which the die is thrown.
    pub seed: char,
    /// The variable with the room that was asked for.
    pub wanted_room: char,
    /// What PAUSE shows for a door that opens, and for one that does not.
    pub opens: String,
    pub resists: String,
    /// Whether a PRINT waits for ENTER before each question.
    pub prints_before_asking: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotTihp {
    #[error("it stops with error {code} in line {line}")]
    Fails { code: u8, line: u16 },
    #[error("it ends without asking for a room")]
    Ends,
    #[error("it ends after move {move_number}, instead of asking for the next room")]
    EndsEarly { move_number: usize },
    #[error("it goes on and on without asking for a room")]
    GoesOnAndOn,
    #[error("more than one PRINT waits for ENTER before it asks for a room")]
    WaitsTwice,
    #[error("it waits for ENTER before some of its questions, and not before others")]
    WaitsAtTimes,
    #[error("RUN does not put you in room {START}")]
    StartsElsewhere,
    #[error("RUN does not throw the first die from A=(A+π)^5, with A at 0")]
    OtherFirstDie,
    #[error("on move {move_number}, the door to room {room} does not do what the castle's does")]
    OtherDoors { move_number: usize, room: Room },
    #[error("it has no PAUSE for a door that opens and another for one that resists")]
    NoMessages,
    #[error("no variable holds the room that was asked for while it tells of the door")]
    ForgetsAnswer,
    #[error("it does not throw its die once for each move, from A=(A+π)^5")]
    OtherDice,
}

/// A PAUSE, with the computer as it was then.
struct Message {
    text: String,
    computer: Pc1211,
}

/// What the program did between two questions.
#[derive(Default)]
struct Reply {
    messages: Vec<Message>,
    has_printed: bool,
}

struct Move {
    room: Room,
    should_open: bool,
    /// The seed that this move's die came from.
    seed: Option<Number>,
    reply: Reply,
}

/// `computer` has the program in its memory.
pub fn examine(computer: Pc1211) -> Result<Findings, NotTihp> {
    let mut run = TrialRun {
        computer,
        now: Millis::ZERO,
        rng: Rng::new(0),
    };
    let opening = run.start()?;
    let moves = run.wander()?;
    // RUN must also work when the variables are no longer empty.
    run.start()?;

    let prints_before_asking = opening.has_printed;
    if moves
        .iter()
        .any(|made| made.reply.has_printed != prints_before_asking)
    {
        return Err(NotTihp::WaitsAtTimes);
    }
    let opens = message_for(true, &moves).ok_or(NotTihp::NoMessages)?;
    let resists = message_for(false, &moves).ok_or(NotTihp::NoMessages)?;

    let mut seeds = every_letter();
    let mut wanted_rooms = every_letter();
    for made in &moves {
        let verdict = if made.should_open { opens } else { resists };
        for message in made.reply.showing(verdict) {
            keep_holders(&mut seeds, &message.computer, made.seed);
            keep_holders(&mut wanted_rooms, &message.computer, number(made.room));
        }
    }
    Ok(Findings {
        seed: *seeds.first().ok_or(NotTihp::OtherDice)?,
        wanted_room: *wanted_rooms.first().ok_or(NotTihp::ForgetsAnswer)?,
        opens: opens.to_owned(),
        resists: resists.to_owned(),
        prints_before_asking,
    })
}

/// The text of the PAUSE that the program is in, if it is in one.
pub fn paused_text(computer: &Pc1211) -> Option<String> {
    if !(computer.busy() && computer.is_giving_output()) {
        return None;
    }
    let text = computer.text();
    (!text.trim().is_empty()).then_some(text)
}

/// The message that comes once in each move with this outcome, and in no other move.
fn message_for(opened: bool, moves: &[Move]) -> Option<&str> {
    let example = moves.iter().find(|made| made.should_open == opened)?;
    let mut texts = example.reply.messages.iter().map(|message| &*message.text);
    texts.find(|text| {
        moves.iter().all(|made| {
            let times = usize::from(made.should_open == opened);
            made.reply.showing(text).count() == times
        })
    })
}

impl Reply {
    fn showing(&self, text: &str) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(move |shown| shown.text == text)
    }
}

fn every_letter() -> BTreeSet<char> {
    ('A'..='Z').collect()
}

fn keep_holders(letters: &mut BTreeSet<char>, computer: &Pc1211, value: Option<Number>) {
    letters.retain(|&letter| computer.basic().variables.named(letter) == value);
}

fn number(room: Room) -> Option<Number> {
    i32::try_from(room).ok().map(Number::from)
}

struct TrialRun {
    computer: Pc1211,
    now: Millis,
    rng: Rng,
}

impl TrialRun {
    fn start(&mut self) -> Result<Reply, NotTihp> {
        self.computer
            .run(&mut Context::new(self.now, &mut self.rng));
        let opening = self.await_question()?;
        if !self.holds(number(START)) {
            return Err(NotTihp::StartsElsewhere);
        }
        if !self.holds(Dice::after(0).seed()) {
            return Err(NotTihp::OtherFirstDie);
        }
        Ok(opening)
    }

    fn holds(&self, value: Option<Number>) -> bool {
        let mut letters = every_letter();
        keep_holders(&mut letters, &self.computer, value);
        !letters.is_empty()
    }

    /// Tries many doors. Some variable must hold the right room after each.
    fn wander(&mut self) -> Result<Vec<Move>, NotTihp> {
        let mut moves = Vec::new();
        let mut dice = Dice::after(0);
        let mut here = START;
        let mut room_holders = every_letter();
        keep_holders(&mut room_holders, &self.computer, number(here));

        for (move_number, room) in (1..=MOVES).zip(ROOMS.into_iter().cycle()) {
            let should_open = dice.next().is_some_and(|die| opens(room, move_number, die));
            if should_open {
                here = room;
            }
            self.answer(room);
            let reply = self.await_question().map_err(|reason| match reason {
                NotTihp::Ends => NotTihp::EndsEarly { move_number },
                other => other,
            })?;
            keep_holders(&mut room_holders, &self.computer, number(here));
            if room_holders.is_empty() {
                return Err(NotTihp::OtherDoors { move_number, room });
            }
            moves.push(Move {
                room,
                should_open,
                seed: dice.seed(),
                reply,
            });
        }
        Ok(moves)
    }

    fn answer(&mut self, room: Room) {
        for digit in room.to_string().chars() {
            for key in PC1211.case.typing(digit).unwrap_or_default() {
                self.press(key);
            }
        }
        self.press(Key::Enter.into());
    }

    fn press(&mut self, key: KeyName) {
        let mut context = Context::new(self.now, &mut self.rng);
        self.computer.input(Input::Down(key), &mut context);
        self.computer.input(Input::Up(key), &mut context);
    }

    fn await_question(&mut self) -> Result<Reply, NotTihp> {
        let deadline = self.now + LONGEST_WAIT;
        let mut reply = Reply::default();
        let mut prints = 0;
        loop {
            match self.computer.waiting() {
                // This is judged last, because a program that never asks has a greater fault.
                Waiting::Input if prints > 1 => return Err(NotTihp::WaitsTwice),
                Waiting::Input => return Ok(reply),
                Waiting::Command => return Err(self.reason_for_stopping()),
                _ if self.now > deadline => return Err(NotTihp::GoesOnAndOn),
                Waiting::Enter => {
                    prints += 1;
                    reply.has_printed = true;
                    self.press(Key::Enter.into());
                }
                Waiting::Running => {
                    self.step();
                    if let Some(text) = paused_text(&self.computer) {
                        let computer = self.computer.clone();
                        reply.messages.push(Message { text, computer });
                    }
                }
            }
        }
    }

    fn step(&mut self) {
        let next_moment = self.now + Millis(1);
        let due = self.computer.wake_at(self.now).unwrap_or(next_moment);
        self.now = due.max(next_moment);
        self.computer
            .wake(&mut Context::new(self.now, &mut self.rng));
    }

    fn reason_for_stopping(&self) -> NotTihp {
        match self.computer.error() {
            Some(error) => NotTihp::Fails {
                code: error.code(),
                line: self.computer.basic().last.line.number,
            },
            None => NotTihp::Ends,
        }
    }
}
