//! The Atari 800's data sheet.

use std::sync::LazyLock;

use super::antic::{FRAME_SIZE, PLAYFIELD};
use super::palette;
use crate::common::{DisplayKind, Raster, Tv};
use crate::devices::case::Case;
use crate::devices::font_file::FontFormat;
use crate::devices::spec::DeviceSpec;

pub static ATARI800: DeviceSpec = DeviceSpec {
    id: "atari800",
    name: "Atari 800",
    keys: "The arrows are the joystick, and Space or Enter is its button. F2 is OPTION, F3 \
           SELECT, F4 START and F5 SYSTEM RESET. The keys, the button and the four sides of the \
           stick can be clicked.",
    display: DisplayKind::Tv,
    raster,
    has_pen: false,
    turns: false,
    font_format: Some(FontFormat::Atari),
    case: LazyLock::new(|| Case::parse(asset!("cases/atari800.toml"))),
};

fn raster(tv: Tv) -> Raster {
    Raster {
        doubles_cells: true,
        ..Raster::tv((FRAME_SIZE, PLAYFIELD), vec![palette::for_tv(tv)])
    }
}

/// A pixel's width over its height.
pub fn pixel_aspect(tv: Tv) -> f32 {
    match tv {
        Tv::Ntsc => 0.857,
        Tv::Pal => 1.04,
    }
}
