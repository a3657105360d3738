//! What the engine and the hosts know about a machine.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::case::Case;
use super::sound::Tone;
use super::{Chance, Millis, Point, Rect, Rgb};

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

/// The shape and the colours of a machine's screenshots.
#[derive(Clone, Debug)]
pub struct Raster {
    pub display: Display,
    pub size: Point,
    /// The part that is not border.
    pub active: Rect,
    pub cell: Point,
    /// Ours, and then any others that emulators are known to use.
    pub palettes: Vec<Vec<Rgb>>,
    /// Whether a row's cells can be twice as wide, and twice as high.
    pub doubles_cells: bool,
    /// Whether its ink can be the lighter colour.
    pub has_backlight: bool,
}

impl Raster {
    pub fn tv((size, active): (Point, Rect), palettes: Vec<Vec<Rgb>>) -> Self {
        Self {
            display: Display::Tv,
            size,
            active,
            cell: Point::new(8, 8),
            palettes,
            doubles_cells: false,
            has_backlight: false,
        }
    }

    pub fn lcd(size: Point, cell: Point, palette: Vec<Rgb>) -> Self {
        Self { display: Display::Lcd, cell, ..Self::tv((size, Rect::new(0, 0, size.x, size.y)), vec![palette]) }
    }

    pub fn has_border(&self) -> bool {
        self.display == Display::Tv
    }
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
    pub raster: fn(Tv) -> Raster,
    pub has_pen: bool,
    /// Whether it is ever held on its side.
    pub turns: bool,
    /// The sizes in bytes of the character sets that it can take from the user.
    pub font_sizes: &'static [usize],
    pub case: LazyLock<Case>,
}

impl Model {
    /// The television standards that make a difference to it.
    pub fn tvs(&self) -> &'static [Tv] {
        if self.display == Display::Tv { &[Tv::Ntsc, Tv::Pal] } else { &[Tv::Ntsc] }
    }

    pub fn rasters(&self) -> Vec<Raster> {
        self.tvs().iter().map(|&tv| (self.raster)(tv)).collect()
    }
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
