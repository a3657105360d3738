//! A game on the table: the live session, and all that the window adds to it.

mod coach;
mod glass;

use std::time::Duration;

use anyhow::Result;

use self::coach::Coach;
use self::glass::Glass;
use super::command::Command;
use super::live::{Live, News, Pace, Start};
use super::paint::{Desk, Exhibit};
use super::platform::Source;
use super::settings::Settings;
use super::{home, strip};
use crate::hosts::camera::{Camera, View};
use crate::hosts::files;
use crate::hosts::film::Film;
use crate::parts::panel::Panel;

pub struct Table {
    pub live: Live,
    pub coach: Coach,
    glass: Glass,
}

impl Table {
    pub fn new(mut start: Start) -> Result<Self> {
        Ok(Self { glass: Glass::new(start.reference.take()), coach: Coach::default(), live: Live::new(start)? })
    }

    /// The game's panel, with the user's keys in it.
    pub fn panel(&self, settings: &Settings) -> Panel {
        let session = self.live.session();
        settings.keys.adapt(session.launch.model, session.game().panel())
    }

    pub fn patience(&self) -> Duration {
        self.live.patience().min(self.coach.patience()).min(self.glass.patience())
    }

    pub fn take_news(&mut self) -> News {
        let mut news = self.live.take_news();
        news.changed |= self.coach.follow(self.live.session(), news.changed) | self.glass.patience().is_zero();
        news
    }

    pub fn scene(&mut self, settings: &Settings) -> (Exhibit, Desk) {
        let (session, panel) = (self.live.session(), self.panel(settings));
        let exhibit = self.glass.show(Exhibit::of(session), settings);
        let notices = self.live.notices().into_iter().map(str::to_owned).chain(self.glass.notice());
        let strip = strip::of(session, &panel, &settings.keys, notices.collect(), self.coach.hint());
        (exhibit, Desk { strip, sheet: panel.sheet, hotspots: panel.hotspots })
    }

    /// Carries out a command that concerns the game, and gives anything that there is to say about it.
    pub fn command(&mut self, command: Command, source: Option<Source>) -> Result<Option<String>> {
        let live = &mut self.live;
        match (command, source) {
            (Command::Undo, _) => return Ok((!live.undo()).then(|| "There is no move to undo.".to_owned())),
            (Command::Rewind, Some(source)) => live.set_pace(Pace::Rewinding(source)),
            (Command::FullSpeed, Some(source)) => live.set_pace(Pace::FullSpeed(source)),
            (Command::Pause, _) => live.set_pace(if live.pace() == Pace::Paused { Pace::Normal } else { Pace::Paused }),
            (Command::Reset, _) => {
                return live.reset().map(|()| Some("Started afresh. Undo brings the old game back.".to_owned()));
            }
            (Command::Reference, _) => return Ok(self.glass.next_overlay()),
            (Command::Screenshot, _) => return self.shoot(View::Native).map(Some),
            (Command::Photograph, _) => return self.shoot(View::Device).map(Some),
            (Command::Gif | Command::Wav, _) => return self.toggle_film(command == Command::Wav),
            _ => {}
        }
        Ok(None)
    }

    fn shoot(&self, view: View) -> Result<String> {
        let session = self.live.session();
        let path = home::new_capture(session.entry.id, "png")?;
        files::write(&path, &Camera::new(view).file(session, &path)?)?;
        saved(&path)
    }

    fn toggle_film(&mut self, sound: bool) -> Result<Option<String>> {
        if let Some(film) = self.live.films().extract_if(.., |film| film.is_sound() == sound).collect::<Vec<_>>().pop()
        {
            let path = film.path().to_owned();
            return film.finish(self.live.session()).and_then(|()| saved(&path)).map(Some);
        }
        let session = self.live.session();
        let path = home::new_capture(session.entry.id, if sound { "wav" } else { "gif" })?;
        let film = if sound { Film::wav(&path, session) } else { Film::gif(&path, View::Upright, session) }?;
        self.live.films().push(film);
        Ok(Some(format!("Recording to {}. The same key stops it.", path.display())))
    }
}

/// Says where a file went, on standard output too, where the name can be copied.
fn saved(path: &std::path::Path) -> Result<String> {
    let message = format!("Saved {}", path.display());
    files::print(&message).map(|()| message)
}
