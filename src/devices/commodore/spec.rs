//! The three machines' data sheets.

use std::sync::LazyLock;

use super::{vdc, vic};
use crate::common::{DisplayKind, Raster, Tv};
use crate::devices::case::Case;
use crate::devices::font_file::FontFormat;
use crate::devices::spec::DeviceSpec;

const KEYS: &str = "Letters, digits and signs press their own keys. Enter is RETURN and Esc is \
                    RUN/STOP. The PC's numeric pad works whatever Num Lock says. Any key can be \
                    clicked, and so can the dots.";

pub static C64: DeviceSpec = spec("c64", "Commodore 64", vic::raster, c64_case);
pub static C128_40: DeviceSpec = spec("c128-40", "Commodore 128", vic::raster, c128_case);
pub static C128_80: DeviceSpec = spec("c128-80", "Commodore 128 (80)", vdc::raster, c128_case);

const fn spec(
    id: &'static str,
    name: &'static str,
    raster: fn(Tv) -> Raster,
    case: fn() -> Case,
) -> DeviceSpec {
    DeviceSpec {
        id,
        name,
        keys: KEYS,
        display: DisplayKind::Tv,
        raster,
        has_pen: false,
        turns: false,
        font_format: Some(FontFormat::Commodore),
        case: LazyLock::new(case),
    }
}

fn c64_case() -> Case {
    Case::parse(asset!("cases/c64.toml"))
}

fn c128_case() -> Case {
    Case::parse(asset!("cases/c128.toml"))
}
