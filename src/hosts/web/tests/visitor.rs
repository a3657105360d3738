//! Somebody with a tab open.

use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;

use super::fake_browser::{FakeBrowser, Profile};
use crate::frontend::HostTime;
use crate::hosts::web::keys::KeyEvent;
use crate::hosts::web::message::Message;
use crate::hosts::web::tab::Tab;

/// Small, because these tests do not look at it.
const SIZE: [i32; 2] = [64, 40];
const FRAME_MILLIS: u64 = 20;
const MILLIS_FOR_A_KEY: u64 = 200;

pub struct Visitor {
    pub browser: Rc<FakeBrowser>,
    pub tab: Tab,
    now: HostTime,
}

impl Visitor {
    /// Opens a tab on the shelf.
    pub fn new(profile: &Rc<Profile>) -> Self {
        let browser = Rc::new(FakeBrowser::new(profile));
        let now = HostTime::default();
        let tab = Tab::open(browser.clone(), now).unwrap();
        let mut visitor = Self { browser, tab, now };
        visitor.send(Message::Frame(SIZE));
        visitor
    }

    /// Starts the shelf's first game, or goes on with it.
    pub fn in_mastermind(profile: &Rc<Profile>) -> Self {
        let mut visitor = Self::new(profile);
        visitor.keys("Enter");
        visitor
    }

    pub fn send(&mut self, message: Message) -> bool {
        self.send_with(message, &[])
    }

    pub fn send_with(&mut self, message: Message, bytes: &[u8]) -> bool {
        self.tab.receive(message, bytes, self.now)
    }

    /// Sends a frame whenever the tab has asked for one by then.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(millis);
        while let Some(wait) = self
            .browser
            .last_order("wake")
            .and_then(|wait| wait.as_f64())
        {
            let due = self.now + Duration::from_millis(FRAME_MILLIS.max(wait.ceil() as u64));
            if due > end {
                break;
            }
            self.now = due;
            self.send(Message::Frame(SIZE));
        }
        self.now = end;
        self
    }

    /// Presses keys in turn. Each is a browser's name for it, perhaps after `Ctrl+` or `Alt+`.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split(' ') {
            let key = chord.trim_start_matches("Ctrl+").trim_start_matches("Alt+");
            self.send(Message::KeyDown(KeyEvent {
                key: key.to_owned(),
                code: key.to_owned(),
                ctrl_key: chord.starts_with("Ctrl+"),
                alt_key: chord.starts_with("Alt+"),
                ..KeyEvent::default()
            }));
            self.wait(MILLIS_FOR_A_KEY / 2);
            self.send(Message::KeyUp(key.to_owned()));
            self.wait(MILLIS_FOR_A_KEY / 2);
        }
        self
    }

    /// The game's part of what `--state` prints.
    pub fn state(&self) -> Value {
        let session = self.tab.app.session().expect("a game is being played");
        serde_json::from_str(&session.game().state().to_string()).unwrap()
    }
}
