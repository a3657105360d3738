//! What every device is made of. Nothing here knows a machine, a game or the host.

pub mod case;
mod chance;
mod charset;
mod colour;
mod cursor;
mod font;
mod frame;
mod geometry;
mod input;
mod model;
pub mod panel;
mod pc_key;
pub mod sound;
pub mod text;
mod time;

pub use chance::Chance;
pub use charset::Charset;
pub use colour::Rgb;
pub use cursor::Cursor;
pub use font::Font;
pub use frame::{Frame, Screen};
pub use geometry::{Point, Rect};
pub use input::{Input, Key};
pub use model::{Context, Display, Model, Raster, Tv};
pub use pc_key::{Named, PcKey};
pub use time::Millis;

/// The generator settings of every property test: seeded, quick, and leaving no files.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1991),
        failure_persistence: None,
        ..Default::default()
    }
}
