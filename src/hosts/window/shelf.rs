//! The shelf: every game in its machine, playing a little by itself.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::command::Command;
use super::keymap::Keymap;
use super::pages::Nudge;
use super::paint::{Cap, Card, Click, Exhibit, Room, SHELF_COLUMNS};
use super::strip;
use crate::engine::script::Script;
use crate::engine::{Event, Player, Progress, Session, fresh_launch};
use crate::games::{CATALOGUE, Entry, Launch};
use crate::parts::{Millis, Model, Tv};

/// All the pictures move together, and seldom, so that the window mostly sleeps.
const TICK: Millis = Millis(1200);

/// A game showing itself off.
struct Demo {
    session: Session,
    player: Player,
}

fn unwatched(_: Event, _: &Session) {}

impl Demo {
    fn new(entry: &'static Entry, model: &'static Model, tv: Tv) -> Result<Self> {
        let mut session = Session::start(entry, Launch { model, tv, ..Launch::plain(entry, 1) })
            .map_err(|refusal| anyhow!(refusal))?;
        let player = |steps: String| Script::new(steps, model).map(|script| Player::new(script, Millis::seconds(60)));
        player(entry.demo[0].to_owned())?.play(&mut session, Millis(u64::MAX), &mut unwatched)?;
        let paced = entry.demo[1..].iter().map(|steps| format!("{steps} wait:{TICK} "));
        Ok(Self { session, player: player(paced.collect())? })
    }

    /// Says whether there is more.
    fn play_for(&mut self, time: Millis) -> bool {
        let end = self.session.now() + time;
        matches!(self.player.play(&mut self.session, end, &mut unwatched), Ok(Progress::Waiting))
    }

    fn tick(&mut self) {
        let mut goes_on = self.play_for(TICK);
        // A machine that computes with a blank display is nothing to look at.
        while goes_on && self.session.game().busy() && self.session.game().text().trim().is_empty() {
            goes_on = self.play_for(Millis(100));
        }
        if !goes_on && let Ok(again) = Self::new(self.session.entry, self.session.launch.model, self.session.launch.tv)
        {
            *self = again;
        }
    }

    fn card(&self, index: usize) -> Card {
        let (entry, launch) = (self.session.entry, &self.session.launch);
        let chip = |(number, legend, down): (usize, &str, bool)| Cap {
            down,
            ..Cap::new(legend.to_uppercase(), Click::Nudge(Nudge::Vary(index, number)))
        };
        let models =
            entry.models.iter().filter(|_| entry.models.len() > 1).map(|model| (model.id, *model == launch.model));
        let tvs =
            launch.model.tvs().iter().filter(|_| launch.model.tvs().len() > 1).map(|&tv| (tv.name(), tv == launch.tv));
        let chips = (0..)
            .zip(models)
            .chain((entry.models.len()..).zip(tvs))
            .map(|(number, (legend, down))| chip((number, legend, down)));
        Card {
            title: entry.title,
            byline: format!("{} · {}", entry.credit, entry.year),
            story: entry.story,
            chips: chips.collect(),
        }
    }

    /// Takes one of the machines, or after them one of the television standards.
    fn vary(&mut self, number: usize) -> Result<()> {
        let Session { entry, launch: Launch { model, tv, .. }, .. } = self.session;
        let tv =
            number.checked_sub(entry.models.len()).and_then(|number| model.tvs().get(number)).copied().unwrap_or(tv);
        *self = Self::new(entry, entry.models.get(number).copied().unwrap_or(model), tv)?;
        Ok(())
    }

    /// The next machine, and after the last one the other television standard.
    fn vary_on(&mut self) -> Result<()> {
        let Session { entry, launch: Launch { model, tv, .. }, .. } = self.session;
        let next =
            entry.models.iter().position(|known| *known == model).map_or(0, |index| (index + 1) % entry.models.len());
        if next == 0 {
            self.vary(entry.models.len() + (tv as usize + 1) % model.tvs().len())?;
        }
        self.vary(next)
    }
}

pub struct Shelf {
    demos: Vec<Demo>,
    chosen: usize,
    ticked: Instant,
}

impl Shelf {
    /// The game that has just been `left` is the chosen one, on its machine.
    pub fn new(left: Option<&Session>) -> Result<Self> {
        let demo = |&entry: &&'static Entry| match left.filter(|left| left.entry.id == entry.id) {
            Some(left) => Demo::new(entry, left.launch.model, left.launch.tv),
            None => Demo::new(entry, entry.models[0], Tv::default()),
        };
        let chosen = left.and_then(|left| CATALOGUE.iter().position(|entry| entry.id == left.entry.id)).unwrap_or(0);
        Ok(Self { demos: CATALOGUE.iter().map(demo).collect::<Result<_>>()?, chosen, ticked: Instant::now() })
    }

    pub fn patience(&self) -> Duration {
        Duration::from_millis(TICK.0).saturating_sub(self.ticked.elapsed())
    }

    /// Says whether the pictures have moved on.
    pub fn catch_up(&mut self) -> bool {
        let is_due = self.patience().is_zero();
        if is_due {
            self.ticked = Instant::now();
            self.demos.iter_mut().for_each(Demo::tick);
        }
        is_due
    }

    pub fn scene(&self, keymap: &Keymap) -> (Vec<Exhibit>, Room) {
        let cards = self.demos.iter().enumerate().map(|(index, demo)| demo.card(index)).collect();
        let own = [("Enter", Nudge::Accept, "Play"), ("Tab", Nudge::Other, "Machine")]
            .map(|(legend, nudge, label)| (Cap::new(legend, Click::Nudge(nudge)), label));
        let commands = [Command::Options, Command::Help, Command::Quit]
            .map(|command| (strip::command_cap(command, keymap), command.short_label()));
        let exhibits = self.demos.iter().map(|demo| Exhibit { held: Vec::new(), ..Exhibit::of(&demo.session) });
        (
            exhibits.collect(),
            Room::Shelf { cards, chosen: self.chosen, keys: own.into_iter().chain(commands).collect() },
        )
    }

    /// Gives a session if a game has been taken down.
    pub fn nudge(&mut self, nudge: Nudge) -> Result<Option<Session>> {
        self.chosen = nudge.moved(self.chosen, self.demos.len(), [1, SHELF_COLUMNS]);
        let demo = &mut self.demos[self.chosen];
        match nudge {
            Nudge::Accept | Nudge::Choose(_) => {
                let launch = fresh_launch(demo.session.launch.clone(), rand::random());
                return Session::start(demo.session.entry, launch).map(Some).map_err(|refusal| anyhow!(refusal));
            }
            Nudge::Vary(_, number) => demo.vary(number)?,
            Nudge::Other => demo.vary_on()?,
            _ => {}
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_demo_plays_to_its_end_on_every_machine() {
        for (entry, model) in CATALOGUE.iter().flat_map(|entry| entry.models.iter().map(move |model| (entry, model))) {
            let Demo { mut session, mut player } = Demo::new(entry, model, Tv::Ntsc).unwrap();
            let first = session.game().text();
            assert_eq!(player.play(&mut session, Millis(u64::MAX), &mut unwatched).unwrap(), Progress::Finished);
            assert_ne!(session.game().text(), first, "{}", entry.id);
        }
    }
}
