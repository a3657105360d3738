//! A device's case as data: its shapes, and the one key table that serves drawing, clicks, scripts
//! and the PC's keys.
//!
//! `roms-free-assets/README.md` describes the file. Lengths are in the case's own units.

mod keys;
mod pieces;
mod shape;

use std::collections::BTreeMap;

use serde::Deserialize;

use self::keys::KeyRow;
pub use self::keys::{KeyCap, KeyStyle, LegendStyle};
pub use self::pieces::{CloseUp, Footprint, Piece};
pub use self::shape::{Align, Outline, Shape};
use crate::common::{Action, KeyName, PcKey, RectF};

/// The name of the key that selects the other keys' second characters.
const SHIFT: &str = "SHIFT";
const DEFAULT_GLASS_RADIUS: f32 = 1.5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// The width and the height.
    pub size: [f32; 2],
    /// The size of an LCD's pixel, if that is not one unit.
    pub pixel: Option<f32>,
    /// Where the display's frame is shown.
    pub screen: RectF,
    /// The glass around the picture, which takes the colour of an LCD's paper or a TV's border.
    pub glass: RectF,
    glass_radius: Option<f32>,
    /// Where the pen works outside the display.
    pub writing_area: Option<RectF>,
    pub close_up: CloseUp,
    pub footprints: Vec<Footprint>,
    /// In the order in which they are drawn.
    pub shapes: Vec<Shape>,
    styles: BTreeMap<String, KeyStyle>,
    rows: Vec<KeyRow>,
    /// What people call the keys whose legends do not say, by their names in scripts.
    #[serde(default)]
    labels: BTreeMap<String, String>,
}

impl Case {
    /// Reads a case file that is built into the program. A test reads each of them, so this cannot
    /// fail for a user.
    pub fn parse(text: &str) -> Self {
        // By way of a table, serde compiles far less code for each of our types.
        let table = text.parse().and_then(toml::Table::try_into);
        let mut case: Self = table.expect("a built-in case is well formed");
        for row in &mut case.rows {
            row.lay_out();
        }
        case
    }

    pub fn whole(&self) -> RectF {
        let [width, height] = self.size;
        RectF::new(0.0, 0.0, width, height)
    }

    /// The area that a piece takes on the desk.
    pub fn outline(&self, piece: Piece) -> RectF {
        let own = self.footprints.iter().filter(|print| print.piece == piece);
        let joined = own.map(|print| print.area).reduce(RectF::joined);
        joined.unwrap_or(self.whole())
    }

    pub fn glass_radius(&self) -> f32 {
        self.glass_radius.unwrap_or(DEFAULT_GLASS_RADIUS)
    }

    /// The size of one of the display's pixels, in the case's units.
    pub fn pixel_size(&self) -> f32 {
        self.pixel.unwrap_or(1.0)
    }

    /// Every key, drawn or not.
    pub fn caps(&self) -> impl Iterator<Item = &KeyCap> {
        self.rows.iter().flat_map(|row| &row.keys)
    }

    /// The keys that are on the case. The others exist only for scripts and the PC's keyboard.
    pub fn drawn_caps(&self) -> impl Iterator<Item = &KeyCap> {
        self.caps().filter(|cap| self.style(cap).is_some())
    }

    /// Every key, row by row.
    pub fn key_rows(&self) -> impl Iterator<Item = &[KeyCap]> {
        self.rows.iter().map(|row| row.keys.as_slice())
    }

    /// How the key is drawn, if it is.
    pub fn style(&self, cap: &KeyCap) -> Option<&KeyStyle> {
        let name = cap.style.as_ref()?;
        self.styles.get(name)
    }

    /// What the window calls a key: its label, or else what is printed on it or what it types.
    pub fn label(&'static self, key: KeyName) -> String {
        if let Some(label) = self.labels.get(key.0) {
            return label.clone();
        }
        let Some(cap) = self.caps().find(|cap| cap.key() == key) else {
            return key.to_string();
        };
        match (self.style(cap), cap.plain_character()) {
            (None, Some(character)) => character.to_string(),
            _ => cap.legends().next().unwrap_or(key.0).replace('\n', " "),
        }
    }

    /// The key of this name, in any letter case.
    pub fn key(&'static self, name: &str) -> Option<KeyName> {
        self.find_key(|cap| cap.name.eq_ignore_ascii_case(name))
    }

    /// The key that lies at a point of the case.
    pub fn key_at(&'static self, point: [f32; 2]) -> Option<KeyName> {
        self.find_key(|cap| cap.area.contains(point))
    }

    /// What a key types by itself, and what it types after SHIFT.
    pub fn characters(&'static self, key: KeyName) -> [Option<char>; 2] {
        match self.caps().find(|cap| cap.key() == key) {
            Some(cap) => [cap.plain_character(), cap.shifted_character()],
            None => [None, None],
        }
    }

    /// The keys to press, in turn, to type a character. A small letter is typed as its capital.
    pub fn typing(&'static self, character: char) -> Option<Vec<KeyName>> {
        let wanted = character.to_ascii_uppercase();
        if let Some(key) = self.find_key(|cap| cap.plain_spellings().any(|own| own == wanted)) {
            return Some(vec![key]);
        }
        let key = self.find_key(|cap| cap.shifted_character() == Some(wanted))?;
        self.after_shift(key)
    }

    /// What a PC key does when the game has no meaning of its own for it.
    pub fn action(&'static self, pc: PcKey) -> Option<Action> {
        if let Some(key) = self.find_key(|cap| cap.pc.contains(&pc)) {
            return Some(Action::Hold(key));
        }
        let is_typed_by_pc = |character: char| PcKey::from(character) == pc;
        if let Some(key) = self.find_key(|cap| cap.plain_spellings().any(is_typed_by_pc)) {
            return Some(Action::Hold(key));
        }
        let key = self.find_key(|cap| cap.shifted_character().is_some_and(is_typed_by_pc))?;
        self.after_shift(key).map(Action::Press)
    }

    fn find_key(&'static self, is_wanted: impl Fn(&'static KeyCap) -> bool) -> Option<KeyName> {
        let cap = self.caps().find(|&cap| is_wanted(cap))?;
        Some(cap.key())
    }

    /// SHIFT and then the key, if the device has a SHIFT.
    fn after_shift(&'static self, key: KeyName) -> Option<Vec<KeyName>> {
        let shift = self.key(SHIFT)?;
        Some(vec![shift, key])
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;
    use crate::common::Named;

    const FILE: &str = r#"
        size = [100, 100]
        screen = [0, 0, 100, 40]
        glass = [0, 0, 100, 40]
        close_up.crop = [0, 0, 100, 60]
        footprints = []
        shapes = []
        styles = {}

        [[rows]]
        first = [10, 50, 8, 8]
        gap = 2
        plain = "A SHIFT"
        keys = [
            { name = "1", types = "1!", skip = 10 },
            { name = "X", types = "∅", pc = ["Esc"] },
            { name = "UP", types = "↑", stand_in = "^" },
        ]
    "#;
    static CASE: LazyLock<Case> = LazyLock::new(|| Case::parse(FILE));

    #[test]
    fn a_row_has_its_plain_keys_first_and_then_the_others() {
        assert_eq!(CASE.key_at([10.0, 50.0]), Some(KeyName("A")));
        assert_eq!(CASE.key_at([20.0, 50.0]), Some(KeyName("SHIFT")));
        assert_eq!(CASE.key_at([30.0, 50.0]), None);
        assert_eq!(CASE.key_at([40.0, 50.0]), Some(KeyName("1")));
    }

    #[test]
    fn a_key_types_its_name_unless_the_file_says_otherwise() {
        assert_eq!(CASE.typing('a'), Some(vec![KeyName("A")]));
        assert_eq!(CASE.typing('x'), None);
    }

    #[test]
    fn a_stand_in_presses_the_key_from_a_script_and_from_the_pc() {
        assert_eq!(CASE.typing('^'), Some(vec![KeyName("UP")]));
        assert_eq!(CASE.action('^'.into()), Some(Action::Hold(KeyName("UP"))));
    }

    #[test]
    fn a_second_character_is_typed_after_shift() {
        let keys = vec![KeyName("SHIFT"), KeyName("1")];
        assert_eq!(CASE.typing('!'), Some(keys.clone()));
        assert_eq!(CASE.action('!'.into()), Some(Action::Press(keys)));
    }

    #[test]
    fn a_pc_key_holds_the_key_that_lists_it_or_types_its_character() {
        let hold = |name| Some(Action::Hold(KeyName(name)));
        assert_eq!(CASE.action(Named::Esc.into()), hold("X"));
        assert_eq!(CASE.action('a'.into()), hold("A"));
    }
}
