//! The HP 48SX's data sheet.

use std::sync::LazyLock;

use super::{fonts, lcd};
use crate::common::DisplayKind;
use crate::devices::case::Case;
use crate::devices::spec::DeviceSpec;

pub static HP48SX: DeviceSpec = DeviceSpec {
    id: "hp48sx",
    name: "HP 48SX",
    keys: "A to F are the white menu keys, and each other letter presses the key marked with it. \
           Esc is ON, Tab is α, F2 and F3 are the orange and blue shifts, and F4 is STO. Hold Esc \
           and press + or − for the contrast. Any key can be clicked.",
    display: DisplayKind::Lcd,
    raster: |_| lcd::raster(),
    character_sets: fonts::character_sets,
    has_pen: false,
    turns: true,
    font_format: None,
    screen_program: None,
    case: LazyLock::new(|| Case::parse(asset!("cases/hp48sx.toml"))),
};
