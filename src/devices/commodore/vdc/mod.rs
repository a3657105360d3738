//! The C128's VDC: 80 columns in RGBI colours, with an attribute for each cell. The background is
//! the border too.
//!
//! The chip has RAM of its own, which the processor reaches only through two ports. The registers
//! that change the picture are the two start addresses, the background and reverse video. Its
//! bitmap, its smooth scrolling and other sizes of screen are not modelled.
//!
//! The real chip keeps its glyphs in that RAM too, copied from the character ROM at start-up. Ours
//! reads the ROM itself, because the user's font is no part of the machine's state. Its hardware
//! cursor is not modelled.

mod cells;
mod ports;
pub mod save;
#[cfg(test)]
mod tests;

use self::cells::CellPicture;
use super::characters::GLYPHS_PER_SET;
use super::vic::{self, ROWS};
use crate::common::{Millis, Point, Raster, Rect, Rgb, Screen, Tv};
use crate::devices::charset::{Charset, GLYPH_BYTES};
use crate::devices::memory::Memory;

pub const COLUMNS: i32 = 80;

/// The registers' numbers. An address takes two, the high byte first.
pub mod register {
    pub const DISPLAY_START: usize = 12;
    /// Where [`DATA`] is read and written.
    pub const UPDATE_ADDRESS: usize = 18;
    pub const ATTRIBUTE_START: usize = 20;
    pub const MODE: usize = 24;
    /// The low four bits are the background.
    pub const COLOURS: usize = 26;
    /// Writing it fills or copies so many bytes.
    pub const WORD_COUNT: usize = 30;
    pub const DATA: usize = 31;
    /// Where a block is copied from.
    pub const BLOCK_START: usize = 32;
}

const CELLS: u16 = (COLUMNS * ROWS) as u16;
const REGISTERS: usize = 37;
/// As the C128 leaves them: 80×25 cells, with the screen codes at 0 and the attributes at 2048.
const REGISTERS_AT_START_UP: [u8; REGISTERS] = [
    126, 80, 102, 73, 32, 0, 25, 29, 0, 7, 32, 7, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 120, 8, 32, 71,
    240, 0, 32, 7, 0, 0, 0, 0, 125, 100, 5,
];
/// The columns, the rows, interlace, the cells' height, the cursor's mode, the cells' width, and
/// bitmap mode with smooth scrolling.
const UNMODELLED_REGISTERS: [usize; 7] = [1, 6, 8, 9, 10, 22, 25];
/// Blinking characters are shown for 16 frames, and hidden for as many.
const BLINK_PHASE: Millis = Millis(267);
const UNDERLINE_ROW: usize = 7;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Attribute: u8 {
        /// The lower-case set.
        const ALT = 0x80;
        /// Reverse video.
        const RVS = 0x40;
        /// Underline.
        const UL = 0x20;
        const FLASH = 0x10;
        const R = 0x08;
        const G = 0x04;
        const B = 0x02;
        /// Intensity.
        const I = 0x01;
    }

    /// The bits of register 24 that have an effect.
    #[derive(Clone, Copy)]
    struct ModeBits: u8 {
        /// A word count copies a block, and does not fill it.
        const COPY = 0x80;
        /// The whole screen is reversed.
        const RVS = 0x40;
    }
}

impl Attribute {
    const COLOUR: Self = Self::R.union(Self::G).union(Self::B).union(Self::I);
}

/// The frame's size and the text area are those of VICE's screenshots with normal borders.
pub fn raster(tv: Tv) -> Raster {
    let geometry = match tv {
        Tv::Ntsc => (Point::new(856, 240), Rect::new(112, 19, 640, 200)),
        Tv::Pal => (Point::new(856, 288), Rect::new(112, 39, 640, 200)),
    };
    Raster::tv(geometry, palette(), asset!("emulators/vdc.toml"))
}

fn palette() -> Vec<Rgb> {
    let colours = (0..=Attribute::COLOUR.bits()).map(Attribute::from_bits_retain);
    colours.map(monitor_colour).collect()
}

/// Each of red, green and blue gives two thirds of full brightness, and intensity adds a third to
/// all three.
fn monitor_colour(rgbi: Attribute) -> Rgb {
    const THIRD: u8 = 0x55;
    const BROWN: Rgb = Rgb::hex(0xAA5500);

    // RGBI monitors have a circuit that turns dark yellow into brown.
    if rgbi == Attribute::R | Attribute::G {
        return BROWN;
    }
    let intensity = THIRD * u8::from(rgbi.contains(Attribute::I));
    let level = |gun| 2 * THIRD * u8::from(rgbi.contains(gun)) + intensity;
    Rgb([Attribute::R, Attribute::G, Attribute::B].map(level))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Vdc {
    /// 64K, as in the C128DCR. The first C128s had 16K.
    ram: Memory,
    registers: [u8; REGISTERS],
    /// The register that the second port reaches.
    selected: u8,
    /// How many cells have [`Attribute::FLASH`]. It is kept up to date at each write, because
    /// [`Self::next_flash`] is called too often to search the screen.
    flashing_cells: usize,
}

impl Vdc {
    pub fn new() -> Self {
        Self {
            ram: Memory::default(),
            registers: REGISTERS_AT_START_UP,
            selected: 0,
            flashing_cells: 0,
        }
    }

    /// A write to a register that the chip does not have is lost.
    pub fn write_register(&mut self, register: usize, value: u8) {
        if let Some(contents) = self.registers.get_mut(register) {
            *contents = value;
        }
        let moves_attributes =
            register == register::ATTRIBUTE_START || register == register::ATTRIBUTE_START + 1;
        if moves_attributes {
            self.count_flashing_cells();
        }
    }

    /// Whether a register that is not modelled has been changed from its usual value.
    pub fn has_unmodelled_settings(&self) -> bool {
        let is_changed = |&number: &usize| self.registers[number] != REGISTERS_AT_START_UP[number];
        UNMODELLED_REGISTERS.iter().any(is_changed)
    }

    pub fn read(&self, address: u16) -> u8 {
        self.ram.read(address)
    }

    pub fn write(&mut self, address: u16, value: u8) {
        let cell = address.wrapping_sub(self.attribute_address(0));
        let is_attribute = cell < CELLS;
        if is_attribute && self.flashes(cell) {
            self.flashing_cells -= 1;
        }
        self.ram.write(address, value);
        if is_attribute && self.flashes(cell) {
            self.flashing_cells += 1;
        }
    }

    /// The next moment at which flashing characters appear or disappear, if there are any.
    pub fn next_flash(&self, now: Millis) -> Option<Millis> {
        if self.flashing_cells == 0 {
            return None;
        }
        Some(BLINK_PHASE * (blinks_so_far(now) + 1))
    }

    /// The address in the chip's RAM of a cell's screen code. Cells are numbered row by row.
    pub fn code_address(&self, cell: u16) -> u16 {
        self.address_in(register::DISPLAY_START).wrapping_add(cell)
    }

    pub fn attribute_address(&self, cell: u16) -> u16 {
        self.address_in(register::ATTRIBUTE_START)
            .wrapping_add(cell)
    }

    pub fn background(&self) -> u8 {
        self.registers[register::COLOURS] & Attribute::COLOUR.bits()
    }

    pub fn picture(&self, tv: Tv, character_rom: &[u8], now: Millis) -> Screen {
        let background = self.background();
        let raster = raster(tv);
        let frame = cells::draw(&raster, background, |cell| {
            let code = self.read(self.code_address(cell));
            let mut attribute = self.attribute(cell);
            if self.mode().contains(ModeBits::RVS) {
                attribute.toggle(Attribute::RVS);
            }
            CellPicture {
                glyph: styled_glyph(Charset(character_rom), code, attribute, now),
                ink: (attribute & Attribute::COLOUR).bits(),
                background,
            }
        });
        Screen {
            // Twice as many pixels cross the same monitor.
            pixel_aspect: vic::pixel_aspect(tv) / 2.0,
            active: Some(raster.active),
            ..Screen::new(frame, palette())
        }
    }

    fn mode(&self) -> ModeBits {
        ModeBits::from_bits_truncate(self.registers[register::MODE])
    }

    fn count_flashing_cells(&mut self) {
        self.flashing_cells = (0..CELLS).filter(|&cell| self.flashes(cell)).count();
    }

    fn attribute(&self, cell: u16) -> Attribute {
        Attribute::from_bits_retain(self.read(self.attribute_address(cell)))
    }

    fn flashes(&self, cell: u16) -> bool {
        self.attribute(cell).contains(Attribute::FLASH)
    }

    fn address_in(&self, register: usize) -> u16 {
        u16::from_be_bytes([self.registers[register], self.registers[register + 1]])
    }
}

fn blinks_so_far(now: Millis) -> u64 {
    now.0 / BLINK_PHASE.0
}

/// Returns a cell's pixels, with everything applied that its attribute asks for.
fn styled_glyph(
    charset: Charset,
    code: u8,
    attribute: Attribute,
    now: Millis,
) -> [u8; GLYPH_BYTES] {
    let mut index = usize::from(code);
    if attribute.contains(Attribute::ALT) {
        index += GLYPHS_PER_SET;
    }
    let mut glyph = charset.glyph(index);
    if attribute.contains(Attribute::UL) {
        glyph[UNDERLINE_ROW] = u8::MAX;
    }
    let is_hidden_phase = blinks_so_far(now) % 2 == 1;
    if attribute.contains(Attribute::FLASH) && is_hidden_phase {
        glyph = [0; GLYPH_BYTES];
    }
    if attribute.contains(Attribute::RVS) {
        glyph = glyph.map(|row| !row);
    }
    glyph
}
