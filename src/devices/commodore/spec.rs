//! The three machines' data sheets.

use std::sync::LazyLock;

use super::{characters, vdc, vic};
use crate::common::{DisplayKind, Raster, Tv};
use crate::devices::case::Case;
use crate::devices::font_file::FontFormat;
use crate::devices::screen_program::ScreenProgramFormat;
use crate::devices::spec::DeviceSpec;

const KEYS: &str = "Type as usual: ^ is ↑, _ is ←, \\ is £ and ~ is π. Enter is RETURN, Esc is \
                    RUN/STOP and Page Up is RESTORE. End is SHIFT, Page Down is C= and Tab is a \
                    C64's CTRL: hold one, or press it before a key. For a joystick at any time, \
                    use the arrows and End with Alt (port 2) or Ctrl (port 1). Any key of the \
                    case can be clicked.";

/// A C64 can show any picture of the VIC-II's, and none of the VDC's.
const PRG: Option<ScreenProgramFormat> = Some(ScreenProgramFormat::Prg);

pub static C64: DeviceSpec = spec("c64", "Commodore 64", vic::raster, PRG, c64_case);
pub static C128_40: DeviceSpec = spec("c128-40", "Commodore 128", vic::raster, PRG, c128_case);
pub static C128_80: DeviceSpec = spec(
    "c128-80",
    "Commodore 128 (80)",
    vdc::raster,
    None,
    c128_case,
);

const fn spec(
    id: &'static str,
    name: &'static str,
    raster: fn(Tv) -> Raster,
    screen_program: Option<ScreenProgramFormat>,
    case: fn() -> Case,
) -> DeviceSpec {
    DeviceSpec {
        id,
        name,
        keys: KEYS,
        display: DisplayKind::Tv,
        raster,
        character_sets: characters::character_sets,
        has_pen: false,
        turns: false,
        font_format: Some(FontFormat::Commodore),
        screen_program,
        case: LazyLock::new(case),
    }
}

fn c64_case() -> Case {
    Case::parse(asset!("cases/c64.toml"))
}

fn c128_case() -> Case {
    Case::parse(asset!("cases/c128.toml"))
}
