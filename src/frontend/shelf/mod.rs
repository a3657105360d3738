//! The shelf: every game and computer in its machine, playing a little by itself, and the choices
//! of the chosen one.

mod controls;
mod demo;
mod elsewhere;
mod entry;
mod focus;
mod recovery_page;
mod view;

use std::time::Duration;

use anyhow::Result;

use self::controls::Button;
use self::entry::Entry;
use self::focus::{Counts, Focus};
use self::recovery_page::RecoveryPage;
use super::choices::{Choices, ShelfMemory};
use super::click::Click;
use super::editor_view::Openable;
use super::host::{Host, HostTime};
use super::keymap::Keymap;
use super::menu_input::MenuInput;
use super::opening::Opened;
use super::runner::{Runner, StartMode};
use super::storage::Storage;
use crate::engine::{Category, GameInfo, Launch, Session};
use crate::games::CATALOGUE;
use crate::render::scene::{DeviceView, Overlay, ShelfLayout};

const KEPT_UNDER_RECOVER: &str =
    "What you did is kept under Recover. Your game in progress is as you left it.";

/// The demos play for this long after the user's last move, so that a forgotten shelf does no work.
const DEMO_TIME: Duration = Duration::from_secs(30);

pub struct Shelf {
    /// The games, and then the computers.
    entries: Vec<Entry>,
    chosen: usize,
    focus: Focus,
    recovery_page: Option<RecoveryPage>,
    stepped_at: HostTime,
    /// When the demos will stop, unless the user does something first.
    rests_at: HostTime,
}

/// What the user asks of the shelf that takes another view or a page.
pub enum ShelfRequest {
    Play(Box<Opened>),
    OpenFile,
    Draw(&'static GameInfo),
    Edit(&'static GameInfo, Openable),
}

/// Stores a game's choices. A failure stops nothing, since no work depends on them.
pub fn remember(info: &GameInfo, choices: &Choices, host: &dyn Host) {
    if let Err(error) = ShelfMemory::store(info, choices, host.storage()) {
        host.warn(&format!("the shelf's choices are not kept: {error:#}"));
    }
}

/// For a window that closes in a game. Only a game in progress counts, so a window in which
/// nothing was played writes nothing.
pub fn remember_last_play(played: &Runner, host: &dyn Host) {
    if !played.is_game_in_progress() || !played.has_autosave() {
        return;
    }
    let info = played.session().info;
    let storage = host.storage();
    let memory = ShelfMemory::read(storage).unwrap_or_default();
    if let Ok(mut entry) = Entry::new(info, memory.choices(info), storage)
        && entry.follow(played, storage).is_ok()
    {
        remember(info, &entry.choices, host);
    }
}

impl Shelf {
    /// The shelf as it was left.
    pub fn new(host: &dyn Host, now: HostTime) -> Result<Self> {
        let storage = host.storage();
        let memory = ShelfMemory::read(storage).unwrap_or_else(|error| {
            host.warn(&format!(
                "{error:#}; the shelf starts with its usual choices"
            ));
            ShelfMemory::default()
        });
        let mut entries = Vec::new();
        for info in CATALOGUE.games() {
            let mut entry = Entry::new(info, memory.choices(info), storage)?;
            elsewhere::look(&mut entry, storage);
            entries.push(entry);
        }
        let last = entries.iter().position(|entry| memory.is_last(entry.info));
        Ok(Self {
            entries,
            chosen: last.unwrap_or(0),
            focus: Focus::Machines,
            recovery_page: None,
            stepped_at: now,
            rests_at: now + DEMO_TIME,
        })
    }

    /// Chooses the game that has just been left, as it was played. If Continue will not go back to
    /// it, returns a message that says what will.
    pub fn follow(&mut self, played: &Runner, host: &dyn Host) -> Result<Option<String>> {
        let is_played = |entry: &Entry| entry.info.id == played.session().info.id;
        self.chosen = self.entries.iter().position(is_played).unwrap_or(0);
        let entry = &mut self.entries[self.chosen];
        let is_on_shelf = entry.follow(played, host.storage())?;
        elsewhere::look(entry, host.storage());
        remember(entry.info, &entry.choices, host);

        Ok(match entry.info.editor {
            _ if !played.is_game_in_progress() => {
                played.has_autosave().then(|| KEPT_UNDER_RECOVER.to_owned())
            }
            Some(editor) if !is_on_shelf => Some(format!(
                "Your game is kept, but its {} is not on the shelf. To continue, save it in the \
                 editor or open its file.",
                editor.kind.name
            )),
            _ => None,
        })
    }

    /// The chosen game, on its chosen machine.
    pub fn chosen_demo(&self) -> &Session {
        &self.entry().demo.session
    }

    fn entry(&self) -> &Entry {
        &self.entries[self.chosen]
    }

    /// Shows the recovery saves of the chosen game or, if it has none, of the first that has.
    pub fn toggle_recovery_page(&mut self, storage: &dyn Storage) {
        if self.recovery_page.take().is_some() {
            return;
        }
        for entry in &mut self.entries {
            entry.look_at_saves(storage);
        }
        if self.entry().recoveries == 0 {
            let first_with_some = self.entries.iter().position(|entry| entry.recoveries > 0);
            self.chosen = first_with_some.unwrap_or(self.chosen);
        }
        self.focus = Focus::Machines;
        self.recovery_page = Some(RecoveryPage::new(self.entry().info, storage));
    }

    pub fn overlay(&self) -> Option<Overlay<Click>> {
        self.recovery_page.as_ref().map(RecoveryPage::overlay)
    }

    pub fn next_deadline(&self) -> Option<HostTime> {
        let next_step = self.stepped_at + Duration::from_millis(demo::STEP.0);
        (next_step <= self.rests_at).then_some(next_step)
    }

    pub fn keep_demos_playing(&mut self, now: HostTime) {
        self.rests_at = now + DEMO_TIME;
    }

    /// Returns whether the demos have moved on.
    pub fn tick(&mut self, now: HostTime) -> bool {
        if self.next_deadline().is_none_or(|deadline| now < deadline) {
            return false;
        }
        self.stepped_at = now;
        if self.recovery_page.is_some() {
            return false;
        }
        for entry in &mut self.entries {
            entry.demo.step();
        }
        true
    }

    /// The machines, with no key down: a demo is often between a press and its release.
    pub fn device_views(&self) -> Vec<DeviceView> {
        let sessions = self.entries.iter().map(|entry| &entry.demo.session);
        sessions
            .map(|session| DeviceView::new(session.launch.device, session.screen(), Vec::new()))
            .collect()
    }

    pub fn layout(&self, keymap: &Keymap) -> ShelfLayout<Click> {
        let mut cards = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            cards.push(view::card(index, entry));
        }
        ShelfLayout {
            cards,
            chosen: self.chosen,
            details: view::details(self.entry(), self.focus),
            shortcuts: view::shortcuts(self.entry(), self.focus, keymap),
        }
    }

    pub fn handle(&mut self, input: MenuInput, host: &dyn Host) -> Result<Option<ShelfRequest>> {
        let Some(page) = &mut self.recovery_page else {
            return self.handle_on_shelf(input, host);
        };
        if input == MenuInput::Back {
            self.recovery_page = None;
            return Ok(None);
        }
        let Some(request) = page.handle(input, host)? else {
            return Ok(None);
        };
        Ok(Some(ShelfRequest::Play(Box::new(request.into()))))
    }

    fn handle_on_shelf(
        &mut self,
        input: MenuInput,
        host: &dyn Host,
    ) -> Result<Option<ShelfRequest>> {
        use MenuInput::{Accept, Choose, Down, Left, Right, Up};
        match (input, self.focus) {
            (Choose(index), _) if index != self.chosen && index < self.entries.len() => {
                self.chosen = index;
                self.focus = Focus::Machines;
            }
            (Accept, Focus::Button(place)) => return self.press(place, host),
            (Accept | Choose(_), _) => return self.press(0, host),
            (MenuInput::Button { index, button }, _) => {
                self.focus = Focus::Machines;
                if index == view::BUTTON_ROW {
                    return self.press(button, host);
                }
                self.select(index, |_| Some(button), host)?;
            }
            (Left, Focus::Selector(index)) => {
                self.select(index, |chosen| chosen.checked_sub(1), host)?;
            }
            (Right, Focus::Selector(index)) => {
                self.select(index, |chosen| Some(chosen + 1), host)?;
            }
            (Left | Right | Up | Down, Focus::Machines) => self.chosen = self.neighbour(input),
            _ => {
                let counts = Counts {
                    selectors: controls::selectors(self.entry()).len(),
                    buttons: controls::buttons(self.entry()).len(),
                };
                self.focus = self.focus.after(input, counts);
            }
        }
        Ok(None)
    }

    /// Left and right go through both boards in turn. Up and down go to the nearest on the other.
    fn neighbour(&self, arrow: MenuInput) -> usize {
        let is_game = |entry: &&Entry| entry.info.category == Category::Game;
        let games = self.entries.iter().filter(is_game).count();
        let wanted = match arrow {
            MenuInput::Left => self.chosen.saturating_sub(1),
            MenuInput::Right => self.chosen + 1,
            MenuInput::Up if self.chosen >= games => self.chosen - games,
            MenuInput::Down if self.chosen < games => self.chosen + games,
            _ => self.chosen,
        };
        wanted.min(self.entries.len() - 1)
    }

    /// `pick` is given the place of a selector's chosen value, and returns that of the wanted one.
    fn select(
        &mut self,
        selector: usize,
        pick: impl FnOnce(usize) -> Option<usize>,
        host: &dyn Host,
    ) -> Result<()> {
        let entry = &mut self.entries[self.chosen];
        if let Some(selector) = controls::selectors(entry).get(selector)
            && let Some(value) = pick(selector.chosen).and_then(|place| selector.values.get(place))
        {
            entry.choose(value.choices.clone(), host.storage())?;
            elsewhere::look(entry, host.storage());
            remember(entry.info, &entry.choices, host);
        }
        Ok(())
    }

    fn press(&mut self, place: usize, host: &dyn Host) -> Result<Option<ShelfRequest>> {
        match controls::buttons(self.entry()).get(place) {
            Some(Button::Play) => self.play(false, host),
            Some(Button::NewGame) => self.play(true, host),
            Some(Button::Recover) => {
                self.recovery_page = Some(RecoveryPage::new(self.entry().info, host.storage()));
                Ok(None)
            }
            Some(Button::Draw(_)) => {
                let Entry { info, choices, .. } = self.entry();
                remember(info, choices, host);
                Ok(Some(ShelfRequest::Draw(info)))
            }
            Some(Button::Edit) => {
                let entry = self.entry();
                remember(entry.info, &entry.choices, host);
                let file = entry.chosen_file();
                Ok(file.map(|file| ShelfRequest::Edit(entry.info, file)))
            }
            Some(Button::Open) => Ok(Some(ShelfRequest::OpenFile)),
            None => Ok(None),
        }
    }

    fn play(&self, is_new_game: bool, host: &dyn Host) -> Result<Option<ShelfRequest>> {
        let Entry { info, choices, .. } = self.entry();
        let seed = Launch::fresh_seed(host.entropy());
        let mut opened = Opened::chosen(info, choices, seed, host.storage())?;
        if is_new_game {
            opened.request.mode = StartMode::New;
        }
        Ok(Some(ShelfRequest::Play(Box::new(opened))))
    }
}
