//! Tells the shell which regions of the outline have changed, and what to announce.
//! `site/outline.js` shows them.

use super::browser::{Browser, Order};
use super::message::Message;
use super::outline_part::Part;
use crate::frontend::outline::{Announcer, InputPlace, Outline};
use crate::frontend::{App, HostTime};

/// The outline as the shell has it.
#[derive(Default)]
pub struct ShownOutline {
    outline: Outline,
    announcer: Announcer,
}

impl ShownOutline {
    pub fn note(&mut self, message: &Message) {
        let place = match message {
            Message::KeyDown(_) | Message::PointerDown(_) | Message::Gamepads(_) => {
                InputPlace::Canvas
            }
            Message::KeyDownBeside { .. }
            | Message::Edited(..)
            | Message::ButtonDown(..)
            | Message::ButtonClick(_)
            | Message::Line(_) => InputPlace::Outline,
            _ => return,
        };
        self.announcer.note_input(place);
        if matches!(message, Message::Line(_)) {
            self.announcer.expect_answer();
        }
    }

    pub fn next_deadline(&self) -> Option<HostTime> {
        self.announcer.next_deadline()
    }

    pub fn follow(&mut self, app: &mut App, browser: &dyn Browser, now: HostTime) {
        if let Some(outline) = app.outline() {
            self.announcer.follow(&outline, now);
            self.show(outline, browser);
        }
        if let Some(text) = self.announcer.take(now) {
            browser.order(Order::Announce(&text), &[]);
        }
    }

    fn show(&mut self, outline: Outline, browser: &dyn Browser) {
        let mut changed = Vec::new();
        for region in &outline.regions {
            if self.outline.region(region.kind) != Some(region) {
                changed.push(Part::of_region(region));
            }
        }
        for old in &self.outline.regions {
            if outline.region(old.kind).is_none() {
                changed.push(Part::of_gone_region(old));
            }
        }
        if !changed.is_empty() {
            browser.order(Order::Outline(&changed), &[]);
        }
        if outline.touch != self.outline.touch {
            let order = Order::TouchNeeds {
                is_hand_held: outline.touch.is_hand_held,
                is_turned: outline.touch.is_turned,
                takes_text: outline.touch.takes_text,
            };
            browser.order(order, &[]);
        }
        self.outline = outline;
    }
}
