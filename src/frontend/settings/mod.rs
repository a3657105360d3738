//! The user's settings, and the commented TOML file that keeps them.

mod edit;
mod error;
mod read;
mod read_keys;
mod repair;
mod values;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use toml_edit::{DocumentMut, Value};

use self::values::{CAPTURE_SCALE, CAPTURE_VIEW, VIEW, Values, WINDOW_SIZE, view_name};
pub use self::values::{LOUDEST, Switch, VIEW_CHOICES, WindowSize, view_label};
use super::key_set::KeySet;
use super::keymap::{KeyTarget, Keymap};
use super::outputs::{CaptureChoices, CaptureStyle, CaptureView, Scale};
use super::storage::{Folder, Storage};
use crate::common::file_kind::KIB;
use crate::common::text::{TextFile, Warnings};
use crate::common::{FileKind, PcKey};
use crate::render::MachineView;

const SETTINGS: FileKind = FileKind::new("settings", 256 * KIB);

/// Each change is written to the file at once. It holds for this window even if that fails.
pub struct Settings {
    values: Values,
    warnings: Vec<String>,
}

impl Settings {
    pub fn load(storage: &dyn Storage) -> Result<Self> {
        Self::load_with(storage, KeySet::Desktop)
    }

    pub fn load_with(storage: &dyn Storage, key_set: KeySet) -> Result<Self> {
        let mut warnings = Warnings::default();
        let file = read_file(storage, &mut warnings)?;
        let values = parse(storage, &file.text, key_set)?;
        let name = Self::file_name(storage).unwrap_or_default();
        let warnings = warnings.in_source(name.display());
        Ok(Self { values, warnings })
    }

    /// A message for each thing in the file that was skipped or replaced.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn file_name(storage: &dyn Storage) -> Result<PathBuf> {
        Ok(storage.folder(Folder::Settings)?.join("settings.toml"))
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.values.switched_on.contains(&switch)
    }

    /// The view that the user has chosen, if any.
    pub fn view(&self) -> Option<MachineView> {
        if self.is_on(Switch::ScreenOnly) {
            return Some(MachineView::ScreenOnly);
        }
        self.values.view
    }

    pub fn window_size(&self) -> Option<WindowSize> {
        self.values.window_size
    }

    pub fn volume(&self) -> u8 {
        self.values.volume
    }

    /// What to multiply samples by. The ear hears the square of the volume as even steps.
    pub fn gain(&self) -> f32 {
        if self.is_on(Switch::Muted) {
            return 0.0;
        }
        (f32::from(self.volume()) / f32::from(LOUDEST)).powi(2)
    }

    pub fn capture_style(&self) -> CaptureStyle {
        self.values.capture_style
    }

    pub fn keymap(&self) -> &Keymap {
        &self.values.keymap
    }

    pub fn toggle(&mut self, switch: Switch, storage: &dyn Storage) -> Result<()> {
        let is_on = !self.is_on(switch);
        self.values.set(switch, is_on);
        self.store(storage, &[switch.name()], Some(is_on.into()))
    }

    /// Screen only has a switch of its own in the file.
    pub fn set_view(&mut self, view: Option<MachineView>, storage: &dyn Storage) -> Result<()> {
        let is_screen_only = view == Some(MachineView::ScreenOnly);
        self.values.set(Switch::ScreenOnly, is_screen_only);
        if !is_screen_only {
            self.values.view = view;
            self.store(storage, &[VIEW], Some(view_name(view).into()))?;
        }
        self.store(
            storage,
            &[Switch::ScreenOnly.name()],
            Some(is_screen_only.into()),
        )
    }

    pub fn set_window_size(&mut self, size: WindowSize, storage: &dyn Storage) -> Result<()> {
        self.values.window_size = Some(size);
        let sides = size.sides().map(i64::from);
        self.store(storage, &[WINDOW_SIZE], Some(Value::from_iter(sides)))
    }

    pub fn set_volume(&mut self, volume: u8, storage: &dyn Storage) -> Result<()> {
        self.values.volume = volume.min(LOUDEST);
        self.store(storage, &["volume"], Some(i64::from(self.volume()).into()))
    }

    pub fn set_capture_view(&mut self, view: CaptureView, storage: &dyn Storage) -> Result<()> {
        self.values.capture_style.view = view;
        self.store(storage, &[CAPTURE_VIEW], Some(view.name().into()))
    }

    pub fn set_capture_scale(&mut self, scale: Scale, storage: &dyn Storage) -> Result<()> {
        self.values.capture_style.scale = scale;
        let times = i64::from(scale.times());
        self.store(storage, &[CAPTURE_SCALE], Some(times.into()))
    }

    /// This holds for this window only, and is not written to the file.
    pub fn override_captures(&mut self, choices: CaptureChoices) {
        self.values.capture_style = choices.applied_to(self.capture_style());
    }

    /// Gives a target a key, in place of those of the same kind: keyboard or gamepad.
    pub fn bind(&mut self, target: KeyTarget, pc: PcKey, storage: &dyn Storage) -> Result<()> {
        // Afterwards, a default that gives way would no longer be seen as a conflict.
        self.keymap().check_free(target, pc)?;
        let mut keys = self.keymap().chosen(target).to_vec();
        keys.retain(|old| old.is_gamepad() != pc.is_gamepad());
        keys.push(pc);
        let names = keys.iter().map(PcKey::to_string).collect();
        self.choose_keys(target, keys)?;
        self.store(
            storage,
            &["keys", target.table(), target.name()],
            Some(names),
        )
    }

    /// Gives a target its usual keys again.
    pub fn unbind(&mut self, target: KeyTarget, storage: &dyn Storage) -> Result<()> {
        self.choose_keys(target, Vec::new())?;
        self.store(storage, &["keys", target.table(), target.name()], None)
    }

    /// Changes nothing if a key would have two uses.
    fn choose_keys(&mut self, target: KeyTarget, keys: Vec<PcKey>) -> Result<()> {
        let mut keymap = self.keymap().clone();
        keymap.forget(target);
        keymap.add(target, keys.clone());
        // A command may get a default back that has been given to something else meanwhile.
        let keys_in_use = match target {
            KeyTarget::Window(command) => keymap.keys_of(command),
            KeyTarget::Device(..) => keys,
        };
        for pc in keys_in_use {
            keymap.check_free(target, pc)?;
        }
        self.values.keymap = keymap;
        Ok(())
    }

    /// Changes one value in the file as it is now, so that comments and another window's changes are
    /// kept.
    fn store(&self, storage: &dyn Storage, keys: &[&str], value: Option<Value>) -> Result<()> {
        let name = Settings::file_name(storage)?;
        let file = read_file(storage, &mut Warnings::default())?;
        let mut document: DocumentMut = file.text.parse().map_err(|_| {
            anyhow!(
                "{} is no longer valid TOML, so it was not changed",
                name.display()
            )
        })?;
        edit::put(document.as_table_mut(), keys, value);

        // Together with another window's change, ours could make a file that the next start would
        // refuse.
        let text = document.to_string();
        parse(storage, &text, self.keymap().key_set)?;
        storage
            .write_with_folder(&name, &file.encode(&text))
            .context("the settings are not being saved")
    }
}

/// The user's file, or the template if there is none yet.
fn read_file(storage: &dyn Storage, warnings: &mut Warnings) -> Result<TextFile> {
    let bytes = match Settings::file_name(storage) {
        Ok(name) if storage.exists(&name) => storage.read(SETTINGS, &name)?,
        _ => read::TEMPLATE.into(),
    };
    let mut file = TextFile::decode(&bytes, warnings);
    file.text = repair::repaired(&file.text, warnings);
    Ok(file)
}

fn parse(storage: &dyn Storage, text: &str, key_set: KeySet) -> Result<Values> {
    read::parse(text, key_set).map_err(|error| {
        let name = Settings::file_name(storage).unwrap_or_default();
        anyhow!(error.in_source(name.display()))
    })
}
