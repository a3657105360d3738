use super::Change::{Character, Colour, Reversed};
use super::*;
use crate::common::{Point, Rect};
use crate::devices::DeviceSpec;
use crate::games::CATALOGUE;

const PAPER: u8 = 0;
const INK: u8 = 1;
const WORDS: &str = "THE QUICK RED HEN";

/// A screen to write on.
#[derive(Clone)]
struct Page {
    device: &'static DeviceSpec,
    frame: Frame,
    /// The device whose glyphs are used.
    font: &'static DeviceSpec,
}

impl Page {
    fn new(device: &str, font: &str) -> Self {
        let device = CATALOGUE.device(device).unwrap();
        let size = device.rasters()[0].size;
        Self {
            device,
            frame: Frame::new(size.x, size.y),
            font: CATALOGUE.device(font).unwrap(),
        }
    }

    fn in_font(self, font: &str) -> Self {
        let font = CATALOGUE.device(font).unwrap();
        Self { font, ..self }
    }

    fn with(self, row: i32, text: &str) -> Self {
        let corner = self.cell(row, 0).corner();
        let pitch = self.device.rasters()[0].cell.x;
        self.with_at(corner, text, 0, pitch, Point::new(1, 1))
    }

    fn with_at(mut self, mut at: Point, text: &str, set: usize, pitch: i32, scale: Point) -> Self {
        let glyphs = (self.font.character_sets)().remove(set).glyphs;
        for character in text.chars() {
            let (_, glyph) = glyphs.iter().find(|(name, _)| *name == character).unwrap();
            let scaled = Frame::from_fn(glyph.width() * scale.x, glyph.height() * scale.y, |at| {
                glyph.get(Point::new(at.x / scale.x, at.y / scale.y))
            });
            self.frame.stamp(&scaled, at, INK);
            at.x += pitch * scale.x;
        }
        self
    }

    fn cell(&self, row: i32, column: i32) -> Rect {
        let Raster { active, cell, .. } = self.device.rasters().remove(0);
        let corner = active.corner().moved(column * cell.x, row * cell.y);
        Rect::new(corner.x, corner.y, cell.x, cell.y)
    }

    fn recoloured(mut self, row: i32, column: i32, colours: [u8; 2]) -> Self {
        for at in self.cell(row, column).points() {
            self.frame.set(at, colours[usize::from(self.frame.get(at))]);
        }
        self
    }

    fn reversed(self, row: i32, column: i32) -> Self {
        self.recoloured(row, column, [INK, PAPER])
    }

    fn against(&self, theirs: &Self) -> CellComparison {
        let sets = (self.device.character_sets)();
        let raster = &self.device.rasters()[0];
        compare([&self.frame, &theirs.frame], raster, &sets, false)
    }
}

fn ours(device: &str) -> Page {
    Page::new(device, device)
}

/// `characters` has ours and theirs, with `?` for one that is unreadable.
fn difference(row: usize, column: usize, characters: &str, changes: &[Change]) -> CellDifference {
    let mut characters = characters.chars().map(|c| (c != '?').then_some(c));
    CellDifference {
        row,
        column,
        characters: [characters.next().unwrap(), characters.next().unwrap()],
        changes: changes.to_vec(),
    }
}

/// The characters that the C64 and another device both have.
fn shared_characters(font: &str) -> Vec<char> {
    let names = |id| -> Vec<char> {
        let sets = (CATALOGUE.device(id).unwrap().character_sets)();
        sets[0].glyphs.iter().map(|(name, _)| *name).collect()
    };
    let other = names(font);
    let mut shared = names("c64");
    shared.retain(|name| other.contains(name) && *name != ' ');
    shared.sort_unstable();
    shared.dedup();
    shared
}

fn chart(font: &str, characters: &[char]) -> Page {
    let mut page = Page::new("c64", font);
    for (row, line) in (0..).zip(characters.chunks(40)) {
        page = page.with(row, &String::from_iter(line));
    }
    page
}

#[test]
fn a_changed_character_in_our_own_font_is_named_on_every_machine_with_cells() {
    for device in ["c64", "c128-80", "atari800", "pc1211", "hp48sx"] {
        let compared = ours(device)
            .with(0, "SCORE 10E")
            .against(&ours(device).with(0, "SCORE 1OF"));
        let expected = [
            difference(0, 7, "0O", &[Character]),
            difference(0, 8, "EF", &[Character]),
        ];
        assert_eq!(compared.differences, expected, "{device}");
    }
}

#[test]
fn no_character_differs_from_itself_in_another_font() {
    for font in ["atari800", "hp48sx", "pc1211"] {
        let characters = shared_characters(font);
        let compared = chart("c64", &characters).against(&chart(font, &characters));
        assert_eq!(compared.differences, [], "{font}");
    }
}

#[test]
fn every_reversed_character_is_seen_in_any_font() {
    for font in ["c64", "atari800", "hp48sx"] {
        let characters = shared_characters(font);
        let mut theirs = chart(font, &characters);
        for place in 0..characters.len() as i32 {
            theirs = theirs.reversed(place / 40, place % 40);
        }
        let differences = chart("c64", &characters).against(&theirs).differences;
        assert_eq!(differences.len(), characters.len(), "{font}");
        for found in differences {
            assert_eq!(found.changes, [Reversed], "{font}: {found:?}");
        }
    }
}

#[test]
fn a_cursor_a_colour_and_a_missing_letter_are_told_apart() {
    let theirs = ours("c64").with(0, "RE DY");
    let theirs = theirs.recoloured(0, 0, [PAPER, 5]).reversed(1, 0);
    let expected = [
        difference(0, 0, "RR", &[Colour]),
        difference(0, 2, "A ", &[Character]),
        difference(1, 0, "  ", &[Reversed]),
    ];
    let compared = ours("c64").with(0, "READY").against(&theirs);
    assert_eq!(compared.differences, expected);
}

#[test]
fn a_letter_with_two_shapes_gives_away_the_rarer_one() {
    let theirs = Page::new("c64", "hp48sx").with(0, "FEE FEE FEF");
    let compared = ours("c64").with(0, "FEE FEE FEE").against(&theirs);
    assert_eq!(
        compared.differences,
        [difference(0, 10, "EF", &[Character])]
    );
}

#[test]
fn a_shape_for_two_letters_gives_away_the_rarer_one() {
    let theirs = Page::new("c64", "hp48sx").with(0, "PEPPER PAT");
    let compared = ours("c64").with(0, "PEPPER BAT").against(&theirs);
    assert_eq!(compared.differences, [difference(0, 7, "BP", &[Character])]);
}

#[test]
fn the_picture_in_our_font_may_come_second() {
    let theirs = Page::new("c64", "hp48sx").with(0, "PEPPER PAT");
    let compared = theirs.against(&ours("c64").with(0, "PEPPER BAT"));
    assert_eq!(compared.differences, [difference(0, 7, "PB", &[Character])]);
}

#[test]
fn a_font_may_draw_its_letter_o_like_our_zero() {
    let theirs = ours("c64").with(0, "0");
    let theirs = theirs.in_font("hp48sx").with(1, WORDS);
    let compared = ours("c64").with(0, "O").with(1, WORDS).against(&theirs);
    assert_eq!(compared.differences, []);
}

#[test]
fn any_change_is_seen_if_both_pictures_have_one_foreign_font() {
    let page = |text| Page::new("c64", "hp48sx").with(0, text);
    let compared = page("HELLO WORLD 0123 EF.,").against(&page("HALLO WORLD 8123 FE,."));
    let columns: Vec<usize> = compared
        .differences
        .iter()
        .map(|cell| cell.column)
        .collect();
    assert_eq!(columns, [1, 12, 17, 18, 19, 20]);
}

#[test]
fn a_changed_shape_that_is_no_character_is_listed_as_unreadable() {
    let page = |text| Page::new("palm-iiixe", "hp48sx").with(3, text);
    let compared = page("E").against(&page("F"));
    assert_eq!(compared.differences, []);
    assert_eq!(compared.unreadable.len(), 1);
    assert_eq!(compared.unreadable[0].character, None);
}

#[test]
fn graphics_are_told_apart_without_any_text() {
    let compared = ours("c64")
        .with(0, "╱╲▌")
        .against(&ours("c64").with(0, "╱╱▄"));
    let expected = [
        difference(0, 1, "╲╱", &[Character]),
        difference(0, 2, "▌▄", &[Character]),
    ];
    assert_eq!(compared.differences, expected);
}

#[test]
fn shading_that_starts_a_step_later_is_no_difference_in_another_font() {
    let theirs = ours("c64").with(1, "▒").reversed(1, 0);
    let theirs = theirs.in_font("hp48sx");
    let our_page = ours("c64").with(0, WORDS).with(1, "▒");
    assert_eq!(our_page.against(&theirs.with(0, WORDS)).differences, []);
}

#[test]
fn the_ataris_doubled_rows_are_read_in_their_own_cells() {
    for scale in [Point::new(2, 1), Point::new(2, 2)] {
        let page = |text| {
            let corner = ours("atari800").cell(2, 0).corner();
            ours("atari800").with_at(corner, text, 0, 8, scale)
        };
        let compared = page("COMP III").against(&page("CAMP III"));
        assert_eq!(compared.differences, [difference(2, 1, "OA", &[Character])]);
    }
}

#[test]
fn the_ataris_cursor_alone_in_a_row_is_one_ordinary_cell() {
    let page = ours("atari800").with(0, "READY");
    let compared = page.against(&page.clone().reversed(1, 2));
    assert_eq!(compared.differences, [difference(1, 2, "  ", &[Reversed])]);
}

#[test]
fn the_hps_stack_is_read_in_its_large_font() {
    let level_one = Point::new(0, 46);
    let page = |text| ours("hp48sx").with_at(level_one, text, 1, 6, Point::new(1, 1));
    let compared = page("1: 42").against(&page("1: 43"));
    assert_eq!(compared.differences, [difference(5, 4, "23", &[Character])]);
}

#[test]
fn a_reversed_part_of_a_picture_is_seen_without_being_read() {
    let palm = Page::new("palm-iiixe", "hp48sx").with(3, "OK");
    let compared = palm.against(&palm.clone().reversed(3, 1));
    assert_eq!(compared.differences, [difference(3, 1, "??", &[Reversed])]);
}
