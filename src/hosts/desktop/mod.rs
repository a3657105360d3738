//! The desktop host: runs the front end in a minifb window, with the real clock, disk and sound
//! card.

mod audio;
mod clipboard;
mod window;
mod worker;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use chrono::Timelike;

use self::audio::Speaker;
use self::clipboard::SystemClipboard;
use self::window::{SizeWatcher, Surface, WindowOpener, first_size};
use self::worker::Worker;
use super::disk::Disk;
use super::{litter, signals, terminal};
use crate::common::TimeOfDay;
use crate::frontend::{self, App, Clipboard, Host, HostTime, PlayRequest, Settings, Storage};

#[derive(Default)]
struct DesktopHost {
    worker: Worker,
    clipboard: SystemClipboard,
}

impl Host for DesktopHost {
    fn storage(&self) -> &dyn Storage {
        &Disk
    }

    fn clipboard(&self) -> Option<&dyn Clipboard> {
        Some(&self.clipboard)
    }

    fn entropy(&self) -> u32 {
        rand::random()
    }

    fn time_of_day(&self) -> Option<TimeOfDay> {
        let seconds = chrono::Local::now().num_seconds_from_midnight();
        Some(TimeOfDay::MIDNIGHT.later(seconds.into()))
    }

    fn run_in_background(&self, job: Box<dyn FnOnce() + Send>) {
        self.worker.run(job);
    }

    fn log(&self, message: &str) {
        // The window shows the message too.
        terminal::print(message).ok();
    }

    fn warn(&self, message: &str) {
        terminal::warn(message);
    }
}

/// Opens the window on a game or on the shelf, and returns when it is closed.
pub fn open(request: Option<PlayRequest>) -> Result<()> {
    #[cfg(windows)]
    return window::without_spare_console(|| play(request));
    #[cfg(not(windows))]
    play(request)
}

fn play(request: Option<PlayRequest>) -> Result<()> {
    // Bad settings open no window.
    let settings = Settings::load(&Disk)?;
    for warning in settings.warnings() {
        terminal::warn(warning);
    }
    let opener = WindowOpener::new()?;
    signals::watch();
    let _open_window = litter::clear_if_alone();
    let mut desktop = Desktop::start(opener, settings, request)?;

    // The files are finished even if the window fails during the play.
    let played = desktop.run();
    desktop.remember_size();
    let finished = desktop.app.finish();
    if let (Err(error), Err(_)) = (&played, &finished) {
        terminal::warn(format_args!("{error:#}"));
    }
    finished.and(played)
}

struct Desktop {
    app: App,
    surface: Surface,
    sizes: SizeWatcher,
    speaker: Speaker,
    /// As the window has it now.
    title: String,
    started_at: Instant,
}

impl Desktop {
    fn start(
        opener: WindowOpener,
        settings: Settings,
        request: Option<PlayRequest>,
    ) -> Result<Self> {
        let size = first_size(opener.screen_size(), settings.window_size());
        let title = frontend::title(request.as_ref().map(|request| &request.session));
        let changes_files = request
            .as_ref()
            .is_some_and(PlayRequest::changes_files_at_once);
        let open_window = || Surface::open(opener, &title, size);
        let host = Box::new(DesktopHost::default());
        let start_app = || App::new(host, settings, request, HostTime::default());

        let (app, surface) = if changes_files {
            // This is slower, but a window that cannot open leaves the files as they were.
            let surface = open_window()?;
            (start_app()?, surface)
        } else {
            let mut app = start_app()?;
            let surface = thread::scope(|scope| {
                // If there is no thread to be had, the picture is painted once the window is open.
                let painting = app.first_painting(size);
                thread::Builder::new().spawn_scoped(scope, painting).ok();
                open_window()
            })?;
            (app, surface)
        };
        Ok(Self {
            app,
            sizes: SizeWatcher::new(surface.size()),
            surface,
            speaker: Speaker::default(),
            title,
            started_at: Instant::now(),
        })
    }

    fn run(&mut self) -> Result<()> {
        while self.surface.is_open() && !self.app.wants_to_quit() && !signals::has_come() {
            self.play_sounds();
            self.update_window()?;
            self.app.save();
            self.wait_and_handle_events();
        }
        Ok(())
    }

    fn now(&self) -> HostTime {
        HostTime(self.started_at.elapsed())
    }

    /// Nothing of the user's is lost if this fails, so it is only a warning.
    fn remember_size(&mut self) {
        if let Some(size) = self.sizes.changed_size(self.now())
            && let Err(error) = self.app.remember_size(size)
        {
            terminal::warn(format_args!("{error:#}"));
        }
    }

    fn play_sounds(&mut self) {
        for sound in self.app.take_sounds() {
            self.speaker.play(sound, self.app.gain());
        }
        if let Some(warning) = self.speaker.take_warning() {
            self.app.show_message(warning.to_owned());
        }
    }

    fn update_window(&mut self) -> Result<()> {
        let size = self.surface.size();
        self.sizes
            .watch(size, self.surface.is_full_screen(), self.now());
        if let Some((canvas, changed)) = self.app.draw_changes(size) {
            self.surface.present(canvas, &changed)?;
        }
        let title = frontend::title(self.app.session());
        if title != self.title {
            self.surface.set_title(&title);
            self.title = title;
        }
        if let Some(problem) = self.surface.set_full_screen(self.app.wants_full_screen()) {
            self.app.show_message(problem);
        }
        Ok(())
    }

    fn wait_and_handle_events(&mut self) {
        let longest_sleep = match self.app.next_deadline() {
            Some(deadline) => deadline.since(self.now()),
            None => Duration::MAX,
        };
        let events = self.surface.wait(longest_sleep);
        self.app.tick(self.now());
        for event in events {
            self.app.handle(event);
        }
    }
}
