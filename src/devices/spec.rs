//! What the engine and the front end know about a machine without running it.

use std::sync::LazyLock;

use super::case::Case;
use super::font_file::FontFormat;
use super::screen_program::ScreenProgramFormat;
use crate::common::{CharacterSet, DisplayKind, Raster, Tv};

/// A machine's data sheet.
#[derive(Debug)]
pub struct DeviceSpec {
    /// The name on the command line.
    pub id: &'static str,
    pub name: &'static str,
    /// How the PC's keyboard maps to the machine's, for the help page.
    pub keys: &'static str,
    pub display: DisplayKind,
    pub raster: fn(Tv) -> Raster,
    /// Our glyphs for the text that stands in cells. Proportional fonts are left out.
    pub character_sets: fn() -> Vec<CharacterSet>,
    pub has_pen: bool,
    /// Whether it is ever held on its side.
    pub turns: bool,
    /// The kind of character set that it can take from the user, if any.
    pub font_format: Option<FontFormat>,
    /// The kind of program that shows its screen on the real machine, if there is one.
    pub screen_program: Option<ScreenProgramFormat>,
    pub case: LazyLock<Case>,
}

impl DeviceSpec {
    /// The television standards that make a difference to it.
    pub fn tvs(&self) -> &'static [Tv] {
        match self.display {
            DisplayKind::Tv => &[Tv::Ntsc, Tv::Pal],
            DisplayKind::Lcd => &[Tv::Ntsc],
        }
    }

    /// The raster for each of [`Self::tvs`].
    pub fn rasters(&self) -> Vec<Raster> {
        self.tvs().iter().map(|&tv| (self.raster)(tv)).collect()
    }
}

impl PartialEq for DeviceSpec {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
