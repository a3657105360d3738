//! The outlines of a case, and how it is shown in close-up.

use serde::Deserialize;

use crate::common::RectF;

/// The two parts of a case, which a view may draw at different sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    /// Whatever has the keys.
    #[default]
    Body,
    /// What holds the display: a monitor, or a bezel.
    Housing,
}

/// The rough outline of something that stands on the desk, and casts a shadow there.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Footprint {
    #[serde(rename = "rect")]
    pub area: RectF,
    pub radius: f32,
    #[serde(default)]
    pub piece: Piece,
}

/// How the display is made larger than the whole case would allow.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CloseUp {
    /// Only this part of the case must stay in view.
    Crop(RectF),
    /// This part of the monitor must stay in view, and a smaller keyboard stands in front of it.
    Monitor(RectF),
    /// The bezel is enlarged until it is as wide as the panel that it lies on.
    Magnify { bezel: RectF, panel: RectF },
}
