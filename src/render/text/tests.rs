//! The glyph tables against the fonts that they were made from, and against our own text.

use std::collections::BTreeSet;
use std::path::Path;

use ab_glyph::{Font, FontRef, GlyphId};

use super::glyph_table::GlyphTable;

fn originals() -> [FontRef<'static>; 2] {
    let files = [dejavu::sans::regular(), dejavu::sans_condensed::bold()];
    files.map(|bytes| FontRef::try_from_slice(bytes).unwrap())
}

static BROWSER: [GlyphTable; 2] = glyph_tables!("browser");
static DESKTOP: [GlyphTable; 2] = glyph_tables!("desktop");

fn has(table: &GlyphTable, character: char) -> bool {
    table.glyph_id(character) != GlyphId(0)
}

#[test]
fn every_glyph_that_is_kept_has_its_original_outline_and_advance() {
    for (table, font) in DESKTOP.iter().zip(originals()) {
        assert_eq!(table.height, font.height_unscaled());
        assert_eq!(Some(table.units_per_em), font.units_per_em());
        let kept = ('\0'..='\u{FFFF}').filter(|&character| has(table, character));
        // DejaVu has no Chinese, so that character stands for all the missing ones.
        for character in kept.chain(['中']) {
            let ours = table.glyph_id(character);
            let theirs = font.glyph_id(character);
            assert_eq!(table.advance(ours), font.h_advance_unscaled(theirs));
            // Outlines cannot be compared as they are. Zero may have either sign.
            let written = |outline| format!("{outline:?}").replace("-0.0", "0.0");
            assert_eq!(
                written(table.outline(ours)),
                written(font.outline(theirs)),
                "{character}"
            );
        }
    }
}

#[test]
fn the_desktop_can_draw_names_in_latin_greek_and_cyrillic() {
    for character in "Zażółć Việt Ελλάδα Україна".chars() {
        assert!(DESKTOP.iter().all(|table| has(table, character)));
    }
}

/// Adds the characters of the files under a path, but for those of tests, comments, and the parts
/// that draw nothing on the browser's canvas.
#[expect(clippy::disallowed_methods, reason = "it reads our own source")]
fn add_characters(path: &Path, characters: &mut BTreeSet<char>) {
    let left_out = ["tests", "tests.rs", "cli", "desktop", "site", "README.md"];
    if left_out.iter().any(|name| path.ends_with(name)) {
        return;
    }
    if path.is_dir() {
        for entry in std::fs::read_dir(path).unwrap() {
            add_characters(&entry.unwrap().path(), characters);
        }
    } else if let Ok(text) = std::fs::read_to_string(path) {
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        for line in lines.filter(|line| !line.trim_start().starts_with("//")) {
            characters.extend(line.chars());
        }
    }
}

#[test]
fn the_browser_has_every_glyph_that_our_own_text_uses() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut used = BTreeSet::new();
    add_characters(&project.join("src"), &mut used);
    add_characters(&project.join("roms-free-assets"), &mut used);
    assert!(used.contains(&'…'));

    for (table, font) in BROWSER.iter().zip(originals()) {
        let is_lost = |&&c: &&char| font.glyph_id(c) != GlyphId(0) && !has(table, c);
        let lost: String = used.iter().filter(is_lost).collect();
        assert_eq!(lost, "", "add these to SIGNS in tools/build/typefaces.rs");
    }
}
