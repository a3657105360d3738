//! The shelf: every game in its machine, playing a little by itself.

mod demo;
mod machine_choice;
mod recovery_page;

use std::time::Duration;

use anyhow::Result;

use self::demo::Demo;
use self::machine_choice::MachineChoice;
use self::recovery_page::RecoveryPage;
use super::click::Click;
use super::command::Command;
use super::host::{Host, HostTime};
use super::keymap::Keymap;
use super::menu_input::{MenuInput, Strides};
use super::runner::{PlayRequest, recovery};
use super::storage::Storage;
use super::{new_game, sidebar};
use crate::common::Tv;
use crate::engine::Session;
use crate::games::CATALOGUE;
use crate::render::scene::{Cap, Card, DeviceView, Overlay, SHELF_COLUMNS, ShelfLayout, Shortcut};

/// A card's own buttons are numbered: this one, and then those of the machines.
const RECOVER_BUTTON: usize = 0;
const FIRST_MACHINE_BUTTON: usize = 1;

pub struct Shelf {
    demos: Vec<Demo>,
    /// How many recovery saves each game has.
    recoveries: Vec<usize>,
    recovery_page: Option<RecoveryPage>,
    chosen: usize,
    stepped_at: HostTime,
}

impl Shelf {
    /// If a game has just been left, it is the chosen one, on the machine that it was played on.
    pub fn new(just_left: Option<&Session>, storage: &dyn Storage, now: HostTime) -> Result<Self> {
        let mut shelf = Self {
            demos: Vec::new(),
            recoveries: count_recoveries(storage),
            recovery_page: None,
            chosen: 0,
            stepped_at: now,
        };
        for (index, info) in CATALOGUE.games().enumerate() {
            let mut choice = MachineChoice {
                device: info.devices[0],
                tv: Tv::default(),
            };
            if let Some(session) = just_left
                && session.info.id == info.id
            {
                choice = MachineChoice::of(session);
                shelf.chosen = index;
            }
            shelf.demos.push(Demo::new(info, choice.device, choice.tv)?);
        }
        Ok(shelf)
    }

    /// Shows the recovery saves of the chosen game or, if it has none, of the first that has.
    pub fn toggle_recovery_page(&mut self, storage: &dyn Storage) {
        if self.recovery_page.take().is_some() {
            return;
        }
        self.recoveries = count_recoveries(storage);
        if self.recoveries[self.chosen] == 0 {
            let first_with_some = self.recoveries.iter().position(|&count| count > 0);
            self.chosen = first_with_some.unwrap_or(self.chosen);
        }
        let info = self.demos[self.chosen].session.info;
        self.recovery_page = Some(RecoveryPage::new(info, storage));
    }

    pub fn overlay(&self) -> Option<Overlay<Click>> {
        self.recovery_page.as_ref().map(RecoveryPage::overlay)
    }

    pub fn next_deadline(&self) -> HostTime {
        self.stepped_at + Duration::from_millis(demo::STEP.0)
    }

    /// Returns whether the demos have moved on.
    pub fn tick(&mut self, now: HostTime) -> bool {
        if now < self.next_deadline() {
            return false;
        }
        self.stepped_at = now;
        if self.recovery_page.is_some() {
            return false;
        }
        for demo in &mut self.demos {
            demo.step();
        }
        true
    }

    /// The machines, with no key down: a demo is often between a press and its release.
    pub fn device_views(&self) -> Vec<DeviceView> {
        let sessions = self.demos.iter().map(|demo| &demo.session);
        sessions
            .map(|session| DeviceView::new(session.launch.device, session.screen(), Vec::new()))
            .collect()
    }

    pub fn layout(&self, keymap: &Keymap) -> ShelfLayout<Click> {
        let mut cards = Vec::new();
        for (index, demo) in self.demos.iter().enumerate() {
            cards.push(card(index, &demo.session, self.recoveries[index]));
        }
        let mut shortcuts = vec![
            Shortcut {
                cap: Cap::new("Enter", MenuInput::Accept),
                label: "Play",
            },
            Shortcut {
                cap: Cap::new("Tab", MenuInput::Alternative),
                label: "Machine",
            },
        ];
        if self.recoveries.iter().any(|&count| count > 0) {
            shortcuts.push(Shortcut {
                cap: sidebar::command_cap(Command::Saves, keymap),
                label: "Recover",
            });
        }
        for command in [Command::Options, Command::Help, Command::Quit] {
            shortcuts.push(sidebar::shortcut(command, keymap));
        }
        ShelfLayout {
            cards,
            chosen: self.chosen,
            shortcuts,
        }
    }

    /// Returns the play to start, if the user chose one.
    pub fn handle(&mut self, input: MenuInput, host: &dyn Host) -> Result<Option<PlayRequest>> {
        match &mut self.recovery_page {
            Some(_) if input == MenuInput::Back => {
                self.recovery_page = None;
                Ok(None)
            }
            Some(page) => page.handle(input, host),
            None => self.handle_on_cards(input, host),
        }
    }

    fn handle_on_cards(
        &mut self,
        input: MenuInput,
        host: &dyn Host,
    ) -> Result<Option<PlayRequest>> {
        self.chosen = input.next_choice(
            self.chosen,
            self.demos.len(),
            Strides {
                across: 1,
                down: SHELF_COLUMNS,
            },
        );
        let demo = &mut self.demos[self.chosen];
        let info = demo.session.info;
        if input.accepts() {
            let session = new_game::with_fresh_seed(&demo.session, host)?;
            return Ok(Some(PlayRequest::continuing(session)));
        }
        let choice = match input {
            MenuInput::Alternative => Some(machine_choice::next(&demo.session)),
            MenuInput::Button {
                button: RECOVER_BUTTON,
                ..
            } => {
                self.recovery_page = Some(RecoveryPage::new(info, host.storage()));
                None
            }
            MenuInput::Button { button, .. } => machine_choice::buttons(&demo.session)
                .get(button - FIRST_MACHINE_BUTTON)
                .map(|button| button.choice),
            _ => None,
        };
        if let Some(MachineChoice { device, tv }) = choice {
            *demo = Demo::new(info, device, tv)?;
        }
        Ok(None)
    }
}

fn count_recoveries(storage: &dyn Storage) -> Vec<usize> {
    let count = |info| recovery::list(storage, info).len().min(recovery::SHOWN);
    CATALOGUE.games().map(count).collect()
}

fn card(index: usize, session: &Session, recoveries: usize) -> Card<Click> {
    let mut buttons = Vec::new();
    for (number, button) in machine_choice::buttons(session).into_iter().enumerate() {
        let mut cap = Cap::new(
            button.name.to_uppercase(),
            MenuInput::Button {
                index,
                button: FIRST_MACHINE_BUTTON + number,
            },
        );
        cap.is_down = button.choice == MachineChoice::of(session);
        buttons.push(cap);
    }
    let recover = MenuInput::Button {
        index,
        button: RECOVER_BUTTON,
    };
    let recover = Cap::new(format!("Recover ({recoveries})"), recover);
    let info = session.info;
    Card {
        title: info.title,
        byline: format!("{} · {}", info.credit, info.year),
        story: info.story,
        buttons,
        recover: (recoveries > 0).then_some(recover),
        click: MenuInput::Choose(index).into(),
    }
}
