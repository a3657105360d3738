//! What is on show, and how it follows the host's time.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::address_bar::AddressBar;
use super::file_task::FileTask;
use super::page_scroller::PageScroller;
use crate::engine::Session;
use crate::frontend::awaited_text::AwaitedText;
use crate::frontend::click::Click;
use crate::frontend::editor_view::EditorView;
use crate::frontend::failures::Failures;
use crate::frontend::game_view::GameView;
use crate::frontend::host::{Host, HostTime, earliest};
use crate::frontend::pages::{Page, PageContext, start_up_warnings};
use crate::frontend::runner::{Pace, PendingOutput, PlayRequest};
use crate::frontend::settings::{Settings, Switch, WindowSize};
use crate::frontend::shelf::{self, Shelf};
use crate::frontend::touch_words::Pointer;
use crate::render::MachineView;
use crate::render::scene::{Content, Look, Overlay, Scene};

/// How long a message stays.
const TOAST_TIME: Duration = Duration::from_secs(5);

pub(super) enum View {
    Shelf(Shelf),
    Game(Box<GameView>),
    Editor(Box<EditorView>),
}

struct Toast {
    message: String,
    ends_at: HostTime,
}

pub struct Ui {
    pub(super) host: Box<dyn Host>,
    pub settings: Settings,
    pub(super) view: View,
    pub(super) page: Option<Page>,
    pub page_scroller: PageScroller,
    /// Where the file chooser was last.
    pub(super) last_folder: Option<PathBuf>,
    pub(super) file_task: FileTask,
    pub(super) address_bar: AddressBar,
    /// A paste for a page that asks for a name.
    pub(super) awaited_name: AwaitedText,
    /// The view in which the game was last painted.
    pub(super) shown_view: Option<MachineView>,
    /// See [`Look::compact`].
    pub(super) compact: Option<f32>,
    toast: Option<Toast>,
    /// The host's time at the last tick.
    pub(super) now: HostTime,
    /// Whether the scene may have changed, in ways that the game does not report.
    pub(super) changed: bool,
    /// What has failed in the games that were left for the shelf.
    pub(super) failures: Failures,
    pub wants_to_quit: bool,
}

impl View {
    pub(super) fn page_context<'a>(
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
            Self::Shelf(_) | Self::Editor(_) => None,
        }
    }
}

impl Ui {
    pub fn new(
        host: Box<dyn Host>,
        mut settings: Settings,
        request: Option<PlayRequest>,
        now: HostTime,
    ) -> Result<Self> {
        if let Some(request) = &request {
            settings.override_captures(request.captures);
        }
        let view = match request {
            Some(request) => View::Game(Box::new(GameView::new(request, host.as_ref(), now)?)),
            None => View::Shelf(Shelf::new(host.as_ref(), now)?),
        };
        let mut ui = Self {
            host,
            settings,
            view,
            page: None,
            page_scroller: PageScroller::default(),
            last_folder: None,
            file_task: FileTask::default(),
            address_bar: AddressBar::default(),
            awaited_name: AwaitedText::default(),
            shown_view: None,
            compact: None,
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
            View::Shelf(_) | View::Editor(_) => None,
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

    pub fn show_error(&mut self, error: &anyhow::Error) {
        self.show_message(format!("{error:#}"));
    }

    /// Shows a message under the one that is showing, which may not have been read yet.
    pub fn add_message(&mut self, message: String) {
        match self.toast.take() {
            Some(toast) => self.show_message(format!("{}\n{message}", toast.message)),
            None => self.show_message(message),
        }
    }

    /// A message is about what was on show, and does not follow the user to something else.
    pub(super) fn clear_message(&mut self) {
        self.changed |= self.toast.is_some();
        self.toast = None;
    }

    /// Under a page, everything but background work and saving stands still.
    pub fn next_deadline(&self) -> Option<HostTime> {
        if self.changed {
            return Some(self.now);
        }
        let of_view = match (&self.view, &self.page) {
            (View::Game(game), None) => game.next_deadline(self.now),
            (View::Game(game), Some(_)) => game.background_deadline(self.now),
            (View::Shelf(shelf), None) => shelf.next_deadline(),
            (View::Shelf(_), Some(_)) => None,
            (View::Editor(editor), _) => editor.next_deadline(self.now),
        };
        let of_toast = self.toast.as_ref().map(|toast| toast.ends_at);
        let of_save = self.game().and_then(|game| game.runner.save_deadline());
        let of_paste = self.awaited_name.next_deadline(self.now);
        earliest([of_view, of_toast, of_save, of_paste])
    }

    pub fn tick(&mut self, now: HostTime) {
        self.now = now;
        if let Err(error) = self.go_on_pasting_name() {
            self.show_error(&error);
        }
        match (&mut self.view, &self.page) {
            (View::Game(game), None) => {
                game.runner.tick(now, self.host.storage());
                if let Err(error) = game.go_on_pasting(self.host.as_ref()) {
                    self.show_error(&error);
                }
            }
            (View::Game(game), Some(_)) => game.runner.stand_still(now),
            (View::Shelf(shelf), None) => self.changed |= shelf.tick(now),
            (View::Shelf(_), Some(_)) | (View::Editor(_), _) => {}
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

    /// Somebody is at the window.
    pub fn note_activity(&mut self) {
        if let View::Shelf(shelf) = &mut self.view {
            shelf.keep_demos_playing(self.now);
        }
    }

    /// The game's session, unless it is paused, rewinding, at full speed or behind a page.
    pub fn session_at_normal_pace(&self) -> Option<&Session> {
        let runner = &self.game()?.runner;
        (self.page.is_none() && runner.pace() == Pace::Normal).then(|| runner.session())
    }

    /// Returns what has happened since the last call. Its message is on show by then.
    pub fn take_output(&mut self) -> PendingOutput {
        self.ask_about_guarded_key();
        let mut output = match &mut self.view {
            View::Game(game) => game.take_output(self.host.as_ref(), self.now),
            View::Shelf(_) => PendingOutput::default(),
            View::Editor(editor) => PendingOutput {
                changed: editor.poll(self.host.as_ref(), self.now),
                ..PendingOutput::default()
            },
        };
        if let Some(message) = output.message.take() {
            self.show_message(message);
        }
        if output.has_jumped {
            self.address_bar.on_new_session();
        }
        output.changed |= self.changed;
        self.changed = false;
        output
    }

    /// Opens the question for a guarded key.
    pub(super) fn ask_about_guarded_key(&mut self) {
        let Some(game) = self.view.game_mut() else {
            return;
        };
        if let Some(guarded) = game.runner.take_key_to_confirm() {
            self.page = Some(Page::asking_about(guarded));
            self.changed = true;
        }
    }

    pub(super) fn pointer(&self) -> Pointer {
        match self.compact {
            Some(_) => Pointer::Finger,
            None => Pointer::Mouse,
        }
    }

    pub(super) fn overlay(&mut self) -> Option<Overlay<Click>> {
        let pointer = self.pointer();
        if let Some(page) = &self.page {
            let context = self
                .view
                .page_context(&mut self.settings, self.host.as_ref());
            return Some(page.overlay(&context, pointer));
        }
        match &self.view {
            View::Shelf(shelf) => shelf.overlay(),
            View::Editor(editor) => editor.overlay(pointer),
            View::Game(_) => None,
        }
    }

    pub(super) fn message(&self) -> Option<String> {
        self.toast.as_ref().map(|toast| toast.message.clone())
    }

    pub(super) fn message_ends_at(&self) -> Option<HostTime> {
        self.toast.as_ref().map(|toast| toast.ends_at)
    }

    pub fn scene(&mut self) -> Scene<Click> {
        let page = self.overlay();
        let pointer = self.pointer();
        let keymap = self.settings.keymap();
        let (devices, content) = match &mut self.view {
            View::Shelf(shelf) => (shelf.device_views(), Content::Shelf(shelf.layout(keymap))),
            View::Editor(editor) => (Vec::new(), Content::Game(editor.layout(keymap, pointer))),
            View::Game(game) => {
                let (device, layout) = game.scene(&self.settings, self.now);
                (vec![device], Content::Game(layout))
            }
        };
        let look = Look {
            view: self.settings.view(),
            curved_tube: self.settings.is_on(Switch::CurvedTube),
            scan_lines: self.settings.is_on(Switch::ScanLines),
            high_contrast: self.settings.is_on(Switch::HighContrast),
            compact: self.compact,
        };
        let toast = self.message();
        Scene {
            devices,
            content,
            page_scroll: self.page_scroller.scroll_for(page.as_ref()),
            page,
            toast,
            look,
        }
    }

    pub fn save(&mut self) {
        let message = match &mut self.view {
            View::Game(game) => game.runner.save(self.host.as_ref()),
            View::Editor(editor) => editor.save(self.host.storage()),
            View::Shelf(_) => None,
        };
        if let Some(message) = message {
            self.show_message(message);
        }
        self.follow_with_address();
    }

    pub fn save_at_once(&mut self) -> Result<()> {
        let outcome = self.save_now();
        self.follow_with_address();
        outcome
    }

    fn save_now(&mut self) -> Result<()> {
        match &mut self.view {
            View::Game(game) => {
                shelf::remember_last_play(&game.runner, self.host.as_ref());
                game.runner.save_now(self.host.storage())
            }
            View::Editor(editor) => editor.save_now(self.host.storage()),
            View::Shelf(_) => Ok(()),
        }
    }

    pub fn remember_size(&mut self, size: WindowSize) -> Result<()> {
        self.settings.set_window_size(size, self.host.storage())
    }

    pub fn finish(mut self) -> Result<()> {
        self.finish_editor();
        if let View::Game(game) = self.view {
            shelf::remember_last_play(&game.runner, self.host.as_ref());
            self.failures.note(&game.runner.finish(self.host.as_ref()));
        }
        self.failures.into_result()
    }
}
