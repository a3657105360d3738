//! The front end as a host sees it. This file has the loop that every host runs.

mod browser;
mod mouse;
mod outline;

use anyhow::Result;

use super::click::Click;
use super::event::{HostEvent, Source};
use super::host::{Host, HostTime};
use super::runner::PlayRequest;
use super::settings::{Settings, Switch, WindowSize};
use super::ui::Ui;
use super::voice_gate::VoiceGate;
use crate::common::sound::Sound;
use crate::engine::Session;
use crate::render::scene::{Painter, Scene};
use crate::render::{Areas, Canvas};

/// The whole front end. A host's loop is:
///
/// 1. [`Self::take_sounds`] and [`Self::draw_changes`], and present what they return.
/// 2. [`Self::save`].
/// 3. Sleep until an event comes, or until [`Self::next_deadline`].
/// 4. [`Self::tick`], and then [`Self::handle`] for each event.
///
/// Before the loop, a host with threads may gain time with [`Self::first_painting`].
pub struct App {
    ui: Ui,
    painter: Painter<Click>,
    sounds: Vec<Sound>,
    voice_gate: VoiceGate,
    /// Whether the scene may differ from what the painter has.
    needs_painting: bool,
    /// Whether the outline may differ from the last that the host was given.
    needs_outlining: bool,
    /// Where the painter has pixels that the host has not been given, or has lost.
    unpresented: Areas,
}

/// The window's title, for a game or for the shelf.
pub fn title(session: Option<&Session>) -> String {
    match session {
        Some(session) => format!(
            "{} on the {} - bygone",
            session.info.title, session.launch.device.name
        ),
        None => "bygone".to_owned(),
    }
}

impl App {
    /// Starts with a game or, without a request, on the shelf.
    pub fn new(
        host: Box<dyn Host>,
        settings: Settings,
        request: Option<PlayRequest>,
        now: HostTime,
    ) -> Result<Self> {
        Ok(Self {
            ui: Ui::new(host, settings, request, now)?,
            painter: Painter::default(),
            sounds: Vec::new(),
            voice_gate: VoiceGate::default(),
            needs_painting: true,
            needs_outlining: true,
            unpresented: Areas::default(),
        })
    }

    /// Brings everything up to the host's time. Events count as happening at the last tick.
    pub fn tick(&mut self, now: HostTime) {
        self.ui.tick(now);
    }

    /// When the next tick is due even if no event comes. With `None`, the host may sleep until
    /// the next event.
    pub fn next_deadline(&self) -> Option<HostTime> {
        self.ui.next_deadline()
    }

    /// Anything that goes wrong is shown in the window, and the play goes on.
    pub fn handle(&mut self, event: HostEvent) {
        self.ui.note_activity();
        if let Err(error) = self.try_to_handle(event) {
            self.ui.show_message(format!("{error:#}"));
        }
    }

    fn try_to_handle(&mut self, event: HostEvent) -> Result<()> {
        match event {
            HostEvent::Press(stroke) => self.ui.press(stroke)?,
            HostEvent::Release(source) => self.release(source),
            HostEvent::MouseDown(point) => self.mouse_down(point)?,
            HostEvent::MouseMove(point) => self.mouse_move(point)?,
            HostEvent::MouseUp => {
                self.release(Source::Mouse);
                self.ui.end_drag();
            }
            HostEvent::MouseWheel(notches) => self.mouse_wheel(notches)?,
            HostEvent::FocusLost => {
                self.ui.end_drag();
                if let Some(game) = self.ui.game_mut() {
                    game.release_thumb();
                    game.runner.release_all();
                }
            }
            HostEvent::Exposed => self.unpresented = self.painter.canvas().bounds().into(),
            HostEvent::FullScreen(is_on) => self.ui.follow_full_screen(is_on)?,
            HostEvent::WindowLost => self.ui.wants_to_quit = true,
        }
        Ok(())
    }

    fn release(&mut self, source: Source) {
        if let Some(game) = self.ui.game_mut() {
            if source == Source::Mouse {
                game.release_thumb();
                game.paper_scroll.end_drag();
            }
            game.runner.release(source);
        }
    }

    /// Everything that the window shows, as data.
    pub fn scene(&mut self) -> Scene<Click> {
        self.ui.scene()
    }

    /// As [`Self::draw_changes`], for a host that always presents the whole picture.
    #[cfg(any(test, feature = "internals"))]
    pub fn draw(&mut self, size: [i32; 2]) -> Option<&Canvas> {
        let (canvas, _) = self.draw_changes(size)?;
        Some(canvas)
    }

    /// Returns the window's pixels, and the parts of them that need presenting, if any do.
    pub fn draw_changes(&mut self, size: [i32; 2]) -> Option<(&Canvas, Areas)> {
        self.paint(size);
        let canvas = self.painter.canvas();
        let changed = std::mem::take(&mut self.unpresented).within(canvas.bounds());
        (!changed.is_empty()).then_some((canvas, changed))
    }

    fn paint(&mut self, size: [i32; 2]) {
        self.collect_output();
        if self.needs_painting || self.painter.size() != size {
            let scene = self.scene();
            let painted = self.painter.paint(scene, size);
            self.unpresented.add_all(&painted);
            self.ui.page_scroller.settle_at(self.painter.page_top());
            self.needs_painting = false;
        }
        // The view may also be new from `first_painting`.
        self.ui.follow_view(self.painter.view());
    }

    /// Returns the work of painting the first picture, which another thread can do while the host
    /// opens its window. If the window gets this size, [`Self::draw_changes`] need not paint again.
    pub fn first_painting(&mut self, size: [i32; 2]) -> impl FnOnce() + Send {
        self.collect_output();
        let scene = self.scene();
        let Self {
            painter,
            unpresented,
            needs_painting,
            ..
        } = self;
        move || {
            *unpresented = painter.paint(scene, size);
            *needs_painting = false;
        }
    }

    /// Returns what the loudspeaker must do, in order. Play it at [`Self::gain`].
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.collect_output();
        std::mem::take(&mut self.sounds)
    }

    /// The user's volume, from 0 to 1.
    pub fn gain(&self) -> f32 {
        self.ui.settings.gain()
    }

    fn collect_output(&mut self) {
        let mut output = self.ui.take_output();
        self.needs_painting |= output.changed;
        self.needs_outlining |= output.changed;
        let gain = self.gain();
        if gain == 0.0 {
            output.sounds.retain(|sound| *sound == Sound::Stop);
        }
        let heard = self.ui.session_at_normal_pace();
        self.voice_gate
            .pass(&mut output.sounds, heard, output.has_jumped, gain);
        self.sounds.append(&mut output.sounds);
    }

    /// Saves the game if it has changed. Call it after presenting, so that a slow disk does not
    /// delay the picture.
    pub fn save(&mut self) {
        self.ui.save();
    }

    /// Saves even what could have waited, because the host may be stopped without another word.
    pub fn save_at_once(&mut self) -> Result<()> {
        self.ui.save_at_once()
    }

    /// Shows a message of the host's for a few seconds. It does not replace one of the game's.
    pub fn show_message(&mut self, message: String) {
        self.ui.add_message(message);
    }

    /// The game that is being played, if the shelf is not showing.
    pub fn session(&self) -> Option<&Session> {
        self.ui.game().map(|game| game.session())
    }

    pub fn wants_full_screen(&self) -> bool {
        self.ui.settings.is_on(Switch::FullScreen)
    }

    /// Keeps the size for the next window.
    pub fn remember_size(&mut self, size: WindowSize) -> Result<()> {
        self.ui.remember_size(size)
    }

    pub fn wants_to_quit(&self) -> bool {
        self.ui.wants_to_quit
    }

    /// Saves for the last time, and finishes every recording.
    pub fn finish(self) -> Result<()> {
        self.ui.finish()
    }

    #[cfg(test)]
    pub(super) fn painter(&self) -> &Painter<Click> {
        &self.painter
    }
}
