//! Matt Wormley's Mastermind on the HP 48SX, played with the calculator on its side.

mod panel;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Entry, Game, Launch, Refusal, SolvedMove, code_coach};
use crate::devices::hp48::beeper::{self, beep};
use crate::devices::hp48::{HP48SX, Hp48, Press, keys, stack};
use crate::parts::panel::{Advice, Panel};
use crate::parts::sound::{Tone, tune};
use crate::parts::{Context, Cursor, Input, Key, Millis, Screen};
use crate::rules::codes::solver::{Suggestion, suggest};
use crate::rules::codes::{Clue, Code, Outcome, Round};
use crate::rules::mastermind::{Colour, PEGS, Row};

pub static ENTRY: Entry = Entry {
    id: "mastermind",
    title: "Mastermind",
    credit: "Matt Wormley",
    year: "1991",
    story: "Written for boring classes, and played on its side.",
    demo: &[
        "A  A UP A UP B UP B RIGHT  C UP C UP D UP A RIGHT",
        "E",
        "UP F",
        "UP B",
        "UP D",
        "RIGHT",
        "B UP E",
        "UP C UP F",
        "RIGHT",
        "",
        "",
    ],
    gamepad: Some("left and right move the pointer, up and down change the peg, and the lower button submits."),
    rules: &[
        "The calculator hides four pegs, chosen from red, blue, green, yellow, purple and orange. A colour may \
         appear more than once. Find them in ten guesses.",
        "Press PLAY and the calculator turns on its side. The menu keys put a peg at the pointer; each peg is shown \
         beside its key. Fill the row and submit it.",
        "A black peg in the clue means that one of your pegs has the right colour in the right place. A white peg \
         means the right colour in another place. The clue does not say which pegs it means.",
    ],
    models: &[&HP48SX],
    has_opponent: false,
    solve_all: Some(code_coach::solve_all::<Row>),
    trial: None,
    medium: None,
    samples: &[],
    start: Mastermind::start,
};

const MENU: [&str; 6] = ["PLAY", "", "", "", "", ""];
const PLAY: Key = keys::MENU[0];
const WIN_TUNE: [Tone; 4] = [beep(1047, 90), beep(1319, 90), beep(1568, 90), beep(2093, 220)];
const LOSS_TUNE: [Tone; 2] = [beep(392, 180), beep(262, 360)];

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Mastermind {
    calculator: Hp48,
    /// Whether the program has the screen. If not, the stack has.
    running: bool,
    round: Round<Row>,
    pegs: [Option<Colour>; PEGS],
    pointer: Cursor<PEGS>,
}

fn clue_words(clue: Clue) -> String {
    format!("{} black, {} white", clue.exact, clue.misplaced)
}

fn draw_secret(calculator: &mut Hp48) -> Row {
    Row::new(std::array::from_fn(|_| Colour::ALL[calculator.rand.below(Colour::ALL.len() as u8)]))
}

impl Mastermind {
    fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, Refusal> {
        let mut calculator = Hp48::new(context.chance);
        let secret = match &launch.setup {
            Some(text) => text.parse()?,
            None => draw_secret(&mut calculator),
        };
        let round = Round::new(secret);
        Ok(Box::new(Self { calculator, running: false, round, pegs: [None; PEGS], pointer: Cursor::default() }))
    }

    fn clear_row(&mut self) {
        self.pegs = [None; PEGS];
        self.pointer = Cursor::default();
    }

    /// Clears the board. A secret that nobody has guessed at is as good as a new one, and may be the user's setup.
    fn new_round(&mut self) {
        if !self.round.turns().is_empty() {
            self.round = Round::new(draw_secret(&mut self.calculator));
        }
        self.clear_row();
    }

    fn play(&mut self, key: Key, tones: &mut Vec<Tone>) {
        match key {
            keys::UP => self.pointer.forward(1),
            keys::DOWN => self.pointer.back(1),
            keys::RIGHT => self.submit(tones),
            _ => match keys::MENU.iter().position(|&menu_key| menu_key == key) {
                Some(index) => self.pegs[self.pointer.index()] = Some(Colour::ALL[index]),
                None => tones.push(beeper::DEAD_KEY),
            },
        }
    }

    fn submit(&mut self, tones: &mut Vec<Tone>) {
        let Some(guess) = Row::from_pegs(&self.pegs) else { return tones.push(beeper::ERROR) };
        self.round.guess(guess);
        self.clear_row();
        match self.round.outcome() {
            Some(Outcome::Won) => tones.extend(tune(WIN_TUNE)),
            Some(Outcome::Lost) => tones.extend(tune(LOSS_TUNE)),
            None => {}
        }
    }
}

impl Game for Mastermind {
    fn input(&mut self, input: Input, context: &mut Context) {
        let Some(press) = self.calculator.input(input) else { return };
        match press {
            Press::Attention => {
                self.running = false;
                self.new_round();
            }
            Press::Plain(key) if self.running && self.round.outcome().is_none() => self.play(key, context.tones),
            Press::Plain(PLAY) => {
                self.running = true;
                self.new_round();
            }
            Press::Plain(keys::ENTER) if self.running => self.new_round(),
            Press::Plain(_) | Press::Shifted => context.tones.push(beeper::DEAD_KEY),
        }
    }

    fn screen(&self, _now: Millis, _font: Option<&[u8]>) -> Screen {
        let frame = if self.running { view::draw(self) } else { stack::draw(MENU) };
        Screen { turned: self.running, ..self.calculator.show(frame) }
    }

    fn text(&self) -> String {
        match (self.calculator.is_off(), self.running) {
            (true, _) => String::new(),
            (false, true) => view::text(self),
            (false, false) => stack::text(MENU),
        }
    }

    fn state(&self) -> Value {
        let phase = match self.round.outcome() {
            _ if !self.running => "menu",
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
        };
        let turns = self.round.turns().into_iter();
        let guesses =
            turns.map(|turn| json!({"code": turn.guess, "black": turn.clue.exact, "white": turn.clue.misplaced}));
        json!({
            "phase": phase,
            "secret": self.round.secret(),
            "pointer": self.pointer,
            "guesses": guesses.collect::<Value>(),
            "row": String::from_iter(self.pegs.map(|peg| peg.map_or('.', Colour::letter))),
            "contrast": self.calculator.contrast(),
        })
    }

    fn progress(&self) -> u32 {
        super::fingerprint(&self.round)
    }

    fn hint(&self) -> Advice {
        code_coach::hint(&self.round.turns(), Row::from_pegs(&self.pegs), clue_words)
    }

    fn review(&self) -> Advice {
        code_coach::review(&self.round.turns(), clue_words)
    }

    fn next_solved_move(&self) -> Result<Option<SolvedMove>, Refusal> {
        Ok(suggest(&self.round.turns()).filter(|_| self.round.outcome().is_none()).map(
            |Suggestion { guess, .. }| {
                let pegs = guess.colours().map(|colour| keys::MENU[colour as usize].0).join(" UP ");
                let words = format!("guess {guess}: {}", clue_words(self.round.secret().clue(&guess)));
                SolvedMove {
                    name: guess.to_string(),
                    words,
                    steps: format!("{}{pegs} RIGHT", if self.running { "" } else { "A  " }),
                }
            },
        ))
    }

    fn panel(&self) -> Panel {
        panel::of(self)
    }
}
