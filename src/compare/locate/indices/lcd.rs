//! Tells an LCD's ink from its paper. Emulators draw them in any colours.

use super::mapping::Mapping;
use crate::common::Rgb;
use crate::compare::locate::colour::{Colour, brightness};
use crate::compare::locate::doubt::Doubt;
use crate::compare::locate::reading::DisplayReading;
use crate::compare::locate::target::SearchTarget;

const PAPER: usize = 0;
const INK: usize = 1;
/// An LCD that is all one colour is blank, unless its brightness is below this. No paper is so
/// dark.
const DARKEST_PAPER: u32 = 40;
/// A backlight is blue-green: its green exceeds its red by more than this. Unlit paper is closer to
/// grey.
const BACKLIGHT_TINT: u8 = 40;

/// The paper and the ink, if a picture shows them.
type Roles = [Option<Colour>; 2];

pub fn map(readings: [&DisplayReading; 2], target: SearchTarget) -> [Mapping; 2] {
    let colours = readings.map(DisplayReading::colours);
    let mut roles = colours.each_ref().map(|colours| roles_of(colours, target));
    // Pictures in the same colours must agree on them. The one with fewer is the clearer guide,
    // unless it is blank.
    let clearer = if colours[0].len() <= colours[1].len() {
        0
    } else {
        1
    };
    let other = 1 - clearer;
    if roles[clearer]
        .iter()
        .flatten()
        .all(|colour| colours[other].contains(colour))
    {
        let is_blank = roles[clearer].contains(&None);
        roles = [roles[if is_blank { other } else { clearer }]; 2];
    }

    // Any other colour equals only itself.
    let all_colours = colours.concat();
    [0, 1].map(|side| {
        let mut mapping = Mapping::default();
        for &colour in &colours[side] {
            let position = match roles[side].iter().position(|&role| role == Some(colour)) {
                Some(role) => role,
                None => {
                    mapping.doubt = Some(Doubt::ThirdColour);
                    let others = all_colours.iter().filter(|&&other| other < colour);
                    INK + 1 + others.count()
                }
            };
            mapping.positions.insert(colour, position);
        }
        mapping
    })
}

/// Of the two commonest colours, the darker is the ink, unless the lighter is a backlight's glow.
fn roles_of(commonest_first: &[Colour], target: SearchTarget) -> Roles {
    let main = &commonest_first[..commonest_first.len().min(2)];
    if let Some(palette) = target.known.palettes_with(main).first() {
        return [PAPER, INK].map(|role| Some(palette[role]).filter(|colour| main.contains(colour)));
    }
    match *main {
        [only] if brightness(only) < DARKEST_PAPER => [None, Some(only)],
        [only] => [Some(only), None],
        [commoner, rarer] => {
            let is_mostly_dark = brightness(commoner) < brightness(rarer);
            let is_backlit = target.raster.backlit_palette.is_some() && glows(rarer);
            if is_mostly_dark && !is_backlit {
                [Some(rarer), Some(commoner)]
            } else {
                [Some(commoner), Some(rarer)]
            }
        }
        _ => [None, None],
    }
}

fn glows(colour: Colour) -> bool {
    let Rgb([red, green, _]) = Rgb::hex(colour);
    green.saturating_sub(red) > BACKLIGHT_TINT
}
