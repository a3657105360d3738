//! The record's table of high scores.

use super::bytes::TenPinRecord;
use super::layout::{
    ENTERED, ENTERED_MARK, HIGH_SCORE_LENGTH, HIGH_SCORE_PLACES, HIGH_SCORES, NAME_LENGTH, SEED,
    WORD,
};

#[derive(Clone, Debug, PartialEq)]
pub struct HighScore {
    /// Printable ASCII.
    pub name: String,
    pub score: u16,
}

impl TenPinRecord {
    /// The table from its top. A score of zero is an empty place, and is left out.
    pub fn high_scores(&self) -> Vec<HighScore> {
        let mut scores = Vec::new();
        for offset in places() {
            let score = self.word(offset);
            if score > 0 {
                let name = read_name(&self.bytes[offset + WORD..][..NAME_LENGTH]);
                scores.push(HighScore { name, score });
            }
        }
        scores
    }

    /// Writes as many of the scores, and as much of each name, as there is room for.
    pub fn set_high_scores(&mut self, scores: &[HighScore]) {
        self.bytes[HIGH_SCORES..SEED].fill(0);
        for (offset, entry) in places().zip(scores) {
            self.set_word(offset, entry.score);
            for (index, byte) in entry.name.bytes().take(NAME_LENGTH).enumerate() {
                self.bytes[offset + WORD + index] = byte;
            }
        }
    }

    /// It does nothing if the place is empty.
    pub fn edit_name(&mut self, place: usize, edit: impl FnOnce(&mut String)) {
        let mut scores = self.high_scores();
        if let Some(entry) = scores.get_mut(place) {
            edit(&mut entry.name);
            self.set_high_scores(&scores);
        }
    }

    /// Enters a score under those that are as good. Returns its place, if it gets one.
    pub fn add_high_score(&mut self, name: String, score: u16) -> Option<usize> {
        let mut scores = self.high_scores();
        let place = scores
            .iter()
            .take_while(|entry| entry.score >= score)
            .count();
        if score == 0 || place >= HIGH_SCORE_PLACES {
            return None;
        }
        scores.insert(place, HighScore { name, score });
        self.set_high_scores(&scores);
        Some(place)
    }

    /// Takes the other record's table, byte for byte, and adds those of this one's scores that it
    /// lacks.
    pub fn merge_high_scores(&mut self, other: &Self) {
        let missing = self.high_scores_not_in(&other.high_scores());
        self.bytes[HIGH_SCORES..SEED].copy_from_slice(&other.bytes[HIGH_SCORES..SEED]);
        for HighScore { name, score } in missing {
            self.add_high_score(name, score);
        }
    }

    /// The entries that another table lacks. They are matched by score alone, because a name may
    /// have been typed since the two tables parted.
    pub fn high_scores_not_in(&self, other: &[HighScore]) -> Vec<HighScore> {
        let mut unmatched = other.to_vec();
        let mut missing = Vec::new();
        for own in self.high_scores() {
            if let Some(index) = unmatched.iter().position(|entry| entry.score == own.score) {
                unmatched.remove(index);
            } else {
                missing.push(own);
            }
        }
        missing
    }

    /// The newest entry with this score, which is the one under its equals.
    pub fn high_score_of(&self, score: u16) -> Option<HighScore> {
        let mut scores = self.high_scores().into_iter();
        scores.rfind(|entry| entry.score == score)
    }

    /// Takes out the entry that [`Self::high_score_of`] returns.
    pub fn remove_high_score(&mut self, score: u16) {
        let mut scores = self.high_scores();
        if let Some(place) = scores.iter().rposition(|entry| entry.score == score) {
            scores.remove(place);
            self.set_high_scores(&scores);
        }
    }

    /// The score that this game has in the table from an ending that was taken back.
    pub fn entered_score(&self) -> Option<u16> {
        (self.word(ENTERED) == ENTERED_MARK).then(|| self.word(ENTERED + WORD))
    }

    pub fn set_entered_score(&mut self, score: u16) {
        self.set_word(ENTERED, ENTERED_MARK);
        self.set_word(ENTERED + WORD, score);
    }

    /// Bytes without the mark are left as they are, since the player may have edited them.
    pub fn clear_entered_score(&mut self) {
        if self.entered_score().is_some() {
            self.set_word(ENTERED, 0);
            self.set_word(ENTERED + WORD, 0);
        }
    }
}

/// The offset of each place in the table.
fn places() -> impl Iterator<Item = usize> {
    (0..HIGH_SCORE_PLACES).map(|place| HIGH_SCORES + place * HIGH_SCORE_LENGTH)
}

/// A zero byte ends the name, and any other byte that is not printable reads as `?`.
fn read_name(field: &[u8]) -> String {
    let mut name = String::new();
    for &byte in field {
        match byte {
            0 => break,
            b' '..=b'~' => name.push(char::from(byte)),
            _ => name.push('?'),
        }
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_scores(entries: &[(&str, u16)]) -> TenPinRecord {
        let mut record = TenPinRecord::new(0);
        for &(name, score) in entries {
            record.add_high_score(name.to_owned(), score);
        }
        record
    }

    #[test]
    fn a_score_goes_under_its_equals_and_a_sixth_gets_no_place() {
        let mut record = with_scores(&[("A", 90), ("B", 50), ("C", 50), ("D", 20)]);
        assert_eq!(record.add_high_score("E".to_owned(), 50), Some(3));
        assert_eq!(record.add_high_score("F".to_owned(), 20), None);
    }

    #[test]
    fn merging_keeps_the_other_tables_names_and_adds_what_it_lacks() {
        let mut record = with_scores(&[("", 80), ("Old", 30)]);
        record.merge_high_scores(&with_scores(&[("Ann", 80), ("New", 60)]));
        let expected = with_scores(&[("Ann", 80), ("New", 60), ("Old", 30)]);
        assert_eq!(record.high_scores(), expected.high_scores());
    }
}
