//! COMP III on the Atari 800: break its code with the joystick, or let it break yours.

mod panel;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Entry, Game, Launch, Refusal, SolvedMove, code_coach};
use crate::devices::atari::sound::{BUZZER, pokey};
use crate::devices::atari::{ATARI800, Atari, Console, Control, Stick};
use crate::parts::panel::{Advice, Panel};
use crate::parts::sound::tune;
use crate::parts::{Chance, Context, Cursor, Input, Millis, Screen};
use crate::rules::codes::solver::{Suggestion, suggest};
use crate::rules::codes::{Code, Outcome, Round, Turn, still_possible};
use crate::rules::comp3::{ANSWERS, DIGITS, Inquiry, Number, words};

pub static ENTRY: Entry = Entry {
    id: "comp3",
    title: "COMP III",
    credit: "Author unknown",
    year: "the 1980s",
    story: "Zip, Par or Ace: break its code, or let it break yours.",
    demo: &[
        "START FIRE DOWN FIRE",
        "RIGHT UP UP",
        "RIGHT UP UP",
        "FIRE",
        "DOWN DOWN",
        "FIRE",
        "RIGHT DOWN DOWN DOWN",
        "FIRE",
        "",
    ],
    gamepad: Some("the pad is the joystick, the lower button fires, and Select and Start are themselves."),
    rules: &[
        "The code is three different digits from 1 to 9. SELECT chooses who guesses, you or the Atari, and START \
         begins. The guesser has nine attempts.",
        "An Ace is a right digit in the right place. A Par is a right digit in another place. Zip means that no digit \
         is right. If the code is 123, then 327 earns Ace Par.",
        "When you guess, push the stick left and right to choose a digit and up and down to change it, and press the \
         button. When the Atari guesses, think of a code and choose each answer from the list.",
    ],
    models: &[&ATARI800],
    has_opponent: false,
    solve_all: Some(code_coach::solve_all::<Number>),
    trial: None,
    medium: None,
    samples: &[],
    start: Comp3::start,
};

// Tunes, as POKEY's divisors.
const TICK: &[u8] = &[60];
const ANSWERED: &[u8] = &[81, 60];
const FOUND: &[u8] = &[121, 96, 81, 60, 81, 60];
const NOT_FOUND: &[u8] = &[162, 182, 193, 243];

/// A digit from 1 to 9, held as one less.
type Dial = Cursor<9>;

/// The player guessing. The secret is drawn before the game starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Guessing {
    round: Round<Number>,
    dials: [Dial; DIGITS],
    cursor: Cursor<DIGITS>,
    /// Whether the entry was just refused for a repeated digit.
    refused: bool,
}

impl Guessing {
    fn new(secret: Number) -> Self {
        Self {
            round: Round::new(secret),
            dials: std::array::from_fn(Dial::at),
            cursor: Cursor::default(),
            refused: false,
        }
    }

    fn digits(&self) -> [u8; DIGITS] {
        self.dials.map(|dial| dial.index() as u8 + 1)
    }

    fn push(&mut self, direction: Stick) {
        let dial = &mut self.dials[self.cursor.index()];
        match direction {
            Stick::UP => dial.cycle(1),
            Stick::DOWN => dial.cycle(-1),
            Stick::LEFT => self.cursor.back(1),
            _ => self.cursor.forward(1),
        }
        self.refused = false;
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Select,
    Player,
    Computer(Inquiry, Cursor<{ ANSWERS.len() }>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Select,
    Player,
    Computer,
    Won,
    Lost,
    Contradiction,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Comp3 {
    atari: Atari,
    stage: Stage,
    /// What SELECT has chosen.
    atari_guesses: bool,
    guessing: Guessing,
    /// The digits that the player has typed after a contradiction. They are shown beside the TV, never on it.
    confession: String,
}

fn draw_secret(chance: &mut Chance) -> Number {
    let all = Number::all();
    all[chance.index(all.len())]
}

impl Comp3 {
    fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, Refusal> {
        let secret =
            launch.setup.as_deref().map(str::parse).transpose()?.unwrap_or_else(|| draw_secret(context.chance));
        Ok(Box::new(Self {
            atari: Atari::new(launch.tv),
            stage: Stage::Select,
            atari_guesses: false,
            confession: String::new(),
            guessing: Guessing::new(secret),
        }))
    }

    fn phase(&self) -> Phase {
        let (outcome, going_on) = match &self.stage {
            Stage::Select => return Phase::Select,
            Stage::Computer(inquiry, _) if inquiry.is_contradictory() => return Phase::Contradiction,
            Stage::Computer(inquiry, _) => (inquiry.outcome(), Phase::Computer),
            Stage::Player => (self.guessing.round.outcome(), Phase::Player),
        };
        outcome.map_or(going_on, |outcome| if outcome == Outcome::Won { Phase::Won } else { Phase::Lost })
    }

    fn turns(&self) -> Vec<Turn<Number>> {
        if let Stage::Computer(inquiry, _) = &self.stage {
            inquiry.turns().to_vec()
        } else {
            self.guessing.round.turns()
        }
    }

    /// The digits on show: the player's entry, or the Atari's guess.
    fn entry(&self) -> String {
        match &self.stage {
            Stage::Computer(inquiry, _) => {
                inquiry.guess().or(inquiry.turns().last().map(|turn| turn.guess)).map(String::from).unwrap_or_default()
            }
            _ => self.guessing.digits().map(|digit| digit.to_string()).concat(),
        }
    }

    /// A secret that nobody has guessed at is as good as a new one, and may be the user's setup.
    fn enter(&mut self, stage: Stage, chance: &mut Chance) {
        let round = &self.guessing.round;
        self.guessing = Guessing::new(if round.turns().is_empty() { round.secret() } else { draw_secret(chance) });
        self.stage = stage;
        self.confession.clear();
    }

    fn begin(&mut self, chance: &mut Chance) {
        let stage = if self.atari_guesses {
            Stage::Computer(Inquiry::new(|bound| chance.index(bound)), Cursor::default())
        } else {
            Stage::Player
        };
        self.enter(stage, chance);
    }

    fn control(&mut self, control: Control, context: &mut Context) {
        let phase = self.phase();
        let is_over = matches!(phase, Phase::Won | Phase::Lost | Phase::Contradiction);
        match (control, &mut self.stage) {
            (Control::Reset, _) => {
                self.atari_guesses = false;
                self.enter(Stage::Select, context.chance);
            }
            (Control::Console(Console::SELECT), Stage::Select) => {
                self.atari_guesses = !self.atari_guesses;
                self.sound(TICK, 40, context);
            }
            (Control::Console(Console::SELECT), _) if is_over => self.enter(Stage::Select, context.chance),
            (Control::Console(Console::START), Stage::Select) => self.begin(context.chance),
            (Control::Console(Console::START) | Control::Fire, _) if is_over => self.begin(context.chance),
            (Control::Key(key), _) if phase == Phase::Contradiction => {
                if self.confession.len() >= DIGITS || key.character().is_none() {
                    self.confession.clear();
                }
                self.confession.extend(key.character().filter(|digit| ('1'..='9').contains(digit)));
            }
            _ if is_over => {}
            (Control::Push(direction), Stage::Player) => self.guessing.push(direction),
            (Control::Push(Stick::UP), Stage::Computer(_, cursor)) => cursor.back(1),
            (Control::Push(Stick::DOWN), Stage::Computer(_, cursor)) => cursor.forward(1),
            (Control::Fire, Stage::Player) => self.submit(context),
            (Control::Fire, Stage::Computer(inquiry, cursor)) => {
                inquiry.answer(ANSWERS[std::mem::take(cursor).index()], |bound| context.chance.index(bound));
                self.announce(context);
            }
            _ => {}
        }
    }

    fn submit(&mut self, context: &mut Context) {
        let Ok(guess) = Number::new(self.guessing.digits()) else {
            self.guessing.refused = true;
            return context.tones.push(BUZZER);
        };
        self.guessing.round.guess(guess);
        self.guessing.cursor = Cursor::default();
        self.announce(context);
    }

    fn announce(&self, context: &mut Context) {
        match self.phase() {
            Phase::Won => self.sound(FOUND, 100, context),
            Phase::Lost => self.sound(NOT_FOUND, 180, context),
            Phase::Contradiction => context.tones.push(BUZZER),
            _ => self.sound(ANSWERED, 50, context),
        }
    }

    fn sound(&self, divisors: &[u8], millis: u64, context: &mut Context) {
        context.tones.extend(tune(divisors.iter().map(|&divisor| pokey(self.atari.tv, divisor, 8, Millis(millis)))));
    }
}

impl Game for Comp3 {
    fn input(&mut self, input: Input, context: &mut Context) {
        if let Some(control) = self.atari.input(input, context) {
            self.control(control, context);
        }
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        Some(self.atari.wake_at(now))
    }

    fn wake(&mut self, context: &mut Context) {
        if let Some(control) = self.atari.wake(context.now) {
            self.control(control, context);
        }
    }

    fn screen(&self, now: Millis, font: Option<&[u8]>) -> Screen {
        self.atari.screen(&view::draw(self), view::COLOURS, now, font)
    }

    fn text(&self) -> String {
        view::draw(self).text()
    }

    fn state(&self) -> Value {
        let (secret, cursor) = match &self.stage {
            Stage::Computer(_, cursor) => (None, cursor.index()),
            _ => (Some(self.guessing.round.secret()), self.guessing.cursor.index()),
        };
        let guesses = self
            .turns()
            .into_iter()
            .map(|turn| json!({"code": turn.guess, "aces": turn.clue.exact, "pars": turn.clue.misplaced}));
        json!({
            "phase": self.phase(),
            "secret": secret,
            "entry": self.entry(),
            "cursor": cursor,
            "guesses": guesses.collect::<Value>(),
            "guesser": if self.atari_guesses { "computer" } else { "player" },
        })
    }

    fn progress(&self) -> u32 {
        super::fingerprint(self.turns())
    }

    fn hint(&self) -> Advice {
        match self.phase() {
            Phase::Player => code_coach::hint(&self.turns(), Number::new(self.guessing.digits()).ok(), words),
            Phase::Computer => Advice::new(
                code_coach::how_many_fit(still_possible(&self.turns()).len()),
                ["The Atari picks one of them by chance.".to_owned()],
            ),
            _ => Advice::none("Press START first."),
        }
    }

    fn review(&self) -> Advice {
        code_coach::review(&self.turns(), words)
    }

    fn next_solved_move(&self) -> Result<Option<SolvedMove>, Refusal> {
        let round = &self.guessing.round;
        Ok(suggest(&round.turns()).filter(|_| round.outcome().is_none()).map(|Suggestion { guess, .. }| {
            let dial = |(&wanted, shown): (&u8, u8)| match usize::from((wanted + 9 - shown) % 9) {
                ups @ ..=4 => "UP ".repeat(ups),
                ups => "DOWN ".repeat(9 - ups),
            };
            let dials = guess.symbols().iter().zip(self.guessing.digits()).map(dial).collect::<Vec<_>>().join("RIGHT ");
            let steps = format!("{}{dials}FIRE", if self.phase() == Phase::Select { "START  " } else { "" });
            SolvedMove {
                name: guess.to_string(),
                words: format!("guess {guess}: {}", words(round.secret().clue(&guess))),
                steps,
            }
        }))
    }

    fn panel(&self) -> Panel {
        panel::of(self)
    }
}
