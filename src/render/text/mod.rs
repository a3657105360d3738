//! Smooth text in DejaVu Sans, for everything outside a machine's own screen.

/// The regular and the bold face, with the glyphs that the build script keeps for a host.
macro_rules! glyph_tables {
    ($host:literal) => {
        [
            GlyphTable::new(include_bytes!(concat!(
                env!("OUT_DIR"),
                "/",
                $host,
                "-regular.glyphs"
            ))),
            GlyphTable::new(include_bytes!(concat!(
                env!("OUT_DIR"),
                "/",
                $host,
                "-bold.glyphs"
            ))),
        ]
    };
}

mod face;
mod glyph_cache;
mod glyph_table;
mod style;
#[cfg(test)]
mod tests;
mod typesetter;

pub use self::face::Face;
pub use self::style::Style;
pub use self::typesetter::Typesetter;
