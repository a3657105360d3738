//! A whole machine for tests, worked through its keyboard.

use super::language::program::Tokenised;
use super::{ATARI800, Atari, Key, NoProgram, Program, listing};
use crate::common::sound::Sound;
use crate::common::text::Warnings;
use crate::common::{Input, KeyName, Millis, Rng, Tv};
use crate::devices::{Context, Machine};

/// As long as a script holds a key.
const PRESS: Millis = Millis(50);
const LONGEST_RUN: Millis = Millis::seconds(600);

#[derive(Clone)]
pub struct Harness<P = NoProgram> {
    pub atari: Atari<P>,
    pub now: Millis,
    pub sounds: Vec<Sound>,
    pub notes: Vec<String>,
    rng: Rng,
}

impl Harness {
    /// An NTSC machine at its power-on READY.
    pub fn new() -> Self {
        Self::with_program(Tv::Ntsc, NoProgram)
    }
}

impl<P: Program> Harness<P> {
    pub fn with_program(tv: Tv, program: P) -> Self {
        Self {
            atari: Atari::new(tv, program, Millis::ZERO),
            now: Millis::ZERO,
            sounds: Vec::new(),
            notes: Vec::new(),
            rng: Rng::new(0),
        }
    }

    /// Puts a listing in memory, and leaves the screen alone.
    pub fn load(&mut self, text: &str) -> &mut Self {
        let program: Tokenised = listing::read(text.as_bytes(), &mut Warnings::default()).unwrap();
        let Atari { basic, board, .. } = &mut self.atari;
        assert!(basic.load_program(board, &program));
        self
    }

    pub fn step(&mut self, act: impl FnOnce(&mut Atari<P>, &mut Context)) -> &mut Self {
        let mut context = Context::new(self.now, &mut self.rng);
        act(&mut self.atari, &mut context);
        let output = context.into_output();
        self.sounds.extend(output.sounds);
        self.notes.extend(output.notes);
        self
    }

    pub fn hold(&mut self, key: impl Into<KeyName>) -> &mut Self {
        self.step(|atari, context| atari.input(Input::Down(key.into()), context))
    }

    pub fn release(&mut self, key: impl Into<KeyName>) -> &mut Self {
        self.step(|atari, context| atari.input(Input::Up(key.into()), context))
    }

    /// Presses and releases a key, whether or not the machine is busy.
    pub fn tap(&mut self, key: impl Into<KeyName>) -> &mut Self {
        let key = key.into();
        self.hold(key).wait(PRESS).release(key)
    }

    /// Types a text, with a line end as RETURN, and waits for the machine before each key.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let keys = match character {
                '\n' => vec![Key::Return.into()],
                _ => ATARI800.case.typing(character).unwrap(),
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

    /// Plays a script of key names, texts in quotes, `hold:`, `release:` and `wait:`.
    pub fn run_script(&mut self, script: &str) -> &mut Self {
        let mut is_in_quotes = false;
        let ends_step = |character| {
            is_in_quotes ^= character == '"';
            character == ' ' && !is_in_quotes
        };
        for step in script.split(ends_step).filter(|step| !step.is_empty()) {
            self.settle().run_step(step);
        }
        self.settle()
    }

    fn run_step(&mut self, step: &str) -> &mut Self {
        let key = |name| ATARI800.case.key(name).unwrap();
        if step.starts_with('"') {
            return self.type_text(&step[1..step.len() - 1].replace("\"\"", "\""));
        }
        match step.split_once(':') {
            Some(("hold", name)) => self.hold(key(name)),
            Some(("release", name)) => self.release(key(name)),
            Some(("wait", millis)) => self.wait(Millis(millis.parse().unwrap())),
            _ => self.tap(key(step)),
        }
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
        while self.atari.busy() {
            assert!(self.wake_by(end), "still busy:\n{}", self.atari.text());
        }
        self
    }

    fn wake_by(&mut self, end: Millis) -> bool {
        let next = self.atari.wake_at(self.now);
        let Some(moment) = next.filter(|&moment| moment <= end) else {
            return false;
        };
        self.now = moment.max(self.now + Millis(1));
        self.step(|atari, context| atari.wake(context));
        true
    }

    /// The screen's rows that have anything in them, without the spaces at their ends.
    pub fn rows(&self) -> Vec<String> {
        let text = self.atari.text();
        let rows = text.lines().map(str::trim).filter(|row| !row.is_empty());
        rows.map(str::to_owned).collect()
    }

    /// Enters a command on a clear screen. Returns the rows that it prints, without the last READY.
    pub fn answer(&mut self, command: &str) -> Vec<String> {
        const ROW_BETWEEN_MARGINS: usize = 38;

        self.run_script("SHIFT <").enter(command);
        let typed_rows = command.len().div_ceil(ROW_BETWEEN_MARGINS);
        let mut rows = self.rows().split_off(typed_rows);
        if rows.last().is_some_and(|row| row == "READY") {
            rows.pop();
        }
        rows
    }

    pub fn poke(&mut self, address: u16, value: u8) -> &mut Self {
        self.atari.board.poke(address, value);
        self
    }
}
