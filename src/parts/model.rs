//! What the engine and the hosts know about a machine.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::case::Case;
use super::sound::Tone;
use super::{Chance, Millis};

/// The television standard. Machines with an LCD ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Tv {
    #[default]
    Ntsc,
    Pal,
}

impl Tv {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ntsc => "ntsc",
            Self::Pal => "pal",
        }
    }
}

/// The kind of glass that a machine draws on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Display {
    /// Square pixels with gaps between them. Index 0 is the paper.
    Lcd,
    /// A picture tube, whose pixels need not be square.
    Tv,
}

/// A machine's data sheet.
#[derive(Debug)]
pub struct Model {
    /// The name on the command line.
    pub id: &'static str,
    pub name: &'static str,
    /// How the PC's keyboard maps to the machine's, for the help page.
    pub keys: &'static str,
    pub display: Display,
    pub has_pen: bool,
    pub case: LazyLock<Case>,
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// What a device can reach while it runs: the time, chance and a loudspeaker.
pub struct Context<'a> {
    pub now: Millis,
    pub chance: &'a mut Chance,
    /// Tones that start now, or after their own delay.
    pub tones: &'a mut Vec<Tone>,
}
