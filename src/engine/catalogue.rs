//! Looking up games and machines by name.

use super::game_info::GameInfo;
use crate::common::text::{excerpt, listed};
use crate::devices::DeviceSpec;

/// A list of games.
#[derive(Clone, Copy)]
pub struct Catalogue<'a>(pub &'a [&'static GameInfo]);

#[derive(Debug, thiserror::Error)]
pub enum LookupError {
    #[error("there is no game {name}; the games are {known}")]
    NoSuchGame { name: String, known: String },
    #[error("there is no device {name}; the devices are {known}")]
    NoSuchDevice { name: String, known: String },
    #[error("{game} does not run on {name}; it runs on {known}")]
    WrongDevice {
        game: &'static str,
        name: String,
        known: String,
    },
}

impl Catalogue<'_> {
    pub fn games(self) -> impl Iterator<Item = &'static GameInfo> {
        self.0.iter().copied()
    }

    /// The game of this name, in any letter case.
    pub fn game(self, name: &str) -> Result<&'static GameInfo, LookupError> {
        let found = self.games().find(|info| info.id.eq_ignore_ascii_case(name));
        found.ok_or_else(|| LookupError::NoSuchGame {
            name: excerpt(name),
            known: listed(self.games().map(|info| info.id)),
        })
    }

    pub fn games_with_option(self, name: &str) -> impl Iterator<Item = &'static GameInfo> {
        self.games().filter(move |info| info.option(name).is_some())
    }

    /// Every machine, once.
    pub fn devices(self) -> Vec<&'static DeviceSpec> {
        let mut devices = Vec::new();
        for &device in self.games().flat_map(|info| info.devices) {
            if !devices.contains(&device) {
                devices.push(device);
            }
        }
        devices
    }

    /// The machine of this name, in any letter case.
    pub fn device(self, name: &str) -> Result<&'static DeviceSpec, LookupError> {
        let devices = self.devices();
        find_device(&devices, name).ok_or_else(|| LookupError::NoSuchDevice {
            name: excerpt(name),
            known: device_names(&devices),
        })
    }
}

impl GameInfo {
    /// The game's machine of this name, or with no name its default one.
    pub fn device(&self, name: Option<&str>) -> Result<&'static DeviceSpec, LookupError> {
        let Some(name) = name else {
            return Ok(self.devices[0]);
        };
        find_device(self.devices, name).ok_or_else(|| LookupError::WrongDevice {
            game: self.id,
            name: excerpt(name),
            known: device_names(self.devices),
        })
    }
}

fn find_device(devices: &[&'static DeviceSpec], name: &str) -> Option<&'static DeviceSpec> {
    devices
        .iter()
        .copied()
        .find(|device| device.id.eq_ignore_ascii_case(name))
}

fn device_names(devices: &[&DeviceSpec]) -> String {
    listed(devices.iter().map(|device| device.id))
}
