//! What the window does with each event, and what it shows.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::column::Click;
use super::command::Command;
use super::live::Live;
use super::painter::{Painter, Scene};
use super::platform::{Event, Source, Stroke};
use super::sound::Speaker;
use super::{help, home, keymap, strip};
use crate::hosts::camera::{Camera, View};
use crate::hosts::files;
use crate::parts::Named;

/// How long a message stays in the strip.
const TOAST: Duration = Duration::from_secs(6);

pub struct App {
    live: Live,
    speaker: Speaker,
    showing_help: bool,
    toast: Option<(String, Instant)>,
    /// Whether the scene may have changed since it was last painted.
    stale: bool,
    quitting: bool,
}

impl App {
    pub fn new(live: Live) -> Self {
        Self { live, speaker: Speaker::default(), showing_help: false, toast: None, stale: true, quitting: false }
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quitting
    }

    pub fn finish(self) -> Result<()> {
        self.live.finish()
    }

    /// How long the window may sleep.
    pub fn patience(&self) -> Duration {
        self.live.patience()
    }

    pub fn save(&mut self) {
        self.live.save();
    }

    pub fn catch_up(&mut self) {
        self.live.catch_up();
    }

    /// Passes on sounds and messages, and says whether the scene may have changed.
    pub fn take_stale(&mut self) -> bool {
        let news = self.live.take_news();
        news.tones.into_iter().for_each(|tone| self.speaker.play(tone));
        if let Some(message) = news.trouble.or(self.speaker.notice().map(str::to_owned)) {
            self.say(message);
        }
        let expired = self.toast.take_if(|(_, since)| since.elapsed() > TOAST).is_some();
        std::mem::take(&mut self.stale) || news.changed || expired
    }

    pub fn scene(&self) -> Scene {
        let session = self.live.session();
        let panel = session.game().panel();
        Scene {
            model: session.launch.model,
            screen: session.screen(),
            held: session.held().to_vec(),
            strip: strip::of(session, &panel, self.toast.as_ref().map(|(message, _)| message.as_str())),
            page: self.showing_help.then(|| help::page(session, &panel)),
            sheet: panel.sheet,
            hotspots: panel.hotspots,
        }
    }

    pub fn handle(&mut self, event: Event, painter: &Painter) {
        match event {
            Event::Press(stroke) => self.press(stroke),
            Event::Release(source) => self.live.release(source),
            Event::MouseDown(_) if self.showing_help => self.command(Command::Help, None),
            Event::MouseDown(at) => match painter.click_at(at) {
                Some(Click::Device(action)) => self.live.act(&action, Some(Source::Mouse)),
                Some(Click::Command(command)) => self.command(command, Some(Source::Mouse)),
                None => {}
            },
            Event::MouseUp => self.live.release(Source::Mouse),
            Event::FocusLost => self.live.release_all(),
            Event::MouseMove(to) => painter.pixel_at(to).into_iter().for_each(|pixel| self.live.move_pen(pixel)),
            Event::Exposed => {}
        }
    }

    fn press(&mut self, stroke: Stroke) {
        let session = self.live.session();
        if let Some(command) = Command::for_key(stroke.pc) {
            if !stroke.repeat {
                self.command(command, stroke.source);
            }
        } else if self.showing_help {
            if [Named::Esc, Named::Enter, Named::Space].map(Into::into).contains(&stroke.pc) {
                self.command(Command::Help, None);
            }
        } else if let Some(action) = keymap::action(stroke, &session.game().panel(), &session.launch.model.case) {
            self.live.act(&action, stroke.source);
        }
    }

    fn command(&mut self, command: Command, source: Option<Source>) {
        self.stale = true;
        match command {
            Command::FullSpeed => self.live.hurry(source),
            Command::Help => self.showing_help = !self.showing_help,
            Command::Screenshot => {
                let message = self.screenshot().unwrap_or_else(|error| format!("{error:#}"));
                self.say(message);
            }
            Command::Quit => self.quitting = true,
        }
    }

    fn screenshot(&self) -> Result<String> {
        let session = self.live.session();
        let path = home::new_capture(session.entry.id, "png")?;
        files::write(&path, &Camera::new(View::Native).file(session, &path)?)?;
        files::print(format_args!("Saved {}", path.display()))?;
        Ok(format!("Saved {}", path.display()))
    }

    fn say(&mut self, message: String) {
        self.toast = Some((message, Instant::now()));
        self.stale = true;
    }
}
