//! Sprites: where they are, how they look, and what they touch.
//!
//! Places are in pixels from the top left corner of the 40×25 window. A line of a sprite is a mask
//! of bits, with its leftmost pixel highest.

use std::ops::Range;

use super::graphics::{self, Graphics};
use super::registers::{Registers, register};
use super::video_memory::VideoMemory;
use crate::common::{Point, Rect, Tv};

const SPRITES: usize = 8;
const WIDTH: i32 = 24;
const HEIGHT: i32 = 21;
const BYTES_PER_ROW: u16 = 3;
/// A shape's number counts blocks of so many bytes.
const SHAPE_SIZE: u16 = 64;
/// The shapes' numbers are the last bytes of the video matrix's 1K.
const SHAPE_NUMBERS: u16 = 1016;
/// The X and Y of a sprite in the window's corner.
const WINDOW_CORNER: Point = Point::new(24, 50);
/// From this X on, the beam is already on its way to the window's left edge.
const FIRST_X_ON_THE_LEFT: i32 = 404;
const LEFTMOST_PIXEL: u64 = 1 << 63;
/// The right bit of each pair.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    number: usize,
    area: Rect,
    shape_address: u16,
    registers: &'a Registers,
    memory: &'a VideoMemory<'a>,
}

/// The sprites that the beam meets, from the one in front to the one at the back.
pub struct Sprites<'a>([Option<Sprite<'a>>; SPRITES]);

impl<'a> Sprites<'a> {
    pub fn new(tv: Tv, registers: &'a Registers, memory: &'a VideoMemory<'a>) -> Self {
        Self(std::array::from_fn(|number| {
            Sprite::new(number, tv, registers, memory)
        }))
    }

    /// Draws them over a line of graphics.
    ///
    /// The sprites settle among themselves first. So where one that is behind the graphics covers
    /// one that is not, the graphics show through both.
    pub fn draw(&self, line: &mut [u8; graphics::WIDTH as usize], y: i32, graphics: &Graphics) {
        let mut on_line = self.iter().filter(|sprite| sprite.crosses(y)).peekable();
        if on_line.peek().is_none() {
            return;
        }
        let mut is_taken = [false; graphics::WIDTH as usize];
        for sprite in on_line {
            let hidden = sprite.hidden_pixels(y, graphics);
            for (offset, colour) in sprite.pixels(y) {
                let x = usize::try_from(sprite.area.x + offset).ok();
                let Some(x) = x.filter(|&x| x < line.len() && !is_taken[x]) else {
                    continue;
                };
                is_taken[x] = true;
                if hidden & LEFTMOST_PIXEL >> offset == 0 {
                    line[x] = colour;
                }
            }
        }
    }

    /// Returns a bit for each that touches another, added to those that are `known` to.
    pub fn touching_each_other(&self, mut known: u8) -> u8 {
        for first in self.iter() {
            for second in self.0[first.number + 1..].iter().flatten() {
                let both = first.bit() | second.bit();
                if known & both != both && first.touches_sprite(second) {
                    known |= both;
                }
            }
        }
        known
    }

    /// Returns a bit for each that touches foreground, added to those that are `known` to.
    pub fn touching_graphics(&self, mut known: u8, graphics: &Graphics) -> u8 {
        for sprite in self.iter() {
            if known & sprite.bit() == 0 && sprite.touches_graphics(graphics) {
                known |= sprite.bit();
            }
        }
        known
    }

    fn iter(&self) -> impl Iterator<Item = &Sprite<'a>> {
        self.0.iter().flatten()
    }
}

impl<'a> Sprite<'a> {
    /// Returns `None` if it is off, or at an X that the beam never has.
    fn new(
        number: usize,
        tv: Tv,
        registers: &'a Registers,
        memory: &'a VideoMemory<'a>,
    ) -> Option<Self> {
        let flag = |register: usize| i32::from(registers.0[register] >> number & 1);
        let position = &registers.0[register::SPRITE_POSITIONS + 2 * number..];
        let mut x = flag(register::SPRITE_X_HIGH_BITS) << 8 | i32::from(position[0]);
        if flag(register::SPRITES_ON) == 0 || x >= x_positions(tv) {
            return None;
        }
        if x >= FIRST_X_ON_THE_LEFT {
            x -= x_positions(tv);
        }
        let area = Rect::new(
            x - WINDOW_CORNER.x,
            i32::from(position[1]) - WINDOW_CORNER.y,
            WIDTH << flag(register::SPRITES_WIDE),
            HEIGHT << flag(register::SPRITES_TALL),
        );
        let shape = memory.read(shape_number_address(registers, number));
        Some(Self {
            number,
            area,
            shape_address: u16::from(shape) * SHAPE_SIZE,
            registers,
            memory,
        })
    }

    fn bit(&self) -> u8 {
        1 << self.number
    }

    fn is_in(&self, register: usize) -> bool {
        self.registers.0[register] & self.bit() != 0
    }

    fn crosses(&self, y: i32) -> bool {
        (self.area.y..self.area.bottom()).contains(&y)
    }

    /// The 24 bits of its shape that are on a line, at the top of the result.
    fn shape_row(&self, y: i32) -> u64 {
        let row = (y - self.area.y) >> u8::from(self.is_in(register::SPRITES_TALL));
        let address = self.shape_address + row as u16 * BYTES_PER_ROW;
        let [left, middle, right] = [0, 1, 2].map(|index| self.memory.read(address + index));
        u64::from_be_bytes([left, middle, right, 0, 0, 0, 0, 0])
    }

    /// The pixels of a line that are not transparent.
    fn mask(&self, y: i32) -> u64 {
        let mut mask = self.shape_row(y);
        if self.is_in(register::SPRITES_MULTICOLOUR) {
            let pairs = (mask | mask >> 1) & LOW_BITS;
            mask = pairs | pairs << 1;
        }
        if self.is_in(register::SPRITES_WIDE) {
            mask = double_each_bit((mask >> u32::BITS) as u32);
        }
        mask
    }

    /// The same pixels, each as its distance from the sprite's left edge and its colour.
    fn pixels(&self, y: i32) -> impl Iterator<Item = (i32, u8)> {
        let row = self.shape_row(y);
        let widening = u8::from(self.is_in(register::SPRITES_WIDE));
        (0..self.area.width).filter_map(move |offset| {
            let register = self.colour_register(row, offset >> widening)?;
            Some((offset, self.registers.colour(register)))
        })
    }

    /// The register that colours a bit of a row, counted from the left.
    fn colour_register(&self, row: u64, bit: i32) -> Option<usize> {
        let own = register::SPRITE_COLOUR + self.number;
        if !self.is_in(register::SPRITES_MULTICOLOUR) {
            return (row & LEFTMOST_PIXEL >> bit != 0).then_some(own);
        }
        let from_pair = row << (bit & !1);
        match from_pair >> (u64::BITS - 2) {
            0b00 => None,
            0b01 => Some(register::SHARED_SPRITE_COLOUR),
            0b10 => Some(own),
            _ => Some(register::SHARED_SPRITE_COLOUR + 1),
        }
    }

    fn hidden_pixels(&self, y: i32, graphics: &Graphics) -> u64 {
        if self.is_in(register::SPRITES_BEHIND) {
            self.pixels_on_foreground(y, graphics)
        } else {
            0
        }
    }

    fn pixels_on_foreground(&self, y: i32, graphics: &Graphics) -> u64 {
        graphics.foreground_among(self.mask(y), self.area.x, y)
    }

    fn touches_sprite(&self, other: &Self) -> bool {
        let shared = self.area.overlap(other.area);
        if shared.is_empty() {
            return false;
        }
        let shared_part = |sprite: &Self, y| sprite.mask(y) << (shared.x - sprite.area.x);
        (shared.y..shared.bottom()).any(|y| shared_part(self, y) & shared_part(other, y) != 0)
    }

    /// The graphics go on under the side borders, but not under the top and the bottom.
    fn touches_graphics(&self, graphics: &Graphics) -> bool {
        let window = graphics.window();
        let mut lines = graphics.lines_that_are_not_blank(self.area);
        lines.any(|y| {
            (window.y..window.bottom()).contains(&y) && self.pixels_on_foreground(y, graphics) != 0
        })
    }
}

/// The shape of each sprite that is on, and the byte that points to it.
pub fn memory_in_use(registers: &Registers, memory: &VideoMemory) -> Vec<Range<u16>> {
    let mut ranges = Vec::new();
    for number in 0..SPRITES {
        if registers.0[register::SPRITES_ON] >> number & 1 != 0 {
            let pointer = shape_number_address(registers, number);
            let shape = u16::from(memory.read(pointer)) * SHAPE_SIZE;
            ranges.push(pointer..pointer + 1);
            ranges.push(shape..shape + HEIGHT as u16 * BYTES_PER_ROW);
        }
    }
    ranges
}

fn shape_number_address(registers: &Registers, sprite: usize) -> u16 {
    registers.memory_pointers().video_matrix() + SHAPE_NUMBERS + sprite as u16
}

/// How many values the beam's X has before it returns to 0.
fn x_positions(tv: Tv) -> i32 {
    match tv {
        Tv::Ntsc => 512,
        Tv::Pal => 504,
    }
}

/// Turns `abc` into `aabbcc`, by moving the halves apart, then the quarters, and so on.
fn double_each_bit(bits: u32) -> u64 {
    let mut spread = u64::from(bits);
    spread = (spread | spread << 16) & 0x0000_FFFF_0000_FFFF;
    spread = (spread | spread << 8) & 0x00FF_00FF_00FF_00FF;
    spread = (spread | spread << 4) & 0x0F0F_0F0F_0F0F_0F0F;
    spread = (spread | spread << 2) & 0x3333_3333_3333_3333;
    spread = (spread | spread << 1) & LOW_BITS;
    spread | spread << 1
}
