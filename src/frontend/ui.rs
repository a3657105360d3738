//! What is on show, and what each key and click does to it. There are no pixels here.

use std::time::Duration;

use anyhow::{Context, Result};

use super::click::Click;
use super::command::Command;
use super::event::{KeyStroke, Source};
use super::failures::Failures;
use super::game_view::{CoachRequest, GameCommand, GameView};
use super::host::{Host, HostTime, earliest};
use super::menu_input::MenuInput;
use super::outputs::{CaptureView, MediaFormat};
use super::pages::{Page, PageContext, start_up_warnings};
use super::runner::{Pace, PendingOutput, PlayRequest};
use super::settings::{Settings, Switch};
use super::shelf::Shelf;
use crate::common::Named;
use crate::render::scene::{Content, Look, Scene};

/// How long a message stays.
const TOAST_TIME: Duration = Duration::from_secs(5);

enum View {
    Shelf(Shelf),
    Game(Box<GameView>),
}

struct Toast {
    message: String,
    ends_at: HostTime,
}

pub struct Ui {
    host: Box<dyn Host>,
    pub settings: Settings,
    view: View,
    page: Option<Page>,
    toast: Option<Toast>,
    /// The host's time at the last tick.
    now: HostTime,
    /// Whether the scene may have changed, in ways that the game does not report.
    changed: bool,
    /// What has failed in the games that were left for the shelf.
    failures: Failures,
    pub wants_to_quit: bool,
}

impl View {
    fn page_context<'a>(
        &'a mut self,
        settings: &'a mut Settings,
        host: &'a dyn Host,
    ) -> PageContext<'a> {
        PageContext {
            game: self.game_mut(),
            settings,
            storage: host.storage(),
        }
    }

    fn game_mut(&mut self) -> Option<&mut GameView> {
        match self {
            Self::Game(game) => Some(game),
            Self::Shelf(_) => None,
        }
    }
}

impl Ui {
    pub fn new(
        host: Box<dyn Host>,
        settings: Settings,
        request: Option<PlayRequest>,
        now: HostTime,
    ) -> Result<Self> {
        let view = match request {
            Some(request) => View::Game(Box::new(GameView::new(request, host.as_ref(), now)?)),
            None => View::Shelf(Shelf::new(None, host.storage(), now)?),
        };
        let mut ui = Self {
            host,
            settings,
            view,
            page: None,
            toast: None,
            now,
            changed: true,
            failures: Failures::default(),
            wants_to_quit: false,
        };
        ui.warn_about_keys();
        Ok(ui)
    }

    fn warn_about_keys(&mut self) {
        let warnings = start_up_warnings(self.settings.keymap());
        for warning in &warnings {
            self.host.warn(warning);
        }
        if !warnings.is_empty() {
            self.show_message(warnings.join("\n"));
        }
    }

    pub fn game(&self) -> Option<&GameView> {
        match &self.view {
            View::Game(game) => Some(game),
            View::Shelf(_) => None,
        }
    }

    pub fn game_mut(&mut self) -> Option<&mut GameView> {
        self.view.game_mut()
    }

    pub fn show_message(&mut self, message: String) {
        self.toast = Some(Toast {
            message,
            ends_at: self.now + TOAST_TIME,
        });
        self.changed = true;
    }

    /// Under a page, everything but the coach and saving stands still.
    pub fn next_deadline(&self) -> Option<HostTime> {
        if self.changed {
            return Some(self.now);
        }
        let of_view = match (&self.view, &self.page) {
            (View::Game(game), None) => game.next_deadline(self.now),
            (View::Game(game), Some(_)) => game.coach_deadline(self.now),
            (View::Shelf(shelf), None) => Some(shelf.next_deadline()),
            (View::Shelf(_), Some(_)) => None,
        };
        let of_toast = self.toast.as_ref().map(|toast| toast.ends_at);
        let of_save = self.game().and_then(|game| game.runner.save_deadline());
        earliest([of_view, of_toast, of_save])
    }

    pub fn tick(&mut self, now: HostTime) {
        self.now = now;
        match (&mut self.view, &self.page) {
            (View::Game(game), None) => game.runner.tick(now, self.host.storage()),
            (View::Game(game), Some(_)) => game.runner.stand_still(now),
            (View::Shelf(shelf), None) => self.changed |= shelf.tick(now),
            (View::Shelf(_), Some(_)) => {}
        }
        if self
            .toast
            .as_ref()
            .is_some_and(|toast| now >= toast.ends_at)
        {
            self.toast = None;
            self.changed = true;
        }
    }

    /// Returns what has happened since the last call. Any problem has become a message by then.
    pub fn take_output(&mut self) -> PendingOutput {
        self.match_page_to_game();
        let mut output = match &mut self.view {
            View::Game(game) => game.take_output(self.now),
            View::Shelf(_) => PendingOutput::default(),
        };
        if let Some(problem) = output.problem.take() {
            self.show_message(problem);
        }
        output.changed |= self.changed;
        self.changed = false;
        output
    }

    /// Opens the question for a guarded key, and cancels a review whose page has gone.
    fn match_page_to_game(&mut self) {
        let Some(game) = self.view.game_mut() else {
            return;
        };
        if let Some(guarded) = game.runner.take_key_to_confirm() {
            self.page = Some(Page::asking_about(guarded));
            self.changed = true;
        }
        if !matches!(self.page, Some(Page::Review)) {
            game.cancel_review();
        }
    }

    pub fn scene(&mut self) -> Scene<Click> {
        let context = self
            .view
            .page_context(&mut self.settings, self.host.as_ref());
        let mut page = self.page.as_ref().map(|page| page.overlay(&context));
        if let View::Shelf(shelf) = &self.view {
            page = page.or_else(|| shelf.overlay());
        }

        let keymap = self.settings.keymap();
        let (devices, content) = match &mut self.view {
            View::Shelf(shelf) => (shelf.device_views(), Content::Shelf(shelf.layout(keymap))),
            View::Game(game) => {
                let (device, layout) = game.scene(&self.settings, self.now);
                (vec![device], Content::Game(layout))
            }
        };
        let look = Look {
            screen_only: self.settings.is_on(Switch::ScreenOnly),
            scan_lines: self.settings.is_on(Switch::ScanLines),
            high_contrast: self.settings.is_on(Switch::HighContrast),
        };
        let toast = self.toast.as_ref().map(|toast| toast.message.clone());
        Scene {
            devices,
            content,
            page,
            toast,
            look,
        }
    }

    pub fn save(&mut self) {
        if let View::Game(game) = &mut self.view
            && let Some(message) = game.runner.save(self.host.storage())
        {
            self.show_message(message);
        }
    }

    pub fn finish(mut self) -> Result<()> {
        if let View::Game(game) = self.view {
            self.failures.note(&game.runner.finish(self.host.as_ref()));
        }
        self.failures.into_result()
    }

    /// A key goes to the first of these that wants it: a page that is listening for one, the
    /// window's commands, the open page, a hint that Esc can stop, and the game or the shelf.
    pub fn press(&mut self, stroke: KeyStroke) -> Result<()> {
        // The key before this one may have raised a question.
        self.match_page_to_game();
        if self.page.as_ref().is_some_and(Page::is_listening) {
            if !stroke.repeat {
                self.menu_input(MenuInput::Key(stroke.pc))?;
            }
        } else if let Some(command) = self.settings.keymap().command_of(stroke) {
            if !stroke.repeat || command == Command::Undo {
                self.command(command, stroke.source)?;
            }
        } else if let (View::Game(game), None) = (&mut self.view, &self.page) {
            if stroke.pc == Named::Esc.into() && game.cancel_hint() {
                self.changed = true;
            } else {
                game.press(stroke, self.settings.keymap());
            }
        } else if let Some(input) = MenuInput::of(stroke) {
            self.menu_input(input)?;
        }
        Ok(())
    }

    pub fn click(&mut self, click: Click) -> Result<()> {
        match click {
            Click::Command(command) => self.command(command, Some(Source::Mouse))?,
            Click::Menu(input) => self.menu_input(input)?,
            Click::Device(action) => {
                // The help page shows the device's keys too.
                self.close_page();
                if let Some(game) = self.game_mut() {
                    game.runner.act(&action, Some(Source::Mouse));
                }
            }
        }
        Ok(())
    }

    /// The mouse is over something that can be clicked. On the shelf, that chooses a game.
    pub fn hover(&mut self, click: &Click) -> Result<()> {
        match (&self.view, &self.page, click) {
            (View::Shelf(_), None, Click::Menu(MenuInput::Choose(card))) => {
                self.menu_input(MenuInput::Highlight(*card))
            }
            _ => Ok(()),
        }
    }

    fn menu_input(&mut self, input: MenuInput) -> Result<()> {
        self.changed = true;
        if self.page.is_some() {
            let mut context = self
                .view
                .page_context(&mut self.settings, self.host.as_ref());
            Page::handle(&mut self.page, input, &mut context)?;
        } else if let View::Shelf(shelf) = &mut self.view
            && let Some(request) = shelf.handle(input, self.host.as_ref())?
        {
            let game = GameView::new(request, self.host.as_ref(), self.now)?;
            self.view = View::Game(Box::new(game));
        }
        Ok(())
    }

    fn command(&mut self, command: Command, source: Option<Source>) -> Result<()> {
        self.changed = true;
        match command {
            Command::Quit => self.wants_to_quit = true,
            Command::FullScreen => self.toggle(Switch::FullScreen)?,
            Command::ScreenOnly => self.toggle(Switch::ScreenOnly)?,
            Command::Mute => self.toggle_mute()?,
            Command::Saves if self.game().is_none() => self.toggle_recovery_page(),
            Command::Help | Command::Options | Command::Keys | Command::Saves => {
                self.toggle_page(command);
            }
            Command::Shelf => self.go_to_shelf()?,
            Command::Coach => self.ask_coach(),
            Command::Pause => self.in_game(GameCommand::TogglePause)?,
            Command::Rewind => self.hold_pace(source.map(Pace::Rewinding))?,
            Command::FullSpeed => self.hold_pace(source.map(Pace::FullSpeed))?,
            Command::Undo => self.in_game(GameCommand::Undo)?,
            Command::Reset => self.in_game(GameCommand::Reset)?,
            Command::Reference => self.in_game(GameCommand::NextReferenceMode)?,
            Command::Screenshot => self.in_game(GameCommand::Screenshot(CaptureView::Native))?,
            Command::DeviceScreenshot => {
                self.in_game(GameCommand::Screenshot(CaptureView::Device))?
            }
            Command::Gif => {
                let format = MediaFormat::Gif(CaptureView::Upright);
                self.in_game(GameCommand::ToggleRecording(format))?;
            }
            Command::Wav => self.in_game(GameCommand::ToggleRecording(MediaFormat::Wav))?,
        }
        Ok(())
    }

    /// Makes the setting agree with what the system has done to the window.
    pub fn follow_full_screen(&mut self, is_on: bool) -> Result<()> {
        if is_on == self.settings.is_on(Switch::FullScreen) {
            return Ok(());
        }
        self.changed = true;
        self.toggle(Switch::FullScreen)
    }

    fn toggle(&mut self, switch: Switch) -> Result<()> {
        self.settings.toggle(switch, self.host.storage())
    }

    /// The pace lasts while its key is held. There is none for a key whose release will not be
    /// reported.
    fn hold_pace(&mut self, pace: Option<Pace>) -> Result<()> {
        match pace {
            Some(pace) => self.in_game(GameCommand::SetPace(pace)),
            None => Ok(()),
        }
    }

    fn toggle_mute(&mut self) -> Result<()> {
        let was_muted = self.settings.is_on(Switch::Muted);
        let message = if was_muted {
            "The sound is on."
        } else {
            "The sound is off."
        };
        self.show_message(message.to_owned());
        self.toggle(Switch::Muted)
    }

    /// The key that opens a page closes it too.
    fn toggle_page(&mut self, command: Command) {
        let context = self
            .view
            .page_context(&mut self.settings, self.host.as_ref());
        let Some(page) = Page::opened_by(command, &context) else {
            return;
        };
        let is_open = self
            .page
            .as_ref()
            .is_some_and(|open| open.is_same_page(&page));
        self.page = if is_open { None } else { Some(page) };
    }

    fn close_page(&mut self) {
        self.changed |= self.page.is_some();
        self.page = None;
    }

    fn toggle_recovery_page(&mut self) {
        self.close_page();
        if let View::Shelf(shelf) = &mut self.view {
            shelf.toggle_recovery_page(self.host.storage());
        }
    }

    /// A game that cannot be saved stays in the window, which is the only place that has it.
    fn go_to_shelf(&mut self) -> Result<()> {
        let View::Game(game) = &mut self.view else {
            return Ok(());
        };
        game.runner
            .secure(self.host.storage())
            .context("Leaving now would lose this game")?;
        let shelf = Shelf::new(Some(game.session()), self.host.storage(), self.now)?;
        self.close_page();
        let left = std::mem::replace(&mut self.view, View::Shelf(shelf));
        let View::Game(game) = left else {
            return Ok(());
        };
        let finished = game.runner.finish(self.host.as_ref());
        self.failures.note(&finished);
        finished
    }

    /// A hint goes to the sidebar, and a review has a page. The same key stops a hint that has not
    /// come yet, and closes a review.
    fn ask_coach(&mut self) {
        let View::Game(game) = &mut self.view else {
            return;
        };
        let was_reviewing = matches!(self.page, Some(Page::Review));
        self.page = None;
        if was_reviewing || game.cancel_hint() {
            return;
        }
        if game.ask_coach(self.host.as_ref(), self.now) == CoachRequest::Review {
            self.page = Some(Page::Review);
        }
    }

    /// Closes any page, and carries the command out. On the shelf it does nothing.
    fn in_game(&mut self, command: GameCommand) -> Result<()> {
        let View::Game(game) = &mut self.view else {
            return Ok(());
        };
        self.page = None;
        if let Some(message) = command.perform(game, self.host.as_ref())? {
            self.show_message(message);
        }
        Ok(())
    }
}
