//! The VIC-II: text or a bitmap, eight sprites, and a border over them all.
//!
//! A whole frame is drawn from the registers and memory as they are at one moment, so there are no
//! raster effects, which BASIC is too slow for. Its interrupts set their flags and do no more. The
//! light pen is not modelled.

mod graphics;
mod registers;
pub mod save;
mod sprite;
#[cfg(test)]
mod tests;
mod video_memory;

use std::ops::Range;

use self::graphics::{COLOUR_RAM_SIZE, Graphics, HEIGHT, WIDTH};
pub use self::graphics::{COLUMNS, ROWS};
use self::registers::{COLOUR_MASK, REGISTER_COUNT, Registers};
pub use self::registers::{Control1, MemoryPointers, register};
use self::sprite::Sprites;
pub use self::video_memory::{BANK_SIZE, VideoMemory};
use crate::common::{Frame, Point, Raster, Rect, Rgb, Screen, Tv};

/// Where the processor finds the colour of the first cell.
pub const COLOUR_RAM: u16 = 0xD800;

/// The Colodore palette.
const PALETTE: [u32; 16] = [
    0x000000, 0xFFFFFF, 0x813338, 0x75CEC8, 0x8E3C97, 0x56AC4D, 0x2E2C9B, 0xEDF171, 0x8E5029,
    0x553800, 0xC46C71, 0x4A4A4A, 0x7B7B7B, 0xA9FF9F, 0x706DEB, 0xB2B2B2,
];

/// The frame's size and the text area are those of VICE's screenshots with normal borders.
pub fn raster(tv: Tv) -> Raster {
    let geometry = match tv {
        Tv::Ntsc => (Point::new(384, 247), Rect::new(32, 23, WIDTH, HEIGHT)),
        Tv::Pal => (Point::new(384, 272), Rect::new(32, 35, WIDTH, HEIGHT)),
    };
    Raster::tv(geometry, to_rgb(PALETTE), asset!("emulators/vic-ii.toml"))
}

/// A pixel's width over its height.
pub fn pixel_aspect(tv: Tv) -> f32 {
    match tv {
        Tv::Ntsc => 0.75,
        Tv::Pal => 0.9365,
    }
}

fn to_rgb(palette: [u32; 16]) -> Vec<Rgb> {
    palette.map(Rgb::hex).to_vec()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Vic {
    registers: Registers,
    /// An ink for each cell. It is a chip of its own, which the processor sees at 55296 ($D800).
    colour_ram: [u8; COLOUR_RAM_SIZE],
}

impl Vic {
    /// The registers are as the C64's KERNAL leaves them.
    pub fn new() -> Self {
        Self {
            registers: Registers::at_start_up(),
            colour_ram: [0; COLOUR_RAM_SIZE],
        }
    }

    /// The cells keep their colours.
    pub fn reset_registers(&mut self) {
        self.registers = Registers::at_start_up();
    }

    /// Bits that the chip does not have read as 1. Reading a collision register clears it.
    pub fn read_register(&mut self, register: usize, raster_line: u16) -> u8 {
        self.registers.read(register, raster_line)
    }

    pub fn write_register(&mut self, register: usize, value: u8) {
        self.registers.write(register, value);
    }

    pub fn memory_pointers(&self) -> MemoryPointers {
        self.registers.memory_pointers()
    }

    pub fn border_colour(&self) -> u8 {
        self.registers.colour(register::BORDER_COLOUR)
    }

    pub fn background_colour(&self) -> u8 {
        self.registers.colour(register::BACKGROUND_COLOUR)
    }

    /// The address of a cell's screen code, within the bank. Cells are numbered row by row.
    pub fn code_address(&self, cell: u16) -> u16 {
        self.registers.memory_pointers().video_matrix() + cell
    }

    pub fn read_colour(&self, cell: u16) -> u8 {
        self.colour_ram[usize::from(cell) % COLOUR_RAM_SIZE]
    }

    pub fn write_colour(&mut self, cell: u16, value: u8) {
        self.colour_ram[usize::from(cell) % COLOUR_RAM_SIZE] = value & COLOUR_MASK;
    }

    /// The part of colour RAM that is shown.
    pub fn cell_colours(&self) -> &[u8] {
        &self.colour_ram[..(COLUMNS * ROWS) as usize]
    }

    /// What to write to another chip for the same picture, with no interrupts.
    pub fn picture_registers(&self) -> [u8; REGISTER_COUNT] {
        let mut values = self.registers.0;
        values[register::INTERRUPT_MASK] = 0;
        values
    }

    /// The parts of the bank that the picture is made from. They may overlap.
    pub fn memory_in_use(&self, memory: VideoMemory) -> Vec<Range<u16>> {
        let mut ranges = Graphics::new(&self.registers, &self.colour_ram, memory).memory_in_use();
        ranges.extend(sprite::memory_in_use(&self.registers, &memory));
        ranges
    }

    pub fn picture(&self, tv: Tv, memory: VideoMemory) -> Screen {
        let Raster { size, active, .. } = raster(tv);
        let mut frame = Frame::new(size.x, size.y);
        frame.fill(frame.bounds(), self.border_colour());

        let graphics = Graphics::new(&self.registers, &self.colour_ram, memory);
        let sprites = Sprites::new(tv, &self.registers, &memory);
        let window = graphics.window();
        for y in window.y..window.bottom() {
            let mut line = graphics.line(y);
            sprites.draw(&mut line, y, &graphics);
            let uncovered = &line[window.x as usize..window.right() as usize];
            frame.set_row(active.corner().moved(window.x, y), uncovered);
        }
        Screen {
            pixel_aspect: pixel_aspect(tv),
            active: Some(active),
            ..Screen::new(frame, to_rgb(PALETTE))
        }
    }

    /// Notes what the sprites touch, as the chip does while it draws each frame.
    pub fn detect_collisions(&mut self, tv: Tv, memory: VideoMemory) {
        let registers = &self.registers;
        if registers.0[register::SPRITES_ON] == 0 {
            return;
        }
        let graphics = Graphics::new(registers, &self.colour_ram, memory);
        let sprites = Sprites::new(tv, registers, &memory);
        let with_sprites = sprites.touching_each_other(registers.0[register::SPRITE_COLLISIONS]);
        let with_graphics =
            sprites.touching_graphics(registers.0[register::GRAPHICS_COLLISIONS], &graphics);
        self.registers.add_collisions(with_sprites, with_graphics);
    }
}
