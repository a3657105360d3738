//! What is chosen for one game.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::common::Tv;
use crate::devices::DeviceSpec;
use crate::engine::{GameInfo, Launch};

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub device: &'static DeviceSpec,
    pub tv: Tv,
    pub options: BTreeMap<String, String>,
    pub material: Material,
}

/// What is loaded into a game before it starts, such as a castle or a program.
#[derive(Clone, Debug, PartialEq)]
pub enum Material {
    /// Nothing: it starts as it does by itself.
    Usual,
    /// One of `GameInfo::samples`.
    Sample {
        name: &'static str,
        text: &'static str,
    },
    File(PathBuf),
}

impl Choices {
    pub fn usual(info: &GameInfo) -> Self {
        Self {
            device: info.devices[0],
            tv: Tv::default(),
            options: BTreeMap::new(),
            material: Material::Usual,
        }
    }

    pub fn launch(&self, seed: u64) -> Launch {
        Launch {
            device: self.device,
            tv: self.tv,
            seed,
            setup: None,
            options: self.options.clone(),
        }
    }
}
