//! What the two screens together tell about the font of the other picture.
//!
//! Four things can show that their cell holds another character than ours.
//!
//! - **Both have one font that is not ours.** Many shapes that we cannot read are the same in both,
//!   so any other shape is a difference.
//! - **Their font is ours.** Nearly all of their text has our exact shapes, so each names its
//!   character. One exact match alone proves nothing: the maker's O could be our 0.
//! - **It is far closer to another glyph** of ours than to the one that we have in that cell.
//!   This counts only if their font resembles ours: an ornamental one may look like anything.
//! - **The font contradicts itself.** Each cell pairs one of our characters with one of their
//!   shapes. If our E is paired with two shapes, one of them is not an E. If one shape is paired
//!   with both E and T, one of those cells is wrong. The commoner pairing is believed.
//!
//! With the fonts of open-roms, of AltirraOS and of our other machines, the margins below
//! call no character by a wrong name and none different from itself.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::alphabet::{Alphabet, is_text};
use super::reading::Inked;
use super::shape::Shape;
use crate::common::OrderByKey;

/// The share of their shapes that must be exactly ours. It allows for a sprite over some text.
const OUR_FONT_PERCENT: usize = 90;
/// A font resembles ours if, for at least one shape in three, the character in our cell is among
/// the five nearest. By chance that would be so for one in twenty.
const RESEMBLING_ONE_IN: usize = 3;
const NEAREST_FEW: usize = 5;
/// So many different shapes make a word. Two fonts can have fewer in common by chance.
const LETTERS_IN_A_WORD: usize = 4;
/// Fonts swap these shapes among themselves, or have one for all of a group.
const LOOKALIKES: [&str; 6] = ["0O○", "1Il|│", "-─", "_▁▂", "/╱", "\\╲"];
/// Two shapes that differ in fewer pixels may be one with a blemish.
const LEAST_DISTINCT_PIXELS: u32 = 2;
/// A pairing that is seen fewer times could itself be the difference.
const LEAST_SIGHTINGS_TO_NAME: usize = 2;

/// How near a shape must be to one glyph, and how much further from another, in the units of
/// [`Shape::distance`].
struct Margin {
    within: u32,
    /// The other must be twice as far, and so much more.
    lead: u32,
}

/// To say that a shape is not some character. Another font's C can be 12 further from our C than
/// that.
const TO_RULE_OUT: Margin = Margin {
    within: 16,
    lead: 18,
};
/// To say which character a shape is, against the second nearest.
const TO_NAME: Margin = Margin { within: 8, lead: 4 };

impl Margin {
    fn separates(&self, near: u32, far: u32) -> bool {
        near <= self.within && far >= 2 * near + self.lead
    }
}

pub struct TheirFont<'a> {
    alphabet: &'a Alphabet,
    /// How many different shapes stand where we have text, and how many of them are exactly ours.
    text_shapes: usize,
    exact_text_shapes: usize,
    resembles_ours: bool,
    /// Whether the first picture is in this font too.
    is_in_both: bool,
    /// Whether it has one shape for many characters, as a test pattern has.
    shares_shapes: bool,
    /// Our characters by their distance from each shape that stands beside one of them.
    distances: BTreeMap<Shape, Vec<(u32, char)>>,
    /// For each of our text glyphs, the shape that is believed to be theirs for it.
    shapes: BTreeMap<Shape, Pairing>,
    /// For each of those shapes, the one pairing that is believed.
    owners: BTreeMap<Shape, Pairing>,
}

/// One of our text glyphs, and a shape that stands in its place.
#[derive(Clone, Copy)]
struct Pairing {
    character: char,
    ours: Shape,
    theirs: Shape,
    sightings: usize,
}

impl<'a> TheirFont<'a> {
    /// Learns from the cells that have two colours in both pictures.
    pub fn learn(cells: &[[&Inked; 2]], alphabet: &'a Alphabet, is_approximate: bool) -> Self {
        let mut distances = BTreeMap::new();
        let mut sightings = BTreeMap::new();
        let mut seen = BTreeSet::new();
        for [ours, theirs] in cells {
            let Some(character) = ours.character else {
                continue;
            };
            distances
                .entry(theirs.shape)
                .or_insert_with(|| alphabet.by_distance(theirs.shape));
            seen.insert((character, theirs.shape));
            if is_text(character) {
                *sightings
                    .entry((character, ours.shape, theirs.shape))
                    .or_default() += 1;
            }
        }
        let mut pairings = Vec::new();
        for ((character, ours, theirs), sightings) in sightings {
            pairings.push(Pairing {
                character,
                ours,
                theirs,
                sightings,
            });
        }

        let text_shapes: BTreeSet<Shape> = pairings.iter().map(|pairing| pairing.theirs).collect();
        let characters: BTreeSet<Shape> = pairings.iter().map(|pairing| pairing.ours).collect();
        let is_exact = |shape: &&Shape| alphabet.character(**shape).is_some();
        let mut font = Self {
            alphabet,
            text_shapes: text_shapes.len(),
            exact_text_shapes: text_shapes.iter().filter(is_exact).count(),
            resembles_ours: resembles_ours(seen, &distances),
            is_in_both: !is_approximate && have_one_foreign_font(cells),
            shares_shapes: text_shapes.len() * 2 <= characters.len() || text_shapes.len() == 1,
            distances,
            shapes: BTreeMap::new(),
            owners: BTreeMap::new(),
        };
        if !is_approximate {
            font.believe(pairings);
        }
        font
    }

    /// Takes the pairings from the most credible down, and keeps those that contradict none before.
    fn believe(&mut self, mut pairings: Vec<Pairing>) {
        pairings.retain(|pairing| !self.rules_out(pairing.character, pairing.theirs));
        pairings.order_by_key(|pairing| {
            let distance = pairing.ours.distance(pairing.theirs);
            (distance != 0, Reverse(pairing.sightings), distance)
        });
        for pairing in pairings {
            let is_taken = self.belongs_to_another(pairing.theirs, pairing.character);
            if !is_taken && !self.shapes.contains_key(&pairing.ours) {
                self.shapes.insert(pairing.ours, pairing);
                self.owners.entry(pairing.theirs).or_insert(pairing);
            }
        }
    }

    /// Reversed shading can be told from another font's only if the font is ours.
    pub fn settle_polarity(&self, ours: &Inked, theirs: &Inked) -> Inked {
        let is_reversed =
            theirs.colours() == ours.colours() && theirs.shape == ours.shape.reversed();
        if is_reversed && self.is_ours() {
            ours.reversed()
        } else {
            *theirs
        }
    }

    /// Whether their shape is sure not to be the character in our cell.
    pub fn is_another_character(&self, ours: &Inked, theirs: Shape) -> bool {
        if self.is_in_both {
            return theirs != ours.shape;
        }
        let Some(character) = ours.character else {
            return false;
        };
        if theirs == ours.shape {
            return false;
        }
        if let Some(exact) = self.alphabet.character(theirs)
            && self.is_ours()
            && (self.is_wholly_ours() || !look_alike(exact, character))
        {
            return exact != character;
        }
        self.rules_out(character, theirs) || self.contradicts(character, ours.shape, theirs)
    }

    /// Which character their shape is, where we have `ours`.
    pub fn read_beside(&self, ours: &Inked, theirs: Shape) -> Option<char> {
        if self.is_another_character(ours, theirs) {
            return self
                .read(theirs)
                .filter(|&read| Some(read) != ours.character);
        }
        let character = ours.character?;
        let pairing = self.shapes.get(&ours.shape);
        let is_confirmed = theirs == ours.shape
            || pairing.is_some_and(|pairing| pairing.theirs == theirs && pairing.is_established())
            || self
                .nearest(theirs)
                .is_some_and(|(_, nearest)| nearest == character);
        is_confirmed.then_some(character)
    }

    /// Which character their shape is, if that is beyond doubt.
    pub fn read(&self, shape: Shape) -> Option<char> {
        let exact = self.alphabet.character(shape);
        if self.is_in_both {
            return exact;
        }
        // With no text in both pictures, nothing speaks against an exact match.
        if exact.is_some() && (self.is_ours() || self.text_shapes == 0) {
            return exact;
        }
        if let Some(owner) = self.owners.get(&shape)
            && owner.is_established()
        {
            return Some(owner.character);
        }
        if !self.resembles_ours {
            return None;
        }
        match self.alphabet.by_distance(shape)[..] {
            [(near, character), (far, _), ..] if TO_NAME.separates(near, far) => Some(character),
            _ => None,
        }
    }

    fn is_ours(&self) -> bool {
        self.text_shapes > 0 && self.exact_text_shapes * 100 >= self.text_shapes * OUR_FONT_PERCENT
    }

    fn is_wholly_ours(&self) -> bool {
        self.exact_text_shapes == self.text_shapes
    }

    fn nearest(&self, shape: Shape) -> Option<(u32, char)> {
        self.distances.get(&shape)?.first().copied()
    }

    fn rules_out(&self, character: char, shape: Shape) -> bool {
        let Some(distances) = self.distances.get(&shape).filter(|_| self.resembles_ours) else {
            return false;
        };
        let own = distances.iter().find(|(_, other)| *other == character);
        match (distances.first(), own) {
            (Some(&(near, _)), Some(&(far, _))) => {
                // One font's chequer can be another's stripes, or be coarser.
                let may_be_its_shading = shape.is_shading() && !is_text(character);
                TO_RULE_OUT.separates(near, far) && !may_be_its_shading
            }
            _ => false,
        }
    }

    /// Whether our character is believed to have another shape, or their shape another character.
    fn contradicts(&self, character: char, ours: Shape, theirs: Shape) -> bool {
        match self.shapes.get(&ours) {
            Some(usual) => usual.theirs.different_pixels(theirs) >= LEAST_DISTINCT_PIXELS,
            None => self.belongs_to_another(theirs, character),
        }
    }

    fn belongs_to_another(&self, shape: Shape, character: char) -> bool {
        let owner = self.owners.get(&shape).filter(|_| !self.shares_shapes);
        owner.is_some_and(|owner| !look_alike(owner.character, character))
    }
}

impl Pairing {
    fn is_established(&self) -> bool {
        self.sightings >= LEAST_SIGHTINGS_TO_NAME || self.ours == self.theirs
    }
}

/// Whether the pictures agree exactly on a word's worth of shapes that are not ours, and on at least
/// half as many as they disagree on.
fn have_one_foreign_font(cells: &[[&Inked; 2]]) -> bool {
    let mut agreed = BTreeSet::new();
    let mut changed_unknown = BTreeSet::new();
    let mut changed_known = BTreeSet::new();
    for [ours, theirs] in cells {
        let shapes = match (ours.shape == theirs.shape, ours.character) {
            (true, None) => &mut agreed,
            (true, Some(_)) => continue,
            (false, None) => &mut changed_unknown,
            (false, Some(_)) => &mut changed_known,
        };
        shapes.insert(ours.shape);
    }
    // Our own text may be in another font beside a bitmap that both have.
    let is_our_text = changed_known.len() >= LETTERS_IN_A_WORD.max(changed_unknown.len());
    let changed = changed_known.len() + changed_unknown.len();
    !is_our_text && agreed.len() >= LETTERS_IN_A_WORD && 2 * agreed.len() >= changed
}

/// `seen` has each of our characters with each shape that stands in its place.
fn resembles_ours(
    mut seen: BTreeSet<(char, Shape)>,
    distances: &BTreeMap<Shape, Vec<(u32, char)>>,
) -> bool {
    // Even an ornamental font may have the usual graphics.
    if seen.iter().any(|&(character, _)| is_text(character)) {
        seen.retain(|&(character, _)| is_text(character));
    }
    let is_near = |(character, shape): &&(char, Shape)| {
        let mut nearest = distances[shape].iter().take(NEAREST_FEW);
        nearest.any(|(_, near)| near == character)
    };
    seen.iter().filter(is_near).count() * RESEMBLING_ONE_IN >= seen.len()
}

fn look_alike(a: char, b: char) -> bool {
    // A font for a machine without small letters may repeat its capitals in their place.
    a.eq_ignore_ascii_case(&b)
        || LOOKALIKES
            .iter()
            .any(|group| group.contains(a) && group.contains(b))
}
