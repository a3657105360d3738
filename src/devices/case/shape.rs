//! The shapes that a case's body is drawn from.

use serde::Deserialize;

use super::pieces::Piece;
use crate::common::{RectF, Rgb};

#[derive(Debug, Deserialize)]
pub struct Shape {
    #[serde(flatten)]
    pub outline: Outline,
    pub fill: Rgb,
    /// Makes the fill a gradient, with this colour at the bottom.
    #[serde(rename = "to")]
    pub bottom_fill: Option<Rgb>,
    /// Of a rectangle's corners.
    #[serde(default)]
    pub radius: f32,
    /// Draws a line of this width along the outline, and leaves the inside alone.
    #[serde(rename = "line")]
    pub line_width: Option<f32>,
    /// Of text.
    #[serde(default)]
    pub align: Align,
    #[serde(default)]
    pub piece: Piece,
    /// Shows the shape only while the lamp of this name is lit.
    #[serde(rename = "when")]
    pub lamp: Option<String>,
    /// Makes the shape part of a joystick, which moves this far with the keys UP, DOWN, LEFT and
    /// RIGHT.
    #[serde(rename = "leans")]
    pub joystick_travel: Option<f32>,
}

impl Shape {
    /// Whether it looks the same whatever the machine and the player do.
    pub fn is_fixed(&self) -> bool {
        self.lamp.is_none() && self.joystick_travel.is_none()
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outline {
    Rect(RectF),
    /// SVG path data.
    Path(String),
    Text(Lettering),
}

/// Text that is printed on the case. The file writes it `[x, y, size, "text"]`.
#[derive(Debug, Deserialize)]
pub struct Lettering {
    pub x: f32,
    /// The middle of the capitals.
    pub y: f32,
    pub size: f32,
    pub text: String,
}

/// Which part of a line of text lies at its x.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    Left,
    #[default]
    Centre,
    Right,
}
