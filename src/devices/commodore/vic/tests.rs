//! The VIC-II, driven by the POKEs that a program would use.

use proptest::prelude::*;

use super::save::SavedVic;
use super::*;
use crate::common::seeded;
use crate::devices::charset::Charset;
use crate::devices::commodore::characters::GLYPHS;
use crate::devices::memory::Memory;

const BLUE: u8 = 6;
const LIGHT_BLUE: u8 = 14;
const LETTER_A: u8 = 1;
const SOLID_BLOCK: u8 = 160;

/// A PAL machine with a clear screen. Every sprite's shape is the solid one at 832.
struct Rig {
    vic: Vic,
    ram: Memory,
    bank: u16,
}

fn poked(pokes: &[(u16, u8)]) -> Rig {
    let mut ram = Memory::default();
    ram.write_bytes(1024, [32; 1000]);
    ram.write_bytes(2040, [13; 8]);
    ram.write_bytes(832, [255; 63]);
    let vic = Vic::new();
    Rig { vic, ram, bank: 0 }.poke(pokes)
}

impl Rig {
    fn poke(mut self, pokes: &[(u16, u8)]) -> Self {
        for &(address, value) in pokes {
            match address {
                53248..54272 => self.vic.write_register(usize::from(address), value),
                55296..56320 => self.vic.write_colour(address, value),
                _ => self.ram.write(address, value),
            }
        }
        self
    }

    fn peek(&mut self, address: usize) -> u8 {
        self.vic.read_register(address, 0)
    }

    fn memory(&self) -> VideoMemory<'_> {
        VideoMemory {
            ram: &self.ram,
            bank: self.bank,
            character_rom: &GLYPHS,
        }
    }

    /// The first eight pixels of one of the window's lines.
    fn pixels(&self, y: i32) -> [u8; 8] {
        let frame = self.vic.picture(Tv::Pal, self.memory()).frame;
        std::array::from_fn(|x| frame.get(Point::new(32 + x as i32, 35 + y)))
    }

    /// The white pixels of the top left cell.
    fn first_glyph(&self) -> [u8; 8] {
        let to_bits = |row: [u8; 8]| row.iter().fold(0, |bits, &c| bits << 1 | u8::from(c == 1));
        std::array::from_fn(|y| to_bits(self.pixels(y as i32)))
    }

    /// 53278 and 53279 after a frame.
    fn collisions(&mut self) -> [u8; 2] {
        let mut vic = self.vic.clone();
        vic.detect_collisions(Tv::Pal, self.memory());
        self.vic = vic;
        [self.peek(53278), self.peek(53279)]
    }
}

/// Sprite 0 is on, in the window's corner.
fn with_sprite(pokes: &[(u16, u8)]) -> Rig {
    poked(&[(53269, 1), (53248, 24), (53249, 50)]).poke(pokes)
}

#[test]
fn the_registers_read_back_as_on_a_machine_that_has_just_started() {
    let mut rig = poked(&[]);
    let values = [53265, 53270, 53272, 53280, 53281, 53295].map(|address| rig.peek(address));
    assert_eq!(values, [27, 200, 21, 254, 246, 255]);
}

#[test]
fn the_raster_line_has_its_ninth_bit_in_53265() {
    let mut vic = Vic::new();
    assert_eq!(vic.read_register(53266, 300), 44);
    assert_eq!(vic.read_register(53265, 300), 128 + 27);
}

#[test]
fn the_high_four_bits_of_53272_move_the_screen() {
    let rig = poked(&[(53272, 0x35), (3072, LETTER_A), (55296, 1)]);
    assert_eq!(rig.first_glyph(), Charset(&GLYPHS).glyph(1));
}

#[test]
fn poking_23_into_53272_chooses_the_lower_case_set() {
    let rig = poked(&[(53272, 23), (1024, LETTER_A), (55296, 1)]);
    assert_eq!(rig.first_glyph(), Charset(&GLYPHS).glyph(257));
}

#[test]
fn bank_2_shows_the_rom_where_bank_1_shows_ram() {
    let mut rig = poked(&[(16384 + 4096, 0x81), (55296, 1)]);
    rig.bank = 16384;
    assert_eq!(rig.first_glyph(), [0x81, 0, 0, 0, 0, 0, 0, 0]);
    rig.bank = 32768;
    assert_eq!(rig.first_glyph(), Charset(&GLYPHS).glyph(0));
}

#[test]
fn in_extended_colour_the_top_of_a_code_chooses_the_background() {
    let rig = poked(&[(53265, 91), (53283, 7), (1024, SOLID_BLOCK)]);
    assert_eq!(rig.pixels(0), [7; 8]);
}

#[test]
fn extended_colour_with_multicolour_is_black() {
    assert_eq!(poked(&[(53265, 91), (53270, 216)]).pixels(0), [0; 8]);
}

#[test]
fn the_gap_that_scrolling_opens_shows_the_last_byte_of_the_bank_in_black() {
    let rig = poked(&[(53265, 28), (16383, 0xF0)]);
    assert_eq!(rig.pixels(0), [0, 0, 0, 0, BLUE, BLUE, BLUE, BLUE]);
}

#[test]
fn the_gap_at_the_left_of_a_bitmap_has_the_background_of_the_last_cell_drawn() {
    let scrolled_bitmap = [(53265, 59), (53272, 24), (53270, 202)];
    let rig = poked(&scrolled_bitmap).poke(&[(1063, 5), (2023, 7)]);
    assert_eq!(rig.pixels(0)[..3], [7, 7, 0]);
    assert_eq!(rig.pixels(1)[..3], [5, 5, 0]);
    assert_eq!(rig.pixels(8)[..3], [5, 5, 0]);
    assert_eq!(rig.pixels(9)[..3], [0, 0, 0]);
}

#[test]
fn that_gap_follows_the_last_cell_in_extended_colour_and_is_black_in_an_invalid_mode() {
    let rig = poked(&[(53265, 91), (53270, 202), (1063, 96), (53282, 4)]);
    assert_eq!(rig.pixels(1)[..3], [4, 4, BLUE]);
    assert_eq!(rig.poke(&[(53270, 218)]).pixels(1)[..3], [0, 0, 0]);
}

#[test]
fn thirty_eight_columns_cover_seven_pixels_on_the_left() {
    let pixels = poked(&[(53270, 192)]).pixels(0);
    assert_eq!(pixels[6..], [LIGHT_BLUE, BLUE]);
}

#[test]
fn a_multicolour_sprite_takes_a_colour_for_each_pair() {
    let rig = with_sprite(&[(53276, 1), (832, 0b00_01_10_11), (53285, 4), (53286, 5)]);
    assert_eq!(rig.pixels(0), [BLUE, BLUE, 4, 4, 1, 1, 5, 5]);
}

#[test]
fn a_wide_sprite_comes_in_from_the_left_at_the_highest_xs() {
    let rig = with_sprite(&[(53277, 1), (53264, 1), (53248, 226)]);
    assert_eq!(rig.pixels(0)[..3], [1, 1, BLUE]);
}

#[test]
fn sprites_collide_only_if_they_share_a_pixel() {
    let second_at = |x| with_sprite(&[(53269, 5), (53252, x), (53253, 70)]).collisions();
    assert_eq!(second_at(47), [5, 0]);
    assert_eq!(second_at(48), [0, 0]);
}

#[test]
fn the_transparent_part_of_a_sprite_touches_nothing() {
    let corners = [(53269, 3), (53250, 47), (53251, 70), (832, 0x7F)];
    assert_eq!(with_sprite(&corners).collisions(), [0, 0]);
}

#[test]
fn sprites_collide_under_the_border() {
    assert_eq!(poked(&[(53269, 0x81)]).collisions(), [0x81, 0]);
}

#[test]
fn reading_a_collision_register_clears_it() {
    let mut rig = poked(&[(53269, 3)]);
    rig.collisions();
    assert_eq!(rig.peek(53278), 0);
}

#[test]
fn a_wide_sprite_touches_text_with_its_last_pixel() {
    let at = |x| with_sprite(&[(53277, 1), (53248, x), (1030, SOLID_BLOCK)]).collisions();
    assert_eq!(at(24), [0, 0]);
    assert_eq!(at(25), [0, 1]);
}

#[test]
fn scrolling_moves_what_a_sprite_touches() {
    // The block is at 47,11 in the window.
    let scrolled = [(53270, 207), (53265, 30), (1069, SOLID_BLOCK)];
    let touches = |x, y| {
        with_sprite(&scrolled)
            .poke(&[(53248, x), (53249, y)])
            .collisions()[1]
    };
    assert_eq!(
        [touches(48, 41), touches(47, 41), touches(48, 40)],
        [1, 0, 0]
    );
    assert_eq!(
        [touches(78, 68), touches(79, 68), touches(78, 69)],
        [1, 0, 0]
    );
}

#[test]
fn the_pair_01_of_multicolour_text_is_not_touched() {
    let text = [(53270, 216), (53272, 28), (1024, 0), (55296, 9)];
    let with_pattern = |bits| with_sprite(&text).poke(&[(12288, bits)]).collisions();
    assert_eq!(with_pattern(0b01_01_01_01), [0, 0]);
    assert_eq!(with_pattern(0b00_00_00_10), [0, 1]);
}

#[test]
fn a_blanked_screen_has_no_text_to_touch() {
    let mut rig = with_sprite(&[(1024, SOLID_BLOCK), (53265, 11)]);
    assert_eq!(rig.collisions(), [0, 0]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_registers_can_be_drawn_and_saved(values in any::<[u8; 47]>(), bank in 0..4_u16) {
        let pokes: Vec<(u16, u8)> = (53248..).zip(values).collect();
        let mut rig = poked(&pokes);
        rig.bank = bank * 16384;
        rig.pixels(0);
        rig.collisions();
        prop_assert_eq!(SavedVic::of(&rig.vic).restore(), Ok(rig.vic));
    }
}
