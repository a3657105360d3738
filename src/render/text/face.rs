//! The two typefaces, and their measurements in ems.

use ab_glyph::GlyphId;

use super::glyph_table::GlyphTable;

#[cfg(target_family = "wasm")]
static TABLES: [GlyphTable; 2] = glyph_tables!("browser");
#[cfg(not(target_family = "wasm"))]
static TABLES: [GlyphTable; 2] = glyph_tables!("desktop");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    /// Also condensed. It is used for legends and headings.
    Bold,
}

impl Face {
    pub(super) fn glyphs(self) -> &'static GlyphTable {
        let [regular, bold] = &TABLES;
        match self {
            Self::Regular => regular,
            Self::Bold => bold,
        }
    }

    pub(super) fn glyph_id(self, character: char) -> GlyphId {
        self.glyphs().glyph_id(character)
    }

    /// The distance from this glyph's origin to the next one's.
    pub(super) fn advance(self, glyph: GlyphId) -> f32 {
        self.to_ems(self.glyphs().advance(glyph))
    }

    /// The distance from the top of the ascenders to the bottom of the descenders.
    pub(super) fn height(self) -> f32 {
        self.to_ems(self.glyphs().height)
    }

    fn to_ems(self, font_units: f32) -> f32 {
        font_units / self.glyphs().units_per_em
    }
}
