//! From a key on the PC to a command, or to an action on the device.
//!
//! The user's own choices come first, then the meanings in the game's panel, and last the case's
//! own key map.

use super::command::Command;
use super::event::KeyStroke;
use super::key_set::KeySet;
use crate::common::{Action, KeyName, Named, OrderByKey, PcKey};
use crate::devices::DeviceSpec;
use crate::engine::panel::{Binding, Panel};

/// The table of the window's own keys in the settings file. Each device's is named by its id.
pub const WINDOW_TABLE: &str = "window";

/// What a PC key can be given to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyTarget {
    Window(Command),
    Device(&'static DeviceSpec, KeyName),
}

impl KeyTarget {
    pub fn all_commands(key_set: KeySet) -> Vec<Self> {
        key_set.commands().map(Self::Window).collect()
    }

    pub fn all_keys(device: &'static DeviceSpec) -> Vec<Self> {
        device
            .case
            .caps()
            .map(|cap| Self::Device(device, cap.key()))
            .collect()
    }

    /// Its table in the settings file.
    pub fn table(self) -> &'static str {
        match self {
            Self::Window(_) => WINDOW_TABLE,
            Self::Device(device, _) => device.id,
        }
    }

    /// Its name in that table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Window(command) => command.name(),
            Self::Device(_, key) => key.0,
        }
    }

    /// Its name in messages.
    pub fn label(self) -> String {
        match self {
            Self::Window(command) => command.short_label().to_owned(),
            Self::Device(device, key) => device.case.label(key),
        }
    }

    /// Two different devices are never played at once, so they can have the same PC key.
    fn can_share_a_key_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Device(device, _), Self::Device(other_device, _)) => device != other_device,
            _ => false,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{pc} cannot be both {}.{} and {}.{}; give one of them another key",
    .target.table(), .target.name(), .rival.table(), .rival.name()
)]
pub struct KeyConflictError {
    pub pc: PcKey,
    pub target: KeyTarget,
    pub rival: KeyTarget,
}

/// The keys that the user has chosen. Choosing a keyboard key leaves the gamepad's default as it
/// is, and the reverse.
#[derive(Clone, Debug, Default)]
pub struct Keymap {
    pub key_set: KeySet,
    choices: Vec<(KeyTarget, Vec<PcKey>)>,
}

impl Keymap {
    pub fn new(key_set: KeySet) -> Self {
        Self {
            key_set,
            choices: Vec::new(),
        }
    }

    /// The games' texts name the desktop's keys, as in "Open (Ctrl+I)". Returns one with a
    /// browser's keys in their place.
    pub fn adapt_text(&self, text: &str) -> String {
        let mut text = text.to_owned();
        if self.key_set == KeySet::Desktop {
            return text;
        }
        for command in self.key_set.commands() {
            if let Some(desktop_key) = command.desktop_keys().split_whitespace().next()
                && let Some(key) = self.keys_of(command).first()
            {
                let written = format!("({desktop_key})");
                text = text.replace(&written, &format!("({})", key.legend()));
            }
        }
        text
    }

    pub fn chosen(&self, target: KeyTarget) -> &[PcKey] {
        match self.choices.iter().find(|(known, _)| *known == target) {
            Some((_, keys)) => keys,
            None => &[],
        }
    }

    /// Adds a choice, as a line of the settings file does.
    pub fn add(&mut self, target: KeyTarget, keys: Vec<PcKey>) {
        self.choices.push((target, keys));
    }

    /// Gives a target its default keys again.
    pub fn forget(&mut self, target: KeyTarget) {
        self.choices.retain(|(known, _)| *known != target);
    }

    /// A command's keys as they are now, the keyboard's before the gamepad's.
    pub fn keys_of(&self, command: Command) -> Vec<PcKey> {
        let target = KeyTarget::Window(command);
        let mut keys = self.chosen(target).to_vec();
        for default in self.key_set.default_keys(command) {
            let gives_way = command.is_newer_than_settings() && self.is_chosen(default);
            if !self.replaces(target, default) && !gives_way {
                keys.push(default);
            }
        }
        keys.order_by_key(|key| key.is_gamepad());
        keys
    }

    pub fn command(&self, pc: PcKey) -> Option<Command> {
        self.key_set
            .commands()
            .find(|&command| self.keys_of(command).contains(&pc))
    }

    /// The command of what a stroke types or, if no game could want that, of the Latin letter on
    /// the same key.
    pub fn command_of(&self, stroke: KeyStroke) -> Option<Command> {
        let is_foreign = !PcKey::plain_keys().any(|pc| pc == stroke.pc);
        let fallback_key = stroke.fallback_key.filter(|_| is_foreign);
        self.command(stroke.pc)
            .or_else(|| self.command(fallback_key?))
    }

    /// Fails if something else has this PC key, so that `target` cannot.
    pub fn check_free(&self, target: KeyTarget, pc: PcKey) -> Result<(), KeyConflictError> {
        let mut owners = Vec::new();
        for command in self.key_set.commands() {
            if self.keys_of(command).contains(&pc) {
                owners.push(KeyTarget::Window(command));
            }
        }
        for (owner, keys) in &self.choices {
            if keys.contains(&pc) {
                owners.push(*owner);
            }
        }
        match owners
            .into_iter()
            .find(|&owner| owner != target && !owner.can_share_a_key_with(target))
        {
            Some(rival) => Err(KeyConflictError { pc, target, rival }),
            None => Ok(()),
        }
    }

    /// Returns the game's panel with the user's keys in place of the defaults.
    pub fn adapt(&self, device: &'static DeviceSpec, mut panel: Panel) -> Panel {
        if self.choices.is_empty() {
            return panel;
        }
        for help in &mut panel.key_help {
            help.bindings = self.adapt_bindings(device, &help.bindings);
        }
        panel.aliases.retain(|alias| self.allows(device, alias));
        panel.aliases.extend(self.device_bindings(device));
        panel
    }

    /// The sidebar shows the user's keyboard keys where their defaults stood.
    fn adapt_bindings(&self, device: &'static DeviceSpec, defaults: &[Binding]) -> Vec<Binding> {
        let mut bindings = Vec::new();
        for default in defaults {
            for chosen in self.device_bindings(device) {
                if chosen.action == default.action
                    && !chosen.pc.is_gamepad()
                    && !bindings.contains(&chosen)
                {
                    bindings.push(chosen);
                }
            }
            if self.allows(device, default) {
                bindings.push(default.clone());
            }
        }
        bindings
    }

    /// What a stroke does to the device. `panel` has been through [`Self::adapt`].
    pub fn action(
        &self,
        stroke: KeyStroke,
        panel: &Panel,
        device: &'static DeviceSpec,
    ) -> Option<Action> {
        // The machines' own keys do not repeat, but an editor's arrows should.
        let moves_cursor = matches!(
            stroke.pc.named(),
            Some(Named::Left | Named::Right | Named::Backspace | Named::Delete)
        );
        if stroke.repeat && !(panel.typing && moves_cursor) {
            return None;
        }
        let chosen = self.device_bindings(device);
        if let Some(binding) = chosen.into_iter().find(|binding| binding.pc == stroke.pc) {
            return Some(binding.action);
        }
        // On a French keyboard, & and é are themselves while the device wants text, and otherwise the
        // digits on their keys. A letter on a Latin letter's key is always that: a Greek π is P.
        let stands_for_latin =
            stroke.pc.is_letter() && stroke.fallback_key.is_some_and(PcKey::is_letter);
        let candidates = if panel.typing && !stands_for_latin {
            [
                Some(stroke.pc),
                stroke.fallback_key,
                stroke.pc.off_the_pad(),
            ]
        } else {
            [
                stroke.fallback_key,
                Some(stroke.pc),
                stroke.pc.off_the_pad(),
            ]
        };
        let mut candidates = candidates.into_iter().flatten();
        let action = candidates.find_map(|pc| self.meaning(pc, panel, device))?;
        match (action, panel.shift_for_capitals) {
            (Action::Hold(key), Some(shift)) if stroke.is_capital => {
                Some(Action::HoldShifted([shift, key]))
            }
            (action, _) => Some(action),
        }
    }

    /// What exactly this PC key does to the device. `panel` has been through [`Self::adapt`].
    pub fn meaning(&self, pc: PcKey, panel: &Panel, device: &'static DeviceSpec) -> Option<Action> {
        let listed = panel.key_help.iter().flat_map(|help| &help.bindings);
        if let Some(binding) = listed
            .chain(&panel.aliases)
            .find(|binding| binding.pc == pc)
        {
            return Some(binding.action.clone());
        }
        let on_case = Binding {
            pc,
            action: device.case.action(pc)?,
        };
        self.allows(device, &on_case).then_some(on_case.action)
    }

    /// Whether the user has given this key to anything.
    pub fn is_chosen(&self, pc: PcKey) -> bool {
        self.choices.iter().any(|(_, keys)| keys.contains(&pc))
    }

    /// Whether the user has chosen a key of the same kind, keyboard or gamepad, as this default.
    fn replaces(&self, target: KeyTarget, default: PcKey) -> bool {
        self.chosen(target)
            .iter()
            .any(|chosen| chosen.is_gamepad() == default.is_gamepad())
    }

    /// Whether a default binding still holds: its action has no other key, and its key has no other
    /// use.
    fn allows(&self, device: &'static DeviceSpec, default: &Binding) -> bool {
        if let Action::Hold(key) = default.action
            && self.replaces(KeyTarget::Device(device, key), default.pc)
        {
            return false;
        }
        let is_chosen_elsewhere = self
            .device_bindings(device)
            .iter()
            .any(|chosen| chosen.pc == default.pc);
        !is_chosen_elsewhere && self.command(default.pc).is_none()
    }

    fn device_bindings(&self, device: &DeviceSpec) -> Vec<Binding> {
        let mut bindings = Vec::new();
        for (target, keys) in &self.choices {
            if let KeyTarget::Device(owner, key) = *target
                && owner == device
            {
                bindings.extend(keys.iter().map(|&pc| Binding::hold(pc, key)));
            }
        }
        bindings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Launch, Session};
    use crate::games::CATALOGUE;

    #[test]
    fn a_chosen_key_replaces_the_default_in_the_sidebar_too_and_spares_the_gamepad() {
        let info = CATALOGUE.game("comp3").unwrap();
        let session = Session::start(info, Launch::plain(info, 0)).unwrap();
        let device = session.launch.device;
        let start = KeyName("START");
        let mut keymap = Keymap::default();
        keymap.add(KeyTarget::Device(device, start), vec!['s'.into()]);

        let panel = keymap.adapt(device, session.game().panel());
        let meaning = |pc: PcKey| keymap.meaning(pc, &panel, device);
        assert_eq!(meaning('s'.into()), Some(Action::Hold(start)));
        assert_eq!(meaning(Named::F4.into()), None);
        assert_eq!(meaning(Named::PadStart.into()), Some(Action::Hold(start)));
        assert_eq!(panel.key_help[1].bindings, [Binding::hold('s', start)]);
    }

    #[test]
    fn a_text_gets_the_browsers_keys_and_keeps_its_empty_brackets() {
        assert_eq!(
            Keymap::new(KeySet::Browser).adapt_text("Open (Ctrl+I), Help (F1), DIM A()"),
            "Open (Alt+Shift+F), Help (Alt+Shift+H), DIM A()"
        );
    }

    #[test]
    fn no_command_takes_a_key_from_another_or_from_a_device() {
        assert_defaults_are_free(KeySet::Desktop);
        assert_defaults_are_free(KeySet::Browser);
    }

    fn assert_defaults_are_free(key_set: KeySet) {
        let keymap = Keymap::new(key_set);
        assert_eq!(keymap.command(key_set.open_editor_key()), None);
        for command in key_set.commands() {
            assert!(!key_set.default_keys(command).is_empty());
            for pc in key_set.default_keys(command) {
                keymap.check_free(KeyTarget::Window(command), pc).unwrap();
                for device in CATALOGUE.devices() {
                    assert_eq!(device.case.action(pc), None, "{pc} on the {}", device.name);
                }
            }
        }
    }
}
