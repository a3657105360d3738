//! Plays in a window: the device on a desk, and a strip of key help beside it.

mod app;
mod autosave;
mod column;
mod command;
mod hands;
mod help;
mod home;
mod keymap;
mod live;
mod painter;
mod platform;
mod sheet;
mod sound;
mod strip;
mod theme;

use anyhow::Result;

use self::app::App;
use self::live::Live;
use self::painter::Painter;
use self::platform::{Event, Surface};
use super::{Keeper, Recorder};
use crate::engine::Session;

/// How a play in the window begins.
pub struct Start {
    pub session: Session,
    pub recorder: Option<Recorder>,
    pub keeper: Keeper,
    /// Whether this is the user's game in progress, which is picked up and saved.
    pub continues: bool,
    /// Tells apart games in progress on the same machine.
    pub variant: Option<u32>,
}

/// Opens the window, and returns when it is closed.
pub fn play(mut start: Start) -> Result<()> {
    let mut surface =
        Surface::open(&format!("{} on the {} — bygone", start.session.entry.title, start.session.launch.model.name))?;
    start.recorder.as_mut().map(Recorder::go_live).transpose()?;
    let mut app = App::new(Live::new(start));
    let mut painter = Painter::default();
    let mut exposed = false;
    while surface.is_open() && !app.wants_to_quit() {
        let stale = app.take_stale() || painter.size() != surface.size();
        if stale && painter.paint(app.scene(), surface.size()) || exposed {
            surface.present(painter.canvas())?;
        }
        app.save();
        let events = surface.wait(app.patience());
        exposed = events.contains(&Event::Exposed);
        app.catch_up();
        for event in events {
            app.handle(event, &painter);
        }
    }
    app.finish()
}
