//! The host's own keys. They are the same in every game, and never reach a device.

use crate::parts::{Named, PcKey};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Help,
    FullSpeed,
    Screenshot,
    Quit,
}

impl Command {
    pub const ALL: [Self; 4] = [Self::Help, Self::FullSpeed, Self::Screenshot, Self::Quit];

    pub fn for_key(pc: PcKey) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.key() == pc)
    }

    pub fn key(self) -> PcKey {
        match self {
            Self::Help => Named::F1.into(),
            Self::FullSpeed => Named::F8.into(),
            Self::Screenshot => Named::F12.into(),
            Self::Quit => PcKey::from('q').with_ctrl(),
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Help => "Rules and keys",
            Self::FullSpeed => "Full speed (hold)",
            Self::Screenshot => "Screenshot",
            Self::Quit => "Quit",
        }
    }
}
