//! The player's keys and pen.

use super::held_keys::HeldKeys;
use super::pace::Pace;
use super::state::Runner;
use crate::common::{Action, Input, KeyName, Point};
use crate::engine::panel::GuardedKey;
use crate::frontend::event::Source;

impl Runner {
    pub fn act(&mut self, action: &Action, source: Option<Source>) {
        match self.pace {
            Pace::Rewinding(_) => return,
            Pace::Paused => self.set_pace(Pace::Normal),
            Pace::Normal | Pace::FullSpeed(_) => {}
        }
        self.stop_script();

        let keys = action.keys();
        let panel = self.session.game().panel();
        if let Some(guarded) = panel.guarded_key
            && keys.contains(&guarded.key)
        {
            self.waiting_keys.guard(guarded, source);
            return;
        }
        // A second key makes a chord of a guarded one, which then does no harm.
        if !keys.is_empty()
            && let Some((guarded, holder)) = self.waiting_keys.guarded.take()
        {
            self.act_now(&Action::Hold(guarded.key), Some(holder));
        }
        self.act_now(action, source);
    }

    fn act_now(&mut self, action: &Action, source: Option<Source>) {
        let inputs = self.held_keys.act(action, source, self.session.now());
        self.send(inputs);
    }

    /// Returns the guarded key that has just been pressed, if any. The device has not had it.
    pub fn take_key_to_confirm(&mut self) -> Option<GuardedKey> {
        self.waiting_keys.to_confirm.take()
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

    pub fn has_pace_held_by(&self, source: Source) -> bool {
        self.pace.is_held_by(source)
    }

    pub fn release(&mut self, source: Source) {
        if self.pace.is_held_by(source) {
            self.set_pace(Pace::Normal);
        }
        self.waiting_keys.release(source);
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
        self.waiting_keys.guarded = None;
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
