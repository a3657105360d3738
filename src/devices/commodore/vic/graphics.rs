//! Text and bitmaps: the layer that sprites pass in front of, or behind.
//!
//! Places are in pixels from the top left corner of the 40×25 window.

use std::ops::Range;

use super::registers::{COLOUR_MASK, Control1, Control2, Registers, register};
use super::video_memory::VideoMemory;
use crate::common::Rect;
use crate::devices::commodore::characters::{CELL_SIZE, spread};

pub const COLUMNS: i32 = 40;
pub const ROWS: i32 = 25;
pub const WIDTH: i32 = COLUMNS * CELL_SIZE;
pub const HEIGHT: i32 = ROWS * CELL_SIZE;
pub const COLOUR_RAM_SIZE: usize = 1024;

const GLYPHS_IN_SET: u16 = 256;
/// What the border takes from the left and the right with 38 columns.
const NARROW_MARGINS: [i32; 2] = [7, 9];
/// What it takes from both the top and the bottom with 24 rows.
const SHORT_MARGIN: i32 = 4;
/// Above and below the 25 rows, the chip shows the last byte of its bank over and over.
const IDLE_ADDRESS: u16 = 0x3FFF;
/// Extended colour mode holds these address lines low, which leaves 64 glyphs.
const EXTENDED_COLOUR_LINES: u16 = 0x0600;
/// In multicolour text, only the cells with this bit in their ink are multicoloured.
const MULTICOLOUR_INK: u8 = 0x08;
/// The left bit of each pair.
const HIGH_BITS: u8 = 0b1010_1010;
const BLACK: u8 = 0;

/// One line of one cell: eight pixels.
#[derive(Clone, Copy, PartialEq)]
struct Strip {
    /// From the video matrix.
    code: u8,
    /// From colour RAM.
    ink: u8,
    /// From the character set or the bitmap.
    pattern: u8,
}

pub struct Graphics<'a> {
    registers: &'a Registers,
    colour_ram: &'a [u8; COLOUR_RAM_SIZE],
    memory: VideoMemory<'a>,
    is_bitmap: bool,
    is_multicolour: bool,
    is_extended: bool,
}

impl<'a> Graphics<'a> {
    pub fn new(
        registers: &'a Registers,
        colour_ram: &'a [u8; COLOUR_RAM_SIZE],
        memory: VideoMemory<'a>,
    ) -> Self {
        Self {
            registers,
            colour_ram,
            memory,
            is_bitmap: registers.control_1().contains(Control1::BMM),
            is_multicolour: registers.control_2().contains(Control2::MCM),
            is_extended: registers.control_1().contains(Control1::ECM),
        }
    }

    /// What the border leaves uncovered.
    pub fn window(&self) -> Rect {
        let control = self.registers.control_1();
        if !control.contains(Control1::DEN) {
            return Rect::new(0, 0, 0, 0);
        }
        let is_wide = self.registers.control_2().contains(Control2::CSEL);
        let is_tall = control.contains(Control1::RSEL);
        let [left, right] = if is_wide { [0, 0] } else { NARROW_MARGINS };
        let top = if is_tall { 0 } else { SHORT_MARGIN };
        Rect::new(left, top, WIDTH - left - right, HEIGHT - 2 * top)
    }

    /// The screen codes, the character set or the bitmap, and the byte that is shown when idle.
    pub fn memory_in_use(&self) -> Vec<Range<u16>> {
        let pointers = self.registers.memory_pointers();
        let cells = (COLUMNS * ROWS) as u16;
        let (patterns, count) = if self.is_bitmap {
            (pointers.bitmap_base(), cells)
        } else {
            (pointers.character_base(), GLYPHS_IN_SET)
        };
        let idle = self.on_address_lines(IDLE_ADDRESS);
        vec![
            pointers.video_matrix()..pointers.video_matrix() + cells,
            patterns..patterns + count * CELL_SIZE as u16,
            idle..idle + 1,
        ]
    }

    /// The colours of a line's pixels.
    pub fn line(&self, y: i32) -> [u8; WIDTH as usize] {
        let mut cells = [[0; CELL_SIZE as usize]; COLUMNS as usize];
        let mut last_strip = self.fetch(0, y);
        let mut colours = self.pixels(last_strip);
        for (column, cell) in cells.iter_mut().enumerate() {
            // Most strips are like the one before, as most of a screen is blank.
            let strip = self.fetch(column as i32, y);
            if strip != last_strip {
                colours = self.pixels(strip);
                last_strip = strip;
            }
            *cell = colours;
        }

        let mut line = [self.gap_colour(y); WIDTH as usize];
        let scrolled = &mut line[self.registers.control_2().scroll() as usize..];
        scrolled.copy_from_slice(&cells.as_flattened()[..scrolled.len()]);
        line
    }

    /// Returns those of `pixels` that lie on foreground. Its highest bit is the pixel at `x`, and
    /// its lowest byte must be empty.
    pub fn foreground_among(&self, pixels: u64, x: i32, y: i32) -> u64 {
        let unscrolled_x = x - self.registers.control_2().scroll();
        let first_column = unscrolled_x.div_euclid(CELL_SIZE);
        let offset = unscrolled_x.rem_euclid(CELL_SIZE);

        let mut strips = (pixels >> offset).to_be_bytes();
        for (column, bits) in (first_column..).zip(&mut strips) {
            if *bits != 0 {
                *bits &= self.foreground(column, y);
            }
        }
        u64::from_be_bytes(strips) << offset
    }

    /// The lines of `area`, less those on which it meets only blank cells.
    ///
    /// A sprite is mostly over spaces. Ruling those out a cell at a time is many times quicker than
    /// comparing its pixels.
    pub fn lines_that_are_not_blank(&self, area: Rect) -> impl Iterator<Item = i32> {
        let down = self.registers.control_1().scroll();
        let right = self.registers.control_2().scroll();
        let columns = cells_under(area.x - right, area.width);
        let columns = columns.start.max(0)..columns.end.min(COLUMNS);

        let mut last_blank_address = None;
        let mut is_blank = move |cell: u16| {
            let address = self.pattern_address(cell, self.code(cell));
            let is_blank = last_blank_address == Some(address)
                || (0..CELL_SIZE as u16).all(|line| self.read_pattern(address + line) == 0);
            if is_blank {
                last_blank_address = Some(address);
            }
            is_blank
        };
        let rows = cells_under(area.y - down, area.height).filter(move |row| {
            let mut cells = columns
                .clone()
                .map(|column| (row * COLUMNS + column) as u16);
            !(0..ROWS).contains(row) || !cells.all(&mut is_blank)
        });
        rows.flat_map(move |row| {
            let top = row * CELL_SIZE + down;
            top.max(area.y)..(top + CELL_SIZE).min(area.bottom())
        })
    }

    /// The colour of the gap that scrolling opens at the left of a line.
    ///
    /// The chip has no pixels for it yet, and still holds the last cell that it drew. So the gap has
    /// that cell's background, which in some modes is not the screen's.
    fn gap_colour(&self, y: i32) -> u8 {
        let window = self.window();
        let line_before = if y == window.y { window.bottom() } else { y } - 1;
        let empty = Strip {
            pattern: 0,
            ..self.fetch(COLUMNS - 1, line_before)
        };
        self.pixels(empty)[0]
    }

    /// The pair 01 counts as background.
    fn foreground(&self, column: i32, y: i32) -> u8 {
        if !(0..COLUMNS).contains(&column) {
            return 0;
        }
        let strip = self.fetch(column, y);
        if self.has_pairs(strip) {
            let high_bits = strip.pattern & HIGH_BITS;
            high_bits | high_bits >> 1
        } else {
            strip.pattern
        }
    }

    #[inline(always)]
    fn fetch(&self, column: i32, y: i32) -> Strip {
        let unscrolled_y = y - self.registers.control_1().scroll();
        if !(0..HEIGHT).contains(&unscrolled_y) {
            return Strip {
                code: 0,
                ink: BLACK,
                pattern: self.read_pattern(IDLE_ADDRESS),
            };
        }
        let cell = (unscrolled_y / CELL_SIZE * COLUMNS + column) as u16;
        let code = self.code(cell);
        let first_line = self.pattern_address(cell, code);
        Strip {
            code,
            ink: self.colour_ram[usize::from(cell)],
            pattern: self.read_pattern(first_line + (unscrolled_y % CELL_SIZE) as u16),
        }
    }

    fn code(&self, cell: u16) -> u8 {
        self.memory
            .read(self.registers.memory_pointers().video_matrix() + cell)
    }

    /// Where a cell's eight lines start.
    fn pattern_address(&self, cell: u16, code: u8) -> u16 {
        let pointers = self.registers.memory_pointers();
        if self.is_bitmap {
            pointers.bitmap_base() + cell * CELL_SIZE as u16
        } else {
            pointers.character_base() + u16::from(code) * CELL_SIZE as u16
        }
    }

    fn read_pattern(&self, address: u16) -> u8 {
        self.memory.read(self.on_address_lines(address))
    }

    fn on_address_lines(&self, address: u16) -> u16 {
        if self.is_extended {
            address & !EXTENDED_COLOUR_LINES
        } else {
            address
        }
    }

    /// Whether each two bits make one pixel of double width.
    fn has_pairs(&self, strip: Strip) -> bool {
        self.is_multicolour && (self.is_bitmap || strip.ink & MULTICOLOUR_INK != 0)
    }

    fn pixels(&self, strip: Strip) -> [u8; CELL_SIZE as usize] {
        let Strip { code, ink, pattern } = strip;
        let background = |number| self.background(number);
        let high_colour = code >> 4;
        let low_colour = code & COLOUR_MASK;

        match (self.is_extended, self.is_bitmap, self.has_pairs(strip)) {
            (false, false, false) => spread(pattern, [background(0), ink]),
            (false, true, false) => spread(pattern, [low_colour, high_colour]),
            (false, false, true) => {
                let ink = ink & !MULTICOLOUR_INK;
                spread_pairs(pattern, [background(0), background(1), background(2), ink])
            }
            (false, true, true) => {
                spread_pairs(pattern, [background(0), high_colour, low_colour, ink])
            }
            (true, false, _) if !self.is_multicolour => {
                spread(pattern, [background(code >> 6), ink])
            }
            // Extended colour with another mode is black, though sprites still collide with it.
            (true, _, _) => [BLACK; CELL_SIZE as usize],
        }
    }

    fn background(&self, number: u8) -> u8 {
        let register = register::BACKGROUND_COLOUR + usize::from(number);
        self.registers.colour(register)
    }
}

/// The columns, or the rows, that so many pixels lie in.
fn cells_under(start: i32, length: i32) -> Range<i32> {
    start.div_euclid(CELL_SIZE)..(start + length - 1).div_euclid(CELL_SIZE) + 1
}

fn spread_pairs(pattern: u8, colours: [u8; 4]) -> [u8; CELL_SIZE as usize] {
    [6, 6, 4, 4, 2, 2, 0, 0].map(|shift| colours[usize::from(pattern >> shift & 0b11)])
}
