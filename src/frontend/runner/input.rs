//! The player's keys and pen.

use super::held_keys::HeldKeys;
use super::pace::Pace;
use super::state::Runner;
use crate::common::{Action, Input, KeyName, Point};
use crate::frontend::event::Source;

impl Runner {
    pub fn act(&mut self, action: &Action, source: Option<Source>) {
        match self.pace {
            Pace::Rewinding(_) => return,
            Pace::Paused => self.set_pace(Pace::Normal),
            Pace::Normal | Pace::FullSpeed(_) => {}
        }
        self.stop_script();
        let inputs = self.held_keys.act(action, source, self.session.now());
        self.send(inputs);
    }

    /// Presses and releases a key at once, even a guarded one.
    pub fn tap(&mut self, key: KeyName) {
        let inputs = self.held_keys.tap(key, self.session.now());
        self.send(inputs);
    }

    pub fn move_pen(&mut self, to: Point) {
        let inputs = self.held_keys.move_pen(to);
        self.send(inputs);
    }

    pub fn release(&mut self, source: Source) {
        if self.pace.is_held_by(source) {
            self.set_pace(Pace::Normal);
        }
        let inputs = self.held_keys.release(source);
        self.send(inputs);
    }

    /// Called on focus loss: no key-up events will come.
    pub fn release_all(&mut self) {
        if self.pace != Pace::Paused {
            self.set_pace(Pace::Normal);
        }
        // A script releases its own keys.
        if self.script.is_none() {
            self.release_device_keys();
        }
    }

    pub(super) fn stop_script(&mut self) {
        if self.script.is_some() {
            self.script = None;
            self.release_device_keys();
        }
    }

    pub(super) fn release_device_keys(&mut self) {
        self.held_keys = HeldKeys::default();
        self.session.release_all(&mut self.observers);
        self.observers.pending.changed = true;
    }

    pub(super) fn send(&mut self, inputs: Vec<Input>) {
        for input in inputs {
            self.observers.user_has_acted = true;
            self.session.input(input, &mut self.observers);
        }
    }
}
