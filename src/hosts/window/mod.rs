//! Plays in a window: the device on a desk, and a strip of key help beside it.

mod app;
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

/// Opens the window, and returns when it is closed.
pub fn play(session: Session, mut recorder: Option<Recorder>, keeper: Keeper) -> Result<()> {
    let mut surface = Surface::open(&format!("{} on the {} — bygone", session.entry.title, session.launch.model.name))?;
    recorder.as_mut().map(Recorder::go_live).transpose()?;
    let mut app = App::new(Live::new(session, recorder, keeper));
    let mut painter = Painter::default();
    let mut exposed = false;
    while surface.is_open() && !app.wants_to_quit() {
        let stale = app.take_stale() || painter.size() != surface.size();
        if stale && painter.paint(app.scene(), surface.size()) || exposed {
            surface.present(painter.canvas())?;
        }
        let events = surface.wait(app.patience());
        exposed = events.contains(&Event::Exposed);
        app.catch_up();
        for event in events {
            app.handle(event, &painter);
        }
    }
    app.finish()
}
