//! The Atari 800's data sheet.

use std::sync::LazyLock;

use super::antic::SCAN_LINES;
use super::{characters, palette};
use crate::common::{DisplayKind, Point, Raster, Rect, Tv};
use crate::devices::case::Case;
use crate::devices::font_file::FontFormat;
use crate::devices::screen_program::ScreenProgramFormat;
use crate::devices::spec::DeviceSpec;

/// The same as the atari800 emulator's PAL screenshots.
pub const FRAME_SIZE: Point = Point::new(336, SCAN_LINES as i32);
/// The colour clock at the frame's left edge. Each one is two pixels.
pub const FIRST_CLOCK: usize = 44;
/// Where the OS's display lists put the picture.
pub const PLAYFIELD: Rect = Rect::new(8, 24, 320, 192);

const KEYS: &str = "Type as usual. Alt is CTRL, and Alt+1 pauses output. Esc is BREAK, F2 OPTION, \
                    F3 SELECT, F4 START and F5 SYSTEM RESET. While a program reads the joystick, \
                    the arrows steer it and Tab or Space fires; otherwise they move the cursor. \
                    The keys, the button and the four sides of the stick can be clicked.";

pub static ATARI800: DeviceSpec = DeviceSpec {
    id: "atari800",
    name: "Atari 800",
    keys: KEYS,
    display: DisplayKind::Tv,
    raster,
    character_sets: characters::character_sets,
    has_pen: false,
    turns: false,
    font_format: Some(FontFormat::Atari),
    screen_program: Some(ScreenProgramFormat::Xex),
    case: LazyLock::new(|| Case::parse(asset!("cases/atari800.toml"))),
};

fn raster(tv: Tv) -> Raster {
    Raster {
        doubles_cells: true,
        rare_colours: palette::odd_luminances(tv),
        ..Raster::tv(
            (FRAME_SIZE, PLAYFIELD),
            palette::for_tv(tv),
            asset!("emulators/gtia.toml"),
        )
    }
}

/// A pixel's width over its height.
pub fn pixel_aspect(tv: Tv) -> f32 {
    match tv {
        Tv::Ntsc => 0.857,
        Tv::Pal => 1.04,
    }
}
