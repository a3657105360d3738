//! The shape and the colours of a machine's picture.

use super::colour::Rgb;
use super::geometry::{Point, Rect};

/// The size of a character on both home computers.
const TV_CELL: Point = Point::new(8, 8);

/// The television standard. Machines with an LCD ignore it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Tv {
    #[default]
    Ntsc,
    Pal,
}

impl Tv {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The kind of display that a machine has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DisplayKind {
    /// Square pixels with gaps between them. Index 0 is the paper.
    Lcd,
    /// A picture tube, whose pixels need not be square.
    Tv,
}

/// The shape and the colours of a machine's screenshots. They are what is needed to find its
/// display in a picture.
#[derive(Clone, Debug)]
pub struct Raster {
    pub display: DisplayKind,
    /// The width and height in pixels, with any border.
    pub size: Point,
    /// The part that is not border.
    pub active: Rect,
    /// The width and height of a character, in pixels.
    pub cell: Point,
    /// Our own colour for each index.
    pub palette: Vec<Rgb>,
    /// Colours that get an index only in a picture that has them: the Atari's odd luminances.
    pub rare_colours: Vec<Rgb>,
    /// The frames and palettes of other emulators: a file from `roms-free-assets/emulators`.
    pub emulators: &'static str,
    /// Whether a row of characters can be twice as wide, and twice as high.
    pub doubles_cells: bool,
    /// The paper and the ink under a backlight, which makes the ink the lighter.
    pub backlit_palette: Option<[Rgb; 2]>,
}

impl Raster {
    pub fn tv((size, active): (Point, Rect), palette: Vec<Rgb>, emulators: &'static str) -> Self {
        Self {
            display: DisplayKind::Tv,
            size,
            active,
            cell: TV_CELL,
            palette,
            rare_colours: Vec::new(),
            emulators,
            doubles_cells: false,
            backlit_palette: None,
        }
    }

    pub fn lcd(size: Point, cell: Point, palette: Vec<Rgb>) -> Self {
        Self {
            display: DisplayKind::Lcd,
            size,
            active: Rect::new(0, 0, size.x, size.y),
            cell,
            palette,
            rare_colours: Vec::new(),
            emulators: "",
            doubles_cells: false,
            backlit_palette: None,
        }
    }
}
