//! The front end in one tab: what each message does, and what the shell is told afterwards.

use std::rc::Rc;

use anyhow::{Result, anyhow};

use super::browser::{Browser, Order};
use super::gamepads::Gamepads;
use super::host::WebHost;
use super::keys::{self, KeyEvent};
use super::message::{Message, handed_files};
use super::outline::ShownOutline;
use super::speaker::Speaker;
use super::{phone_keyboard, picture};
use crate::frontend::{
    self, Address, App, Download, HostEvent, HostTime, KeySet, KeyStroke, Settings, Source,
    earliest,
};
use crate::hosts::keyboard::KeyTranslator;

pub struct Tab {
    pub(super) app: App,
    host: WebHost,
    keyboard: KeyTranslator,
    gamepads: Gamepads,
    speaker: Speaker,
    outline: ShownOutline,
    /// As the shell was last told.
    title: String,
    is_full_screen: bool,
}

/// Where the browser's focus is when a key goes down.
#[derive(Clone, Copy)]
enum Focus {
    Canvas,
    Outline { is_in_field: bool },
}

impl Tab {
    pub fn open(browser: Rc<dyn Browser>, now: HostTime) -> Result<Self> {
        let host = WebHost::new(browser);
        let settings = Settings::load_with(&host.storage, KeySet::Browser)?;
        let mut app = App::new(Box::new(host.clone()), settings, None, now)?;
        // A page can fill the screen only in answer to a click or a key.
        app.handle(HostEvent::FullScreen(false));
        Ok(Self {
            app,
            host,
            keyboard: KeyTranslator::default(),
            gamepads: Gamepads::default(),
            speaker: Speaker::default(),
            outline: ShownOutline::default(),
            title: String::new(),
            is_full_screen: false,
        })
    }

    /// Returns false if the browser should do what it usually does with the event.
    pub fn receive(&mut self, message: Message, bytes: &[u8], now: HostTime) -> bool {
        self.app.tick(now);
        let is_frame = matches!(message, Message::Frame(_));
        self.outline.note(&message);
        let is_ours = self.handle(message, bytes);
        if is_frame {
            self.outline
                .follow(&mut self.app, self.host.browser.as_ref(), now);
        }
        // Browsers allow these two only while they are handling a click or a key.
        self.play_sounds(now);
        self.follow_full_screen();

        let deadline = if is_frame {
            earliest([
                self.app.next_deadline(),
                self.speaker.next_deadline(now),
                self.outline.next_deadline(),
            ])
        } else {
            Some(now)
        };
        let millis = deadline.map(|deadline| deadline.since(now).as_secs_f64() * 1000.0);
        self.host.order(Order::Wake(millis));
        is_ours
    }

    fn handle(&mut self, message: Message, bytes: &[u8]) -> bool {
        match message {
            Message::Frame(size) => self.show_frame(size),
            Message::KeyDown(event) => return self.press(&event, Focus::Canvas),
            Message::KeyDownBeside { key, is_in_field } => {
                return self.press(&key, Focus::Outline { is_in_field });
            }
            Message::Line(line) => self.app.enter_line(&line),
            Message::KeyUp(code) => self.release(&code),
            Message::PointerDown(point) => self.app.handle(HostEvent::MouseDown(point)),
            Message::PointerMove(point) => self.app.handle(HostEvent::MouseMove(point)),
            Message::PointerUp => self.app.handle(HostEvent::MouseUp),
            Message::ButtonDown(id, finger) => {
                self.app.press_button(&id, Some(Source::Finger(finger)));
            }
            Message::ButtonUp(finger) => {
                self.app.handle(HostEvent::Release(Source::Finger(finger)));
            }
            Message::ButtonClick(id) => self.app.press_button(&id, None),
            Message::Compact(ratio) => self.app.set_compact(ratio),
            Message::Edited(before, after) => self.type_edit(&before, &after),
            Message::Wheel(notches) => self.app.handle(HostEvent::MouseWheel(notches)),
            Message::Gamepads(states) => {
                for event in self.gamepads.follow(&states) {
                    self.app.handle(event);
                }
            }
            Message::FocusLost => self.app.handle(self.keyboard.lose_focus()),
            Message::Hidden => self.hide(),
            Message::CanvasLost => self.app.handle(HostEvent::Exposed),
            Message::FullScreen(is_on) => {
                self.is_full_screen = is_on;
                self.app.handle(HostEvent::FullScreen(is_on));
            }
            Message::Pasted => {
                let text = String::from_utf8_lossy(bytes).into_owned();
                self.host.finish_paste(Ok(text));
            }
            Message::PasteRefused => {
                let error = anyhow!("the browser does not let this page read the clipboard");
                self.host.finish_paste(Err(error));
            }
            Message::DownloadSave => self.download_save(),
            Message::Address { link, bookmark } => self.app.go_to(Address { link, bookmark }),
            Message::Files(files) => return self.app.accepts_files(&handed_files(files)),
            Message::File(name) => {
                let path = self.host.storage.hand_over(&name, bytes.to_vec());
                self.app.take_file(&path);
            }
            Message::Problem(text) => self.app.show_message(text),
        }
        true
    }

    fn stroke_of(&mut self, event: &KeyEvent) -> Option<KeyStroke> {
        let HostEvent::Press(mut stroke) = self.keyboard.press(event.to_press())? else {
            return None;
        };
        if let Some(chord) = event.alt_shift_chord() {
            stroke.fallback_key = Some(stroke.pc);
            stroke.pc = chord;
        }
        Some(stroke)
    }

    fn press(&mut self, event: &KeyEvent, focus: Focus) -> bool {
        let stroke = self.stroke_of(event);
        stroke.is_some_and(|stroke| self.offer(stroke, focus))
    }

    /// Returns false if the key is left to the browser.
    fn offer(&mut self, stroke: KeyStroke, focus: Focus) -> bool {
        let is_ours = match focus {
            Focus::Canvas => self.app.has_use_for(stroke),
            Focus::Outline { is_in_field } => self.app.takes_key_beside_canvas(stroke, is_in_field),
        };
        if is_ours {
            self.app.handle(HostEvent::Press(stroke));
        }
        is_ours
    }

    fn release(&mut self, code: &str) {
        // A Mac says nothing of the keys that came up while Cmd was down.
        let event = if code.starts_with("Meta") {
            self.keyboard.lose_focus()
        } else {
            self.keyboard.release(keys::key_code(code))
        };
        self.app.handle(event);
    }

    fn type_edit(&mut self, before: &str, after: &str) {
        match phone_keyboard::keys_for_edit(before, after) {
            Ok(events) => {
                for event in &events {
                    self.type_key(event);
                }
            }
            Err(refusal) => self.app.show_message(refusal),
        }
    }

    /// A phone's keyboard offers many characters that no machine has.
    fn type_key(&mut self, event: &KeyEvent) {
        let Some(stroke) = self.stroke_of(event) else {
            return;
        };
        if let Some(machine) = self.app.machine_lacking(stroke) {
            let message = format!("The {machine} has no key for {}.", event.key);
            self.app.show_message(message);
        } else {
            self.offer(stroke, Focus::Canvas);
        }
    }

    fn show_frame(&mut self, size: [i32; 2]) {
        if let Some((canvas, changed)) = self.app.draw_changes(size) {
            for area in changed.iter() {
                picture::present(canvas, area, self.host.browser.as_ref());
            }
        }
        let title = frontend::title(self.app.session());
        if title != self.title {
            self.host.order(Order::Title(&title));
            self.title = title;
        }
        self.app.save();
    }

    fn hide(&mut self) {
        self.app.handle(self.keyboard.lose_focus());
        if let Err(error) = self.app.save_at_once() {
            self.app.show_message(format!("{error:#}"));
        }
    }

    fn play_sounds(&mut self, now: HostTime) {
        let browser = self.host.browser.as_ref();
        for sound in self.app.take_sounds() {
            self.speaker.play(sound, self.app.gain(), now, browser);
        }
        self.speaker.mix(now, browser);
    }

    fn follow_full_screen(&mut self) {
        if self.app.wants_full_screen() != self.is_full_screen {
            self.is_full_screen = !self.is_full_screen;
            self.host.order(Order::FullScreen(self.is_full_screen));
        }
    }

    /// The game that is being played or, with none, every one that the browser has not stored.
    fn download_save(&mut self) {
        if let Some(session) = self.app.session() {
            let file = Download::save(session);
            let order = Order::Download(&file.name);
            self.host.browser.order(order, &file.bytes);
        } else if self.host.storage.download_unstored() == 0 {
            let message = "No game has been played in this tab yet.";
            self.app.show_message(message.to_owned());
        }
    }
}
