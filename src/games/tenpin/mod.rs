//! TenPin Solitaire on the Palm IIIxe. Its database is its state, and editing that is part of the game.

mod application;
mod coach;
mod dialogs;
mod panel;
mod record;
mod view;

use serde_json::{Value, json};

use self::application::TenPin;
use self::record::Record;
use super::{Entry, Game, Launch, Medium, Occasion, Refusal, SolvedMove};
use crate::devices::palm::pdb::Identity;
use crate::devices::palm::{PALM_IIIXE, Palm};
use crate::parts::panel::{Advice, Panel};
use crate::parts::{Context, Input, Millis, Point, Screen};
use crate::rules::tenpin::{PINS, Rack};

pub static ENTRY: Entry = Entry {
    id: "tenpin",
    title: "TenPin Solitaire",
    credit: "Author unknown, after Sid Sackson",
    year: "about 2000",
    story: "Bowling with cards, and a hex editor for the high score.",
    demo: &["SPACE SPACE", "A", "S", "J", "Z", "K", "SPACE", "Q W", "L", "SPACE"],
    gamepad: None,
    rules: &[
        "Each rack has ten numbered pins and three stacks of cards. Tap up to three pins that touch, and then a card \
         that is the last digit of their sum: 7 and 7 need a 4. The pins fall and the card goes. A rack's first card \
         may not take a pin from the back row.",
        "When you are stuck, tap the ball. For the second ball the top card of each stack is thrown away. Clear the \
         rack with the first ball for a strike, or with the second for a spare. Ten frames are scored as in bowling.",
        "The whole game is a database of 240 bytes, and HexEdit, under Applications, can change any of them. Bytes 0 \
         to 19 say which pins stand. If the aim is the highest score, does the method matter?",
    ],
    models: &[&PALM_IIIXE],
    has_opponent: false,
    solve_all: None,
    trial: Some(coach::trial),
    medium: Some(Medium::Database),
    samples: &[],
    start,
};

/// The original's name and creator are unknown.
const DATABASE: Identity = Identity { name: "TenPin", creator: *b"byTP" };

fn start(launch: &Launch, context: &mut Context) -> Result<Box<dyn Game>, Refusal> {
    let racks: Vec<String> = launch
        .setup
        .iter()
        .flat_map(|setup| setup.trim_end_matches([',', ' ']).split([',', ';']))
        .map(str::to_owned)
        .collect();
    racks.iter().try_for_each(|rack| rack.parse::<Rack>().map(drop))?;
    Ok(Box::new(Palm::new(TenPin::new(context.chance.below(1 << 32) as u32, racks))))
}

impl Game for Palm<TenPin> {
    fn input(&mut self, input: Input, context: &mut Context) {
        Self::input(self, input, context);
    }

    fn wake_at(&self, now: Millis) -> Option<Millis> {
        Self::wake_at(self, now)
    }

    fn wake(&mut self, context: &mut Context) {
        Self::wake(self, context.now);
    }

    fn screen(&self, now: Millis, _font: Option<&[u8]>) -> Screen {
        Self::screen(self, now)
    }

    fn text(&self) -> String {
        Self::text(self)
    }

    fn state(&self) -> Value {
        let record = &self.application.record;
        let (rack, sheet) = (record.rack(), record.sheet());
        json!({
            "phase": if record.is_over() { "over" } else { "playing" },
            "frame": sheet.next_ball().0,
            "ball": sheet.next_ball().1,
            "pins": (0..PINS).map(|pin| rack.standing.has(pin).then_some(rack.values[pin])).collect::<Value>(),
            "stacks": rack.stacks.iter().map(|cards| cards.iter().rev().copied().collect::<Value>()).collect::<Value>(),
            "rolls": sheet.rolls(),
            "score": sheet.score(),
            "selected": record.selection().iter().collect::<Value>(),
            "high_scores": record.high_scores(),
            "showing": self.showing(),
            "backlight": self.is_backlit(),
        })
    }

    fn progress(&self) -> u32 {
        let record = &self.application.record;
        let rack = record.rack();
        super::fingerprint((rack.values, rack.standing.0, rack.stacks, record.sheet().rolls()))
    }

    fn inherit(&mut self, other: Value, _: Occasion) {
        if let Ok(other) = serde_json::from_value::<Self>(other) {
            self.application.record.merge_high_scores(&other.application.record);
        }
    }

    fn hint(&self) -> Advice {
        coach::hint(&self.application)
    }

    fn review(&self) -> Advice {
        coach::review(&self.application)
    }

    fn next_solved_move(&self) -> Result<Option<SolvedMove>, Refusal> {
        Ok(coach::next_move(&self.application))
    }

    fn panel(&self) -> Panel {
        Panel { has_ended: self.application.record.is_over(), ..panel::of(self) }
    }

    fn landmarks(&self) -> Vec<(String, Point)> {
        Self::landmarks(self)
    }

    fn load(&mut self, bytes: Vec<u8>) -> Result<Option<String>, Refusal> {
        let (record, remarks) = Record::adopt(DATABASE.read(&bytes)?, self.application.record.seed())?;
        self.application.load(record);
        Ok((!remarks.is_empty()).then(|| remarks.join("; ")))
    }

    fn export(&self) -> Vec<u8> {
        DATABASE.write(&self.application.record.0)
    }
}
