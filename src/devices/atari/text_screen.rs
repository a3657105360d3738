//! How a program draws: by writing the display list, screen memory and the colours' shadow
//! registers.

use super::antic::{self, Antic, Block, DisplayList, INVERSE_BIT, ModeLine};
use super::characters::{self, BLANK};
use super::gtia::{ColourRegisters, Playfield};
use super::memory_map::MemoryMap;
use super::os::addresses::{COLOR0, COLOR4, SAVMSC, SDLSTL};
use crate::common::Point;
use crate::devices::memory::Memory;

/// Where the OS puts its text screen on a 48K machine with a cartridge: at the top of RAM, with the
/// list just below.
const SCREEN_ADDRESS: u16 = 40_000;
const LIST_ADDRESS: u16 = 39_968;
/// The rows that there is room for at those addresses.
const MAX_ROWS: usize = 24;

/// The text modes that the OS offers, with ANTIC's numbers for them. BASIC calls them 0, 1 and 2.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextMode {
    /// 40 cells of 8×8 pixels, in two shades of one hue. Bit 7 of a code is inverse video.
    Normal = 2,
    /// 20 cells of 16×8 pixels, with only 64 glyphs. The top two bits of a code pick its colour.
    Wide = 6,
    /// The same as `Wide`, in cells of 16×16 pixels.
    Large = 7,
}

impl TextMode {
    pub const fn columns(self) -> u16 {
        match self {
            Self::Normal => 40,
            Self::Wide | Self::Large => 20,
        }
    }

    pub const fn scan_lines(self) -> i32 {
        match self {
            Self::Normal | Self::Wide => 8,
            Self::Large => 16,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Video {
    Normal,
    Inverse,
}

/// A view of the screen in memory. A place on it is a column and a row, counted in that row's own
/// cells.
pub struct TextScreen<'a> {
    memory: &'a mut Memory,
    /// The rows of the display list that is in memory.
    rows: Vec<ModeLine>,
}

impl<'a> TextScreen<'a> {
    /// Sets up the OS's own screen: 24 empty rows of 40 columns.
    pub(super) fn open(memory: &'a mut Memory) -> Self {
        let mut screen = Self {
            memory,
            rows: Vec::new(),
        };
        screen.set_modes(&[TextMode::Normal; MAX_ROWS]);
        screen
    }

    /// The screen that is already in memory.
    pub(super) fn current(memory: &'a mut Memory) -> Self {
        let rows = rows_in(memory);
        Self { memory, rows }
    }

    /// Writes a display list with a row in each of these modes, up to 24, and clears the screen.
    pub fn set_modes(&mut self, modes: &[TextMode]) {
        let numbers = modes.iter().take(MAX_ROWS).map(|&mode| mode as u8);
        let rows = Block {
            address: SCREEN_ADDRESS,
            modes: numbers.collect(),
        };
        let list = antic::assemble(&[rows], LIST_ADDRESS);
        self.memory.write_bytes(LIST_ADDRESS, list);
        self.memory.write_word(SDLSTL, LIST_ADDRESS);
        self.memory.write_word(SAVMSC, SCREEN_ADDRESS);
        self.rows = rows_in(self.memory);
        self.clear();
    }

    pub fn set_colours(&mut self, colours: ColourRegisters) {
        self.memory.write_bytes(COLOR0, colours.playfield);
        self.memory.write(COLOR4, colours.background);
    }

    pub fn clear(&mut self) {
        for row in &self.rows {
            for address in row.addresses() {
                self.memory.write(address, BLANK);
            }
        }
    }

    /// Prints in a row of [`TextMode::Normal`].
    pub fn print(&mut self, at: Point, text: &str, video: Video) {
        let top_bits = match video {
            Video::Normal => 0,
            Video::Inverse => INVERSE_BIT,
        };
        self.write(at, text, top_bits);
    }

    /// Prints in a row of one of the wide modes, which have no lower case.
    pub fn print_coloured(&mut self, at: Point, text: &str, colour: Playfield) {
        self.write(at, text, colour.top_bits());
    }

    /// Text is cut off at the end of its row, and text that starts off the screen is dropped.
    fn write(&mut self, at: Point, text: &str, top_bits: u8) {
        let Some(row) = self.row(at.y) else {
            return;
        };
        let Ok(first_column) = usize::try_from(at.x) else {
            return;
        };
        let Some(glyphs) = row.mode.glyphs() else {
            return;
        };
        let addresses = row.addresses().skip(first_column);
        for (address, character) in addresses.zip(text.chars()) {
            let glyph_number = characters::screen_code(character) % glyphs;
            self.memory.write(address, top_bits | glyph_number);
        }
    }

    fn row(&self, number: i32) -> Option<ModeLine> {
        let index = usize::try_from(number).ok()?;
        self.rows.get(index).cloned()
    }
}

/// The rows of the display list that the OS's shadow register points at.
fn rows_in(memory: &Memory) -> Vec<ModeLine> {
    let antic = Antic::showing(memory.read_word(SDLSTL));
    DisplayList::new(&antic, MemoryMap::new(memory, None)).collect()
}
