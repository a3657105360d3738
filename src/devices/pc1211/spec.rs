//! The PC-1211's data sheet.

use std::sync::LazyLock;

use super::lcd;
use crate::common::DisplayKind;
use crate::devices::DeviceSpec;
use crate::devices::case::Case;

pub static PC1211: DeviceSpec = DeviceSpec {
    id: "pc1211",
    name: "Sharp PC-1211",
    keys: "Just type: SHFT is pressed for you when a symbol needs it. F2 is SHFT, F3 is π, F4 is \
           √ and F5 is Exp. Tab is MODE, Delete is CL and Esc is ON (BREAK). Backspace deletes a \
           character, and Insert makes room for one. Any key can be clicked.",
    display: DisplayKind::Lcd,
    raster: |_| lcd::raster(),
    character_sets: lcd::character_sets,
    has_pen: false,
    turns: false,
    font_format: None,
    screen_program: None,
    case: LazyLock::new(|| Case::parse(asset!("cases/pc1211.toml"))),
};
