//! The Palm IIIxe's data sheet.

use std::sync::LazyLock;

use super::lcd;
use crate::common::DisplayKind;
use crate::devices::DeviceSpec;
use crate::devices::case::Case;

pub static PALM_IIIXE: DeviceSpec = DeviceSpec {
    id: "palm-iiixe",
    name: "Palm IIIxe",
    keys: "The mouse is the pen: write Graffiti under the screen, or type. F2 is Menu and F3 or \
           Home is Applications; the arrows and Enter choose in both. F4 is Memo Pad, and F5 shows \
           the strokes. Esc is the power button: hold it for two seconds for the backlight.",
    display: DisplayKind::Lcd,
    raster: |_| lcd::raster(),
    character_sets: Vec::new,
    has_pen: true,
    turns: false,
    font_format: None,
    screen_program: None,
    case: LazyLock::new(|| Case::parse(asset!("cases/palm-iiixe.toml"))),
};
