//! What may be wrong with a reading.

/// Something that had to be guessed.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Doubt {
    Smoothed,
    Place,
    Turn,
    Palette,
    Colour,
    ThirdColour,
}

impl Doubt {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Smoothed => {
                "it is a JPEG, or smoothly or unevenly scaled, so its pixels are estimated"
            }
            Self::Place => "the display's edges cannot be seen, so its position is a guess",
            Self::Turn => "it was rotated to match the other picture, which is a guess",
            Self::Palette => "its palette is not a known one, so the nearest colours were used",
            Self::Colour => "its colours are unknown, and were matched to fit the other picture",
            Self::ThirdColour => "it has more than two colours, so ink and paper are a guess",
        }
    }
}
