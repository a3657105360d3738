//! A whole machine for tests, worked through its keyboard.

use super::{Commodore, Key, Model, NoProgram, Program};
use crate::common::sound::Sound;
use crate::common::{Input, KeyName, Millis, Rng, Tv};
use crate::devices::{Context, Machine};

/// As long as a script holds a key.
const PRESS: Millis = Millis(50);
const LONGEST_RUN: Millis = Millis::seconds(600);

#[derive(Clone)]
pub struct Harness<P = NoProgram> {
    pub computer: Commodore<P>,
    pub now: Millis,
    pub sounds: Vec<Sound>,
    rng: Rng,
}

impl Harness {
    /// A PAL machine at its power-on READY.
    pub fn new(model: Model) -> Self {
        Self::with_program(model, NoProgram)
    }

    pub fn c64() -> Self {
        Self::new(Model::C64)
    }
}

impl<P: Program> Harness<P> {
    pub fn with_program(model: Model, program: P) -> Self {
        let mut rng = Rng::new(0);
        let mut context = Context::new(Millis::ZERO, &mut rng);
        Self {
            computer: Commodore::new(model, Tv::Pal, program, &mut context),
            now: Millis::ZERO,
            sounds: Vec::new(),
            rng,
        }
    }

    /// Gives an input now, and lets no time pass.
    pub fn input(&mut self, input: Input) -> &mut Self {
        let mut context = Context::new(self.now, &mut self.rng);
        self.computer.input(input, &mut context);
        self.sounds.extend(context.into_output().sounds);
        self
    }

    pub fn hold(&mut self, key: Key) -> &mut Self {
        self.input(Input::Down(key.into()))
    }

    pub fn release(&mut self, key: Key) -> &mut Self {
        self.input(Input::Up(key.into()))
    }

    /// Presses and releases a key, whether or not the machine is busy.
    pub fn tap(&mut self, key: impl Into<KeyName>) -> &mut Self {
        let key = key.into();
        self.input(Input::Down(key));
        self.wait(PRESS);
        self.input(Input::Up(key))
    }

    /// Presses the keys with these names in turn, and waits for the machine after each.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.tap(name.parse::<Key>().unwrap()).settle();
        }
        self
    }

    /// Types a text, with a line end as RETURN, and waits for the machine before each key.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        let case = &self.computer.model().spec().case;
        for character in text.chars() {
            let keys = match character {
                '\n' => vec![Key::Return.into()],
                _ => case.typing(character).unwrap(),
            };
            for key in keys {
                self.settle().tap(key);
            }
        }
        self
    }

    /// Types lines, each with its RETURN, and waits for the machine.
    pub fn enter(&mut self, lines: &str) -> &mut Self {
        self.type_text(lines).type_text("\n").settle()
    }

    pub fn wait(&mut self, time: Millis) -> &mut Self {
        let end = self.now + time;
        while self.wake_by(end) {}
        self.now = end;
        self
    }

    /// Waits while the machine is busy.
    pub fn settle(&mut self) -> &mut Self {
        let end = self.now + LONGEST_RUN;
        while self.computer.busy() {
            assert!(self.wake_by(end), "still busy:\n{}", self.computer.text());
        }
        self
    }

    fn wake_by(&mut self, end: Millis) -> bool {
        let next = self.computer.wake_at(self.now);
        let Some(moment) = next.filter(|&moment| moment <= end) else {
            return false;
        };
        self.now = moment.max(self.now + Millis(1));
        let mut context = Context::new(self.now, &mut self.rng);
        self.computer.wake(&mut context);
        self.sounds.extend(context.into_output().sounds);
        true
    }

    /// The screen's rows, without the spaces at their ends.
    pub fn rows(&self) -> Vec<String> {
        let text = self.computer.text();
        text.lines().map(|row| row.trim_end().to_owned()).collect()
    }

    /// Enters a command on a clear screen. Returns the rows that it prints, without the empty ones
    /// and the last READY.
    pub fn answer(&mut self, command: &str) -> Vec<String> {
        self.keys("SHIFT HOME").enter(command);
        let typed_rows = command.chars().count() / self.computer.model().columns() as usize + 1;
        let mut rows = self.rows().split_off(typed_rows);
        rows.retain(|row| !row.is_empty());
        if rows.last().is_some_and(|row| row == "READY.") {
            rows.pop();
        }
        rows
    }

    pub fn peek(&mut self, address: u16) -> u8 {
        self.computer.board.peek(address)
    }

    pub fn poke(&mut self, address: u16, value: u8) -> &mut Self {
        self.computer.board.poke(address, value);
        self
    }
}
